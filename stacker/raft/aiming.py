"""From the pointer's ray to the landing spot."""

from __future__ import annotations

import math

import numpy as np

from stacker.raft.pieces import Vec2, Vec3
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import deck_height, hold
from stacker.raft.state import State

# A ray at or above the horizon aims this far out, in mm.
_FURTHEST = 400.0


def aim(state: State, origin: Vec3, direction: Vec3) -> Vec2:
    """The x, y for `Lay`: the first plank or raft that the ray meets, or else the level of the top plank."""
    pile = geometry_of(state.kit, state.poses)
    floor, start, way = pile.floor, np.array(origin, float), np.array(direction, float)
    above = start[2] - floor.planes @ (start[0], start[1], 1.0)
    closing = floor.planes[:, :2] @ way[:2] - way[2]
    distances = np.where(closing > 1e-9, above / np.maximum(closing, 1e-9), -1.0)
    spots = start[:2] + distances[:, None] * way[:2]
    hits = (distances > 0) & np.isfinite(floor.heights_at(spots).diagonal())
    if hits.any():
        x, y = spots[hits][distances[hits].argmin()].tolist()
        return x, y
    return _meet_level((origin[0], origin[1], origin[2] - deck_height(pile)), direction)


def aim_on_plank(state: State, origin: Vec3, direction: Vec3) -> Vec2:
    """The u, v for `Stand` or `PutChest`. A held plank counts as it first lay, so the aim cannot flutter."""
    assert state.plank is not None
    pose = state.poses.get(state.plank)
    if pose is None:
        assert state.lay is not None
        pose = hold(state, state.lay)[0].poses[state.plank]
    u, v, w = pose.to_local(*origin)
    du, dv, dw = pose.moved_to((0, 0, 0)).to_local(*direction)
    return _meet_level((u, v, w - math.copysign(state.kit.plank.size[2] / 2, w)), (du, dv, dw))


def _meet_level(origin: Vec3, direction: Vec3) -> Vec2:
    """Where a ray meets z = 0."""
    flat = max(math.hypot(direction[0], direction[1]), 1e-9)
    distance = (math.hypot(origin[0], origin[1]) + _FURTHEST) / flat
    if origin[2] * direction[2] < 0:
        distance = min(distance, -origin[2] / direction[2])
    return origin[0] + direction[0] * distance, origin[1] + direction[1] * distance
