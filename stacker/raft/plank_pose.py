"""How a plank lies when it is lowered onto the raft: level until it touches, then rolled by its load."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from stacker.raft.geometry2d import share_along, turn
from stacker.raft.moves import Lay
from stacker.raft.pieces import CHESTS, Pose, Vec2, Vec3
from stacker.raft.pile_geometry import PileGeometry
from stacker.raft.solids import Floats, Ints

# The hand follows a plank this far (25°), just short of where it would slide; past that it lets it tip.
STEEPEST = math.tan(math.radians(25))
# Edges that only graze each other bear nothing.
_GRAZE = 0.02
# Tilting shortens the plank's shadow and shifts its load; a change of slope below this does neither.
_SETTLED = 0.004
_PASSES = 3
_ROLLS = 24


@dataclass(frozen=True, eq=False)
class PlankPose:
    pose: Pose
    # The corners of all that is under the plank, whose they are, and how far each is below the underside.
    points: Floats
    owners: Ints
    gaps: Floats
    # Where the weight of plank and load bears, seen from above.
    weight: Vec2


def lower_plank(pile: PileGeometry, lay: Lay, centre: Vec3 = (0.0, 0.0, 0.0)) -> PlankPose | None:
    """`centre` is the centre of mass of plank and load, in the plank's frame. None over open water."""
    length, width, thickness = pile.kit.plank.size
    size = (length - 2 * _GRAZE, width - 2 * _GRAZE, thickness)
    pose, slope, lying = Pose.level(lay.x, lay.y, 0.0, lay.yaw), (0.0, 0.0), None
    for attempt in range(_PASSES + 1):
        points, owners = pile.faces.under(pose, size)
        bearing = owners < CHESTS.start
        if not bearing.any():
            break
        x, y, _z = pose.to_world(*centre)
        offsets = points - (lay.x, lay.y, 0.0)
        before = slope
        if attempt < _PASSES:
            slope = _roll(offsets[bearing], (x - lay.x, y - lay.y))
        heights = offsets @ (-slope[0], -slope[1], 1.0)
        height = float(heights[bearing].max())
        pose = _pose(lay, height, slope, thickness)
        lying = PlankPose(pose, points, owners, height - heights, (x, y))
        if math.dist(before, slope) < _SETTLED:
            break
    return lying


def _roll(points: Floats, weight: Vec2) -> Vec2:
    """The slope of the lowest plane under `weight` that has no point above it."""
    flat = points[:, :2] - weight
    gaps = points[:, 2].max() - points[:, 2]
    touching: list[Vec2] = [tuple(flat[gaps.argmin()].tolist())]
    slope = (0.0, 0.0)
    for _ in range(_ROLLS):
        touching, (x, y) = _pivot(touching)
        distance = math.hypot(x, y)
        if distance < 1e-6:
            break
        down = (-x / distance, -y / distance)
        levers = flat @ down + distance
        # Among points that touch already, the furthest comes first.
        falls = np.where(levers > 1e-6, (gaps + 1e-9) / np.maximum(levers, 1e-6), np.inf)
        caught = int(falls.argmin())
        if falls[caught] == np.inf:
            break
        fall = max(float(gaps[caught] / levers[caught]), 0.0)
        steeper = (slope[0] - fall * down[0], slope[1] - fall * down[1])
        if math.hypot(*steeper) > STEEPEST:
            break
        slope, gaps = steeper, np.maximum(gaps - fall * levers, 0.0)
        touching.append(tuple(flat[caught].tolist()))
    return slope


def _pivot(touching: list[Vec2]) -> tuple[list[Vec2], Vec2]:
    """The place between up to three points that is nearest to the origin, and the points that make it."""
    origin = (0.0, 0.0)
    if len(touching) == 1:
        return touching, touching[0]
    if len(touching) == 3:
        turns = [turn(touching[index - 1], touching[index], origin) for index in range(3)]
        if min(turns) > 0 or max(turns) < 0:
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
