"""A stored game, and small games whose one fall has a known cause."""

from functools import cache
from pathlib import Path

from boardgames.core import record_store
from stacker.app.registry import find_game
from stacker.replay.timeline import Timeline
from tests.view.playing import KIT, cleared_deck, new_match

STORED = Path(__file__).with_name("game.stacker")
EDGE = KIT.base.half_extent[0]
LENGTH = KIT.plank.size[0]
# Clear of the figures, which stand along the far edge.
Y = -KIT.base.half_extent[1] + KIT.plank.size[1] / 2 + 1


def stored_match():
    return record_store.load(STORED, find_game)


@cache
def stored_timeline():
    return Timeline(stored_match())


def played(*moves, names="Ann Ben", **header):
    match = new_match(names, poses=cleared_deck(), **header)
    for move in moves:
        match.play(move)
    return match


def overhanging_plank(figure, overhang, stand, plank=0):
    """Lays a plank with its middle `overhang` beyond the edge, and stands the figure `stand` along it."""
    return f"figure {figure}", f"plank {plank}", f"lay {EDGE + overhang} {Y} 0", f"stand {stand} 0 0"


# The Cook holds down a plank with a chest over the water.
TRAP = (*overhanging_plank(4, 6, -0.4 * LENGTH), f"chest {0.3 * LENGTH} 0 0")
# The Deckhand holds down a second plank on the first, which only the Cook keeps from tipping.
SECOND_PLANK = ("figure 1", "plank 1", f"lay {EDGE + 0.2 * LENGTH} {Y} 90", "stand 0 0 0")
