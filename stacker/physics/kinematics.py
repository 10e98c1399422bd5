"""Distances and speeds of many pieces at once.

A row is a pose (seven numbers) or a velocity (linear, then angular).
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from stacker.raft.kit import Kit

Array: TypeAlias = NDArray[np.float64]

_CORNERS = np.array([(x, y, z) for x in (-1.0, 1.0) for y in (-1.0, 1.0) for z in (-1.0, 1.0)])


def lengths(vectors: Array) -> Array:
    result: Array = np.sqrt((vectors * vectors).sum(axis=-1))
    return result


def axes_of(poses: Array) -> Array:
    """For each pose, where its own x, y and z point: [pose, axis, coordinate]."""
    x, y, z, w = poses[:, 3:].T
    xx, yy, zz, xy, xz, yz, xw, yw, zw = x * x, y * y, z * z, x * y, x * z, y * z, x * w, y * w, z * w
    entries = (
        0.5 - yy - zz,
        xy + zw,
        xz - yw,
        xy - zw,
        0.5 - xx - zz,
        yz + xw,
        xz + yw,
        yz - xw,
        0.5 - xx - yy,
    )
    result: Array = 2 * np.array(entries).T.reshape(-1, 3, 3)
    return result


def corners_of(poses: Array, halves: Array) -> Array:
    """The corners of boxes: [pose, corner, coordinate]."""
    # Not a matrix product: BLAS rounds differently from one processor to the next.
    half_axes = axes_of(poses) * halves[:, :, None]
    result: Array = poses[:, None, :3] + (_CORNERS[None, :, :, None] * half_axes[:, None]).sum(axis=2)
    return result


class Extents:
    """How far each of some pieces reaches from its centre of mass."""

    def __init__(self, kit: Kit, pieces: Sequence[int]) -> None:
        self._shapes = [kit.shape(piece) for piece in pieces]
        self._outlines = [[corner for part in shape.parts for corner in part] for shape in self._shapes]
        self.planks = np.array([kit.is_plank(piece) for piece in pieces], bool)
        self.halves = np.array(
            [
                (max(abs(x) for x, _ in outline), shape.size[1] / 2, max(abs(z) for _, z in outline))
                for shape, outline in zip(self._shapes, self._outlines, strict=True)
            ]
        ).reshape(-1, 3)
        self.radii = lengths(self.halves)

    def moved(self, before: Array, after: Array) -> Array:
        """For each piece, a close upper bound on how far any point of it is from where it was."""
        turn = np.minimum(lengths(after[:, 3:] - before[:, 3:]), lengths(after[:, 3:] + before[:, 3:]))
        result: Array = lengths(after[:, :3] - before[:, :3]) + 2 * turn * self.radii
        return result

    def shifted(self, before: Array, after: Array) -> Array:
        """For each piece, how far the furthest corner of its bounding box moved. Slower than `moved`."""
        shifts = corners_of(after, self.halves) - corners_of(before, self.halves)
        result: Array = lengths(shifts).max(axis=1)
        return result

    def speeds(self, velocities: Array) -> Array:
        """For each piece, an upper bound on the speed of any point of it."""
        return lengths(velocities[:, :3]) + lengths(velocities[:, 3:]) * self.radii

    def lowest(self, index: int, pose: Sequence[float]) -> float:
        """The height of one piece's lowest point."""
        outline, thickness = self._outlines[index], self._shapes[index].size[1]
        _, _, height, x, y, z, w = pose
        along, across, up = 2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)
        return height + min(u * along + v * up for u, v in outline) - abs(across) * thickness / 2
