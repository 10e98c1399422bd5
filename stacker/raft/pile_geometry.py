"""The base and the pieces on it as arrays, to find what lies under a plank and what a piece overlaps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np

from stacker.raft.base import BASE_ID
from stacker.raft.kit import Kind, Kit, PieceShape
from stacker.raft.pose import Pose, Poses, Vec2, Vec3
from stacker.raft.solids import Flags, Floats, Ints, solid_of

# A face points upwards if the z of its normal is above this. A steeper one cannot carry a plank.
_UPWARD = 0.05
_NEXT = [1, 2, 3, 0]
_CORNERS = np.array([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)])
_CACHE_SIZE = 4


@dataclass(frozen=True, eq=False)
class Faces:
    """Upward faces. Each row has four corners, a plane (a, b, c of z = a x + b y + c) and its body's id."""

    corners: Floats
    planes: Floats
    owners: Ints

    def only(self, wanted: Flags) -> Faces:
        return Faces(self.corners[wanted], self.planes[wanted], self.owners[wanted])

    def heights_at(self, points: Floats) -> Floats:
        """Returns heights[face, point] for rows of x, y. A point beside a face gets minus infinity."""
        flat = self.corners[:, :, None, :2]
        edges, offsets = flat[:, _NEXT] - flat, points - flat
        inside = (edges[..., 0] * offsets[..., 1] >= edges[..., 1] * offsets[..., 0] - 1e-9).all(axis=1)
        return np.where(inside, self.planes[:, :2] @ points.T + self.planes[:, 2:], -np.inf)

    def under(self, pose: Pose, size: Vec3) -> tuple[Floats, Ints]:
        """Clips the faces to a box's footprint, which is its underside as seen from above.

        Returns the corners of the clipped faces as rows of x, y, z, and the id of each corner's body.
        """
        along, across, up = pose.axes()
        if up[2] < 0:
            up = (-up[0], -up[1], -up[2])
        middle = np.array((pose.x - up[0] * size[2] / 2, pose.y - up[1] * size[2] / 2))
        (a, b), (c, d) = (
            (axis[0] * side / 2, axis[1] * side / 2) for axis, side in ((along, size[0]), (across, size[1]))
        )
        # In these coordinates the footprint is the square from -1 to 1.
        square = (self.corners[:, :, :2] - middle) @ (np.array(((d, -b), (-c, a))) / (a * d - b * c))
        close = ~((square >= 1).all(axis=1) | (square <= -1).all(axis=1)).any(axis=1)
        near, square = self.only(close), square[close]

        step = square[:, _NEXT] - square
        step[step == 0] = 1e-30
        low, high = (-1 - square) / step, (1 - square) / step
        first, last = np.minimum(low, high), np.maximum(low, high)
        enter = np.maximum(np.maximum(first[..., 0], first[..., 1]), 0)
        leave = np.minimum(np.minimum(last[..., 0], last[..., 1]), 1)
        crosses = enter <= leave
        leaves = crosses & (leave < 1)
        edges = near.corners[:, _NEXT] - near.corners

        own = middle + _CORNERS @ np.array(((a, b), (c, d)))
        heights = near.heights_at(own)
        face, corner = np.nonzero(heights > -np.inf)
        points = (
            near.corners[crosses] + edges[crosses] * enter[crosses][:, None],
            near.corners[leaves] + edges[leaves] * leave[leaves][:, None],
            np.column_stack((own[corner], heights[face, corner])),
        )
        faces = np.concatenate((np.nonzero(crosses)[0], np.nonzero(leaves)[0], face))
        return np.concatenate(points), near.owners[faces]


class PileGeometry:
    """The bodies of a pile, one to a row: first each solid of the base, then the pieces by id."""

    def __init__(self, kit: Kit, poses: Poses) -> None:
        self.kit, self.poses = kit, poses
        self.planks = [piece for piece in kit.plank_ids if piece in poses]
        self.bodies = [(PieceShape.box(block.size, 1.0), block.pose) for block in kit.base.solids]
        self.ids = np.array([*[BASE_ID] * len(self.bodies), *sorted(poses)], np.intp)
        self.bodies += [(kit.shape(piece), poses[piece]) for piece in sorted(poses)]
        self.centres = np.array([pose.position for _shape, pose in self.bodies], float)
        self.axes = np.array([pose.axes() for _shape, pose in self.bodies], float)
        self.is_plank = kit.are(self.ids, Kind.PLANK)
        self.is_chest_or_figure = ~self.is_support(self.ids)

    def is_support(self, ids: Ints) -> Flags:
        """For each id, whether a plank may rest on that body: the base and other planks."""
        return self.kit.are(ids, Kind.BASE, Kind.PLANK)

    @cached_property
    def base_top(self) -> float:
        """The z of the base's highest point."""
        return self.kit.base.highest

    @cached_property
    def _groups(self) -> list[tuple[PieceShape, Ints]]:
        """Each shape with the neighbouring rows that have it."""
        runs = groupby(range(len(self.bodies)), key=lambda row: self.bodies[row][0])
        return [(shape, np.array(list(rows), np.intp)) for shape, rows in runs]

    @cached_property
    def faces(self) -> Faces:
        found = []
        for shape, rows in self._groups:
            solid, axes = solid_of(shape), self.axes[rows]
            normals = solid.normals @ axes
            body, face = np.nonzero(normals[..., 2] > _UPWARD)
            corners = solid.faces[face] @ axes[body] + self.centres[rows[body], None]
            found.append((corners, normals[body, face], self.ids[rows[body]]))
        corners, normals, owners = (np.concatenate(column) for column in zip(*found, strict=True))
        slopes = -normals[:, :2] / normals[:, 2:]
        offsets = corners[:, 0, 2] - (slopes * corners[:, 0, :2]).sum(axis=1)
        return Faces(corners, np.column_stack((slopes, offsets)), owners)

    @cached_property
    def support_faces(self) -> Faces:
        """The upward faces that a plank may rest on."""
        return self.faces.only(self.is_support(self.faces.owners))

    @cached_property
    def bounding_boxes(self) -> tuple[Floats, Floats]:
        """The middle of each body's bounding box, and its half sizes along the body's own axes."""
        middles, halves = self.centres.copy(), np.empty_like(self.centres)
        for shape, rows in self._groups:
            middles[rows] += solid_of(shape).middle @ self.axes[rows]
            halves[rows] = solid_of(shape).half
        return middles, halves

    def obstacle(self, shape: PieceShape, pose: Pose, depth: float, ignore: int | None = None) -> int | None:
        """The first of `overlapped`, or None."""
        return next(self.overlapped(shape, pose, depth, ignore), None)

    def overlapped(
        self, shape: PieceShape, pose: Pose, depth: float, ignore: int | None = None
    ) -> Iterator[int]:
        """The ids of the bodies that a piece at `pose` would overlap by more than `depth` mm."""
        solid, axes = solid_of(shape), np.array(pose.axes())
        middles, halves = self.bounding_boxes
        apart = middles - (solid.middle @ axes + pose.position)
        cosines = np.abs(self.axes @ axes.T)
        along_mine = np.abs(apart @ axes.T) - solid.half - (halves[:, None] @ cosines)[:, 0]
        along_theirs = np.abs((self.axes @ apart[..., None])[..., 0]) - halves - cosines @ solid.half
        near = np.flatnonzero(np.maximum(along_mine, along_theirs).max(axis=1) < -depth)
        for row in reversed(near.tolist()):
            if self.ids[row] != ignore:
                other, where = self.bodies[row]
                theirs = [part.at(where) for part in solid_of(other).parts]
                if any(mine.at(pose).overlap(part) > depth for mine in solid.parts for part in theirs):
                    yield int(self.ids[row])

    def marks(self, nails: bool) -> tuple[Floats, float]:
        """The upward-facing nails (or else cracks) as ends[mark, end, xyz], and their forbidden radius."""
        return (self._nails, self.kit.nail_radius) if nails else (self._cracks, self.kit.crack_radius)

    @cached_property
    def _nails(self) -> Floats:
        marks = self.kit.marks
        return self._lines([(plank, (nail, nail)) for plank in self.planks for nail in marks[plank].nails])

    @cached_property
    def _cracks(self) -> Floats:
        return self._lines([(plank, self.kit.marks[plank].crack) for plank in self.planks])

    def _lines(self, lines: list[tuple[int, tuple[Vec2, Vec2]]]) -> Floats:
        top = self.kit.plank.size[2] / 2
        placed = ((self.poses[plank], ends) for plank, ends in lines)
        shown = [pose.to_world(*end, top) for pose, ends in placed if pose.axes()[2][2] > 0 for end in ends]
        return np.array(shown, float).reshape(-1, 2, 3)


_cache: list[PileGeometry] = []


def geometry_of(kit: Kit, poses: Poses) -> PileGeometry:
    """A `PileGeometry`, cached by the identity of `poses`: states share that mapping until a piece moves."""
    for pile in _cache:
        if pile.poses is poses and pile.kit is kit:
            return pile
    pile = PileGeometry(kit, poses)
    _cache[:] = [pile, *_cache[: _CACHE_SIZE - 1]]
    return pile
