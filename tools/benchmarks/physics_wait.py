"""How long a move without a fall keeps players waiting after its last visible motion, beside the baseline.

A move is shown while it is computed, and it is over once it is computed and shown up to its last visible
motion. Motion is visible until every corner stays within 0.2 mm of where it ends. If nothing moves that
far, the wait begins with the move.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from boardgames.core.json_fields import Json
from tools.benchmarks import stored_moves
from tools.benchmarks.distribution import summarize
from tools.benchmarks.paired_physics import PairedPhysics, paired_physics, speed_up
from tools.benchmarks.stored_moves import StoredMove
from tools.physics_checks.visible_motion import shown_at, visible_seconds

LIMITS_S = (0.3,)


def waits(results: list[dict[str, Any]]) -> dict[str, Json]:
    ends = [shown_at(visible_seconds(result), result["sent"]) for result in results]
    totals = [max(end, result["cpu_s"]) for end, result in zip(ends, results, strict=True)]
    after = [total - end for total, end in zip(totals, ends, strict=True)]
    return {
        "after_the_last_visible_motion": {
            **summarize(after, "s", LIMITS_S),
            "90th_percentile_s": float(np.percentile(after, 90)),
        },
        "whole_move": summarize(totals, "s"),
        "with_no_visible_motion": ends.count(0.0),
    }


def compare(physics: PairedPhysics, moves: list[StoredMove]) -> dict[str, Json]:
    results = [physics.settle(move["resting"], move["released"]) for move in moves]
    falls = [{bool(result["fallen"]) for result in pair.values()} for pair in results]
    quiet = [pair for pair, fell in zip(results, falls, strict=True) if fell == {False}]
    return {
        "left_out_for_a_fall": len(results) - len(quiet),
        "falls_on_one_tree_only": falls.count({False, True}),
        **{tree: waits([pair[tree] for pair in quiet]) for tree in physics.processes},
        "times_as_fast": speed_up(
            {tree: sum(pair[tree]["cpu_s"] for pair in quiet) for tree in physics.processes}
        ),
    }


def run(quick: bool) -> dict[str, Json]:
    with paired_physics() as physics:
        return {
            group: compare(physics, stored_moves.load(group)[:: 10 if quick else 1])
            for group in stored_moves.GROUPS
        }
