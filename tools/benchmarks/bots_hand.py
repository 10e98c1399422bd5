"""The balance of the live hand, in three-player games of three models of a careful person."""

from __future__ import annotations

import math
import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from boardgames.core.autoplay import PlanQueue
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.physics.settling import Settling
from stacker.raft.moves import Move, PutChest, Stand, TakeFigure, is_taken_back
from stacker.raft.state import State
from tools.benchmarks.bot_games import PhysicsMove, physics_moves
from tools.benchmarks.careful_person import peaceful_moves, rival_moves, statics_moves
from tools.result_cache import CACHE

FIRST_SEED = 820_000  # the models were tried on seeds below 1,000
_STEPS = {TakeFigure: "lift", Stand: "plank", PutChest: "chest"}
_RESAMPLES = 2000

Model = Callable[[State, Random], Sequence[Move]]


def played(seed: int, model: Model) -> AnyMatch:
    match = Match.new(GAME, [Player(name) for name in ("Ann", "Ben", "Cleo")], {"hand": "live"}, seed)
    plans = PlanQueue(match)
    while not match.status.over:
        moves = plans.remaining()
        if not moves:
            chance = Random(match.chance("bot").getrandbits(64))
            moves = tuple(model(match.state, chance))
            plans.set_plan(moves)
        plans.played(match.play(moves[0]).text)
    return match


def falls_if_let_go(move: PhysicsMove) -> bool:
    """Whether the plain move would have sent anything into the sea."""
    with Settling(move.before.kit, move.start) as settling:
        return any(simulation.fallen for simulation in settling.frames())


def counts_of(match: AnyMatch) -> dict[str, int]:
    counts = Counter(turns=match.state.turn, games=1)
    counts[f"ended_by_{match.state.ending.value}"] = 1
    for move in physics_moves(match):
        fell = bool(move.outcome.fallen)
        counts.update({"falls": int(fell), f"{_STEPS[type(move.move)]}_falls": int(fell)})
        if is_taken_back(move.move):
            result = "too_late" if fell else "saved" if falls_if_let_go(move) else "needless"
            counts.update(("take_backs", result))
    return dict(counts)


def with_interval(games: Sequence[Counter[str]], figure: Callable[[Sequence[Counter[str]]], float]) -> Json:
    """A figure and its 95% interval, by drawing whole games again."""
    chance = Random(0)
    again = [figure(chance.choices(games, k=len(games))) for _ in range(_RESAMPLES)]
    low, *_, high = statistics.quantiles([value for value in again if not math.isnan(value)] or [0, 0], n=40)
    return {"value": round(figure(games), 1), "from": round(low, 1), "to": round(high, 1)}


def percent(part: str, *whole: str) -> Callable[[Sequence[Counter[str]]], float]:
    def of(games: Sequence[Counter[str]]) -> float:
        total = sum(game[name] for game in games for name in whole)
        return 100 * sum(game[part] for game in games) / total if total else math.nan

    return of


def summary(games: Sequence[Counter[str]]) -> dict[str, Json]:
    return {
        "totals": dict(sorted(sum(games, Counter()).items())),
        "needed_take_backs_that_saved_percent": with_interval(games, percent("saved", "saved", "too_late")),
        "threatened_falls_saved_percent": with_interval(games, percent("saved", "saved", "falls")),
        "falls_from_a_lift_percent": with_interval(games, percent("lift_falls", "falls")),
        "median_turns": with_interval(games, lambda some: statistics.median(game["turns"] for game in some)),
        "ended_by_penalties_percent": with_interval(games, percent("ended_by_penalties", "games")),
    }


def balance_with(model: Model, quick: bool) -> dict[str, Json]:
    seeds = range(FIRST_SEED, FIRST_SEED + (3 if quick else 60))
    games = CACHE.results(f"raft-hand-{model.__name__}", seeds, lambda seed: counts_of(played(seed, model)))
    return summary([Counter(game) for game in games])


def run(quick: bool) -> dict[str, Json]:
    models = {"rival": rival_moves, "peaceful": peaceful_moves, "statics": statics_moves}
    return {name: balance_with(model, quick) for name, model in models.items()}
