"""Raft's keys. All can be rebound; the arrows, Enter, Tab and Esc cannot."""

from boardgames.core.i18n import N_
from boardgames.ui.keys import Action

TURN_LEFT = Action("raft.turn_left", N_("Turn left"), "q")
TURN_RIGHT = Action("raft.turn_right", N_("Turn right"), "e")
SWAP = Action("raft.swap", N_("Swap the plank"), "r")
FIND_ROOM = Action("raft.find_room", N_("Find room for the plank"), "f")
DROP = Action("raft.drop", N_("Give up the turn"), "g")

ORBIT_LEFT = Action("raft.orbit_left", N_("Camera to the left"), "a")
ORBIT_RIGHT = Action("raft.orbit_right", N_("Camera to the right"), "d")
ORBIT_UP = Action("raft.orbit_up", N_("Camera up"), "w")
ORBIT_DOWN = Action("raft.orbit_down", N_("Camera down"), "s")
ZOOM_IN = Action("raft.zoom_in", N_("Zoom in"), "=")
ZOOM_OUT = Action("raft.zoom_out", N_("Zoom out"), "-")
HOME_VIEW = Action("raft.home_view", N_("Home view"), "1")
TOP_VIEW = Action("raft.top_view", N_("Top view"), "2")
SIDE_VIEW = Action("raft.side_view", N_("Side view"), "3")

CAMERA = (ORBIT_LEFT, ORBIT_RIGHT, ORBIT_UP, ORBIT_DOWN, ZOOM_IN, ZOOM_OUT, HOME_VIEW, TOP_VIEW, SIDE_VIEW)
ACTIONS = (TURN_LEFT, TURN_RIGHT, SWAP, FIND_ROOM, DROP, *CAMERA)
