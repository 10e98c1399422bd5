"""The puzzles, the easiest first. An id is stored with the scores, so it never changes."""

from stacker.raft.moves import Lay
from tools.puzzles.drafting import (
    COOK,
    EAST,
    LOOKOUT,
    NORTH,
    Design,
    captain,
    chest,
    chests,
    cook,
    deckhand,
    east,
    lookout,
    north,
    parrot,
    plank,
    south,
    west,
)  # fmt: skip

_BACK, _LANE = NORTH - 6, NORTH - 11.5
_PARROT, _DECKHAND, _CAPTAIN = parrot(7 - EAST, -_BACK), deckhand(9 - EAST, _BACK), captain(-14, _BACK)
_LOOKOUT, _COOK = lookout(6, _BACK), cook(EAST - 13, _BACK)
_CREW = [_PARROT, _DECKHAND, _CAPTAIN, _LOOKOUT, _COOK]
_KEEL = plank(Lay(0, 0, 0))

# Figures that cannot be lifted, on planks with no room for a second weight.
_BUSY_DECKHAND = plank(west(70, -_LANE), deckhand(-43), *chests(44))
_BUSY_LOOKOUT = plank(east(70, _LANE), lookout(-42), *chests(44, 32, 20))
# These two leave the end of their plank free.
_TIRED_CAPTAIN = plank(west(60, _LANE), captain(-31, 0, 90), *chests(44, 33, 22, 11))
_TIRED_COOK = plank(east(60, -_LANE), cook(-32, 0, 90), *chests(44, 33, 22, 11, abreast=True))

# fmt: off
DESIGNS = (
    Design(
        "over-the-side", "Over the Side",
        "Turn the plank towards the buoy, and stand a heavy figure on the end that stays aboard.",
        _CREW, [_KEEL],
        [plank(south(62, 14), cook(-42, 0, 90), chest(42, buoy=0))],
        reach=12,
    ),
    Design(
        "parrot-overboard", "Wet Feathers",
        "A figure in the sea must be taken first. A light one needs the longest lever that it can get.",
        [deckhand(EAST - 9, -_BACK), captain(-2, _BACK), lookout(14, 8), _COOK, chest(8, -18, 20)],
        [plank(Lay(17 - EAST, 0, 90), chest(30), chest(-32, 2, 15))],
        [plank(west(66), parrot(-46), chest(46, buoy=4))],
    ),
    Design(
        "idle-hands", "Idle Hands",
        "Four of them hold a plank down. Which plank would stay up with no figure on it?",
        [],
        [
            plank(west(70, _LANE), lookout(-42), *chests(44, 32, 20)),
            plank(east(70, _LANE), deckhand(-43), *chests(44)),
            plank(north(66), parrot(-43, 0, 90), *chests(40)),
            plank(east(75, -_LANE), cook(-42), *chests(44, 32, 20)),
            plank(west(43, -_LANE), captain(-20), *chests(42, -42)),
        ],
        [plank(south(68, -21), captain(-44, 0, 90), chest(42, buoy=0))],
    ),
    Design(
        "the-gate", "The Gate",
        "The fence has one gap. Find the angle at which a plank points through it to the buoy.",
        [_PARROT, _DECKHAND, captain(-16, _BACK), lookout(-EAST + 9, 2), cook(-12, -_BACK), chest(12, -20, -30)],
        [plank(Lay(30, 0, 90), *chests(-42, -30.5, 14.5, 26, 38))],
        [plank(Lay(54.2, -22, -30), cook(-43), chest(44, buoy=3))],
        reach=8,
    ),
    Design(
        "seesaw", "Seesaw",
        "Each of the two keeps the other up. Before the Lookout leaves, someone must take his side.",
        [parrot(-30, 8)],
        [
            plank(Lay(0, 0, 90), lookout(-44, 0, 90), captain(44, 0, 90)),
            plank(west(70, -_LANE), deckhand(-43), *chests(44)),
            plank(east(75, _LANE), cook(-42), *chests(44, 32, 20)),
        ],
        [plank(Lay(36, -15, 0), parrot(-40), chest(-26)), plank(Lay(-22, 5, 0), lookout(20), chest(-4))],
        free=LOOKOUT,
    ),
    Design(
        "featherweight", "Featherweight",
        "Out on the pier, every gram pulls against the Cook. The lightest figure gets furthest.",
        [_PARROT, _DECKHAND, _CAPTAIN, _LOOKOUT], [plank(east(65), cook(-43))],
        [plank(east(127), parrot(-46), chest(46, buoy=5))],
        reach=9,
    ),
    Design(
        "shore-leave", "Shore Leave",
        "Lay a plank across the free end of the Cook’s, and put the weight right above the crossing.",
        [_PARROT, deckhand(-20, -_BACK), captain(9 - EAST, _BACK), lookout(-17, _BACK)],
        [plank(east(60), cook(-30, 0, 90), *chests(44, 33, 22, abreast=True))],
        [plank(Lay(EAST - 38, 0, 90), lookout(0, -3), chest(18)), plank(Lay(5, -14, 0), cook(-2), chest(16))],
        free=COOK,
    ),
    Design(
        "upper-deck", "Upper Deck",
        "No plank gets through that wall. From the plank that lies on the chests, one can pass over it.",
        [
            *(chest(EAST - 5, y) for y in (-22, -11, 0, 11, 22)),
            *(chest(x, y) for x in (9, 21) for y in (-20, 20)),
            parrot(-8, -_BACK), deckhand(-10, _BACK),
        ],
        [plank(Lay(11 - EAST, 0, 90), captain(-8, 0, 90), lookout(8, 0, 90), cook(22, 0, 90)), plank(Lay(15, 0, 90))],
        [plank(Lay(53, 0, 0), cook(-45), chest(45, buoy=4))],
    ),
    Design(
        "the-pier", "The Pier",
        "One plank is too short. Hold the first with the heaviest figure, and keep its far end clear.",
        _CREW, [_KEEL],
        [plank(east(62), cook(-43), chest(-22)), plank(east(118), parrot(-45), chest(45, buoy=3))],
    ),
    Design(
        "mind-the-nails", "Mind the Nails",
        "Look for a stretch without nails to cross. Swap your own plank until both its ends are clear.",
        _CREW, [plank(Lay(0, -4, 0))],
        [plank(south(76, 24), cook(-45, 0, 90), chest(45, buoy=4))],
        reach=8, switches=("nails",),
    ),
    Design(
        "round-the-corner", "Round the Corner",
        "Go out where there is room, and turn the corner over the water.",
        [*_CREW, chest(EAST - 6, -_BACK), chest(EAST - 18, -_BACK), chest(EAST - 6, 10 - _BACK)],
        [plank(Lay(0, 3, 0), *chests(24, 35, 46))],
        [
            plank(south(58, 2), cook(-42, 0, 90), chest(-22)),
            plank(Lay(30, -NORTH - 46, 0), parrot(-45), chest(45, buoy=5)),
        ],
        reach=9,
    ),
    Design(
        "one-man-crew", "Skeleton Crew",
        "Only one figure is free, and it must stay free: each plank has to stand without it. Build steps.",
        [parrot(0, _BACK)],
        [
            _BUSY_DECKHAND, _BUSY_LOOKOUT,
            plank(west(70, _LANE + 1), captain(-43), *chests(44, 32)),
            plank(east(75, -_LANE - 1), cook(-42), *chests(44, 32, 20)),
        ],
        [plank(Lay(x, -1, 0), parrot(-x), chest(-44)) for x in (-20, -6, 8, 22)],
    ),
    Design(
        "just-right", "Just Right",
        "The Parrot is too light to hold this plank, and the big ones too heavy for the pier.",
        [parrot(EAST - 7, -_BACK), captain(EAST - 10, _BACK), lookout(12, _BACK)],
        [plank(west(55), cook(-43), deckhand(-12))],
        [plank(west(130), deckhand(-46), chest(46, buoy=4))],
        reach=7,
    ),
    Design(
        "change-of-watch", "Change of Watch",
        "The Parrot can stand in for the Cook, but only at the very end of the plank. Leave the Cook a way out.",
        [parrot(7 - EAST, -2)],
        [
            _BUSY_LOOKOUT, _BUSY_DECKHAND,
            plank(west(70, _LANE), captain(-43), *chests(44, 32)),
            plank(east(60, -_LANE + 4), cook(-27, 0, 90), *chests(44, 33, 22, 11), chest(44, 9)),
        ],
        [
            plank(Lay(4, -36, -90), parrot(-31, 3), chest(-19, 3)),
            plank(north(74, 0), cook(-45, 0, 90), chest(45, buoy=3)),
        ],
        free=COOK,
    ),
    Design(
        "port-and-starboard", "Both Sides",
        "The pier must carry both planks. The two lightest figures will do, the heavier nearer the raft.",
        [_PARROT, _DECKHAND, _CAPTAIN, _LOOKOUT, *(chest(EAST - 6, y) for y in (-_BACK, _BACK))],
        [plank(east(52), cook(-43), *chests(-25, -13))],
        [
            plank(Lay(EAST + 16, 32, 90), deckhand(-45), chest(45, buoy=3)),
            plank(Lay(EAST + 42, -27, -90), parrot(-45), chest(45, buoy=3)),
        ],
    ),
    Design(
        "ballast", "Ballast",
        "Both must come out of the sea, in the order you choose. Make the pier strong before you walk on it.",
        [_PARROT, captain(10 - EAST, _BACK)],
        [plank(east(65), lookout(-25, 0, 90))],
        [
            plank(Lay(EAST - 29, 0, 90), cook(0, 1), chest(20)),
            plank(east(138), deckhand(-46), chest(46, buoy=5)),
        ],
        reach=8,
    ),
    Design(
        "two-birds", "Two Birds",
        "Let your first plank do two jobs: reach one buoy, and hold down the Captain’s plank.",
        [deckhand(9 - EAST, -1)],
        [
            _TIRED_CAPTAIN, _TIRED_COOK, _BUSY_LOOKOUT,
            plank(west(68, -_LANE), parrot(-45), *chests(36)),
        ],
        [
            plank(north(68, -4), deckhand(-45, 3), chest(45, 3, buoy=4)),
            plank(south(70, 3), captain(-45, -2), chest(45, buoy=4)),
        ],
        reach=9,
    ),
    Design(
        "chain-of-command", "Next in Line",
        "The Parrot cannot hold the Cook’s load. But it can free someone who can.",
        [parrot(7 - EAST, -1)],
        [_TIRED_CAPTAIN, _TIRED_COOK, _BUSY_LOOKOUT, _BUSY_DECKHAND],
        [
            plank(Lay(-4, 34, 90), parrot(-17, 3), chest(-28, 3)),
            plank(Lay(4, -52, -90), captain(-34, 3), chest(-18, 3)),
            plank(Lay(40, -2, 0), cook(-20), chest(-2)),
        ],
        free=COOK,
    ),
    Design(
        "far-horizon", "Far Horizon",
        "Three planks, the heaviest figure first and the lightest last. Keep the first plank well aboard.",
        _CREW, [_KEEL],
        [
            plank(east(45), cook(-45), chest(-26)),
            plank(east(94), lookout(-45, 0, 90), chest(-32)),
            plank(east(158), parrot(-46), chest(46, buoy=4)),
        ],
        reach=9, switches=("cracks",),
    ),
)
# fmt: on
