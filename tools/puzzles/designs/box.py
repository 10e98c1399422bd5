"""Counterweights, on the box."""

from stacker.raft.moves import Lay
from tools.puzzles.design_types import (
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
_ALL_FIGURES = [_PARROT, _DECKHAND, _CAPTAIN, _LOOKOUT, _COOK]
_CENTRE_PLANK = plank(Lay(0, 0, 0))

# Figures that cannot be lifted, on planks with no room for a second weight.
_PINNED_DECKHAND = plank(west(70, -_LANE), deckhand(-43), *chests(44))
_PINNED_LOOKOUT = plank(east(70, _LANE), lookout(-42), *chests(44, 32, 20))
# These two leave the end of their plank free.
_RELIEVABLE_CAPTAIN = plank(west(60, _LANE), captain(-31, 0, 90), *chests(44, 33, 22, 11))
_RELIEVABLE_COOK = plank(east(60, -_LANE), cook(-32, 0, 90), *chests(44, 33, 22, 11, abreast=True))

# fmt: off
DESIGNS = (
    Design(
        "over-the-side", "Over the Side",
        "Turn the plank towards the buoy, and stand a heavy figure on the end that stays aboard.",
        _ALL_FIGURES, [_CENTRE_PLANK],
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
        [_PARROT, _DECKHAND, _CAPTAIN, lookout(-24, 2), cook(-12, -_BACK), chest(18, -22, -30)],
        [plank(Lay(38, 0, 90), *chests(-42, -30.5, 14.5, 26, 38))],
        [plank(Lay(62.2, -22, -30), cook(-43), chest(44, buoy=3))],
        reach=8,
    ),
    Design(
        "seesaw", "Seesaw",
        "Each of the two keeps the other up. Before the Lookout leaves, someone must take his side.",
        [parrot(-36, 14)],
        [
            plank(Lay(0, 0, 90), lookout(-44, 0, 90), captain(44, 0, 90)),
            plank(west(70, -_LANE), deckhand(-43), *chests(44)),
            plank(east(75, _LANE), cook(-42), *chests(44, 32, 20)),
        ],
        [plank(Lay(36, -20, 0), parrot(-42), chest(-29)), plank(Lay(-20, 0, 0), lookout(20), chest(2))],
        free=LOOKOUT,
    ),
    Design(
        "upper-deck", "Upper Deck",
        "No plank gets through that wall. From the plank that lies on the chests, one can pass over it.",
        [
            *(chest(EAST - 5, y) for y in (-24, -12, 0, 12, 24)),
            *(chest(x, y) for x in (17, 29) for y in (-22, 22)),
            _PARROT, _DECKHAND, captain(-25, _BACK), lookout(-42, 4), cook(-28, -10),
        ],
        [plank(Lay(-4, 0, 90)), plank(Lay(23, 0, 90))],
        [plank(Lay(57, 0, 0), cook(-40), chest(44, buoy=2))],
    ),
    Design(
        "mind-the-nails", "Mind the Nails",
        "Look for a stretch without nails to cross. Swap your own plank until both its ends are clear.",
        _ALL_FIGURES, [plank(Lay(0, -4, 0))],
        [plank(south(76, 24), cook(-45, 0, 90), chest(45, buoy=4))],
        reach=8, advanced=("nails",),
    ),
    Design(
        "salvage", "Salvage",
        "The wreck bears little, and the two in the sea are heavy. Keep their weight above the raft itself.",
        [chest(-12, 20, 25, tipped=True), chest(40, -20, -15), chest(-38, -20, 40, tipped=True)],
        [
            plank(Lay(62, 14, 20), captain(-38, 0, -35), chest(40, 2, 10), chest(24, -3, 30, tipped=True)),
            plank(Lay(-64, 10, 165), deckhand(-38, 0, 20), chest(42, 0, 10), chest(28, -3, -35, tipped=True)),
            plank(Lay(14, -46, -70), parrot(-38, 0, 60), chest(36, 2, 40)),
        ],
        [
            plank(Lay(-16, -42, 30), lookout(36, 4), chest(-34)),
            plank(Lay(-34, 28, 45), cook(-6, -4), chest(-40)),
            plank(Lay(24, 22, 150), captain(-26, 4), chest(40)),
        ],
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
        [_PARROT, deckhand(9 - EAST, -8), captain(10 - EAST, 8), lookout(9 - EAST, _BACK)],
        [plank(east(60), cook(-32, 0, 90), *chests(44, 33, 22, 11, abreast=True)), plank(Lay(-18, 0, 90))],
        [
            plank(Lay(10, 0, 90), lookout(0, -4), chest(18, -4)),
            plank(south(82, 11), cook(-43, 0, 90), chest(-29)),
        ],
        free=COOK,
    ),
    Design(
        "far-out", "Far Out",
        "The pier is at its limit. Take the weight that it already carries, and put it to work.",
        [parrot(EAST - 7, -_BACK), captain(EAST - 10, _BACK), deckhand(16, _BACK)],
        [plank(west(55), cook(-43), lookout(44))],
        [plank(west(120), lookout(-45), chest(45, buoy=4))],
        reach=8,
    ),
    Design(
        "the-pier", "The Pier",
        "One plank is too short. Hold the first with the heaviest figure, and keep its far end clear.",
        _ALL_FIGURES, [_CENTRE_PLANK],
        [plank(east(62), cook(-43), chest(-22)), plank(east(118), parrot(-45), chest(45, buoy=3))],
    ),
    Design(
        "one-man-crew", "Skeleton Crew",
        "Only one figure is free, and it must stay free: each plank has to stand without it. Build steps.",
        [],
        [
            _PINNED_DECKHAND, _PINNED_LOOKOUT,
            plank(west(70, _LANE), captain(-43), *chests(44, 32)),
            plank(east(75, -_LANE), cook(-42), *chests(44, 32, 20)),
            plank(Lay(0, 0, 90), parrot(0, 0, -90), *chests(-32, -19, 19, 32)),
        ],
        [plank(Lay(x, 0, 0), parrot(4 - x), chest(-44)) for x in (-24, -10, 4, 18, 32)],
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
        "round-the-corner", "Round the Corner",
        "Go out where there is room, and turn over the water. Your first plank needs an end with no crack.",
        [*_ALL_FIGURES, chest(EAST - 6, -_BACK), chest(EAST - 18, -_BACK), chest(EAST - 6, 10 - _BACK)],
        [plank(Lay(0, 3, 0), *chests(24, 35, 46))],
        [
            plank(south(58, 2), cook(-42, 0, 90), chest(-22)),
            plank(Lay(30, -NORTH - 46, 0), parrot(-45), chest(45, buoy=5)),
        ],
        reach=9, advanced=("cracks",),
    ),
    Design(
        "after-the-storm", "After the Storm",
        "Keep off the ramp. Lay planks that stay up without their figure, and use that figure again.",
        [chest(-18, -17, 5), chest(-2, 23, 50, tipped=True)],
        [
            plank(Lay(-58, 26, 150), captain(-36, 0, 45), chest(40, 0, 30, tipped=True), chest(22, 3, -10)),
            plank(Lay(62, 27, 20), cook(-38, 0, -20), chest(44, 0, 20), chest(30, -3, 60, tipped=True),
                  chest(14, 3)),
            plank(Lay(42, -50, -70), deckhand(-41, 0, 80), chest(38, -2, -40, tipped=True)),
            plank(Lay(-40, -19, 5)),
        ],
        [
            plank(Lay(-56, 12, 45), parrot(20, -4), chest(-40)),
            plank(Lay(52, -16, 45), lookout(-12), chest(36)),
            plank(Lay(34, -32, 30), lookout(12, 4), chest(44)),
            plank(Lay(24, -62, 60), lookout(42), chest(-44)),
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
        [parrot(7 - EAST, 0)],
        [_RELIEVABLE_CAPTAIN, _RELIEVABLE_COOK, _PINNED_LOOKOUT, _PINNED_DECKHAND],
        [
            plank(north(64, -12), parrot(-45, 2), chest(45, 2, buoy=4)),
            plank(south(70, 10), captain(-45), chest(45, buoy=4)),
        ],
        reach=9,
    ),
    Design(
        "change-of-watch", "Change of Watch",
        "The Parrot can stand in for the Cook, but only at the very end of the plank.",
        [parrot(-4, 0)],
        [
            _PINNED_LOOKOUT, _PINNED_DECKHAND, _RELIEVABLE_CAPTAIN,
            plank(east(60, -_LANE), cook(-27, 0, 90), *chests(44, abreast=True), *chests(33, 22, 11)),
        ],
        [
            plank(Lay(14, -50, -90), parrot(-31), chest(-45)),
            plank(north(74, -11), cook(-45), chest(45, buoy=3)),
        ],
        free=COOK,
    ).rotated(),
    Design(
        "chain-of-command", "Next in Line",
        "The Parrot cannot hold the Cook’s load. But it can free someone who can.",
        [parrot(7 - EAST, 0)],
        [_RELIEVABLE_CAPTAIN, _RELIEVABLE_COOK, _PINNED_LOOKOUT, _PINNED_DECKHAND],
        [
            plank(north(70, -12), parrot(-35, 2), chest(-22, 2)),
            plank(south(70, 10), captain(-35, 4), chest(-19, 4)),
            plank(south(64, -7), cook(-36), chest(-18)),
        ],
        free=COOK,
    ),
    Design(
        "far-horizon", "Far Horizon",
        "Three planks, the heaviest figure first and the lightest last. Keep the first plank well aboard.",
        _ALL_FIGURES, [_CENTRE_PLANK],
        [
            plank(east(45), cook(-45), chest(-26)),
            plank(east(94), lookout(-45, 0, 90), chest(-32)),
            plank(east(158), parrot(-46), chest(46, buoy=4)),
        ],
        reach=9,
    ),
)
# fmt: on
