"""`plank_pose.lower_plank` for many planks at once.

It takes the same steps on arrays. The results agree to within rounding but not bit for bit, so they serve
to rule lays out, and a move's pose always comes from `lower_plank`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from stacker.raft.footprints import Footprints, Outlines, Points
from stacker.raft.kit import Kind, Kit
from stacker.raft.pieces import Vec3
from stacker.raft.plank_pose import MOST_PASSES, MOST_TIPS, SLOPE_TOLERANCE, STEEPEST, footprint_size
from stacker.raft.solids import Flags, Floats, Ints

# Points and slopes in the plane, as x + y j.
Complexes: TypeAlias = NDArray[np.complex128]


@dataclass(frozen=True, eq=False)
class PlankBatch:
    """How planks rest, one to a row."""

    # The underside is `heights` high below the lay's x, y, and rises by `slopes` along x and y.
    heights: Floats
    slopes: Complexes
    # The slopes of the last pass but one. They give the footprint in which the supports were found.
    footprint_slopes: Complexes
    # The z of the highest support in that footprint; minus infinity over open water.
    support_tops: Floats
    # The smallest gap to another plank; infinite if there is none in the footprint.
    plank_gaps: Floats
    # Where rounding may decide the result, so that only `lower_plank` can tell.
    uncertain: Flags


def lower_planks(kit: Kit, supports: Outlines, lays: Floats, centre: Vec3) -> PlankBatch:
    """Lowers a plank onto `supports` for each row of x, y, yaw. `centre` is as for `lower_plank`."""
    count = len(lays)
    batch = PlankBatch(
        heights=np.zeros(count),
        slopes=np.zeros(count, np.complex128),
        footprint_slopes=np.zeros(count, np.complex128),
        support_tops=np.full(count, -np.inf),
        plank_gaps=np.full(count, np.inf),
        uncertain=np.zeros(count, bool),
    )
    rows = np.arange(count)
    for attempt in range(MOST_PASSES + 1):
        points, on_border = _points_under(footprints_of(kit, lays[rows], batch.slopes[rows]), supports)
        batch.uncertain[rows[on_border]] = True
        counts = np.bincount(points.rows, minlength=len(rows))
        rows, counts = rows[counts > 0], counts[counts > 0]
        if not len(rows):
            break
        starts, before = counts.cumsum() - counts, batch.slopes[rows]
        x, y = points.x - lays[rows, 0].repeat(counts), points.y - lays[rows, 1].repeat(counts)
        slopes = before
        if attempt < MOST_PASSES:
            weight_x, weight_y, _z = (np.array(centre) @ axes_of(lays[rows], before)).T
            offsets = x - weight_x.repeat(counts), y - weight_y.repeat(counts)
            slopes, unfinished = _resting_slopes(*offsets, points.z, counts)
            batch.uncertain[rows[unfinished]] = True
        heights = points.z - x * slopes.real.repeat(counts) - y * slopes.imag.repeat(counts)
        planks = np.where(kit.are(points.owners, Kind.PLANK), heights, -np.inf)
        batch.heights[rows] = np.maximum.reduceat(heights, starts)
        batch.slopes[rows], batch.footprint_slopes[rows] = slopes, before
        batch.support_tops[rows] = np.maximum.reduceat(points.z, starts)
        batch.plank_gaps[rows] = batch.heights[rows] - np.maximum.reduceat(planks, starts)
        rows = rows[np.abs(slopes - before) >= SLOPE_TOLERANCE]
    return batch


def axes_of(lays: Floats, slopes: Complexes) -> Floats:
    """`Pose.axes` of planks with these yaws and slopes, as axes[plank, axis, xyz]."""
    cos, sin = np.cos(np.radians(lays[:, 2])), np.sin(np.radians(lays[:, 2]))
    x, y = slopes.real, slopes.imag
    rise = x * cos + y * sin
    along_scale, up_scale = 1 / np.sqrt(1 + rise * rise), 1 / np.sqrt(1 + x * x + y * y)
    along = np.array((cos, sin, rise)) * along_scale
    across = np.array((-y * rise - sin, cos + x * rise, y * cos - x * sin)) * (along_scale * up_scale)
    up = np.array((-x * up_scale, -y * up_scale, up_scale))
    return np.array((along, across, up)).transpose(2, 0, 1)


def footprints_of(kit: Kit, lays: Floats, slopes: Complexes) -> Footprints:
    halves = axes_of(lays, slopes)[..., :2] * np.array(footprint_size(kit))[:, None] / 2
    return Footprints(lays[:, :2] - halves[:, 2], halves[:, 0], halves[:, 1])


def _points_under(footprints: Footprints, supports: Outlines) -> tuple[Points, Ints]:
    """As `Footprints.edge_points`, but with the footprints' own corners too, and sorted by row."""
    on_edges, on_border = footprints.edge_points(supports)
    both = zip(on_edges.columns, footprints.corner_points(supports).columns, strict=True)
    columns = [np.concatenate(pair) for pair in both]
    order = np.argsort(columns[0], kind="stable")
    return Points(*(column[order] for column in columns)), on_border


def _resting_slopes(x: Floats, y: Floats, z: Floats, counts: Ints) -> tuple[Complexes, Ints]:
    """`plank_pose._resting_slope` for runs of `counts` points each, whose weight is at x = y = 0.

    Also returns the rows that had not come to rest after half the tips that `lower_plank` allows.
    """
    slopes, rows = np.zeros(len(counts), np.complex128), np.arange(len(counts))
    highest = _first_minima(-z, counts)
    gaps = z[highest].repeat(counts) - z
    # Each plank tips about `pivots`, which lies between its contacts `first` and `second`.
    first = second = pivots = x[highest] + 1j * y[highest]
    going = np.abs(pivots) >= 1e-6
    for _ in range(MOST_TIPS // 2):
        if not going.all():
            kept = np.flatnonzero(going.repeat(counts))
            x, y, gaps = x[kept], y[kept], gaps[kept]
            rows, counts, first, second, pivots = (a[going] for a in (rows, counts, first, second, pivots))
            going = going[going]
        if not len(rows):
            break
        distances = np.abs(pivots)
        down = -pivots / distances
        levers = x * down.real.repeat(counts) + y * down.imag.repeat(counts) + distances.repeat(counts)
        caught = _first_minima(
            np.where(levers > 1e-6, (gaps + 1e-9) / np.maximum(levers, 1e-6), np.inf), counts
        )
        tilts = gaps[caught] / np.maximum(levers[caught], 1e-6)
        steeper = slopes[rows] - tilts * down
        going = (levers[caught] > 1e-6) & (np.abs(steeper) <= STEEPEST)
        slopes[rows[going]] = steeper[going]
        gaps = np.maximum(gaps - tilts.repeat(counts) * levers, 0.0)
        first, second, pivots = _pivots(first, second, x[caught] + 1j * y[caught])
        going &= np.abs(pivots) >= 1e-6
    return slopes, rows[going]


def _pivots(first: Complexes, second: Complexes, new: Complexes) -> tuple[Complexes, Complexes, Complexes]:
    """Adds a contact. Returns the two contacts that remain, and their hull's spot nearest to the origin."""
    areas = np.array([(a.conj() * b).imag for a, b in ((first, second), (second, new), (new, first))])
    surrounded = ((areas > 0).all(axis=0) | (areas < 0).all(axis=0)) & (first != second)
    steps = np.array((first, second)) - new
    shares = (-(steps.conj() * new).real / np.maximum(np.abs(steps) ** 2, 1e-18)).clip(0, 1)
    nearest = new + steps * shares
    use_first = np.abs(nearest[0]) <= np.abs(nearest[1])
    other = np.where(np.where(use_first, *shares) == 0, new, np.where(use_first, first, second))
    return other, new, np.where(surrounded, 0, np.where(use_first, *nearest))


def _first_minima(values: Floats, counts: Ints) -> Ints:
    """For each run of `counts` values, the index of its first smallest value."""
    starts = counts.cumsum() - counts
    minima = np.flatnonzero(values == np.minimum.reduceat(values, starts).repeat(counts))
    return minima.take(np.searchsorted(minima, starts))
