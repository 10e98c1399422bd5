"""Whether the sizes force players out over the water: how far staying in gets, and when piles fall."""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Sequence
from random import Random

from boardgames.core.autoplay import PlanQueue
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from stacker.bots.level_settings import CAREFUL, DULL, LevelSettings
from stacker.bots.planner import Planner
from stacker.bots.random_bot import random_moves
from stacker.game import GAME
from stacker.raft.kit import Kind
from tools.result_cache import CACHE

FIRST_SEED = 600_000  # the sizes were tuned on seeds below 1,000
BIG_COLLAPSE = 5


def pieces_lost_by_move(match: AnyMatch, settings: LevelSettings) -> Iterator[int]:
    """Plays on, yielding how many pieces each move sank. A bot that stays in stops when it has no room."""
    plans = PlanQueue(match)
    while not match.status.over:
        moves = plans.remaining()
        if not moves:
            chance = Random(match.chance("bot").getrandbits(64))
            planned = Planner(settings, match.state, chance).plan()
            if not planned and settings.stays_over_base:
                return
            moves = tuple(planned or random_moves(match.state, chance))
            plans.set_plan(moves)
        step = match.play(moves[0])
        plans.played(step.text)
        yield len(step.outcome.fallen) if step.outcome else 0


def dull_game(seed: int) -> Json:
    """The turn in which a lone bot that stays over the raft runs out of room or topples the pile."""
    match = Match.new(GAME, [Player("Dull")], seed=seed)
    toppled = any(pieces_lost_by_move(match, DULL))
    return {"turn": match.state.turn, "toppled": toppled}


def careful_game(seed: int) -> Json:
    """The planks on the raft before the first big fall of two careful bots, and the pieces in that fall."""
    match = Match.new(GAME, [Player("Ann"), Player("Ben")], seed=seed)
    pieces = next((count for count in pieces_lost_by_move(match, CAREFUL) if count >= BIG_COLLAPSE), 0)
    return {"planks": len(match.states[-2].on_raft(Kind.PLANK)), "pieces": pieces}


def quartiles(values: Sequence[int]) -> dict[str, float]:
    low, median, high = statistics.quantiles(values, n=4, method="inclusive")
    return {
        "least": min(values),
        "lower_quartile": low,
        "median": median,
        "upper_quartile": high,
        "most": max(values),
    }


def measure(games: int) -> dict[str, Json]:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    dull_games = CACHE.results("raft-dull", seeds, dull_game)
    collapses = [game for game in CACHE.results("raft-careful", seeds, careful_game) if game["pieces"]]
    return {
        "dull": {
            "games": games,
            "last_turn": quartiles([game["turn"] for game in dull_games]),
            "toppled_games": sum(game["toppled"] for game in dull_games),
        },
        "careful": {
            "games": games,
            "games_with_a_big_collapse": len(collapses),
            "planks_before_it": quartiles([game["planks"] for game in collapses]),
            "games_with_15_to_25_planks": sum(15 <= game["planks"] <= 25 for game in collapses),
            "pieces_in_it": quartiles([game["pieces"] for game in collapses]),
        },
    }


def run(quick: bool) -> dict[str, Json]:
    return measure(3 if quick else 100)
