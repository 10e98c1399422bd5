"""The settings of each bot level. Effort is a count, never a time, so a machine's speed changes no move."""

from __future__ import annotations

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Weights:
    """The weights of the terms in a placement's score. Distances are in cm unless stated otherwise."""

    # Penalties for the share of later lays that the chest or the figure blocks.
    chest_blocking: float = 4.0
    figure_blocking: float = 1.0
    # A bonus for the chest's distance from the base's middle, and a penalty for the plank's.
    chest_distance: float = 0.2
    plank_distance: float = 0.0
    # A penalty for a centre of mass near an edge, and the share of it that applies without the figure.
    near_edge: float = 0.3
    near_edge_without_figure: float = 0.3
    # A penalty for a figure that holds its plank down, and so cannot be lifted again.
    counterweight: float = 0.5
    # Bonuses for each mm of height, for the supported length, and for lying flat on the plank below.
    height: float = 0.05
    supported_length: float = 0.05
    contact_share: float = 0.5
    # Penalties for the plank's slope, and for each mm that the pile moves.
    tilt: float = 4.0
    sag: float = 0.3
    # When lifting a figure: a bonus for each gram, and a penalty for its distance from the base's middle.
    figure_mass: float = 0.05
    figure_distance: float = 0.3
    # In the tower search: a penalty for the gap between a chest and its nearest neighbour.
    chest_gap: float = 0.5
    # In Reach: a chest further out than this counts as too daring, and the excess against it.
    furthest_chest: float = 100.0


_TOWER_WEIGHTS = Weights(
    chest_distance=0.7,
    plank_distance=0.4,
    near_edge=0.5,
    near_edge_without_figure=0.7,
    counterweight=2,
    height=1,
    contact_share=4,
    tilt=60,
    sag=2,
    figure_mass=0,
    figure_distance=1,
)
# A figure that holds down one's own chest is a figure that the others cannot lift.
_TRAP_WEIGHTS = Weights(counterweight=-1.5, near_edge_without_figure=0.0, contact_share=1.5, tilt=20, sag=1)


@dataclass(frozen=True)
class LevelSettings:
    # For each move: lays sampled on the height map, placements checked by statics, and trials in the engine.
    lay_samples: int
    statics_checks: int
    engine_trials: int
    # Standard deviations: of its aim in mm and degrees, of the masses it assumes as a share, of its scores.
    aim_error: float
    mass_error: float
    score_noise: float
    # A placement must still stand if its weight is off by this many mm.
    margin: float
    # With the live hand: the time from a motion to its answer.
    reaction_seconds: float
    # A move counts as safe if it expects the pile to move less than this many mm.
    safe_movement: float = 2.0
    # It holds a figure or chest only if it expects the pile to move this many mm.
    doubtful_movement: float = 1.3
    # How many safe placements it compares by what they leave for the next turn.
    compared_moves: int = 1
    # The share of its sampled lays that are aligned with the top plank.
    aligned_share: float = 0.0
    # How many turns the tower search, or Reach's search, looks ahead. With 0 there is no such search.
    lookahead_turns: int = 0
    # How many piles Reach's search keeps after each turn.
    beam_width: int = 0
    # How far inside its support that search keeps each plank's load, in mm.
    search_margin: float = 0.0
    # Prefers placements after which every figure is costly for the next player to lift.
    sets_traps: bool = False
    # Never puts the middle of a piece beyond the base's edge.
    stays_over_base: bool = False
    weights: Weights = field(default_factory=Weights)


EASY = LevelSettings(
    lay_samples=200,
    statics_checks=4,
    engine_trials=0,
    aim_error=2.5,
    mass_error=0.35,
    score_noise=1.0,
    margin=1.0,
    reaction_seconds=0.6,
)
NORMAL = LevelSettings(
    lay_samples=500,
    statics_checks=10,
    engine_trials=1,
    aim_error=1.0,
    mass_error=0.0,
    score_noise=0.4,
    margin=2.0,
    reaction_seconds=0.35,
)
_HARD = LevelSettings(
    lay_samples=1500,
    statics_checks=30,
    engine_trials=4,
    aim_error=0.05,
    mass_error=0.0,
    score_noise=0.02,
    margin=1.5,
    reaction_seconds=0.2,
    compared_moves=4,
)
HARD = replace(_HARD, aligned_share=0.2, sets_traps=True, weights=_TRAP_WEIGHTS)
HARD_SOLO = replace(_HARD, aligned_share=0.7, lookahead_turns=16, weights=_TOWER_WEIGHTS)

# In Reach, the levels differ in how far they look ahead as well as in their hands.
_REACH = {
    "easy": replace(
        EASY,
        weights=Weights(furthest_chest=2.8),
        statics_checks=10,
        aim_error=1.8,
        mass_error=0.1,
        margin=3.0,
        lookahead_turns=1,
        beam_width=8,
        search_margin=8.0,
    ),
    "normal": replace(NORMAL, lookahead_turns=2, beam_width=12, search_margin=6.0, margin=1.0),
    "hard": replace(
        _HARD,
        lay_samples=3000,
        lookahead_turns=10,
        beam_width=40,
        search_margin=2.0,
        margin=0.5,
        safe_movement=3.8,
    ),
}

# Two reference players for the balance benchmark: one that runs no trials, and one that never overhangs.
CAREFUL = replace(NORMAL, engine_trials=0)
DULL = replace(
    HARD_SOLO,
    engine_trials=0,
    stays_over_base=True,
    weights=replace(_TOWER_WEIGHTS, plank_distance=0, chest_gap=2),
)


def settings_of(level: str, players: int) -> LevelSettings:
    return {"easy": EASY, "normal": NORMAL, "hard": HARD if players > 1 else HARD_SOLO}[level]


def reach_settings_of(level: str) -> LevelSettings:
    return _REACH[level]
