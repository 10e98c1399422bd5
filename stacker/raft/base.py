"""The base: what stands in the sea and carries the pile. It never moves."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from stacker.raft.pose import Polygon, Pose, Vec2, Vec3

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# Takes the place of a piece id where the base is meant, as in a contact between two bodies.
BASE_ID = -1
# The name of the classic base.
BOX = "box"


class Block(NamedTuple):
    """A solid box with its middle at `pose`. Its own +z side is the top.

    Bases are made of boxes because only those meet a plank with a whole contact patch in the physics.
    """

    size: Vec3
    pose: Pose

    @property
    def corners(self) -> tuple[Vec3, ...]:
        ends = ((-side / 2, side / 2) for side in self.size)
        return tuple(self.pose.to_world(*corner) for corner in product(*ends))


@dataclass(frozen=True)
class Base:
    # They may overlap, stand apart or lean. A round base is several, turned about one upright axis.
    solids: tuple[Block, ...]
    # The base as seen from above: convex, anticlockwise polygons that do not overlap.
    outline: tuple[Polygon, ...]
    # The z of the water's surface.
    water_level: float
    # The value of the option `base` that it was dealt for. It chooses the art, and no rule depends on it.
    name: str = BOX

    @classmethod
    def box(cls, length: float, width: float, height: float) -> Base:
        """One block around the origin, with its top at z = 0 and `height` above the water."""
        x, y = length / 2, width / 2
        block = Block((length, width, height), Pose(0.0, 0.0, -height / 2))
        return cls((block,), (((-x, -y), (x, -y), (x, y), (-x, y)),), -height)

    @cached_property
    def half_extent(self) -> Vec2:
        """The largest |x| and |y| of the outline."""
        corners = [corner for polygon in self.outline for corner in polygon]
        return max(abs(x) for x, _y in corners), max(abs(y) for _x, y in corners)

    @cached_property
    def corners(self) -> tuple[Vec3, ...]:
        """The corners of all solids."""
        return tuple(corner for block in self.solids for corner in block.corners)

    @cached_property
    def highest(self) -> float:
        """The z of its highest point."""
        return max(z for _x, _y, z in self.corners)

    def distance_outside(self, x: float, y: float) -> float:
        """How far a point is beyond the outline, seen from above; negative inside."""
        return float(self.distances_outside((x, y)))

    def distances_outside(self, points: ArrayLike) -> NDArray[np.float64]:
        """`distance_outside` for an array whose last axis begins with x and y."""
        import numpy as np  # The launcher imports this module, and starts without numpy.

        points = np.asarray(points, float)
        x, y = points[..., 0, None], points[..., 1, None]
        distances = []
        for polygon in self._edges:
            dx, dy, middle_along, middle_across, half_length = np.array(polygon).T
            across = x * dy - y * dx - middle_across
            past_end = np.maximum(np.abs(x * dx + y * dy - middle_along) - half_length, 0)
            furthest = across.max(axis=-1)
            distances.append(np.where(furthest > 0, np.hypot(across, past_end).min(axis=-1), furthest))
        return np.asarray(np.min(distances, axis=0))

    def top_at(self, x: float, y: float) -> float:
        """The z of the base's top at x, y, or the water level where there is no base."""
        return self.surface_at(x, y).z

    def surface_at(self, x: float, y: float) -> Pose:
        """The point of the base's top at x, y, or else of the water, leaning as the top does there."""
        surfaces = [Pose(x, y, self.water_level)]
        for size, pose in self.solids:
            (px, py, pz), (nx, ny, nz) = pose.to_world(0.0, 0.0, size[2] / 2), pose.axes()[2]
            if nz <= 0:
                continue  # this solid's top faces sideways or down
            z = pz - (nx * (x - px) + ny * (y - py)) / nz
            u, v, _w = pose.to_local(x, y, z)
            if abs(u) <= size[0] / 2 and abs(v) <= size[1] / 2:
                # The shortest turn from upright to the top's normal.
                norm = math.sqrt(2 * (1 + nz))
                surfaces.append(Pose(x, y, z, -ny / norm + 0.0, nx / norm + 0.0, 0.0, (1 + nz) / norm))
        return max(surfaces, key=lambda surface: surface.z)

    @cached_property
    def _edges(self) -> tuple[tuple[_Edge, ...], ...]:
        return tuple(
            tuple(map(_Edge.between, polygon, polygon[1:] + polygon[:1])) for polygon in self.outline
        )


class _Edge(NamedTuple):
    """An edge of the outline: its unit direction, and its middle along that direction and outwards."""

    dx: float
    dy: float
    middle_along: float
    middle_across: float
    half_length: float

    @classmethod
    def between(cls, start: Vec2, end: Vec2) -> _Edge:
        length = math.dist(start, end)
        dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        return cls(dx, dy, x * dx + y * dy, x * dy - y * dx, length / 2)
