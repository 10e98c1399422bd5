"""The options `base`, `figures` and `challenge`: their values, and the words that describe them.

The first value of each is its default, and means the classic game. Texts are untranslated (`N_`).
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from boardgames.core.game import Option, Options
from boardgames.core.i18n import N_, _
from stacker.raft.base import BOX


class FigureRule(Enum):
    ANY = "any"
    FRESH = "fresh"
    ROTA = "rota"


class Challenge(Enum):
    STACK = "stack"
    REACH = "reach"


class Description(NamedTuple):
    label: str
    explanation: str


BASES = {
    BOX: Description(N_("Box"), N_("The classic base, broad and level.")),
    "jetty": Description(N_("Jetty"), N_("Long and narrow. A plank across it is a seesaw.")),
    "barrel": Description(N_("Barrel"), N_("Small and round. Build out on every side.")),
    "twins": Description(N_("Twins"), N_("Two towers, with a gap to bridge.")),
    "steps": Description(N_("Steps"), N_("Two levels. Lean a ramp, or build over the chests below.")),
    "wreck": Description(N_("Wreck"), N_("The deck slopes, and everything on it leans.")),
}
FIGURE_RULES = {
    FigureRule.ANY.value: Description(N_("Any"), N_("You may take any figure.")),
    FigureRule.FRESH.value: Description(N_("Fresh"), N_("The figure that was moved last may not be taken.")),
    FigureRule.ROTA.value: Description(
        N_("Rota"), N_("A figure rests until the other four have been taken.")
    ),
}
CHALLENGES = {
    Challenge.STACK.value: Description(N_("Stack"), N_("Stack as many chests as you can.")),
    Challenge.REACH.value: Description(N_("Reach"), N_("Ten turns. Chests score by how far out they stand.")),
}
# By the option's name, and then by its value.
DESCRIPTIONS = {"base": BASES, "figures": FIGURE_RULES, "challenge": CHALLENGES}


def base_of(options: Options) -> str:
    return str(options.get("base", BOX))


def base_label(options: Options) -> str:
    return _(BASES.get(base_of(options), BASES[BOX]).label)


def is_reach(options: Options) -> bool:
    return bool(options.get("challenge") == Challenge.REACH.value)


def _option(name: str, label: str, explanation: str, solo_only: bool = False) -> Option:
    values: Mapping[str, Description] = DESCRIPTIONS[name]
    choices = {value: description.label for value, description in values.items()}
    return Option(
        name,
        label,
        explanation,
        default=next(iter(choices)),
        choices=choices,
        default_is_stored=False,
        pictured=True,
        solo_only=solo_only,
    )


OPTIONS = (
    _option("base", N_("Base"), N_("What stands in the sea.")),
    _option("figures", N_("Figures"), N_("Which figure may be taken.")),
    _option("challenge", N_("Challenge"), N_("What scores when you play alone."), solo_only=True),
)
