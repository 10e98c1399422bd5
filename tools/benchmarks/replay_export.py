"""The CPU time of `stacker export` for a default GIF, side by side with the first release."""

from __future__ import annotations

import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from PIL import Image, ImageSequence

from stacker.replay.timeline import Timeline
from tools.benchmarks import replay_games
from tools.benchmarks.baseline import BASELINE, CURRENT, NO_BASELINE, side_by_side

# Three `easy` bots on seed 1, as the first release played and stored them.
GAME = Path(__file__).with_name("games") / "easy-1.stacker"


def run(quick: bool) -> dict[str, Any]:
    fall = Timeline(replay_games.load(GAME)).biggest_fall
    assert fall is not None
    figures: dict[str, Any] = {"pieces": fall.pieces}
    with (
        side_by_side(Path(__file__).with_name("export_probe.py")) as trees,
        tempfile.TemporaryDirectory() as out,
    ):
        times: dict[str, list[float]] = {name: [] for name in trees}
        for tree in trees.values():
            # This compiles the tree's modules and the driver's shaders, which is no part of an export.
            tree.ask([str(GAME), f"{out}/warm-up.png"])
        for _round in range(1 if quick else 3):
            for name, tree in trees.items():
                times[name].append(tree.ask([str(GAME), f"{out}/{name}.gif"]))
        for name, seconds in times.items():
            figures[name] = {
                "cpu_s": [round(each, 2) for each in seconds],
                **_facts(Path(out, f"{name}.gif")),
            }
    if BASELINE not in times:
        return {**figures, "ratio": NO_BASELINE}
    return {**figures, "ratio": round(median(times[CURRENT]) / median(times[BASELINE]), 3)}


def _facts(path: Path) -> dict[str, float]:
    with Image.open(path) as gif:
        durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
    return {"kB": path.stat().st_size // 1000, "frames": len(durations), "plays_s": sum(durations) / 1000}
