"""How the bot levels differ. Effort is a count, not a time, so a seed gives the same game on any machine."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from boardgames.cruise.bots.evaluation import Weights


@dataclass(frozen=True)
class LevelSettings:
    # The share of families, destinations and pairs that are picked at random.
    random_share: float = 0.0
    # The number of sampled draws over which each such choice is tried. With 0, rules of thumb choose.
    samples: int = 0
    # The number of sequences that the cast-off search keeps at each depth.
    width: int = 1
    # How many points a sequence may fall below the best one of the depth before, and still be kept.
    margin: float = 0.0
    # The number of hand cards that are tried as the payment for building.
    payments_tried: int = 1
    # The parts of the game that the bot uses. The benchmark switches them off one by one.
    bays: bool = True
    purple: bool = True
    sea_days: bool = True
    captain: bool = True
    # The others take "Seat my guests", or fill the cabins from left to right.
    seating: Literal["planned", "button", "in_order"] = "planned"
    weights: Weights = field(default_factory=Weights)


LEVELS = {
    "easy": LevelSettings(random_share=0.5, captain=False),
    "normal": LevelSettings(),
    "hard": LevelSettings(samples=6, width=8, margin=1.0, payments_tried=3),
}
