"""The opening turns on every base, with resting figures: who causes falls, and how long `hard` thinks."""

from __future__ import annotations

from functools import partial
from itertools import pairwise
from statistics import median

from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from stacker.game import GAME
from stacker.raft.variants import BASES
from tools.benchmarks.reach_runs import LEVELS, SEEDS, play_timed
from tools.result_cache import CACHE

_TURNS = 16


def _play(levels: tuple[str, ...], base: str, rule: str, seed: int) -> Json:
    players = [bot_player(level, seat) for seat, level in enumerate(levels)]
    match = Match.new(GAME, players, {"base": base, "figures": rule}, seed)
    seconds = play_timed(match, _TURNS)["hard"]
    return {
        "stacked": match.state.stacked,
        "falls_by": [levels[a.seat] for a, b in pairwise(match.states) if b.falls > a.falls],
        "drops": sum(step.text == "drop" for step in match.history),
        "hard_median_seconds": median(seconds),
        "hard_most_seconds": max(seconds),
    }


def run(quick: bool) -> dict[str, Json]:
    figures = {}
    for index, base in enumerate(list(BASES)[: 1 if quick else None]):
        for offset, (name, levels) in enumerate({"solo": ("hard",), "table": LEVELS}.items()):
            rule = ("fresh", "rota")[(index + offset) % 2]
            game = f"{name}-{base}-{rule}"
            [figures[game]] = CACHE.results(game, SEEDS[:1], partial(_play, levels, base, rule))
    return figures
