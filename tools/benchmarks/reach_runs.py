"""The runs of Reach that the benchmarks measure and the medals come from. Each is played once, and cached."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from random import Random

from boardgames.core import record_file
from boardgames.core.autoplay import PlanQueue
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player
from stacker.game import GAME
from stacker.physics import settle
from stacker.raft.kit import Kind
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.state import Phase, State
from stacker.statics import Balance
from tools.result_cache import CACHE

LEVELS = "random", "easy", "normal", "hard"
SEEDS = range(500_000, 500_010)  # the bots were tuned on seeds below 1,000


def runs(level: str, base: str, seeds: range = SEEDS) -> list[Json]:
    return CACHE.results(f"reach-{level}-{base}", seeds, partial(_play, level, base))


def record_path(level: str, base: str, seed: int) -> Path:
    """The file is there once `runs` has played that seed."""
    return CACHE.folder / f"reach-{level}-{base}-{seed}{record_file.SUFFIX}"


def play_timed(match: AnyMatch, last_turn: int = 1000) -> dict[str, list[float]]:
    """Lets the bots play, and returns the CPU seconds of each decision, by level."""
    plans, chance = PlanQueue(match), Random(match.header.seed)
    seconds: dict[str, list[float]] = {}
    while not match.status.over and match.state.turn <= last_turn:
        if not plans.remaining():
            level, began = match.players[match.state.seat].bot, time.process_time()
            plans.set_plan(tuple(GAME.plan(level, match.state, chance)))
            seconds.setdefault(level, []).append(time.process_time() - began)
        plans.played(match.play(plans.remaining()[0]).text)
    return seconds


def holds_something_down(state: State) -> bool:
    """Whether some figure cannot be lifted without a fall in the real physics."""
    balance = Balance.of(geometry_of(state.kit, state.poses))
    likeliest_first = sorted(state.on_raft(Kind.FIGURE), key=lambda figure: -balance.without(figure).sag)
    return any(
        settle(state.kit, {piece: pose for piece, pose in state.poses.items() if piece != figure}, {}).fallen
        for figure in likeliest_first
    )


def _play(level: str, base: str, seed: int) -> Json:
    match = Match.new(GAME, [bot_player(level, 0)], {"challenge": "reach", "base": base}, seed)
    seconds = play_timed(match)[level]
    record_file.write(record_path(level, base, seed), match.record(), match.summary())
    turns = [state for state in match.states if state.phase is Phase.FIGURE and not state.ending]
    return {
        "score": match.state.score,
        "fell": bool(match.state.falls),
        "seconds": seconds,
        "turns": len(turns),
        "turns_held_down": sum(map(holds_something_down, turns)) if level == "hard" else None,
    }
