"""Checks the X-ray's "holds down" forecast by lifting each figure that stands on a plank in the engine."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from stacker.physics import settle, trial
from stacker.raft.moves import TakeFigure
from stacker.replay.fall_cause import DISPLACED_MM, corner_displacement, explain
from stacker.replay.loads import Loads
from stacker.replay.timeline import Timeline
from tools.benchmarks import replay_games


def topples_without(figure: int, loads: Loads) -> bool:
    """Whether something falls, or a plank leaves its place."""
    kit, others = loads.kit, {piece: pose for piece, pose in loads.poses.items() if piece != figure}
    if trial(kit, others, {}):
        return False
    outcome = settle(kit, others, {})
    shifts = (
        corner_displacement(kit, plank, others[plank], outcome.rest[plank])
        for plank in kit.plank_ids
        if plank in others
    )
    return bool(outcome.fallen) or max(shifts) > DISPLACED_MM


def check(paths: Iterable[Path]) -> dict[str, Any]:
    verdicts: Counter[str] = Counter()
    causes: Counter[str] = Counter()
    for path in paths:
        timeline = Timeline(replay_games.load(path))
        causes.update(explain(fall.timed_move).cause.name.lower() for fall in timeline.falls)
        for timed_move in timeline.timed_moves:
            loads = timed_move.loads_before
            for figure in filter(
                loads.planks_bearing, loads.figures if isinstance(timed_move.move, TakeFigure) else ()
            ):
                said = "said_to_hold" if loads.held_down.get(figure) else "not_said_to_hold"
                verdicts[f"{said}_{'toppled' if topples_without(figure, loads) else 'stayed'}"] += 1
    right = verdicts["said_to_hold_toppled"] + verdicts["not_said_to_hold_stayed"]
    return {
        "lifts": verdicts.total(),
        "agree_percent": round(100 * right / verdicts.total(), 1),
        **dict(sorted(verdicts.items())),
        "causes_of_falls": dict(causes.most_common()),
    }


def run(quick: bool) -> dict[str, Any]:
    return check(replay_games.bot_games(1 if quick else 2))
