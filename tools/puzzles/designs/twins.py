"""Bridges, on the twins. The towers reach from x = ±25 to ±65, and to y = ±28."""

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

# Chests that close the towers' south sides, and leave the gap as the only way out.
_FENCES = [chest(side * x, -23.5) for side in (-1, 1) for x in (30.5, 45, 59.5)]


def _pier(x: float, overhang: float, *loads: Load) -> Plank:
    """A plank that sticks out `overhang` mm to the south."""
    return plank(Lay(x, 22 - overhang, -90), *loads)


# fmt: off
DESIGNS = (
    Design(
        "mend-the-bridge", "Mend the Bridge",
        "The two loose ends bear nothing. A plank that reaches from tower to tower bears anyone.",
        [parrot(-58, -21), deckhand(-36, 21), captain(55, 21), lookout(36, 21), cook(-54, 21)],
        [plank(Lay(-56, -2, 0), chest(-10)), plank(Lay(56, -2, 0), chest(8), chest(18, 3))],
        [plank(Lay(0, -9, 0), cook(0, -4, buoy=0, aside=-3), chest(26, 2))],
        reach=7,
    ),
    Design(
        "on-the-skew", "On the Skew",
        "A bridge need not be straight. Find the one line through the buoy that has a tower at both ends.",
        [
            parrot(-58, -2), deckhand(56, 4), captain(54, -20), lookout(-54, 20), cook(-35, 20),
            chest(-32, 6, 20), chest(-45, 2), chest(32, -7, 20), chest(44, -3), chest(36, -21, -15),
        ],
        [],
        [plank(Lay(0, 0, 33), captain(0, 0, -30, buoy=0), chest(18))],
        reach=7,
    ),
    Design(
        "corner-to-corner", "Corner to Corner",
        "A bridge puts only half its load on each end. Let the pier take one half, and a tower the other.",
        [parrot(-57, 20), deckhand(36, 20), lookout(56, 20), cook(48, 2)],
        [_pier(-36, 48, captain(-44, 0, 90))],
        [plank(Lay(0, -40, 32), cook(1, 0, -30, buoy=0, aside=-3), chest(32))],
        reach=8,
    ),
    Design(
        "mind-the-gap", "Mind the Gap",
        "Bridge the gap close behind the chests, and keep the middle free. Then go out between the towers.",
        [*_FENCES, parrot(-57, 20), deckhand(-37, 20), captain(35, 20), lookout(55, 20), cook(58, 2, 90)],
        [],
        [
            plank(Lay(0, -7, 0), parrot(-36), chest(36)),
            plank(heel(0, -5, -90), cook(HEEL, 0, 90), chest(45, buoy=5)),
        ],
    ),
    Design(
        "the-clamp", "The Clamp",
        "A figure on the pier’s loose end would tip it. A bridge over that end holds it, and cannot sink.",
        [parrot(-58, -2), deckhand(58, 0, 90), captain(-42, 0), lookout(40, 0), cook(-57, 20, 90)],
        [plank(Lay(0, -18, 0), chest(-40), chest(40)), _pier(0, 40, *chests(-6, 5))],
        [
            plank(Lay(0, 19, 0), cook(0), chest(20)),
            plank(Lay(0, -61, 0), captain(0, buoy=0, aside=-5), chest(14, 3)),
        ],
        reach=8,
    ),
    Design(
        "outrigger", "Outrigger",
        "The Cook is too heavy for one pier. Build its twin, and a bridge between the two.",
        [parrot(-58, -20), deckhand(-57, -4), lookout(58, 0), cook(57, -19, 45)],
        [plank(Lay(0, 18, 0)), _pier(-35, 50, captain(-44, 0, 90), chest(-32))],
        [
            plank(heel(35, 18, -90), lookout(HEEL, 0, 90), chest(-32)),
            plank(Lay(0, -68, 0), cook(3, buoy=-2, aside=-5), chest(24, 3)),
        ],
        reach=8,
    ),
    Design(
        "keystone", "Keystone",
        "One bridge can hold down both piers at once. Then each of them can bear a light figure.",
        [parrot(-58, -20), deckhand(58, -20), captain(-58, 0, 90), lookout(58, 0, 90), cook(-58, 18, 90)],
        [_pier(-36, 46), _pier(36, 46)],
        [
            plank(Lay(0, 17, 0), cook(2), chest(20)),
            plank(heel(-32, -45, -110), parrot(HEEL, 0, 90), chest(45, buoy=4)),
            plank(heel(33, -46, -70), deckhand(HEEL, 0, 90), chest(45, buoy=4)),
        ],
        reach=9,
    ),
    Design(
        "the-great-span", "The Great Span",
        "One bridge gives too short a lever. Lay a second behind it, and the Cook’s pier across both.",
        [
            *_FENCES, parrot(-40, 22), deckhand(-58, 14, 90), cook(-58, -7, 90),
            captain(58, -8, 90), lookout(58, 14, 90),
        ],
        [],
        [
            plank(Lay(0, -7.5, 0), parrot(-36), chest(36)),
            plank(Lay(0, 10, 0), captain(-36, 3), chest(36, 2)),
            plank(heel(0, 20, -90), cook(HEEL, 0, 90), chest(-32)),
            plank(Lay(0, -65, 0), deckhand(0, 0, 90, buoy=0, aside=-5), chest(13, 3)),
        ],
        reach=8,
    ),
)
# fmt: on
