"""Samples hundreds of lays at once and estimates their support on a coarse map of the pile's heights."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from stacker.bots.base_slope import heights
from stacker.raft.base import BASE_ID
from stacker.raft.pile_geometry import PileGeometry
from stacker.raft.pose import Pose
from stacker.raft.solids import Flags, Floats, Ints
from stacker.raft.state import AdvancedRules

_CELL = 2.0
_BLOCKING_CELL = 4.0
# The maps reach this far from the origin, in mm.
_REACH = 240.0
_WATER = -99.0
# Spots along a plank and across it, as shares of its length and width.
_ALONG = np.linspace(-0.48, 0.48, 17)
_ACROSS = np.array([-0.42, 0.0, 0.42])
# A plank counts as supported by whatever it reaches within this slope.
_SUPPORT_SLOPE = 0.06


@dataclass(frozen=True, eq=False)
class Lays:
    """Lays that look legal on the height map."""

    # Each is x, y, yaw.
    rows: Floats
    # The z of the highest support under each plank.
    heights: Floats
    # The u at which the supported stretch of each plank begins and ends.
    first: Floats
    last: Floats
    # The share of the plank that lies on the highest thing under it.
    contact_share: Floats

    def points(self, u: Floats, v: Floats | float = 0.0) -> Floats:
        """The x, y of spots u, v on the planks. The first axis of `u` goes over the lays, or has length 1."""
        x, y, yaw = (column.reshape(-1, *[1] * (u.ndim - 1)) for column in self.rows.T)
        cos, sin = np.cos(np.radians(yaw)), np.sin(np.radians(yaw))
        return np.stack((x + u * cos - v * sin, y + u * sin + v * cos), axis=-1)


class HeightMap:
    def __init__(self, pile: PileGeometry, advanced: AdvancedRules) -> None:
        self.pile, self.advanced = pile, advanced
        self.length, self.width, thickness = pile.kit.plank.size
        cells = int(2 * _REACH / _CELL)
        axis = (np.arange(cells) + 0.5) * _CELL - _REACH
        x, y = np.meshgrid(*(axis[np.abs(axis) < half] for half in pile.kit.base.half_extent))
        spots = np.column_stack((x.ravel(), y.ravel()))
        base = pile.support_faces.only(pile.support_faces.owners == BASE_ID).heights_at(spots).max(axis=0)
        base = heights(pile.kit.base, np.column_stack((spots, base)))
        self._heights = np.full(cells * cells, _WATER)
        self._heights[_cell(spots, _CELL)] = np.maximum(base, _WATER)
        # The base alone, with its lowest level carried on over the water. What is higher must be a plank.
        self._base_heights = np.maximum(self._heights, base[base > _WATER].min())
        u, v = np.meshgrid(*(np.arange(0.7 - side / 2, side / 2, 1.4) for side in (self.length, self.width)))
        spots = np.column_stack((u.ravel(), v.ravel())) @ pile.axes[pile.is_plank, :2]
        spots = (spots + pile.centres[pile.is_plank, None]).reshape(-1, 3)
        np.maximum.at(self._heights, _cell(spots, _CELL), heights(pile.kit.base, spots) + thickness / 2)

    def random_lays(self, count: int, rng: np.random.Generator) -> Floats:
        """Rows of x, y, yaw that cross a plank, more often a high one, or else the base."""
        pile = self.pile
        spots = (rng.random((count, 2)) - 0.5) * 2 * pile.kit.base.half_extent
        if pile.planks:
            rows = np.flatnonzero(pile.is_plank)
            rows = rows[np.argsort(-heights(pile.kit.base, pile.centres[rows]), kind="stable")]
            rows = rows[(rng.random(count) ** 2 * len(rows)).astype(int)]
            local = (rng.random((count, 1, 2)) - 0.5) * (self.length, self.width)
            spots = pile.centres[rows, :2] + (local @ pile.axes[rows, :2, :2])[:, 0]
        yaws, out = rng.uniform(0, 2 * np.pi, count), rng.uniform(0, 0.45 * self.length, count)
        return np.column_stack(
            (spots[:, 0] + out * np.cos(yaws), spots[:, 1] + out * np.sin(yaws), np.degrees(yaws))
        )

    def aligned_lays(self, count: int, rng: np.random.Generator) -> Floats:
        """Rows of x, y, yaw that are nearly aligned with the highest plank, or else with the x axis."""
        pile, x, y, yaw = self.pile, 0.0, 0.0, 0.0
        if pile.planks:
            top = max((pile.poses[plank] for plank in pile.planks), key=self._height_of)
            x, y, yaw = top.x, top.y, math.atan2(top.axes()[0][1], top.axes()[0][0])
        u, v, turn = (rng.normal(0, 1, (count, 3)) * (0.14 * self.length, 0.3 * self.width, 12)).T
        cos, sin = math.cos(yaw), math.sin(yaw)
        return np.column_stack((x + u * cos - v * sin, y + u * sin + v * cos, math.degrees(yaw) + turn))

    def keep_legal_looking(self, rows: Floats, clearance: float) -> Lays:
        """The rows that rest on a plank (or on a bare base) and keep `clearance` from what is forbidden."""
        rough = Lays(rows, *[rows[:, 0]] * 4)
        along = _ALONG * self.length
        cells = _cell(rough.points(along[None, :, None], _ACROSS * self.width), _CELL)
        ground, base_tops = self._heights[cells], self._base_heights[cells].max(axis=(1, 2))
        tops = ground.max(axis=(1, 2))
        kept = np.flatnonzero(tops > base_tops + (0.1 if self.pile.planks else -0.1))
        kept = kept[~self._blocked(rows[kept], tops[kept], clearance)]
        profile, tops = ground[kept].max(axis=2), tops[kept]
        peak = along[profile.argmax(axis=1)]
        supported = profile > tops[:, None] - 0.2 - _SUPPORT_SLOPE * np.abs(along - peak[:, None])
        first, last = (
            np.where(supported, along, np.inf).min(axis=1),
            np.where(supported, along, -np.inf).max(axis=1),
        )
        return Lays(
            rows[kept], tops, first, last, (ground[kept] > tops[:, None, None] - 0.3).mean(axis=(1, 2))
        )

    def _height_of(self, pose: Pose) -> float:
        return float(heights(self.pile.kit.base, pose.position))

    def _blocked(self, rows: Floats, tops: Floats, clearance: float) -> Flags:
        pile, base = self.pile, self.pile.kit.base
        cos, sin = np.cos(np.radians(rows[:, 2])), np.sin(np.radians(rows[:, 2]))
        frames = (
            (np.column_stack((cos, sin)), self.length / 2),
            (np.column_stack((-sin, cos)), self.width / 2),
        )

        def covers(middles: Floats, half_axes: Floats, margin: float) -> Flags:
            hit = np.ones((len(rows), len(middles)), bool)
            for way, half in frames:
                apart = np.abs(way @ middles[:, :2].T - (way * rows[:, :2]).sum(axis=1, keepdims=True))
                for half_axis in half_axes.transpose(1, 2, 0):
                    apart -= np.abs(way @ half_axis[:2])
                hit &= apart < half + margin
            return hit

        standing = pile.is_chest_or_figure
        middles, half_axes = (
            pile.bounding_boxes[0][standing],
            (pile.axes * pile.bounding_boxes[1][..., None])[standing],
        )
        taller = heights(base, middles) + np.abs(heights(base, half_axes)).sum(axis=1) > tops[:, None] - 0.2
        blocked = (covers(middles, half_axes, clearance) & taller).any(axis=1)
        for nails in (True, False):
            if self.advanced.nails if nails else self.advanced.cracks:
                lines, radius = pile.marks(nails)
                middles, half_axes = lines.mean(axis=1), (lines[:, :1] - lines[:, 1:]) / 2
                bare = heights(base, middles) > tops[:, None] - 0.3
                blocked |= (covers(middles, half_axes, radius + clearance) & bare).any(axis=1)
        return np.asarray(blocked)


class BlockingMap:
    """For any spot, the share of the useful lays that a piece standing there would block."""

    def __init__(self, lays: Lays, weights: Floats, length: float, width: float) -> None:
        along, across = np.linspace(-0.5, 0.5, 26) * length, np.linspace(-0.4, 0.4, 5) * width
        cells = int(2 * _REACH / _BLOCKING_CELL)
        crossed = _cell(lays.points(along[None, :, None], across), _BLOCKING_CELL).ravel()
        shares = np.repeat(weights / max(weights.sum(), 1e-9), len(along) * len(across))
        grid: Floats = np.bincount(crossed, shares, cells * cells).reshape(cells, cells).astype(float)
        for axis in (0, 1, 0, 1):
            grid = (grid + np.roll(grid, 1, axis) + np.roll(grid, -1, axis)) / 3
        self._shares = grid.ravel()

    def at(self, points: Floats) -> Floats:
        return np.asarray(self._shares[_cell(points, _BLOCKING_CELL)])


def _cell(points: Floats, size: float) -> Ints:
    cells = int(2 * _REACH / size)
    x, y = (((points[..., axis] + _REACH) / size).astype(np.intp).clip(0, cells - 1) for axis in (0, 1))
    return np.asarray(x * cells + y)
