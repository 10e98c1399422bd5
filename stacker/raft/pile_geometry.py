"""All that is on the raft, as arrays: what lies under a plank, and what a piece would run into."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stacker.raft.kit import Kit, PieceShape
from stacker.raft.pieces import CHESTS, FIGURES, PLANKS, RAFT, Pose, Poses, Vec2
from stacker.raft.solids import Flags, Floats, Ints, solid_of

# A face steeper than this (the z of its normal) bears nothing that is lowered from above.
_UPWARD = 0.05
_NEXT = [1, 2, 3, 0]
_CORNERS = np.array([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)])
_REMEMBERED = 4


@dataclass(frozen=True, eq=False)
class Faces:
    """Upward faces: their four corners, their planes (z = a x + b y + c) and whose they are."""

    corners: Floats
    planes: Floats
    owners: Ints

    def only(self, wanted: Flags) -> Faces:
        return Faces(self.corners[wanted], self.planes[wanted], self.owners[wanted])

    def heights_at(self, points: Floats) -> Floats:
        """For each face and each x, y its height there; minus infinity beside it."""
        flat = self.corners[:, :, None, :2]
        edges, offsets = flat[:, _NEXT] - flat, points - flat
        inside = (edges[..., 0] * offsets[..., 1] >= edges[..., 1] * offsets[..., 0] - 1e-9).all(axis=1)
        return np.where(inside, self.planes[:, :2] @ points.T + self.planes[:, 2:], -np.inf)

    def under(self, pose: Pose, size: tuple[float, float, float]) -> tuple[Floats, Ints]:
        """The corners of the faces' parts that are straight below or above a box's underside, and whose."""
        along, across, up = pose.axes()
        if up[2] < 0:
            up = (-up[0], -up[1], -up[2])
        middle = np.array((pose.x - up[0] * size[2] / 2, pose.y - up[1] * size[2] / 2))
        (a, b), (c, d) = (
            (axis[0] * side / 2, axis[1] * side / 2) for axis, side in ((along, size[0]), (across, size[1]))
        )
        # In these coordinates the underside is the square from -1 to 1.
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
    def __init__(self, kit: Kit, poses: Poses) -> None:
        self.kit, self.poses = kit, poses
        self.planks = [piece for piece in PLANKS if piece in poses]
        self._raft = PieceShape.box((*kit.raft_size, kit.raft_height), 1.0), Pose(0, 0, -kit.raft_height / 2)
        self.pieces = np.array([RAFT, *sorted(poses)], np.intp)
        placed = [self.body(piece)[1] for piece in self.pieces.tolist()]
        self.centres = np.array([pose.position for pose in placed], float)
        self.axes = np.array([pose.axes() for pose in placed], float)
        self.is_plank = (self.pieces >= 0) & (self.pieces < CHESTS.start)

    def body(self, piece: int) -> tuple[PieceShape, Pose]:
        return self._raft if piece == RAFT else (self.kit.shape(piece), self.poses[piece])

    @cached_property
    def _groups(self) -> list[tuple[PieceShape, Ints]]:
        """The rows that share a shape."""
        runs = (range(RAFT, 0), PLANKS, CHESTS, *(range(figure, figure + 1) for figure in FIGURES))
        rows = (np.nonzero((self.pieces >= run.start) & (self.pieces < run.stop))[0] for run in runs)
        return [(self.body(int(self.pieces[some[0]]))[0], some) for some in rows if len(some)]

    @cached_property
    def faces(self) -> Faces:
        found = []
        for shape, rows in self._groups:
            solid, axes = solid_of(shape), self.axes[rows]
            normals = solid.normals @ axes
            body, face = np.nonzero(normals[..., 2] > _UPWARD)
            corners = solid.faces[face] @ axes[body] + self.centres[rows[body], None]
            found.append((corners, normals[body, face], self.pieces[rows[body]]))
        corners, normals, owners = (np.concatenate(column) for column in zip(*found, strict=True))
        slopes = -normals[:, :2] / normals[:, 2:]
        offsets = corners[:, 0, 2] - (slopes * corners[:, 0, :2]).sum(axis=1)
        return Faces(corners, np.column_stack((slopes, offsets)), owners)

    @cached_property
    def floor(self) -> Faces:
        """What a plank may rest on."""
        return self.faces.only(self.faces.owners < CHESTS.start)

    @cached_property
    def boxes(self) -> tuple[Floats, Floats]:
        """The middle and the half sizes of each body's bounding box."""
        middles, halves = self.centres.copy(), np.empty_like(self.centres)
        for shape, rows in self._groups:
            middles[rows] += solid_of(shape).middle @ self.axes[rows]
            halves[rows] = solid_of(shape).half
        return middles, halves

    def obstacle(self, shape: PieceShape, pose: Pose, depth: float, but: int | None = None) -> int | None:
        """A body that a piece at `pose` would be more than `depth` inside."""
        solid, axes = solid_of(shape), np.array(pose.axes())
        middles, halves = self.boxes
        apart = middles - (solid.middle @ axes + pose.position)
        cosines = np.abs(self.axes @ axes.T)
        along_mine = np.abs(apart @ axes.T) - solid.half - (halves[:, None] @ cosines)[:, 0]
        along_theirs = np.abs((self.axes @ apart[..., None])[..., 0]) - halves - cosines @ solid.half
        suspects = self.pieces[np.maximum(along_mine, along_theirs).max(axis=1) < -depth]
        for piece in reversed(suspects.tolist()):
            if piece != but:
                other, where = self.body(piece)
                theirs = [part.at(where) for part in solid_of(other).parts]
                if any(mine.at(pose).overlap(part) > depth for mine in solid.parts for part in theirs):
                    return int(piece)
        return None

    def marks(self, nails: bool) -> tuple[Floats, float]:
        """The nails or the cracks that face up, each as the two ends of a line, and their radius."""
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


_sites: list[PileGeometry] = []


def geometry_of(kit: Kit, poses: Poses) -> PileGeometry:
    """The site of these very poses. States share their poses until something moves, so it is built once."""
    for pile in _sites:
        if pile.poses is poses and pile.kit is kit:
            return pile
    pile = PileGeometry(kit, poses)
    _sites[:] = [pile, *_sites[: _REMEMBERED - 1]]
    return pile
