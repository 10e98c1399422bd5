"""Two levels, on the steps. The deck ends at x = ±55 and y = ±30, and is 12 higher east of x = 0."""

from stacker.raft.moves import Lay
from tools.puzzles.design_types import (
    HEEL,
    Design,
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

_CARGO = [chest(-49, y, yaw) for y, yaw in ((-23, 10), (-8, 0), (6, 0), (21, -10))]

# fmt: off
DESIGNS = (
    Design(
        "over-their-heads", "Over Their Heads",
        "The chests below are lower than the step. A plank from the upper deck passes right over them.",
        [
            *_CARGO, chest(-30, -14, 30), chest(-26, 4, -20), chest(-14, -6, 10), chest(-32, 20, 15),
            parrot(30, -22), deckhand(46, -22), captain(46, -2), lookout(31, 22), cook(47, 18, 90),
        ],
        [plank(Lay(11, 0, 90))],
        [plank(Lay(-23, 0, 180), cook(-38, 0, 180), chest(45, buoy=4))],
        reach=9,
    ),
    Design(
        "downhill", "Downhill",
        "The Parrot cannot hold a level plank that far out. Let it tip, and the lower deck carries it.",
        [deckhand(46, -22), captain(46, -2), lookout(31, 22), cook(47, 18, 90), chest(-20, 22, 20)],
        [plank(Lay(10, 0, 90), chest(-34), chest(36))],
        [plank(Lay(-44, -6, 180), parrot(-22, 0, 180), chest(44, buoy=4))],
        reach=8,
    ),
    Design(
        "the-ramp", "The Ramp",
        "Lean a ramp from the plank below against the step, and keep its foot down with a stout figure.",
        [
            parrot(-12, 22), deckhand(10, 22), captain(28, 22), lookout(46, 22), cook(42, 4),
            chest(49, -24), chest(49, -12, 10),
        ],
        [plank(Lay(-40, 16, 90), *chests(20, 32, -41))],
        [plank(heel(-38, 4, -30), cook(-36, 0, 30), chest(44, buoy=3))],
        reach=9,
    ),
    Design(
        "soft-landing", "Soft Landing",
        "Every plank tips when its figure leaves. One of them has not far to fall.",
        [],
        [
            plank(Lay(75, 21, 0), deckhand(-43), *chests(44)),
            plank(Lay(75, -21, 0), lookout(-43), *chests(44, 32)),
            plank(Lay(-75, 24, 180), captain(-43, 0, 180), *chests(44, 32)),
            plank(Lay(-68, -24, 180), parrot(-43, 0, 180), *chests(40)),
            plank(Lay(-14, 0, 180), cook(-26, 0, 90)),
        ],
        [plank(Lay(-83, 0, 180), cook(-43, 0, 180), chest(44, buoy=4))],
        reach=9,
    ),
    Design(
        "springboard", "Springboard",
        "A ramp rises higher than the wall of chests. Hold its foot down, and go on from its top.",
        [
            *(chest(50, y) for y in (-25, -12.5, 0, 12.5, 25)),
            *(chest(x, y) for x in (20, 35) for y in (-25, 25)),
            parrot(-12, -22), deckhand(-12, 22), captain(-28, 22), lookout(-46, 22), cook(-42, -22),
        ],
        [],
        [
            plank(Lay(-3, 0, 0), cook(-40), chest(-20)),
            plank(Lay(56, 0, 0), parrot(-44), chest(44, buoy=4)),
        ],
        reach=9,
    ),
    Design(
        "propped-up", "Propped Up",
        "Let the pier sink. Once it lies on the chests they carry it, and a short lever is enough.",
        [
            *_CARGO, chest(-34, -22, 20), chest(-33, 22, -20),
            parrot(12, -22), deckhand(46, -22), captain(46, 22), lookout(14, 22), cook(46, 0, 90),
        ],
        [],
        [
            plank(Lay(-24, -1, 180), cook(-43, 0, 180), chest(-25)),
            plank(Lay(-68, -1, 90), deckhand(0, 0, -90, buoy=0, aside=4), chest(14)),
        ],
        reach=8,
    ),
    Design(
        "up-and-over", "Up and Over",
        "First get a plank up to the top step, but only just. From its end, the pier can lie nearly level.",
        [parrot(-12, -22), deckhand(-12, 22), captain(12, 22), lookout(30, 22), cook(40, -22)],
        [plank(Lay(-44, 0, 90), chest(-36), chest(38))],
        [
            plank(Lay(-39, 0, 0), captain(12), chest(-8)),
            plank(heel(8, 0, 0), cook(HEEL, 0, 90), chest(-31)),
            plank(heel(72, 0, 0), parrot(HEEL), chest(46, buoy=5)),
        ],
        reach=9,
    ),
    Design(
        "upstairs-downstairs", "Upstairs, Downstairs",
        "Every plank must touch another, so join the two decks first. Keep both ends of that ramp clear.",
        [parrot(-12, -22), deckhand(-44, 22), captain(-22, 22), lookout(30, 22), cook(40, -22)],
        [],
        [
            plank(Lay(-39, 0, 0), deckhand(22), chest(35)),
            plank(Lay(-82, 0, 180), captain(-44, 0, 180), chest(45, buoy=5)),
            plank(heel(9, 0, 0), parrot(-25), chest(45, buoy=4)),
        ],
        reach=9,
    ),
)
# fmt: on
