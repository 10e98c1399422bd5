"""Seesaws, on the jetty. Its deck ends at x = ±80 and y = ±14."""

from stacker.raft.moves import Lay
from tools.puzzles.design_types import (
    COOK,
    HEEL,
    LOOKOUT,
    Design,
    Load,
    Plank,
    captain,
    chest,
    cook,
    deckhand,
    heel,
    lookout,
    parrot,
    plank,
)


def _seesaw(x: float, *loads: Load) -> Plank:
    """A plank right across the jetty. Its U is the y."""
    return plank(Lay(x, 0, 90), *loads)


# fmt: off
DESIGNS = (
    Design(
        "the-light-end", "The Light End",
        "A seesaw bears most on the end that is furthest from its figure.",
        [parrot(-72, 6), deckhand(-56, 6), lookout(64, 6)],
        [_seesaw(-30, cook(12, 0, -90), chest(30)), _seesaw(30, captain(-11, 0, -90), chest(36))],
        [plank(heel(-33, -27, -75), deckhand(HEEL, 0, 75), chest(45, buoy=5))],
    ),
    Design(
        "dead-weight", "Dead Weight",
        "The nearer the middle a figure stands, the less its seesaw misses it, however heavy it is.",
        [],
        [
            _seesaw(-30, captain(44, 0, -90), lookout(-44, 0, -90)),
            _seesaw(70, deckhand(44, 0, -90), cook(-16, 0, -90), parrot(-44, 0, -90)),
        ],
        [plank(heel(68, 0, 0), cook(HEEL, 0, 90), chest(46, buoy=5))],
        reach=8,
    ),
    Design(
        "share-the-load", "Share the Load",
        "Neither seesaw bears the Cook that far out. Lay your plank along the seam, so that both carry it.",
        [deckhand(-60, 4)],
        [_seesaw(-12, lookout(12, 0, -90)), _seesaw(12, captain(13, 0, -90), parrot(1, 0, -90))],
        [plank(heel(0, -32, -90), cook(HEEL, 0, 90), chest(46, buoy=5))],
        reach=8,
    ),
    Design(
        "to-and-fro", "To and Fro",
        "Begin on the side that bears more. What you build there is the counterweight for the other.",
        [deckhand(-58, 5), cook(56, 4)],
        [_seesaw(0, captain(-9, 0, -90))],
        [
            plank(heel(0, 19, 90), parrot(HEEL, 0, -90), chest(45, buoy=4)),
            plank(heel(0, -30, -90), lookout(HEEL, 0, 90), chest(45, buoy=4)),
        ],
        reach=9,
    ),
    Design(
        "just-right", "Just Right",
        "Too far out, the stand-in tips the seesaw at once. Too far in, it tips when the Cook leaves.",
        [parrot(-70, 5), captain(-50, 5)],
        [_seesaw(0, lookout(38, 0, -90), cook(-45, 0, -90))],
        [
            plank(Lay(0, -19, 0), deckhand(-3), chest(11)),
            plank(heel(4, 5, -15), cook(HEEL, 0, 90), chest(45, buoy=0)),
        ],
        free=COOK, spare_turns=0,
    ),
    Design(
        "crossbar", "Crossbar",
        "The crossbar is a seesaw too. Weigh it down just beyond its middle before you go out on it.",
        [parrot(-40, 4), deckhand(-22, 4), lookout(0, 4)],
        [_seesaw(68, captain(7, 0, -90), cook(18, 0, -90)), plank(Lay(68, -40, 0))],
        [
            plank(Lay(62, -52, 90), lookout(13, 0, -90), chest(26)),
            plank(heel(84, -40, 0), parrot(HEEL), chest(46, buoy=5)),
        ],
        reach=8,
    ),
    Design(
        "two-for-one", "Two for One",
        "Neither of the two can stand in for the Lookout alone. Put both as close to him as you can.",
        [],
        [_seesaw(0, cook(44, 0, -90), captain(28, 0, -90), lookout(-46, 0, -90))],
        [
            plank(Lay(0, -29, 0), deckhand(-4, -5), chest(10, -5)),
            plank(Lay(0, -15, 0), parrot(-3, -4), chest(9, -4)),
            plank(Lay(0, 6, 0), lookout(0), chest(16)),
        ],
        free=LOOKOUT,
    ),
    Design(
        "far-shore", "Far Shore",
        "Load the two ends by turns: each figure makes room for a greater weight on the other side.",
        [parrot(-72, -7), deckhand(-66, 7), captain(-32, 5), cook(68, -7), lookout(60, 7)],
        [_seesaw(0)],
        [
            plank(Lay(0, 9, 0), captain(-4), chest(12)),
            plank(heel(0, -21, -90), lookout(HEEL, 0, 90), chest(-33)),
            plank(Lay(0, 38, 0), cook(0), chest(18)),
            plank(heel(0, -67, -90), parrot(HEEL, 0, 90), chest(46, buoy=5)),
        ],
        reach=9,
    ),
)
# fmt: on
