"""Positions from bot games that were judged at rest: loaded from their records, and stepped on."""

from __future__ import annotations

import statistics
from collections.abc import Iterator
from itertools import islice

from boardgames.core.json_fields import Json
from stacker.physics import settle
from stacker.physics.simulation import Simulation
from stacker.raft.pieces import PLANKS
from tools.benchmarks.bot_games import Release, all_releases, examine

SECONDS = 30
# Neighbouring positions are much alike, so taking fewer of each game covers more games.
EVERY = 4


def positions(count: int) -> Iterator[Release]:
    stacked = (release for release in all_releases() if not release.outcome.rest.keys().isdisjoint(PLANKS))
    return islice(stacked, 0, count * EVERY, EVERY)


def load(release: Release) -> dict[str, Json]:
    loaded = settle(release.before.kit, release.outcome.rest, {})
    return {"shed": len(loaded.fallen), "same": loaded.rest == release.outcome.rest}


def step_on(release: Release) -> dict[str, Json]:
    with Simulation(release.before.kit, release.outcome.rest) as world:
        world.run_for(SECONDS)
        return {
            "pieces": len(world.pieces),
            "shed": len(world.fallen),
            "moved_mm": float(world.shifted().max()),
            "overlap_mm": -min((touch.gap for touch in world.world.touches()), default=0.0),
        }


def loading(count: int) -> dict[str, Json]:
    found = examine("loading", positions(count), load)
    return {
        "positions": len(found),
        "shed_a_piece": sum(position["shed"] > 0 for position in found),
        "not_the_same_poses": sum(not position["same"] for position in found),
    }


def stepping_on(count: int) -> dict[str, Json]:
    found = examine("rest", positions(count), step_on)
    moved = sorted(position["moved_mm"] for position in found)
    return {
        "positions": len(found),
        "pieces_quartiles": statistics.quantiles((position["pieces"] for position in found), n=4),
        "most_pieces": max(position["pieces"] for position in found),
        "shed_a_piece": sum(position["shed"] > 0 for position in found),
        "moved_over_0.3_mm": sum(distance > 0.3 for distance in moved),
        "median_moved_mm": statistics.median(moved),
        "most_moved_mm": moved[-1],
        "deepest_overlap_mm": max(position["overlap_mm"] for position in found),
    }


def run(quick: bool) -> dict[str, Json]:
    """The full count of 30 s runs takes about an hour and a half."""
    return {
        "saved_and_loaded": loading(30 if quick else 1000),
        "stepped_30_s": stepping_on(3 if quick else 1000),
    }
