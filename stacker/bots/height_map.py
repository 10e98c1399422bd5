"""A quick look at hundreds of ways to lay a plank at once, on a coarse map of heights."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from stacker.raft.pieces import CHESTS
from stacker.raft.pile_geometry import PileGeometry
from stacker.raft.solids import Flags, Floats, Ints
from stacker.raft.state import AdvancedRules

_CELL = 2.0
_LANE_CELL = 4.0
# The maps reach this far from the origin, in mm.
_REACH = 240.0
_WATER = -99.0
# Spots along a plank and across it, as shares of its length and width.
ALONG = np.linspace(-0.48, 0.48, 17)
_ACROSS = np.array([-0.42, 0.0, 0.42])
# A plank counts as borne by whatever it reaches within this slope.
_GENTLE = 0.06


@dataclass(frozen=True, eq=False)
class Lays:
    """Rows of x, y, yaw that look legal, with the stretch of each plank that is borne."""

    rows: Floats
    heights: Floats
    first: Floats
    last: Floats
    # The share of the plank that lies on the highest thing under it.
    bed: Floats

    def points(self, u: Floats, v: Floats | float = 0.0) -> Floats:
        """x, y for spots on each plank; the first axis of `u` is the plank's."""
        x, y, yaw = (column.reshape(-1, *[1] * (u.ndim - 1)) for column in self.rows.T)
        cos, sin = np.cos(np.radians(yaw)), np.sin(np.radians(yaw))
        return np.stack((x + u * cos - v * sin, y + u * sin + v * cos), axis=-1)


class HeightMap:
    def __init__(self, pile: PileGeometry, advanced: AdvancedRules) -> None:
        self.pile, self.advanced = pile, advanced
        self.length, self.width, thickness = pile.kit.plank.size
        cells = int(2 * _REACH / _CELL)
        axis = (np.arange(cells) + 0.5) * _CELL - _REACH
        on_raft = np.outer(*(np.abs(axis) < side / 2 for side in pile.kit.raft_size))
        self._heights = np.where(on_raft, 0.0, _WATER).ravel()
        u, v = np.meshgrid(*(np.arange(0.7 - side / 2, side / 2, 1.4) for side in (self.length, self.width)))
        spots = np.column_stack((u.ravel(), v.ravel())) @ pile.axes[pile.is_plank, :2]
        spots = (spots + pile.centres[pile.is_plank, None]).reshape(-1, 3)
        np.maximum.at(self._heights, _cell(spots, _CELL), spots[:, 2] + thickness / 2)

    def scatter(self, count: int, chance: np.random.Generator) -> Floats:
        """Rows that cross a plank, more often a high one, or else the raft."""
        pile = self.pile
        spots = (chance.random((count, 2)) - 0.5) * pile.kit.raft_size
        if pile.planks:
            rows = np.flatnonzero(pile.is_plank)
            rows = rows[np.argsort(-pile.centres[rows, 2], kind="stable")]
            rows = rows[(chance.random(count) ** 2 * len(rows)).astype(int)]
            local = (chance.random((count, 1, 2)) - 0.5) * (self.length, self.width)
            spots = pile.centres[rows, :2] + (local @ pile.axes[rows, :2, :2])[:, 0]
        yaws, out = chance.uniform(0, 2 * np.pi, count), chance.uniform(0, 0.45 * self.length, count)
        return np.column_stack(
            (spots[:, 0] + out * np.cos(yaws), spots[:, 1] + out * np.sin(yaws), np.degrees(yaws))
        )

    def on_top(self, count: int, chance: np.random.Generator) -> Floats:
        """Rows that nearly follow the highest plank, or the raft's long side."""
        pile, x, y, yaw = self.pile, 0.0, 0.0, 0.0
        if pile.planks:
            top = max((pile.poses[plank] for plank in pile.planks), key=lambda pose: pose.z)
            x, y, yaw = top.x, top.y, math.atan2(top.axes()[0][1], top.axes()[0][0])
        u, v, turn = (chance.normal(0, 1, (count, 3)) * (0.14 * self.length, 0.3 * self.width, 12)).T
        cos, sin = math.cos(yaw), math.sin(yaw)
        return np.column_stack((x + u * cos - v * sin, y + u * sin + v * cos, math.degrees(yaw) + turn))

    def screen(self, rows: Floats, clearance: float) -> Lays:
        """Those that cross a plank, and keep `clearance` from whatever they may not touch."""
        rough = Lays(rows, *[rows[:, 0]] * 4)
        along = ALONG * self.length
        ground = self._heights[_cell(rough.points(along[None, :, None], _ACROSS * self.width), _CELL)]
        tops = ground.max(axis=(1, 2))
        kept = np.flatnonzero(tops > (0.1 if self.pile.planks else -0.1))
        kept = kept[~self._blocked(rows[kept], tops[kept], clearance)]
        profile, tops = ground[kept].max(axis=2), tops[kept]
        peak = along[profile.argmax(axis=1)]
        borne = profile > tops[:, None] - 0.2 - _GENTLE * np.abs(along - peak[:, None])
        first, last = np.where(borne, along, np.inf).min(axis=1), np.where(borne, along, -np.inf).max(axis=1)
        return Lays(
            rows[kept], tops, first, last, (ground[kept] > tops[:, None, None] - 0.3).mean(axis=(1, 2))
        )

    def _blocked(self, rows: Floats, tops: Floats, clearance: float) -> Flags:
        pile = self.pile
        cos, sin = np.cos(np.radians(rows[:, 2])), np.sin(np.radians(rows[:, 2]))
        frames = (
            (np.column_stack((cos, sin)), self.length / 2),
            (np.column_stack((-sin, cos)), self.width / 2),
        )

        def covers(middles: Floats, spokes: Floats, margin: float) -> Flags:
            hit = np.ones((len(rows), len(middles)), bool)
            for way, half in frames:
                apart = np.abs(way @ middles[:, :2].T - (way * rows[:, :2]).sum(axis=1, keepdims=True))
                for spoke in spokes.transpose(1, 2, 0):
                    apart -= np.abs(way @ spoke[:2])
                hit &= apart < half + margin
            return hit

        standing = pile.pieces >= CHESTS.start
        middles, spokes = pile.boxes[0][standing], (pile.axes * pile.boxes[1][..., None])[standing]
        taller = middles[:, 2] + np.abs(spokes[..., 2]).sum(axis=1) > tops[:, None] - 0.2
        blocked = (covers(middles, spokes, clearance) & taller).any(axis=1)
        for nails in (True, False):
            if self.advanced.nails if nails else self.advanced.cracks:
                lines, radius = pile.marks(nails)
                middles, spokes = lines.mean(axis=1), (lines[:, :1] - lines[:, 1:]) / 2
                bare = middles[:, 2] > tops[:, None] - 0.3
                blocked |= (covers(middles, spokes, radius + clearance) & bare).any(axis=1)
        return np.asarray(blocked)


class BlockingMap:
    """For any spot, the share of the useful lays that a piece standing there would block."""

    def __init__(self, lays: Lays, weights: Floats, length: float, width: float) -> None:
        along, across = np.linspace(-0.5, 0.5, 26) * length, np.linspace(-0.4, 0.4, 5) * width
        cells = int(2 * _REACH / _LANE_CELL)
        crossed = _cell(lays.points(along[None, :, None], across), _LANE_CELL).ravel()
        shares = np.repeat(weights / max(weights.sum(), 1e-9), len(along) * len(across))
        lanes: Floats = np.bincount(crossed, shares, cells * cells).reshape(cells, cells).astype(float)
        for axis in (0, 1, 0, 1):
            lanes = (lanes + np.roll(lanes, 1, axis) + np.roll(lanes, -1, axis)) / 3
        self._lanes = lanes.ravel()

    def at(self, points: Floats) -> Floats:
        return np.asarray(self._lanes[_cell(points, _LANE_CELL)])


def overhang(points: Floats, raft_size: tuple[float, float]) -> Floats:
    """How far spots are beyond the raft's edge; negative inside."""
    x, y = np.abs(points[..., 0]) - raft_size[0] / 2, np.abs(points[..., 1]) - raft_size[1] / 2
    return np.asarray(np.hypot(np.maximum(x, 0), np.maximum(y, 0)) + np.minimum(np.maximum(x, y), 0))


def _cell(points: Floats, size: float) -> Ints:
    cells = int(2 * _REACH / size)
    x, y = (((points[..., axis] + _REACH) / size).astype(np.intp).clip(0, cells - 1) for axis in (0, 1))
    return np.asarray(x * cells + y)
