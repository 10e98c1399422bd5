"""A base is painted in three views, and each of its faces shows the view that it is turned towards most."""

from __future__ import annotations

from enum import IntEnum
from functools import lru_cache

from stacker.raft.base import BOX, Base
from stacker.raft.pose import Vec2, Vec3
from stacker.raft.variants import BASES


class Direction(IntEnum):
    TOP = 0
    FRONT = 1
    END = 2

    @staticmethod
    def facing(normal: Vec3) -> Direction:
        x, y, z = map(abs, normal)
        if z > max(x, y):
            return Direction.TOP
        return Direction.FRONT if y > 0.9 * x else Direction.END

    def flatten(self, point: Vec3) -> Vec2:
        """A point in this view's millimetres, to the right and down."""
        x, y, z = point
        return ((x, -y), (x, -z), (y, -z))[self]


def has_three_views(base: Base) -> bool:
    """The box has a top and a front only, and so has any base that this release does not know."""
    return base.name != BOX and base.name in BASES


def share_of_view(base: Base, direction: Direction, point: Vec3) -> Vec2:
    """How far across and down a view a point of the base lies, from 0 to 1."""
    (left, top, width, height), (a, b) = _bounds(base, direction), direction.flatten(point)
    return (a - left) / width, (b - top) / height


@lru_cache(maxsize=24)
def _bounds(base: Base, direction: Direction) -> tuple[float, float, float, float]:
    across, down = zip(*map(direction.flatten, base.corners), strict=True)
    return min(across), min(down), max(across) - min(across), max(down) - min(down)
