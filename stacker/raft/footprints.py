"""What lies within the footprints of many planks at once. A footprint is an underside as seen from above."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from stacker.raft.pile_geometry import Faces
from stacker.raft.solids import Floats, Ints

# An edge this near a footprint's border, as a share of its size, may be in or out by rounding.
_BORDER = 1e-8
# The first, rough test runs in single precision, so it allows this much more.
_ROUGH = 1.001
# An edge is hidden where it is this many mm below a face.
_HIDDEN = 0.1


@dataclass(frozen=True, eq=False)
class Points:
    """Points of several footprints, each with its footprint's row and the id of its body."""

    rows: Ints
    x: Floats
    y: Floats
    z: Floats
    owners: Ints

    @property
    def columns(self) -> tuple[Ints, Floats, Floats, Floats, Ints]:
        return self.rows, self.x, self.y, self.z, self.owners


class Outlines:
    """Faces, prepared for `Footprints`: the half-planes that bound them, and their edges.

    Each edge is listed once, and without the ends that lie hidden under a face of `covers`.
    """

    def __init__(self, faces: Faces, covers: Faces) -> None:
        self.faces = faces
        starts, ends = faces.corners, np.roll(faces.corners, -1, axis=1)
        self.sides = _sides(faces)
        starts, ends, owners = starts.reshape(-1, 3), ends.reshape(-1, 3), np.repeat(faces.owners, 4)
        keys = np.column_stack((starts + ends, np.abs(ends - starts), owners)).round(9)
        unique = np.unique(keys, axis=0, return_index=True)[1]
        starts, steps = starts[unique], (ends - starts)[unique]
        first, last = _visible_part(starts, steps, covers)
        shown = first <= last
        # By coordinate and edge.
        self.middles = np.ascontiguousarray((starts.T + steps.T * (first + last) / 2)[:, shown])
        self.halves = np.ascontiguousarray((steps.T * (last - first) / 2)[:, shown])
        self.owners = owners[unique][shown]


class Footprints:
    """Parallelograms, each given by rows of x, y: its middle, and half of its long and its short side."""

    def __init__(self, middles: Floats, along: Floats, across: Floats) -> None:
        self._middles, self._along, self._across = middles, along, across
        (a, b), (c, d), (x, y) = along.T, across.T, middles.T
        # Two linear functions of x, y and 1, in whose values each footprint is the square from -1 to 1.
        self._square = np.array(((d, -c, c * y - d * x), (-b, a, b * x - a * y))) / (a * d - b * c)

    def edge_points(self, outlines: Outlines) -> tuple[Points, Ints]:
        """Clips the edges to the footprints and returns their ends.

        The second result lists the rows in which an edge only touches the border. There, rounding decides
        whether `Faces.under` finds that edge.
        """
        rows, edges = self._near(outlines)
        (x, y, z), (dx, dy, dz) = outlines.middles.take(edges, axis=1), outlines.halves.take(edges, axis=1)
        a, b, c = self._square.take(rows, axis=2).transpose(1, 0, 2)
        middles, halves = a * x + b * y + c, a * dx + b * dy
        enter, leave = clip_segments(middles, halves, 1 + _BORDER)
        inside = enter <= leave
        on_border = np.abs(middles + halves * ((enter + leave) / 2)).max(axis=0) > 1 - 2 * _BORDER
        kept = np.flatnonzero(inside)
        shares = np.array((enter[kept], leave[kept]))
        x, y, z = ((at[kept] + by[kept] * shares).T.ravel() for at, by in ((x, dx), (y, dy), (z, dz)))
        points = Points(rows[kept].repeat(2), x, y, z, outlines.owners[edges[kept]].repeat(2))
        return points, rows[inside & on_border]

    def corner_points(self, outlines: Outlines) -> Points:
        """The points of the faces that are straight below or above the footprints' own corners."""
        along, across = self._along, self._across
        offsets = np.stack((along + across, along - across, across - along, -along - across), axis=1)
        corners = np.ones((4 * len(along), 3))
        corners[:, :2] = (self._middles[:, None] + offsets).reshape(-1, 2)
        inside = np.logical_and.reduce([corners @ side.T >= 0 for side in outlines.sides])
        corner, face = np.divmod(np.flatnonzero(inside), inside.shape[1])
        (x, y, _one), (a, b, c) = corners.T.take(corner, axis=1), outlines.faces.planes.T.take(face, axis=1)
        return Points(corner // 4, x, y, a * x + b * y + c, outlines.faces.owners[face])

    def _near(self, outlines: Outlines) -> tuple[Ints, Ints]:
        """The pairs of footprint and edge that overlap along both of the footprint's axes."""
        middles, halves = outlines.middles.astype(np.float32), outlines.halves[:2].astype(np.float32)
        middles[2] = 1
        first, second = (
            np.abs(axis.T @ middles) - np.abs(axis[:2].T @ halves) < _ROUGH
            for axis in self._square.astype(np.float32)
        )
        return np.divmod(np.flatnonzero(first & second), max(len(outlines.owners), 1))


def clip_segments(middles: Floats, halves: Floats, limits: Floats | float) -> tuple[Floats, Floats]:
    """Clips segments `middles + t * halves`, for t from -1 to 1, to the box from `-limits` to `limits`.

    The arrays go by axis and segment. Returns the t at which each enters and leaves; enter > leave is a miss.
    """
    inverse = 1 / np.where(halves == 0, 1e-30, halves)
    side = np.copysign(limits, inverse)
    enter, leave = (-side - middles) * inverse, (side - middles) * inverse
    return enter.max(axis=0, initial=-1.0), leave.min(axis=0, initial=1.0)


def _sides(faces: Faces) -> Floats:
    """By side and face: a, b, c, for which a x + b y + c is not negative inside that face."""
    dx, dy, _dz = (np.roll(faces.corners, -1, axis=1) - faces.corners).transpose(2, 1, 0)
    x, y, _z = faces.corners.transpose(2, 1, 0)
    return np.stack((-dy, dx, dy * x - dx * y), axis=-1)


def _visible_part(starts: Floats, steps: Floats, covers: Faces) -> tuple[Floats, Floats]:
    """For edges `starts + t * steps`: the first and last t, from 0 to 1, that no face of `covers` hides."""
    # Five linear functions of t for each face and edge. Where all are positive, the face hides the edge.
    functions = np.concatenate((_sides(covers), covers.planes[None]))
    values, rates = (
        functions[..., :2] @ starts[:, :2].T + functions[..., 2:],
        functions[..., :2] @ steps[:, :2].T,
    )
    values[4] -= starts[:, 2] + _HIDDEN
    rates[4] -= steps[:, 2]
    rates[rates == 0] = 1e-30
    zeros = -values / rates
    begins, ends = (
        np.where(rates > 0, zeros, -np.inf).max(axis=0),
        np.where(rates < 0, zeros, np.inf).min(axis=0),
    )
    first, last = np.zeros(len(starts)), np.ones(len(starts))
    for _ in range(3):
        first = np.where((begins < first) & (first < ends), ends, first).max(axis=0, initial=0.0)
        last = np.where((begins < last) & (last < ends), begins, last).min(axis=0, initial=1.0)
    return first, last
