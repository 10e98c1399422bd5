"""The colour of a buoy, in the scene and on a thumbnail."""

from boardgames.ui import theme
from stacker.raft.goals import Goal
from stacker.raft.pose import Vec2

_PASSENGER = "#f2b200"


def colour_of(goal: Goal, buoy: Vec2) -> str:
    """Gold if the buoy wants a figure, and red if it wants a chest."""
    return _PASSENGER if goal.passenger is not None and buoy == goal.buoy else theme.CORAL
