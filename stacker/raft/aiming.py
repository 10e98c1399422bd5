"""Turns the ray under the pointer into the spot that a move names."""

from __future__ import annotations

import math

import numpy as np

from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import hold, pile_top
from stacker.raft.pose import Vec2, Vec3
from stacker.raft.state import State

# A ray at or above the horizon aims this far out, in mm.
_FURTHEST = 400.0


def aim(state: State, origin: Vec3, direction: Vec3) -> Vec2:
    """The x, y for `Lay`: where the ray first hits a plank or the base, or else the top plank's level."""
    pile = geometry_of(state.kit, state.poses)
    support_faces, start, ray = pile.support_faces, np.array(origin, float), np.array(direction, float)
    above = start[2] - support_faces.planes @ (start[0], start[1], 1.0)
    closing = support_faces.planes[:, :2] @ ray[:2] - ray[2]
    distances = np.where(closing > 1e-9, above / np.maximum(closing, 1e-9), -1.0)
    spots = start[:2] + distances[:, None] * ray[:2]
    hits = (distances > 0) & np.isfinite(support_faces.heights_at(spots).diagonal())
    if hits.any():
        x, y = spots[hits][distances[hits].argmin()].tolist()
        return x, y
    return _hit_level((origin[0], origin[1], origin[2] - pile_top(pile)), direction)


def aim_on_plank(state: State, origin: Vec3, direction: Vec3) -> Vec2:
    """The u, v for `Stand` or `PutChest`: where the ray hits the plane of this turn's plank.

    A held plank keeps the pose that `hold` gives it. If it tilted with the aimed figure, the aim would jump.
    """
    assert state.plank is not None
    pose = state.poses.get(state.plank)
    if pose is None:
        assert state.lay is not None
        pose = hold(state, state.lay)[0].poses[state.plank]
    u, v, w = pose.to_local(*origin)
    du, dv, dw = pose.moved_to((0, 0, 0)).to_local(*direction)
    return _hit_level((u, v, w - math.copysign(state.kit.plank.size[2] / 2, w)), (du, dv, dw))


def _hit_level(origin: Vec3, direction: Vec3) -> Vec2:
    """The x, y at which a ray hits z = 0, or a far point in its direction if it hits late or never."""
    horizontal = max(math.hypot(direction[0], direction[1]), 1e-9)
    distance = (math.hypot(origin[0], origin[1]) + _FURTHEST) / horizontal
    if origin[2] * direction[2] < 0:
        distance = min(distance, -origin[2] / direction[2])
    return origin[0] + direction[0] * distance, origin[1] + direction[1] * distance
