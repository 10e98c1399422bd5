"""Finds where a rectangle overlaps flat convex shapes, for a whole grid of places and many yaws at once.

The grid is turned with the rectangle: its columns run along it and its rows across. One row is one integer,
with a bit for each column.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from stacker.raft.pose import Vec2
from stacker.raft.solids import Floats, Ints

Bits: TypeAlias = NDArray[np.int64]

# A row has this many columns on either side of its middle one.
_SIDE = 30
_COLUMNS = 2 * _SIDE + 1
# Entry n has the lowest n bits set.
_LOWEST = (1 << np.arange(_COLUMNS + 1, dtype=np.int64)) - 1


@dataclass(frozen=True, eq=False)
class Grid:
    """Places within `reach` of `centre`, along and across each of `yaws`."""

    centre: Vec2
    yaws: Floats
    reach: float
    rows: int = _SIDE + 1

    @property
    def across(self) -> Floats:
        """How far each row is from the centre."""
        return (np.arange(self.rows) * 2 / (self.rows - 1) - 1) * self.reach

    def places(self, bits: Bits, every: int = 1) -> Floats:
        """Rows of x, y, yaw for the bits that are set in bits[yaw, row], in every so many columns."""
        yaw, row = np.nonzero(bits)
        index, column = np.nonzero(bits[yaw, row, None] >> np.arange(0, _COLUMNS, every) & 1)
        return self._places(yaw[index], row[index], column * every - _SIDE)

    def nearest_places(self, bits: Bits) -> Floats:
        """As `places`, but in each row only the nearest on either side of the middle."""
        ahead, behind = bits >> _SIDE, bits & _LOWEST[_SIDE]
        single = np.array((ahead & -ahead, behind))
        side, yaw, row = np.nonzero(single)
        highest_bit = np.frexp(single[side, yaw, row])[1] - 1
        return self._places(yaw, row, highest_bit - _SIDE * side)

    def _places(self, yaw: Ints, row: Ints, column: Ints) -> Floats:
        offsets = (column * (self.reach / _SIDE) + 1j * self.across[row]) * _directions(self.yaws)[yaw]
        return np.column_stack((offsets.real + self.centre[0], offsets.imag + self.centre[1], self.yaws[yaw]))


class Silhouettes:
    """Each shape is given by points whose hull it is, and by the direction of one of its sides.

    A shape counts as a little larger than it is wherever its sides are neither along nor across that one.
    """

    def __init__(self, shapes: Sequence[tuple[Floats, Vec2]]) -> None:
        most = max((len(points) for points, _side in shapes), default=1)
        padded = [points[np.arange(most) % len(points), :2] for points, _side in shapes]
        # By corner and shape, as x + y j.
        self._corners = np.ascontiguousarray((np.reshape(padded, (-1, most, 2)) @ (1, 1j)).T)
        sides = np.exp(1j * np.angle([complex(*side) for _points, side in shapes]))
        self._axes = np.array((sides, sides * 1j))
        self._middles, self._halves = _extents((self._corners[:, None] * self._axes.conj()).real)
        self._centres = (self._middles * self._axes).sum(axis=0)
        self._radii = np.hypot(*self._halves)

    def overlaps(self, grid: Grid, half: Vec2) -> Bits:
        """Returns bits[yaw, row], set where a rectangle with these half sizes overlaps any shape."""
        centre, turns = complex(*grid.centre), _directions(grid.yaws).conj()
        local, limits = (self._centres - centre) * turns[:, None], self._radii + grid.reach
        near = (np.abs(local.real) < limits + half[0]) & (np.abs(local.imag) < limits + half[1])
        yaw, shape = np.nonzero(near)
        bits = np.zeros((len(turns), grid.rows), np.int64)
        if not len(yaw):
            return bits
        # Two convex shapes overlap unless a side of one parts them. Each side bounds the columns of a row.
        turn, across, scale = turns[yaw], grid.across[:, None], _SIDE / grid.reach
        corners = (self._corners[:, shape] - centre) * turn
        (u, half_u), (v, half_v) = _extents(corners.real), _extents(corners.imag)
        first, last = u - half_u - half[0], u + half_u + half[0]
        for axis, middles, halves in zip(self._axes[:, shape], self._middles, self._halves, strict=True):
            cos, sin = (axis * turn).real, (axis * turn).imag
            inverse = 1 / np.where(np.abs(cos) < 1e-9, 1e-9, cos)
            middle = (middles[shape] - (centre * axis.conj()).real - across * sin) * inverse
            spread = (halves[shape] + half[0] * np.abs(cos) + half[1] * np.abs(sin)) * np.abs(inverse)
            first, last = np.maximum(first, middle - spread), np.minimum(last, middle + spread)
        below_first, up_to_last = (
            _LOWEST[np.clip(bound * scale + (_SIDE + 1), 0, _COLUMNS).astype(np.intp)]
            for bound in (first, last)
        )
        covered = (up_to_last & ~below_first) * (np.abs(across - v) < half_v + half[1])
        starts = np.flatnonzero(np.diff(yaw, prepend=-1))
        bits[yaw[starts]] = np.bitwise_or.reduceat(covered, starts, axis=1).T
        return bits

    def clear(self, grid: Grid, half: Vec2) -> Bits:
        """The opposite of `overlaps`."""
        return np.asarray(~self.overlaps(grid, half) & _LOWEST[-1])


def _directions(yaws: Floats) -> NDArray[np.complex128]:
    return np.asarray(np.exp(1j * np.radians(yaws)))


def _extents(values: Floats) -> tuple[Floats, Floats]:
    """The middle and half the length of the range of values along the first axis."""
    low, high = values.min(axis=0), values.max(axis=0)
    return (low + high) / 2, (high - low) / 2
