"""Pool: how the bot levels fare against each other, and how fast the rules play."""

from __future__ import annotations

import time
from pathlib import Path
from random import Random

import boardgames.pool
from boardgames.core.json_fields import Field, Json
from boardgames.pool.game import GAME
from tools.benchmarks.ladder import climb

FIRST_SEED = 500_000  # the bots were tuned on seeds below 1,000
_PACKAGE = Path(boardgames.pool.__file__).parent
_SOURCES = [
    *(_PACKAGE / f"{name}.py" for name in ("numbers", "rules", "lawn", "state")),
    *_PACKAGE.glob("bots/*.py"),
]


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
    recommended = GAME.recommended_options(2)
    return {
        "rules": rules_speed(100 if quick else 1000),
        "ladder": climb(GAME, games=games, first_seed=FIRST_SEED, sources=_SOURCES),
        "ladder_with_recommended_options": climb(
            GAME,
            games=games // 2,
            first_seed=FIRST_SEED,
            sources=_SOURCES,
            rungs=(("easy", "random"), ("normal", "easy"), ("hard", "normal")),
            options=recommended,
        ),
    }
