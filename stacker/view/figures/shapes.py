"""The round shapes that models are made of. Lengths are mm, z is up, and the front faces -y."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from stacker.raft.pose import Pose, Vec3
from stacker.view.scene3d import gpu

# A ring of no width still needs a direction for its normals.
_THINNEST_MM = 1e-3
_LEAST_AREA = 0.01


@dataclass(frozen=True)
class Picture:
    """SVG elements in the model's x and z, projected from the front and from the back, over `colour`.

    A head has one front for each `Face`, and any other shape has one front.
    """

    colour: str
    fronts: tuple[str, ...]
    back: str = ""


@dataclass(frozen=True, eq=False)
class Shape:
    """The first half of the vertices is the front, and the second half the back."""

    paint: str | Picture
    points: NDArray[np.float64]
    normals: NDArray[np.float64]
    triangles: NDArray[np.int_]

    def at(self, x: float, y: float, z: float, tilt: float = 0.0, roll: float = 0.0) -> Shape:
        """A copy that is tilted forwards and rolled towards +x by these degrees, and then moved."""
        pose = Pose(0, 0, 0).turned((0, 1, 0), math.radians(roll)).turned((1, 0, 0), math.radians(tilt))
        axes = np.array(pose.axes())
        return replace(self, points=self.points @ axes + (x, y, z), normals=self.normals @ axes)

    def scaled(self, factors: Vec3) -> Shape:
        """A negative factor mirrors it."""
        triangles = self.triangles if math.prod(factors) > 0 else self.triangles[:, ::-1]
        return Shape(self.paint, self.points * factors, _unit(self.normals / factors), triangles)

    @property
    def mirrored(self) -> Shape:
        return self.scaled((-1, 1, 1))


def lathe(paint: str | Picture, *rings: Sequence[float], sides: int = 12, boxy: bool = False) -> Shape:
    """A surface through `rings` around the z axis, from the bottom up. `sides` must be even.

    A ring is its height, its half width and, if that differs, its half depth. The same ring twice makes a
    sharp edge. `boxy` rings lie between an ellipse and a rectangle.
    """
    heights, widths, depths = np.array([(ring[0], ring[1], ring[-1]) for ring in rings]).T[..., None]
    half = sides // 2
    steps = np.concatenate([np.arange(half + 1) - half, np.arange(half + 1)])

    def grid(step: NDArray[np.int_]) -> NDArray[np.float64]:
        x, y = (trig(step * math.tau / sides) for trig in (np.cos, np.sin))
        if boxy:
            x, y = np.array([x, y]) / np.cbrt(np.abs(x) ** 3 + np.abs(y) ** 3)
        across, through = np.maximum(widths, _THINNEST_MM) * x, np.maximum(depths, _THINNEST_MM) * y
        return np.stack(np.broadcast_arrays(across, through, heights), axis=-1)

    points = grid(steps)
    normals = _unit(np.cross(grid(steps + 1) - grid(steps - 1), np.gradient(points, axis=0)))
    flat_points, flat_normals = (
        np.concatenate(np.split(values, 2, axis=1)).reshape(-1, 3) for values in (points, normals)
    )
    front = gpu.strips(len(rings), half + 1)[:, ::-1]
    triangles = np.concatenate([front, front + len(flat_points) // 2])
    a, b, c = flat_points[triangles.T]
    return Shape(
        paint,
        flat_points,
        flat_normals,
        triangles[np.linalg.norm(np.cross(b - a, c - a), axis=1) > _LEAST_AREA],
    )


def ball(paint: str | Picture, *radii: float, sides: int = 6) -> Shape:
    """A sphere of one radius, or an ellipsoid of three."""
    x, y, z = radii * (3 // len(radii))
    angles = np.linspace(0, math.pi, sides // 2 + 1).tolist()
    return lathe(paint, *((-z * math.cos(a), x * math.sin(a), y * math.sin(a)) for a in angles), sides=sides)


def _unit(vectors: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))
