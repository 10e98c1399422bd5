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
from stacker.raft.plank_pose import MOST_PASSES, MOST_TIPS, SLOPE_TOLERANCE, STEEPEST, footprint_size
from stacker.raft.pose import Vec3
from stacker.raft.solids import Flags, Floats, Ints

# Points and slopes in the plane, as x + y j.
Complexes: TypeAlias = NDArray[np.complex128]

# As in `lower_plank`: a lever below the first is none, and with the second added to every gap, the furthest
# of the points that touch already comes first.
_TINY, _TIE_BREAK = 1e-6, 1e-9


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
            slopes, uncertain = _resting_slopes(*offsets, points.z, counts)
            batch.uncertain[rows[uncertain]] = True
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


def _resting_slopes(x: Floats, y: Floats, z: Floats, counts: Ints) -> tuple[Complexes, Flags]:
    """`plank_pose._resting_slope` for runs of `counts` points each, whose weight is at x = y = 0.

    Also returns for which runs the result is uncertain.
    """
    slopes, uncertain = np.zeros(len(counts), np.complex128), np.zeros(len(counts), bool)
    highest = _first_maxima(z, counts)
    gaps = (z[highest] + _TIE_BREAK).repeat(counts) - z
    # Each plank tips about its pivot, which lies between its contacts `first` and `second`.
    first = second = pivots = x[highest] + 1j * y[highest]
    rows, going = np.arange(len(counts)), _squared(pivots) >= _TINY**2
    for _ in range(MOST_TIPS // 2):
        if not going.all():
            kept = going.repeat(counts)
            x, y, gaps = x[kept], y[kept], gaps[kept]
            rows, counts, first, second, pivots = (a[going] for a in (rows, counts, first, second, pivots))
        if not len(rows):
            return slopes, uncertain
        distances = np.sqrt(_squared(pivots))
        uphill = pivots * (1 / distances)
        levers = distances.repeat(counts)
        levers -= x * uphill.real.repeat(counts)
        levers -= y * uphill.imag.repeat(counts)
        caught = _first_maxima(levers / gaps, counts)
        lever, gap = levers[caught], gaps[caught]
        uncertain[rows[(lever <= _TINY) & (lever > gap)]] = True
        tilts = (gap - _TIE_BREAK) / np.maximum(lever, _TINY)
        steeper = slopes[rows] + tilts * uphill
        going = (lever > _TINY) & (_squared(steeper) <= STEEPEST**2)
        slopes[rows[going]] = steeper[going]
        levers *= tilts.repeat(counts)
        gaps -= levers
        np.maximum(gaps, _TIE_BREAK, out=gaps)
        new = x[caught] + 1j * y[caught]
        (first, pivots), second = _pivots(first, second, new), new
        going &= _squared(pivots) >= _TINY**2
    # The order of equal contacts can cost `lower_plank` more tips than here, and it may run out of them.
    uncertain[rows[going]] = True
    return slopes, uncertain


def _pivots(first: Complexes, second: Complexes, new: Complexes) -> tuple[Complexes, Complexes]:
    """Adds a contact. Returns the old contact that remains, and the new pivot: the spot nearest to 0."""
    one, two, three = (first.conj() * second).imag, (second.conj() * new).imag, (new.conj() * first).imag
    surrounded = (one * two > 0) & (two * three > 0) & (first != second)
    by_first, by_second = _nearest_to_origin(new, first), _nearest_to_origin(new, second)
    use_first = _squared(by_first) <= _squared(by_second)
    nearest = np.where(use_first, by_first, by_second)
    return np.where(nearest == new, new, np.where(use_first, first, second)), np.where(surrounded, 0, nearest)


def _nearest_to_origin(starts: Complexes, ends: Complexes) -> Complexes:
    steps = starts - ends
    shares = (steps.conj() * starts).real / np.maximum(_squared(steps), 1e-18)
    return np.asarray(starts - steps * np.minimum(np.maximum(shares, 0), 1))


def _squared(numbers: Complexes) -> Floats:
    """The squared lengths, which are much quicker than the lengths."""
    return np.asarray((numbers * numbers.conj()).real)


def _first_maxima(values: Floats, counts: Ints) -> Ints:
    """For each run of `counts` values, the index of its first largest value."""
    starts = counts.cumsum() - counts
    maxima = np.flatnonzero(values == np.maximum.reduceat(values, starts).repeat(counts))
    return np.asarray(maxima[np.searchsorted(maxima, starts)])
