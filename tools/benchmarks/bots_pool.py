"""Pool on the classic lawn: how often each bot level beats the one below, and how fast the rules run."""

from __future__ import annotations

import time
from random import Random

from boardgames.core.json_fields import Field, Json
from boardgames.pool.game import GAME
from tools.benchmarks.bot_duels import PAIRINGS, compare_levels

FIRST_SEED = 500_000  # the bots were tuned on seeds below 1,000


def rules_speed(games: int = 1000) -> dict[str, Json]:
    """Every move is listed, drawn, checked, resolved and applied, with 2 to 5 players in turn."""
    chance, moves = Random(0), 0
    began = time.process_time()
    for index in range(games):
        players = GAME.info.players[index % len(GAME.info.players)]
        state = GAME.start(players, {}, Field(GAME.deal(players, {}, chance)), None)
        while legal := GAME.legal_moves(state):
            move = chance.choice(legal)
            GAME.check(state, move)
            state = GAME.apply(state, move, GAME.resolve(state, move, chance))
            moves += 1
    return {"games": games, "moves_per_cpu_second": round(moves / (time.process_time() - began))}


def run(quick: bool) -> dict[str, Json]:
    games = 10 if quick else 400
    return {
        "rules": rules_speed(100 if quick else 1000),
        "ladder": compare_levels(GAME, games=games, first_seed=FIRST_SEED),
        "ladder_with_row_values_and_neutral_card": compare_levels(
            GAME,
            games=games // 2,
            first_seed=FIRST_SEED,
            pairings=PAIRINGS[:3],
            options={"scoring": "value", "neutral": True},
        ),
    }
