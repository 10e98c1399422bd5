"""Points and poses.

Lengths are mm and masses g. The origin is the middle of the base's top, x along its long side, z up.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

# No piece of a real game comes to rest further from the origin than this.
FURTHEST_MM = 2000.0

Vec2: TypeAlias = tuple[float, float]
Vec3: TypeAlias = tuple[float, float, float]
Polygon: TypeAlias = tuple[Vec2, ...]


class Pose(NamedTuple):
    """A piece's centre of mass, and its rotation as a unit quaternion (w last)."""

    x: float
    y: float
    z: float
    qx: float = 0.0
    qy: float = 0.0
    qz: float = 0.0
    qw: float = 1.0

    @classmethod
    def level(cls, x: float, y: float, z: float, yaw: float = 0.0) -> Pose:
        """Upright, turned by `yaw` degrees anticlockwise as seen from above."""
        half = math.radians(yaw) / 2
        return cls(x, y, z, 0.0, 0.0, math.sin(half), math.cos(half))

    @property
    def position(self) -> Vec3:
        return self.x, self.y, self.z

    @property
    def quaternion(self) -> tuple[float, float, float, float]:
        return self.qx, self.qy, self.qz, self.qw

    def axes(self) -> tuple[Vec3, Vec3, Vec3]:
        """Where the piece's own x, y and z point."""
        x, y, z, w = self.quaternion
        return (
            (1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
            (2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
            (2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)),
        )

    def to_world(self, u: float, v: float, w: float) -> Vec3:
        a, b, c = self.axes()
        return (
            self.x + u * a[0] + v * b[0] + w * c[0],
            self.y + u * a[1] + v * b[1] + w * c[1],
            self.z + u * a[2] + v * b[2] + w * c[2],
        )

    def to_local(self, x: float, y: float, z: float) -> Vec3:
        dx, dy, dz = x - self.x, y - self.y, z - self.z
        u, v, w = (axis[0] * dx + axis[1] * dy + axis[2] * dz for axis in self.axes())
        return u, v, w

    def turned(self, axis: Vec3, radians: float) -> Pose:
        """Rotated about its centre, around one of its own unit axes."""
        sine, d = math.sin(radians / 2), math.cos(radians / 2)
        a, b, c = axis[0] * sine, axis[1] * sine, axis[2] * sine
        x, y, z, w = self.quaternion
        return Pose(
            *self.position,
            w * a + x * d + y * c - z * b,
            w * b - x * c + y * d + z * a,
            w * c + x * b - y * a + z * d,
            w * d - x * a - y * b - z * c,
        )

    def moved_to(self, position: Vec3) -> Pose:
        return Pose(*position, *self.quaternion)


Poses: TypeAlias = Mapping[int, Pose]
