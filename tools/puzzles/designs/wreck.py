"""Taking turns, on the wreck. Its deck rises by 8° from x = -54 to the bow at 54, and ends at y = ±28."""

from stacker.raft.moves import Lay
from stacker.raft.variants import FigureRule
from tools.puzzles.design_types import (
    CAPTAIN,
    COOK,
    DECKHAND,
    HEEL,
    LOOKOUT,
    PARROT,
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

_ROTA = FigureRule.ROTA

# fmt: off
DESIGNS = (
    Design(
        "next-please", "Next, Please",
        "Look who wakes next. The Captain will have to leave his plank, so the Parrot must hold it by then.",
        [parrot(38, 0), deckhand(-44, 21), lookout(-26, 21), cook(-44, -20)],
        [plank(Lay(6, -38, -90), captain(-24, 0, 90), *chests(44, 33))],
        [
            plank(heel(2, 2, 0), parrot(-43), chest(-30)),
            plank(heel(38, 2, 0), captain(-44), chest(45, buoy=3)),
        ],
        figures=_ROTA, moved=(CAPTAIN, DECKHAND, LOOKOUT, COOK),
    ),
    Design(
        "back-to-front", "Back to Front",
        "The light one comes first. With a very long lever, the Parrot holds the Cook just off the bow.",
        [parrot(-44, -20), deckhand(-44, 21), captain(-24, 21), lookout(-4, 21), cook(18, 20)],
        [],
        [
            plank(heel(-16, 0, 0), parrot(HEEL), chest(-33)),
            plank(heel(64, 0, 0), cook(-44, 0, 90), chest(46, buoy=5)),
        ],
        reach=8, figures=_ROTA, moved=(COOK, DECKHAND, CAPTAIN, LOOKOUT),
    ),
    Design(
        "rusty-nails", "Rusty Nails",
        "Two are awake, and each moves only once. Keep the Cook for the buoy that is further from the deck.",
        [parrot(40, 0), deckhand(-45, 21), captain(-27, 21), lookout(-9, 21), cook(12, 20)],
        [plank(Lay(-16, -14, 0))],
        [
            plank(heel(10, 0, -90), parrot(-44, 0, 90), chest(44, buoy=3)),
            plank(heel(-34, -12.5, -100), cook(HEEL, 0, 100), chest(45, buoy=5)),
        ],
        reach=9, advanced=("nails",), figures=_ROTA, moved=(DECKHAND, CAPTAIN, LOOKOUT),
    ),
    Design(
        "early-bird", "Early Bird",
        "The Cook will soon leave the pier, with the passenger on it. See to that while you can.",
        [parrot(-44, -20), deckhand(-44, 21), captain(-26, 21), lookout(-26, -20)],
        [plank(Lay(8, -24, -90), cook(-26, 0, 90))],
        [
            plank(Lay(8, -62, 0), deckhand(1, buoy=0, aside=-4), chest(14)),
            plank(heel(6, 18, 0), captain(-43), chest(-28)),
            plank(heel(6, -4, 0), cook(-43), chest(45, buoy=4)),
        ],
        reach=8, free=COOK, figures=_ROTA, moved=(CAPTAIN, COOK, PARROT, LOOKOUT),
    ),
    Design(
        "division-of-labour", "Division of Labour",
        "Two are awake, and there are two jobs. The Parrot can free the Cook, but cannot hold his pier.",
        [parrot(12, -20), lookout(14, 22), deckhand(-8, 23), captain(-10, -20)],
        [plank(Lay(-42, -38, -90), cook(-24, 0, 90), *chests(44, abreast=True), chest(33))],
        [
            plank(heel(-43, 3, 0), parrot(-44, 3), chest(-32, 3)),
            plank(heel(-5, 0, 0), lookout(HEEL), chest(-31)),
            plank(Lay(83, 0, 90), cook(0, 0, -90, buoy=0, aside=-3), chest(14)),
        ],
        reach=8, figures=_ROTA, moved=(DECKHAND, CAPTAIN),
    ),
    Design(
        "borrowed-time", "Borrowed Time",
        "The Cook must step off the pier. Hold it for him, and then put him back on it, further in.",
        [parrot(-44, -20), deckhand(-44, 21), captain(-26, -21), lookout(-26, 21)],
        [plank(Lay(43, 0, 0), cook(-3, 0, 90), *chests(14, 25, abreast=True))],
        [
            plank(Lay(18, 0, 90), parrot(0, -2, -90), chest(14)),
            plank(Lay(-1, 0, 90), cook(0, -2), chest(19)),
            plank(Lay(87, 0, 90), lookout(0, 0, -90, buoy=0, aside=-2), chest(14)),
        ],
        reach=8, figures=_ROTA, moved=(COOK, LOOKOUT, DECKHAND, CAPTAIN),
    ),
    Design(
        "bowsprit", "Bowsprit",
        "Two figures to hold the first plank, one to hold the second, and the Parrot at the very end.",
        [parrot(-44, -20), deckhand(-44, 21), captain(-46, 0, 90), lookout(-24, 21), cook(-24, -20)],
        [],
        [
            plank(heel(8, 0, 0), deckhand(-22), chest(-7)),
            plank(Lay(9, 0, 90), cook(0, 0, -90), chest(15)),
            plank(heel(68, 0, 0), lookout(HEEL), chest(-31)),
            plank(heel(119, 0, 0), parrot(HEEL), chest(46, buoy=5)),
        ],
        reach=9, figures=_ROTA, moved=(COOK, LOOKOUT, PARROT, CAPTAIN),
    ),
    Design(
        "all-hands", "All Hands",
        "Each figure must free the one that comes next. The Cook has the last word.",
        [parrot(45, 0)],
        [
            plank(Lay(-44, -38, -90), deckhand(-24, 0, 90), *chests(44)),
            plank(Lay(0, -38, -90), captain(-24, 0, 90), *chests(44, 33)),
            plank(Lay(-22, 38, 90), lookout(-24, 0, -90), *chests(44, 33)),
            plank(Lay(24, 38, 90), cook(-24, -2, -90), *chests(44, 33, 22)),
        ],
        [
            plank(heel(-44, -1, 90), parrot(HEEL, 0, -90), chest(-33)),
            plank(heel(0, -1, 90), deckhand(HEEL, 0, -90), chest(-33)),
            plank(heel(-22, 1, -90), captain(HEEL, 0, 90), chest(-33)),
            plank(heel(24, 1, -90), lookout(HEEL, 0, 90), chest(-33)),
            plank(heel(24, 18, 0), cook(HEEL), chest(45, buoy=3)),
        ],
        free=COOK, figures=_ROTA, moved=(DECKHAND, CAPTAIN, LOOKOUT, COOK),
    ),
)
# fmt: on
