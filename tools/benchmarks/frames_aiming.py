"""The time of a frame while a plank is moved over crowded rafts, on the low preset at 1280×720."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from tools.benchmarks.aiming_rafts import PROBE, RECORDS, crowded
from tools.benchmarks.baseline import BASELINE, CURRENT, NO_BASELINE, side_by_side

# The two trees take turns after so many frames, so that both meet the same load on the machine.
_FRAMES_IN_A_ROW = 15


def _path(first: int) -> list[tuple[float, float, float]]:
    """A pointer that wanders over the whole pile, at about 4 mm a frame."""
    frames = range(first, first + _FRAMES_IN_A_ROW)
    return [(70 * math.sin(frame / 15), 50 * math.cos(frame / 11), 5.0) for frame in frames]


def run(quick: bool) -> dict[str, Any]:
    figures: dict[str, Any] = {}
    with side_by_side(PROBE) as trees:
        for record in (RECORDS[0],) if quick else (RECORDS[0], RECORDS[-1]):
            (raft,) = crowded(record, 1)
            seconds: dict[str, list[list[float]]] = {name: [] for name in trees}
            for tree in trees.values():
                tree.ask(["open", raft.path, raft.moves, "1"])
                tree.ask(["frames", _path(0)[:4]])
            for turn in range(4 if quick else 7):
                for name, tree in trees.items():
                    seconds[name] += tree.ask(["frames", _path(turn * _FRAMES_IN_A_ROW)])
            means = {name: np.mean(rows, axis=0).tolist() for name, rows in seconds.items()}
            figures[f"{len(raft.state.poses)}_pieces"] = {
                **{
                    name: {
                        "fps": 1 / clock,
                        "cpu_ms": 1000 * cpu,
                        "cpu_ms_95th": 1000 * float(np.percentile(seconds[name], 95, axis=0)[1]),
                    }
                    for name, (clock, cpu) in means.items()
                },
                "cpu_ratio": means[CURRENT][1] / means[BASELINE][1] if BASELINE in means else NO_BASELINE,
            }
    return figures
