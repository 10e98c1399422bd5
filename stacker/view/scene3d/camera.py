"""A camera as plain numbers: where it looks from, what it must keep in frame, and what a pixel points at."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np

from stacker.raft.kit import Kit
from stacker.raft.pieces import Poses, Vec2, Vec3

# Half the picture's height over the distance: 30° from top to bottom.
SLOPE = math.tan(math.radians(15))
HOME_YAW, HOME_PITCH = -22.0, 38.0
LOWEST_PITCH, HIGHEST_PITCH = 2.0, 89.9
NEAREST_MM, FURTHEST_MM = 110.0, 1400.0


@dataclass(frozen=True)
class CameraPose:
    """Looks at `focus` from `distance` mm. Yaw 0 looks along +y; pitch is degrees above the horizontal."""

    focus: Vec3 = (0.0, 0.0, -10.0)
    yaw: float = HOME_YAW
    pitch: float = HOME_PITCH
    distance: float = 420.0

    @cached_property
    def axes(self) -> tuple[Vec3, Vec3, Vec3]:
        """Right, up and forward."""
        sy, cy = math.sin(math.radians(self.yaw)), math.cos(math.radians(self.yaw))
        sp, cp = math.sin(math.radians(self.pitch)), math.cos(math.radians(self.pitch))
        return (cy, sy, 0.0), (-sy * sp, cy * sp, cp), (-sy * cp, cy * cp, -sp)

    @cached_property
    def eye(self) -> Vec3:
        return _step(self.focus, self.axes[2], -self.distance)

    def project(self, point: Vec3, size: Vec2) -> Vec2:
        """Where a point shows in a picture of `size`, from its top left."""
        # Written out, since the X-ray asks a thousand times a frame.
        (right, up, ahead), eye = self.axes, self.eye
        x, y, z = point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]
        scale = size[1] / 2 / SLOPE / max(ahead[0] * x + ahead[1] * y + ahead[2] * z, 1.0)
        return (
            size[0] / 2 + (right[0] * x + right[1] * y) * scale,
            size[1] / 2 - (up[0] * x + up[1] * y + up[2] * z) * scale,
        )

    def ray(self, x: float, y: float, size: Vec2) -> Vec3:
        """The unit direction from the eye through a point of the picture."""
        right, up, ahead = self.axes
        scale = 2 * SLOPE / size[1]
        way = _step(_step(ahead, right, (x - size[0] / 2) * scale), up, (size[1] / 2 - y) * scale)
        return _step((0.0, 0.0, 0.0), way, 1 / math.hypot(*way))

    def orbited(self, yaw: float, pitch: float) -> CameraPose:
        return replace(
            self, yaw=self.yaw + yaw, pitch=min(max(self.pitch + pitch, LOWEST_PITCH), HIGHEST_PITCH)
        )

    def zoomed(self, factor: float) -> CameraPose:
        return replace(self, distance=min(max(self.distance / factor, NEAREST_MM), FURTHEST_MM))

    def panned(self, right: float, up: float, kit: Kit) -> CameraPose:
        """Slides the scene by shares of the picture's height. The focus stays near the raft."""
        reach = -2 * SLOPE * self.distance
        x, y, z = _step(_step(self.focus, self.axes[0], right * reach), self.axes[1], up * reach)
        x, y = (min(max(value, -250.0), 250.0) for value in (x, y))
        return replace(self, focus=(x, y, min(max(z, 8 - kit.raft_height), 150.0)))

    def towards(self, other: CameraPose, share: float) -> CameraPose:
        """Part of the way to `other`, the short way round."""
        return CameraPose(
            _step(self.focus, _step(other.focus, self.focus, -1), share),
            self.yaw + math.remainder(other.yaw - self.yaw, 360) * share,
            self.pitch + (other.pitch - self.pitch) * share,
            self.distance + (other.distance - self.distance) * share,
        )


def extent(kit: Kit, poses: Poses) -> list[Vec3]:
    """The corners of the platform and of these pieces."""
    length, width = kit.raft_size
    points = list(product((-length / 2, length / 2), (-width / 2, width / 2), (0.0, -kit.raft_height)))
    for piece, pose in poses.items():
        shape = kit.shape(piece)
        x, y, z = shape.size
        low, high = -shape.centre_height, z - shape.centre_height
        corners = ((-x / 2, -y / 2, high), (x / 2, y / 2, high), (-x / 2, y / 2, low), (x / 2, -y / 2, low))
        points += [pose.to_world(*corner) for corner in corners]
    return points


def framing(
    points: Sequence[Vec3],
    aspect: float,
    yaw: float = HOME_YAW,
    pitch: float = HOME_PITCH,
    fill: Vec2 = (0.86, 0.86),
) -> CameraPose:
    """The nearest shot from this side that keeps `points` within `fill` of the picture's width and height."""
    axes = np.array(CameraPose(yaw=yaw, pitch=pitch).axes)
    seen = np.array(points) @ axes.T
    slopes = np.array([SLOPE * aspect * fill[0], SLOPE * fill[1]])
    # The two planes that bound each direction touch the points, and meet where the eye must be.
    high = (seen[:, :2] - seen[:, 2:] * slopes).max(axis=0)
    low = (seen[:, :2] + seen[:, 2:] * slopes).min(axis=0)
    eye_depth = ((low - high) / (2 * slopes)).min()
    depth = (seen[:, 2].min() + seen[:, 2].max()) / 2
    x, y, z = (np.append((low + high) / 2, depth) @ axes).tolist()
    return CameraPose((x, y, z), yaw, pitch, float(depth - eye_depth))


def _step(start: Vec3, way: Vec3, length: float) -> Vec3:
    return start[0] + way[0] * length, start[1] + way[1] * length, start[2] + way[2] * length
