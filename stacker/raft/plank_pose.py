"""The pose of a plank that is lowered onto the pile: level until it touches, then tilted by its weight.

`plank_batch` does the same for many planks at once, so a change here must be made there too.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from stacker.raft.geometry2d import share_along, signed_double_area
from stacker.raft.kit import Kit
from stacker.raft.moves import Lay
from stacker.raft.pile_geometry import PileGeometry
from stacker.raft.pose import Pose, Vec2, Vec3
from stacker.raft.solids import Floats, Ints

# A plank tilts by at most 25°, just short of where it would slide. The physics decides what happens beyond.
STEEPEST = math.tan(math.radians(25))
# The footprint is this many mm smaller on each side, so that edges that only just meet carry nothing.
_INSET = 0.02
# Tilting shortens the footprint and shifts the weight, so the slope is worked out again, in at most this
# many passes, until it changes by less than the tolerance.
MOST_PASSES, SLOPE_TOLERANCE = 3, 0.004
# The most times that a plank tips from one contact to the next in one pass.
MOST_TIPS = 24


@dataclass(frozen=True, eq=False)
class PlankPose:
    pose: Pose
    # The corners of the faces within the plank's footprint, their bodies' ids, and their depth below its
    # underside. A negative gap means that the plank would pass through that body.
    points: Floats
    owners: Ints
    gaps: Floats
    # The x and y of the centre of mass of plank and load.
    weight: Vec2


def footprint_size(kit: Kit) -> Vec3:
    length, width, thickness = kit.plank.size
    return length - 2 * _INSET, width - 2 * _INSET, thickness


def lower_plank(pile: PileGeometry, lay: Lay, centre: Vec3 = (0.0, 0.0, 0.0)) -> PlankPose | None:
    """Returns how a plank would rest at `lay`, or None if there is neither base nor plank under it.

    `centre` is the centre of mass of plank and load, in the plank's frame. Chests and figures carry nothing.
    """
    size, thickness = footprint_size(pile.kit), pile.kit.plank.size[2]
    pose, slope, result = Pose.level(lay.x, lay.y, 0.0, lay.yaw), (0.0, 0.0), None
    for attempt in range(MOST_PASSES + 1):
        points, owners = pile.faces.under(pose, size)
        supports = pile.is_support(owners)
        if not supports.any():
            break
        x, y, _z = pose.to_world(*centre)
        offsets = points - (lay.x, lay.y, 0.0)
        before = slope
        if attempt < MOST_PASSES:
            slope = _resting_slope(offsets[supports], (x - lay.x, y - lay.y))
        heights = offsets @ (-slope[0], -slope[1], 1.0)
        height = float(heights[supports].max())
        pose = _pose(lay, height, slope, thickness)
        result = PlankPose(pose, points, owners, height - heights, (x, y))
        if math.dist(before, slope) < SLOPE_TOLERANCE:
            break
    return result


def _resting_slope(points: Floats, weight: Vec2) -> Vec2:
    """Returns the slope along x and y of a plane that is laid level on `points` and tipped by `weight`.

    It tips about its contacts until they surround the weight. It stays as it is if no further point would
    catch it, or only at too steep a slope.
    """
    offsets = points[:, :2] - weight
    gaps = points[:, 2].max() - points[:, 2]
    touching: list[Vec2] = [tuple(offsets[gaps.argmin()].tolist())]
    slope = (0.0, 0.0)
    for _ in range(MOST_TIPS):
        touching, (x, y) = _pivot(touching)
        distance = math.hypot(x, y)
        if distance < 1e-6:
            break
        down = (-x / distance, -y / distance)
        levers = offsets @ down + distance
        # Among points that touch already, the furthest comes first.
        tilts = np.where(levers > 1e-6, (gaps + 1e-9) / np.maximum(levers, 1e-6), np.inf)
        caught = int(tilts.argmin())
        if tilts[caught] == np.inf:
            break
        tilt = max(float(gaps[caught] / levers[caught]), 0.0)
        steeper = (slope[0] - tilt * down[0], slope[1] - tilt * down[1])
        if math.hypot(*steeper) > STEEPEST:
            break
        slope, gaps = steeper, np.maximum(gaps - tilt * levers, 0.0)
        touching.append(tuple(offsets[caught].tolist()))
    return slope


def _pivot(touching: list[Vec2]) -> tuple[list[Vec2], Vec2]:
    """Finds the spot nearest to the origin in the hull of up to three points. Returns its corners, and it."""
    origin = (0.0, 0.0)
    if len(touching) == 1:
        return touching, touching[0]
    if len(touching) == 3:
        areas = [signed_double_area(touching[index - 1], touching[index], origin) for index in range(3)]
        if min(areas) > 0 or max(areas) < 0:
            return touching, origin
    choices = []
    for a, b in combinations(touching, 2):
        share = share_along(a, b, origin)
        place = (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
        choices.append(([a] if share == 0 else [b] if share == 1 else [a, b], place))
    return min(choices, key=lambda choice: math.hypot(*choice[1]))


def _pose(lay: Lay, height: float, slope: Vec2, thickness: float) -> Pose:
    """The plank whose underside is `height` high below its middle, and rises by `slope` along x and y."""
    cos, sin = math.cos(math.radians(lay.yaw)), math.sin(math.radians(lay.yaw))
    along, across = slope[0] * cos + slope[1] * sin, slope[1] * cos - slope[0] * sin
    z = height + thickness / 2 * math.hypot(1, *slope)
    pitched = Pose.level(lay.x, lay.y, z, lay.yaw).turned((0, 1, 0), -math.atan(along))
    return pitched.turned((1, 0, 0), math.atan2(across, math.hypot(1, along)))
