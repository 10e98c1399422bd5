"""How long moves without a fall take in the standard games: to show, and to compute."""

from __future__ import annotations

import time

from boardgames.core.json_fields import Json
from stacker.physics import settle
from tools.benchmarks.bot_games import PhysicsMove, standard_moves
from tools.benchmarks.distribution import summarize

# Not a multiple of 3, the physics moves in a turn, so that all kinds of move are timed.
EVERY = 7
LIMITS_S = (0.6,)


def cpu_seconds(move: PhysicsMove) -> float:
    began = time.process_time()
    settle(move.before.kit, move.resting, move.outcome.released)
    return time.process_time() - began


def run(quick: bool) -> dict[str, Json]:
    moves = [move for game in standard_moves(quick) for move in game if not move.outcome.fallen][::EVERY]
    shown = [move.outcome.track.seconds for move in moves]
    computed = [cpu_seconds(move) for move in moves]
    return {
        "shown": summarize(shown, "s", LIMITS_S),
        "computed": summarize(computed, "s", LIMITS_S),
        # A move is shown while it is computed.
        "wait": summarize(list(map(max, shown, computed)), "s", LIMITS_S),
    }
