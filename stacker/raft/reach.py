"""The points of the challenge `reach`: whole centimetres between a chest's middle and the base."""

from __future__ import annotations

import math

from stacker.raft.base import Base
from stacker.raft.geometry2d import nearest_on_segment
from stacker.raft.kit import Kit
from stacker.raft.pose import Poses, Vec2

MM_PER_POINT = 10.0
# So that a chest at exactly 30 mm is not robbed of a point by rounding.
_SLACK_MM = 1e-9


def points_at(base: Base, x: float, y: float) -> int:
    """What a chest with its middle over x, y scores."""
    return max(math.floor((base.distance_outside(x, y) + _SLACK_MM) / MM_PER_POINT), 0)


def nearest_edge(base: Base, x: float, y: float) -> Vec2:
    """The point of the base's outline from which x, y is measured."""
    feet = (
        nearest_on_segment(start, end, (x, y))
        for polygon in base.outline
        for start, end in zip(polygon, polygon[1:] + polygon[:1], strict=True)
    )
    return min(feet, key=lambda foot: math.dist(foot, (x, y)))


def chest_points(kit: Kit, poses: Poses) -> dict[int, int]:
    """What each chest among `poses` scores, by its id."""
    return {
        piece: points_at(kit.base, pose.x, pose.y) for piece, pose in poses.items() if kit.is_chest(piece)
    }


def total_points(kit: Kit, poses: Poses) -> int:
    return sum(chest_points(kit, poses).values())
