"""Raft: how the bot levels fare against each other, and how high `hard` stacks alone."""

from __future__ import annotations

import statistics

from boardgames.core.autoplay import play_out
from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from stacker.game import GAME
from tools.benchmarks.ladder import climb, results
from tools.benchmarks.raft_games import SOURCES, keep

FIRST_SEED = 500_000  # the bots were tuned on seeds below 1,000
RUNGS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"))


def solo_score(seed: int) -> int:
    match = Match.new(GAME, [bot_player("hard", 0)], seed=seed)
    for _step in play_out(match):
        pass
    keep(f"solo-{seed}", match)
    return match.status.scores[0]


def solo(games: int) -> dict[str, Json]:
    scores = results("raft-solo", range(FIRST_SEED, FIRST_SEED + games), SOURCES, solo_score)
    return {"games": games, "median_chests": statistics.median(scores), "chests": sorted(scores)}


def ladder(games: int) -> dict[str, Json]:
    return climb(GAME, games=games, first_seed=FIRST_SEED, sources=SOURCES, rungs=RUNGS, keep=keep)


def run(quick: bool) -> dict[str, Json]:
    return {"solo_hard": solo(1 if quick else 20), "ladder": ladder(2 if quick else 100)}
