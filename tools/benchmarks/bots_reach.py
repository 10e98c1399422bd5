"""Reach: each level's scores on each base, and how often figures hold things down in `hard`'s runs."""

from __future__ import annotations

from statistics import median

from boardgames.core.json_fields import Json
from stacker.raft.variants import BASES
from tools.benchmarks.reach_runs import LEVELS, SEEDS, runs


def _on_base(base: str, seeds: range) -> Json:
    figures: Json = {}
    for level in LEVELS:
        played = runs(level, base, seeds)
        scores = sorted(run["score"] for run in played)
        figures[level] = {
            "median": median(scores),
            "scores": scores,
            "falls": sum(run["fell"] for run in played),
        }
    hard = runs("hard", base, seeds)
    seconds = [each for run in hard for each in run["seconds"]]
    figures["hard"] |= {
        "turns": sum(run["turns"] for run in hard),
        "turns_held_down": sum(run["turns_held_down"] for run in hard),
        "median_seconds": median(seconds),
        "most_seconds": max(seconds),
    }
    return figures


def run(quick: bool) -> dict[str, Json]:
    return {base: _on_base(base, SEEDS[:1] if quick else SEEDS) for base in BASES}
