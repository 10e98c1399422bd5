"""Camera geometry without Panda3D: projection, picking rays, and fitting points into the picture."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from stacker.raft.kit import Kit
from stacker.raft.pose import Poses, Vec2, Vec3

# The vertical field of view is 30°.
TAN_HALF_FOV = math.tan(math.radians(15))
HOME_YAW, HOME_PITCH = -22.0, 38.0
MIN_PITCH, MAX_PITCH = 2.0, 89.9
MIN_DISTANCE_MM, MAX_DISTANCE_MM = 110.0, 1400.0


def home_yaw(kit: Kit) -> float:
    """The twins are seen from the right, since from the left one figure starts right behind another."""
    return -HOME_YAW if kit.base.name == "twins" else HOME_YAW


@dataclass(frozen=True)
class CameraPose:
    """Looks at `focus` from `distance` mm. Yaw 0 looks along +y; pitch is degrees above the horizontal."""

    focus: Vec3 = (0.0, 0.0, -10.0)
    yaw: float = HOME_YAW
    pitch: float = HOME_PITCH
    distance: float = 420.0

    @cached_property
    def axes(self) -> tuple[Vec3, Vec3, Vec3]:
        """The camera's right, up and forward directions."""
        sy, cy = math.sin(math.radians(self.yaw)), math.cos(math.radians(self.yaw))
        sp, cp = math.sin(math.radians(self.pitch)), math.cos(math.radians(self.pitch))
        return (cy, sy, 0.0), (-sy * sp, cy * sp, cp), (-sy * cp, cy * cp, -sp)

    @cached_property
    def eye(self) -> Vec3:
        return _add_scaled(self.focus, self.axes[2], -self.distance)

    def project(self, point: Vec3, size: Vec2) -> Vec2:
        """The position of a 3D point in a picture of `size`, measured from the top left."""
        # Unrolled, because the X-ray calls this a thousand times a frame.
        (right, up, ahead), eye = self.axes, self.eye
        x, y, z = point[0] - eye[0], point[1] - eye[1], point[2] - eye[2]
        scale = size[1] / 2 / TAN_HALF_FOV / max(ahead[0] * x + ahead[1] * y + ahead[2] * z, 1.0)
        return (
            size[0] / 2 + (right[0] * x + right[1] * y) * scale,
            size[1] / 2 - (up[0] * x + up[1] * y + up[2] * z) * scale,
        )

    def ray(self, x: float, y: float, size: Vec2) -> Vec3:
        """The unit direction from the eye through a point of the picture."""
        right, up, ahead = self.axes
        scale = 2 * TAN_HALF_FOV / size[1]
        direction = _add_scaled(
            _add_scaled(ahead, right, (x - size[0] / 2) * scale), up, (size[1] / 2 - y) * scale
        )
        return _add_scaled((0.0, 0.0, 0.0), direction, 1 / math.hypot(*direction))

    def orbited(self, yaw: float, pitch: float) -> CameraPose:
        return replace(self, yaw=self.yaw + yaw, pitch=min(max(self.pitch + pitch, MIN_PITCH), MAX_PITCH))

    def zoomed(self, factor: float) -> CameraPose:
        return replace(self, distance=min(max(self.distance / factor, MIN_DISTANCE_MM), MAX_DISTANCE_MM))

    def panned(self, right: float, up: float, kit: Kit) -> CameraPose:
        """Slides the scene by shares of the picture's height. The focus stays near the raft."""
        reach = -2 * TAN_HALF_FOV * self.distance
        x, y, z = _add_scaled(_add_scaled(self.focus, self.axes[0], right * reach), self.axes[1], up * reach)
        x, y = (min(max(value, -250.0), 250.0) for value in (x, y))
        return replace(self, focus=(x, y, min(max(z, kit.base.water_level + 8), 150.0)))

    def towards(self, other: CameraPose, share: float) -> CameraPose:
        """The pose `share` of the way to `other`. The yaw takes the shorter way round."""
        return CameraPose(
            _add_scaled(self.focus, _add_scaled(other.focus, self.focus, -1), share),
            self.yaw + math.remainder(other.yaw - self.yaw, 360) * share,
            self.pitch + (other.pitch - self.pitch) * share,
            self.distance + (other.distance - self.distance) * share,
        )


def bounding_points(kit: Kit, poses: Poses) -> list[Vec3]:
    """Points that bound the base and the pieces in `poses`, for `fit_camera`."""
    points = list(kit.base.corners)
    for piece, pose in poses.items():
        shape = kit.shape(piece)
        x, y, z = shape.size
        low, high = -shape.centre_height, z - shape.centre_height
        corners = ((-x / 2, -y / 2, high), (x / 2, y / 2, high), (-x / 2, y / 2, low), (x / 2, -y / 2, low))
        points += [pose.to_world(*corner) for corner in corners]
    return points


def fit_camera(
    points: Sequence[Vec3],
    aspect: float,
    yaw: float = HOME_YAW,
    pitch: float = HOME_PITCH,
    fill: Vec2 = (0.86, 0.86),
    centre: Vec2 = (0.0, 0.0),
) -> CameraPose:
    """The closest pose at these angles that keeps `points` within `fill` of the width and height.

    `centre` is the middle of that area. It runs from -1 to 1, to the right and upwards.
    """
    axes = np.array(CameraPose(yaw=yaw, pitch=pitch).axes)
    in_camera_space = np.array(points) @ axes.T
    slopes, skew = (np.array([TAN_HALF_FOV * aspect, TAN_HALF_FOV]) * shares for shares in (fill, centre))
    # The two planes that bound each direction touch the points, and meet where the eye must be.
    high = (in_camera_space[:, :2] - in_camera_space[:, 2:] * (skew + slopes)).max(axis=0)
    low = (in_camera_space[:, :2] - in_camera_space[:, 2:] * (skew - slopes)).min(axis=0)
    eye_depth = ((low - high) / (2 * slopes)).min()
    depth = (in_camera_space[:, 2].min() + in_camera_space[:, 2].max()) / 2
    x, y, z = (np.append((low + high) / 2 + skew * eye_depth, depth) @ axes).tolist()
    return CameraPose((x, y, z), yaw, pitch, float(depth - eye_depth))


def _add_scaled(start: Vec3, direction: Vec3, length: float) -> Vec3:
    return (
        start[0] + direction[0] * length,
        start[1] + direction[1] * length,
        start[2] + direction[2] * length,
    )
