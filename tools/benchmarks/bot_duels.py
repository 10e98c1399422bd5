"""Two-player games between bot levels, in any game: how often each level wins, and how long it thinks."""

from __future__ import annotations

import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from boardgames.core.autoplay import PlanQueue
from boardgames.core.game import AnyGame, Options
from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from tools.result_cache import CACHE

Pairing = tuple[str, str]
# The stronger level comes first.
PAIRINGS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"), ("hard", "random"))


@dataclass(frozen=True)
class DuelResult:
    winners: list[int]
    think_ms: list[list[float]]  # CPU time of each decision, by seat


def play_duel(game: AnyGame, levels: Sequence[str], seed: int, options: Options | None = None) -> DuelResult:
    """Plays the game that `stacker simulate` plays from this seed, with a level for each seat."""
    match = Match.new(game, [bot_player(level, seat) for seat, level in enumerate(levels)], options, seed)
    think_ms: list[list[float]] = [[] for _level in levels]
    plans = PlanQueue(match)
    while (seat := match.status.seat) is not None:
        moves: Sequence[Any] = plans.remaining()
        if not moves:
            began = time.process_time()
            moves = game.plan(*plans.plan_arguments(levels[seat]))
            think_ms[seat].append(round((time.process_time() - began) * 1000, 2))
            plans.set_plan(moves)
        plans.played(match.play(moves[0]).text)
    return DuelResult(list(match.status.winners), think_ms)


def win_share(winners: Sequence[int], seat: int) -> float:
    """1 for a sole win and 0 for a loss. Joint winners split the win, and a game with none counts half."""
    return (seat in winners) / len(winners) if winners else 0.5


def win_rate(shares: Sequence[float]) -> dict[str, Json]:
    return {
        "games": len(shares),
        "won_percent": round(100 * statistics.fmean(shares), 1),
        "standard_error_percent": round(100 * statistics.pstdev(shares) / len(shares) ** 0.5, 1),
    }


def compare_levels(
    game: AnyGame,
    *,
    games: int,
    first_seed: int,
    pairings: Sequence[Pairing] = PAIRINGS,
    options: Options | None = None,
) -> dict[str, Json]:
    """The win rate of each pairing's first level, with seats alternated, and each level's thinking time."""

    def seated(pairing: Pairing, seed: int) -> tuple[str, ...]:
        return pairing[::-1] if seed % 2 else pairing

    def play(pairing: Pairing, seed: int) -> Json:
        return asdict(play_duel(game, seated(pairing, seed), seed, options))

    seeds = range(first_seed, first_seed + games)
    option_labels = [f"{name}={value}" for name, value in sorted((options or {}).items())]
    figures: dict[str, Json] = {}
    think_ms: dict[str, list[float]] = defaultdict(list)
    for pairing in pairings:
        name, shares = "-".join([game.info.id, *pairing, *option_labels]), []
        for seed, stored in zip(seeds, CACHE.results(name, seeds, partial(play, pairing)), strict=True):
            result = DuelResult(**stored)
            shares.append(win_share(result.winners, seed % 2))
            for level, times in zip(seated(pairing, seed), result.think_ms, strict=True):
                think_ms[level] += times
        figures["_vs_".join(pairing)] = win_rate(shares)
    figures["think_cpu_ms"] = {
        level: {"median": round(statistics.median(times), 2), "longest": max(times)}
        for level, times in think_ms.items()
    }
    return figures
