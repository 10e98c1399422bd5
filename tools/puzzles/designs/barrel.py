"""Passengers, on the barrel. Its rim is 33 from its middle."""

from dataclasses import replace

from stacker.raft.moves import Lay
from tools.puzzles.design_types import (
    HEEL,
    Design,
    Load,
    Plank,
    captain,
    chest,
    chests,
    cook,
    deckhand,
    heel,
    lookout,
    parrot,
    plank,
)


def _pier(tip: float, *loads: Load) -> Plank:
    """A plank through the middle that ends at x = `tip`. The loads give their x in place of their U."""
    return plank(Lay(tip - 50, 0, 0), *(replace(load, u=load.u - tip + 50) for load in loads))


# fmt: off
DESIGNS = (
    Design(
        "first-passenger", "First Passenger",
        "Lay a plank across the end of the pier, and stand the Deckhand right on the crossing.",
        [parrot(-8, -20), deckhand(10, -20), captain(10, 20), lookout(-10, 20)],
        [_pier(76, cook(-18, 0, 90))],
        [plank(Lay(71, 0, 90), deckhand(-3, 0, -90, buoy=-2, aside=-3), chest(14, 3))],
        reach=7,
    ).rotated(-22.5),
    Design(
        "hand-luggage", "Hand Luggage",
        "One plank serves both buoys. Stand the Captain at the pier’s far edge, or the chest tips him in.",
        [parrot(-8, -20), deckhand(10, -20), captain(10, 20), lookout(-10, 20)],
        [_pier(68, cook(-24, 0, 90))],
        [plank(heel(56, -8, 90), captain(HEEL, 0, 90, buoy=0), chest(45, buoy=4))],
        reach=8,
    ).rotated(180),
    Design(
        "on-tiptoe", "On Tiptoe",
        "A plank has weight too. With its long end across the pier, it holds the Parrot beyond the edge.",
        [parrot(10, -20), deckhand(-9, -20), captain(10, 20), lookout(-10, 20)],
        [_pier(72, cook(-20, 0, 90))],
        [plank(heel(58, -16.5, 90), parrot(HEEL, 0, -90, buoy=-5), chest(-26))],
        reach=8,
    ),
    Design(
        "gangway", "Gangway",
        "Build the pier yourself. Push it out no further than you must, and let the Cook hold it.",
        [parrot(-9, -20), deckhand(9, -20), captain(10, 20), lookout(-10, 20), cook(0, 0)],
        [],
        [
            _pier(86, cook(-9, 0, 90), chest(4)),
            plank(Lay(80, 0, 90), captain(0, 0, -90, buoy=0, aside=-4), chest(15, 3)),
        ],
        reach=8,
    ).rotated(-45),
    Design(
        "make-way", "Make Way",
        "The Parrot stands where the Lookout must go. There is a place where its weight would help.",
        [captain(20, 17), cook(14, -19), lookout(-6, -22)],
        [_pier(75, deckhand(0, 0, 90), parrot(68))],
        [
            plank(heel(-19, -8, 90), parrot(-42, 0, 90), chest(-29)),
            plank(Lay(67, 0, 90), lookout(0, 0, 90, buoy=0, aside=-2), chest(14, 3)),
        ],
        reach=7,
    ).rotated(180),
    Design(
        "off-duty", "Off Duty",
        "One plank can hold down the Deckhand’s, and be the pier that he walks out on.",
        [parrot(-12, -20), captain(-12, 20), lookout(8, 23), cook(28, 0, 90)],
        [plank(Lay(-30, 0, 180), deckhand(-20, 0, 180), *chests(45, 34))],
        [
            plank(heel(10, 4, -90), cook(HEEL, 0, 90), chest(-31)),
            plank(Lay(10, -80, 0), deckhand(0, buoy=0, aside=-4), chest(14, 3)),
        ],
        reach=8,
    ),
    Design(
        "wait-your-turn", "Wait Your Turn",
        "The Parrot must move first, so let it lay the pier. Leave room behind it for someone heavy.",
        [deckhand(-18, -16), lookout(-18, 16), captain(-22, 0), cook(6, 22)],
        [],
        [
            _pier(96, parrot(23), chest(35)),
            plank(Lay(4, 0, 90), cook(0, 1), chest(-17, 2)),
            plank(Lay(90, 0, 90), parrot(0, 0, -90, buoy=0, aside=-5), chest(12, 3)),
        ],
        reach=8,
    ),
    Design(
        "walk-the-plank", "Walk the Plank",
        "The Cook holds the very pier that he must walk. It takes two to hold it for him, far back.",
        [deckhand(20, -18), lookout(20, 18)],
        [_pier(76, cook(20, 0, 90), *(chest(x, y) for x in (42, 53) for y in (-5, 5)))],
        [
            plank(Lay(-16, 0, 90), captain(0, 2), chest(15, 2)),
            plank(Lay(0, 0, 90), parrot(0, 4), chest(13, 4)),
            plank(Lay(70, 0, 90), cook(0, buoy=0, aside=-4), chest(17, 3)),
        ],
        reach=8,
    ).rotated(-67.5),
)
# fmt: on
