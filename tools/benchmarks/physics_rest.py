"""Positions from bot games that were judged at rest: loaded from their records, and stepped on."""

from __future__ import annotations

import statistics
from functools import partial
from itertools import islice

from boardgames.core.data import Json
from stacker.physics import settle
from stacker.physics.run import Run
from stacker.raft.pieces import PLANKS
from tools.benchmarks.harvest import Release, all_releases, examine

SECONDS = 30
# Neighbouring positions are much alike, so taking fewer of each game covers more games.
EVERY = 3


def step_on(seconds: float, release: Release) -> dict[str, Json]:
    kit, poses = release.before.kit, release.outcome.rest
    loaded = settle(kit, poses, {})
    with Run(kit, poses) as world:
        world.run_for(seconds)
        return {
            "pieces": len(poses),
            "shed": len(world.fallen),
            "moved_mm": float(world.shifted().max()),
            "overlap_mm": -min(touch.gap for touch in world.world.touches()),
            "shed_on_loading": len(loaded.fallen),
            "same_on_loading": loaded.rest == poses,
        }


def run(quick: bool, positions: int = 1000) -> dict[str, Json]:
    stacked = (
        release for release in all_releases() if any(piece in PLANKS for piece in release.outcome.rest)
    )
    chosen = islice(stacked, 0, EVERY * (10 if quick else positions), EVERY)
    found = examine("rest", chosen, partial(step_on, SECONDS))
    moved = sorted(position["moved_mm"] for position in found)
    return {
        "positions": len(found),
        "mean_pieces": statistics.fmean(position["pieces"] for position in found),
        "most_pieces": max(position["pieces"] for position in found),
        "shed_a_piece_in_30_s": sum(position["shed"] > 0 for position in found),
        "shed_a_piece_on_loading": sum(position["shed_on_loading"] > 0 for position in found),
        "moved_on_loading": sum(not position["same_on_loading"] for position in found),
        "median_moved_mm": statistics.median(moved),
        "99th_percentile_moved_mm": moved[int(0.99 * len(moved))],
        "most_moved_mm": moved[-1],
        "deepest_overlap_mm": max(position["overlap_mm"] for position in found),
    }
