"""The medals of a solo run. Those of Reach follow the bots' scores on its base."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from boardgames.core.assets import asset_path
from boardgames.core.game import Options
from boardgames.core.i18n import N_
from boardgames.core.json_fields import parse_json
from stacker.raft.kit import standard_kit
from stacker.raft.variants import base_of, is_reach

# By base and level, the median score in Reach. tools/build_reach.py writes it.
BOT_SCORES = asset_path("solo", "reach", "bot_scores.json")
_BRONZE, _SILVER, _GOLD, _PURPLE = "#c47a3d", "#8796a6", "#e6a400", "#8b4fd6"


@dataclass(frozen=True)
class Medal:
    """`title` is untranslated."""

    title: str
    score: int
    colour: str


_FOR_STACKING = (
    Medal(N_("Bronze"), 10, _BRONZE),
    Medal(N_("Silver"), 20, _SILVER),
    Medal(N_("Gold"), 30, _GOLD),
    Medal(N_("Perfect"), len(standard_kit().chest_ids), _PURPLE),
)


def medals_for(options: Options) -> tuple[Medal, ...]:
    """The lowest comes first."""
    return _for_reach(base_of(options)) if is_reach(options) else _FOR_STACKING


def next_medal(options: Options, score: int) -> Medal | None:
    return next((medal for medal in medals_for(options) if score < medal.score), None)


@cache
def _for_reach(base: str) -> tuple[Medal, ...]:
    bots = parse_json(BOT_SCORES.read_bytes())[base]
    return (
        Medal(N_("Bronze"), bots["easy"], _BRONZE),
        Medal(N_("Silver"), bots["normal"], _SILVER),
        Medal(N_("Gold"), (bots["normal"] + bots["hard"]) // 2, _GOLD),
        Medal(N_("Master"), bots["hard"], _PURPLE),
    )
