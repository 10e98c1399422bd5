"""Raft's keys. All can be rebound; the arrows, Enter, Tab and Esc cannot."""

from boardgames.core.i18n import N_
from boardgames.ui.keys import KeyAction

TURN_LEFT = KeyAction("raft.turn_left", N_("Turn left"), "q")
TURN_RIGHT = KeyAction("raft.turn_right", N_("Turn right"), "e")
SWAP = KeyAction("raft.swap", N_("Swap the plank"), "r")
FIND_ROOM = KeyAction("raft.find_room", N_("Find room for the plank"), "f")
DROP = KeyAction("raft.drop", N_("Give up the turn"), "g")

ORBIT_LEFT = KeyAction("raft.orbit_left", N_("Camera to the left"), "a")
ORBIT_RIGHT = KeyAction("raft.orbit_right", N_("Camera to the right"), "d")
ORBIT_UP = KeyAction("raft.orbit_up", N_("Camera up"), "w")
ORBIT_DOWN = KeyAction("raft.orbit_down", N_("Camera down"), "s")
ZOOM_IN = KeyAction("raft.zoom_in", N_("Zoom in"), "=")
ZOOM_OUT = KeyAction("raft.zoom_out", N_("Zoom out"), "-")
HOME_VIEW = KeyAction("raft.home_view", N_("Home view"), "1")
TOP_VIEW = KeyAction("raft.top_view", N_("Top view"), "2")
SIDE_VIEW = KeyAction("raft.side_view", N_("Side view"), "3")

CAMERA = (ORBIT_LEFT, ORBIT_RIGHT, ORBIT_UP, ORBIT_DOWN, ZOOM_IN, ZOOM_OUT, HOME_VIEW, TOP_VIEW, SIDE_VIEW)
ACTIONS = (TURN_LEFT, TURN_RIGHT, SWAP, FIND_ROOM, DROP, *CAMERA)
