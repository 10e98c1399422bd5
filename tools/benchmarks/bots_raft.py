"""Raft: how the bot levels fare against each other, and how many chests `hard` stacks alone."""

from __future__ import annotations

import statistics

from boardgames.core.json_fields import Json
from stacker.game import GAME
from tools.benchmarks.bot_duels import compare_levels
from tools.benchmarks.bot_games import BotGame

FIRST_SEED = 500_000  # the bots were tuned on seeds below 1,000
PAIRINGS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))


def solo_scores(games: int) -> dict[str, Json]:
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    scores = [BotGame(("hard",), seed).match().status.scores[0] for seed in seeds]
    return {"games": games, "median_chests": statistics.median(scores), "chests": sorted(scores)}


def run(quick: bool) -> dict[str, Json]:
    return {
        "solo_hard": solo_scores(1 if quick else 20),
        "duels": compare_levels(GAME, games=2 if quick else 100, first_seed=FIRST_SEED, pairings=PAIRINGS),
    }
