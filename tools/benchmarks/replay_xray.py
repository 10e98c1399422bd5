"""Checks the X-ray's "holds down" by taking the game over and lifting each figure that weighs on a plank."""

from __future__ import annotations

import time
from collections import Counter
from statistics import median
from typing import Any

from stacker.raft.displacement import displaced_pieces
from stacker.raft.moves import TakeFigure
from stacker.raft.rules import left_resting
from stacker.replay.timeline import TimedMove, Timeline
from tools.benchmarks import replay_games


def topples_without(figure: int, timeline: Timeline, timed_move: TimedMove) -> bool:
    """Whether something falls, or leaves its place."""
    kit, branch = timed_move.kit, timeline.match.branch(timed_move.move_index)
    lift = TakeFigure(kit.figure_index(figure))
    branch.play(lift)
    return bool(displaced_pieces(kit, left_resting(timed_move.before, lift), branch.state.poses))


def run(quick: bool) -> dict[str, Any]:
    verdicts: Counter[str] = Counter()
    seconds = []
    for path in replay_games.bot_games(1 if quick else 2):
        timeline = Timeline(replay_games.load(path))
        for timed_move in timeline.timed_moves:
            loads, state = timed_move.loads_before, timed_move.before
            figures = [figure for figure in state.figures_to_take if figure in loads.figures]
            figures = list(filter(loads.planks_bearing, figures))
            if not (figures and isinstance(timed_move.move, TakeFigure)):
                continue
            began = time.process_time()
            held_down = loads.held_down
            seconds.append(time.process_time() - began)
            for figure in figures:
                said = "said_to_hold" if held_down[figure] else "not_said_to_hold"
                verdicts[
                    f"{said}_{'toppled' if topples_without(figure, timeline, timed_move) else 'stayed'}"
                ] += 1
    return {
        "lifts": verdicts.total(),
        **dict(sorted(verdicts.items())),
        "cpu_seconds_for_a_pile": {"median": median(seconds), "most": max(seconds)},
    }
