"""What sets the levels apart. Effort is always a count, so a game is the same on any machine."""

from __future__ import annotations

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Weights:
    """What a placement is worth. Distances count in cm unless they say otherwise."""

    # Against a chest or a figure in the way of later planks.
    chest_lane: float = 4.0
    figure_lane: float = 1.0
    # For a chest far out, and against a plank far out.
    reach: float = 0.2
    central: float = 0.0
    # Against weight near an edge; and the share of that which counts once the figure is gone.
    lean: float = 0.3
    lean_alone: float = 0.3
    # Against a figure that cannot be lifted again.
    pinned: float = 0.5
    # For each mm of height, for the length that is borne, and for lying flat on the plank below.
    height: float = 0.05
    footing: float = 0.05
    bed: float = 0.5
    # Against the plank's slope, and against each mm that the raft gives.
    tilt: float = 4.0
    sag: float = 0.3
    # For lifting a heavy figure (by the gram), and one near the middle.
    heavy: float = 0.05
    inner: float = 0.3
    # When looking ahead: against a gap between a chest and its neighbours.
    snug: float = 0.5


TIDY = Weights(
    reach=0.7,
    central=0.4,
    lean=0.5,
    lean_alone=0.7,
    pinned=2,
    height=1,
    bed=4,
    tilt=60,
    sag=2,
    heavy=0,
    inner=1,
)
# A figure that holds down one's own chest is a figure that the others cannot lift.
CUNNING = Weights(pinned=-1.5, lean_alone=0.0, bed=1.5, tilt=20, sag=1)


@dataclass(frozen=True)
class LevelSettings:
    # Lays that it glances at, placements that it works out by statics, and those it may try in the engine.
    glances: int
    checks: int
    trials: int
    # Standard deviations: of its aim in mm and degrees, of its idea of a weight as a share, of its taste.
    aim: float
    misjudges: float
    whim: float
    # How far off, in mm, a weight may be and still stand.
    margin: float
    # Safe placements that it compares by what they leave for the next turn.
    compares: int = 1
    # The share of its glances that follow the top plank.
    tidiness: float = 0.0
    # Turns that it plans ahead.
    foresight: int = 0
    traps: bool = False
    # Never puts the middle of a piece beyond the raft's edge.
    stays_over_raft: bool = False
    taste: Weights = field(default_factory=Weights)


EASY = LevelSettings(glances=200, checks=4, trials=0, aim=2.5, misjudges=0.35, whim=1.0, margin=1.0)
NORMAL = LevelSettings(glances=500, checks=10, trials=1, aim=1.0, misjudges=0.0, whim=0.4, margin=2.0)
_HARD = LevelSettings(
    glances=1500, checks=30, trials=4, aim=0.05, misjudges=0.0, whim=0.02, margin=1.5, compares=4
)
HARD = replace(_HARD, tidiness=0.2, traps=True, taste=CUNNING)
HARD_ALONE = replace(_HARD, tidiness=0.7, foresight=16, taste=TIDY)

# The two yardsticks of the game's balance.
CAREFUL = replace(NORMAL, trials=0)
DULL = replace(HARD_ALONE, trials=0, stays_over_raft=True, taste=replace(TIDY, central=0, snug=2))


def settings_of(level: str, players: int) -> LevelSettings:
    return {"easy": EASY, "normal": NORMAL, "hard": HARD if players > 1 else HARD_ALONE}[level]
