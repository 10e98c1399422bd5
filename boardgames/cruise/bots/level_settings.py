"""How the levels differ. Every effort is a count, so a seed gives the same game on any machine."""

from __future__ import annotations

from dataclasses import dataclass, field

from boardgames.cruise.bots.appraisal import Weights


@dataclass(frozen=True)
class LevelSettings:
    # The share of families, destinations and pairs that are picked on a whim.
    whim: float = 0.0
    # Imagined draws over which each such pick is tried out; with none, rules of thumb pick.
    samples: int = 0
    # Lines kept at each depth of the cast-off search, how far below the best one may start, and prices tried.
    width: int = 1
    patience: float = 0.0
    prices: int = 1
    # The parts of the game that it uses at all.
    bays: bool = True
    purple: bool = True
    sea_days: bool = True
    captain: bool = True
    weights: Weights = field(default_factory=Weights)


STYLES = {
    "easy": LevelSettings(whim=0.5, captain=False),
    "normal": LevelSettings(),
    "hard": LevelSettings(samples=6, width=8, patience=1.0, prices=3),
}
