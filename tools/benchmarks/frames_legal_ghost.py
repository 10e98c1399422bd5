"""How often the ghost is legal on crowded rafts, where a fine search finds a legal lay near the pointer."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from stacker.raft.kit import Kind
from stacker.raft.lay_filter import LayFilter
from stacker.raft.moves import Lay
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import hold
from stacker.raft.pose import Vec3
from stacker.raft.state import State
from tools.benchmarks.aiming_rafts import PROBE, RECORDS, crowded
from tools.benchmarks.baseline import BASELINE, NO_BASELINE, side_by_side

_NEAR_MM, _STEP_MM, _STEP_DEGREES = 12.0, 1.5, 3.0


def has_legal_lay(state: State, point: Vec3, chance: np.random.Generator) -> bool:
    """Asks the rules about a lattice of 12,000 lays. It shares nothing with the help's guesses."""
    steps = np.arange(-_NEAR_MM - _STEP_MM, _NEAR_MM + _STEP_MM, _STEP_MM)
    yaws = np.arange(0, 180, _STEP_DEGREES)
    lays = np.stack(np.meshgrid(steps, steps, yaws), axis=-1)
    # Each yaw has its lattice shifted, so that a narrow gap is not missed by all of them.
    lays[..., :2] += chance.uniform(0, _STEP_MM, (len(yaws), 2))
    lays = lays[np.hypot(lays[..., 0], lays[..., 1]) <= _NEAR_MM] + np.array((*point[:2], 0))
    lay_filter = LayFilter(state)
    return any(
        hold(state, Lay(*row))[1]
        for batch in np.array_split(chance.permutation(lays).round(2), 12)
        for row in batch[~lay_filter.refused(batch)].tolist()
    )


def _point_on_a_plank(state: State, chance: np.random.Generator) -> Vec3:
    length, width, _thickness = state.kit.plank.size
    plank = state.poses[int(chance.choice(state.on_raft(Kind.PLANK)))]
    x, y, _z = plank.to_world(chance.uniform(-0.5, 0.5) * length, chance.uniform(-0.5, 0.5) * width, 0)
    return x, y, float(geometry_of(state.kit, state.poses).support_faces.heights_at(np.array([(x, y)])).max())


def run(quick: bool) -> dict[str, Any]:
    chance, exists = np.random.default_rng(12), []
    with side_by_side(PROBE) as trees:
        legal: dict[str, list[list[bool]]] = {name: [] for name in trees}
        for raft in (raft for record in RECORDS for raft in crowded(record, 1 if quick else 2)):
            for tree in trees.values():
                tree.ask(["open", raft.path, raft.moves, "2"])
            for _spot in range(6 if quick else 48):
                x, y, z = point = _point_on_a_plank(raft.state, chance)
                exists.append(has_legal_lay(raft.state, point, chance))
                # The plank comes from 40 mm away, where the player has turned it at random.
                request = ["legal", (x - math.copysign(40, x), y, z), int(chance.integers(1, 13)), point]
                for name, tree in trees.items():
                    legal[name].append(tree.ask(request))
    wanted = np.array(exists)
    figures: dict[str, Any] = {"spots": len(exists), "with_a_legal_lay": sum(exists), BASELINE: NO_BASELINE}
    for name, rows in legal.items():
        at_once, after_a_rest = np.array(rows).T
        figures[name] = {
            "legal_at_once_percent": 100 * float(at_once[wanted].mean()),
            "legal_after_half_a_second_percent": 100 * float(after_a_rest[wanted].mean()),
            "legal_where_the_search_found_none": int(after_a_rest[~wanted].sum()),
        }
    return figures
