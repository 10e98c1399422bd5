"""Where spare planks and fallen figures float. Each piece has its own place, so the sea never reshuffles."""

from __future__ import annotations

import math
from functools import lru_cache
from random import Random

import numpy as np

from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Vec2
from stacker.view.scene3d.camera import HOME_YAW, home_yaw

# Clear of the water's surface and of the foam on it, so that nothing flickers.
_FLOAT_HEIGHT_MM = 0.7
# Beside the base, where the home view shows them, in multiples of its half extent plus a margin.
_FIGURE_SPOTS = ((0.68, -1.1), (-1.0, 0.8), (-1.0, 0.05), (1.12, 0.0), (1.08, -0.85))


def floating_pose(kit: Kit, piece: int, x: float, y: float, yaw: float) -> Pose:
    """The pose of a piece afloat at x, y. A plank lies upside down, a figure on its back, a chest low."""
    water = kit.base.water_level
    if kit.is_plank(piece):
        height = water + _FLOAT_HEIGHT_MM + kit.plank.size[2] + piece * 0.004
        return Pose.level(x, y, height, yaw).turned((1, 0, 0), math.pi)
    if kit.is_figure(piece):
        return Pose.level(x, y, water, yaw).turned((1, 0, 0), -1.25)
    return Pose.level(x, y, water + 1.0, yaw).turned((1, 0, 0), 0.2)


def sea_slots(kit: Kit) -> dict[int, Pose]:
    half_x, half_y = kit.base.half_extent
    scattered = _scatter(len(kit.plank_ids), kit.base.half_extent, kit.plank.size[:2])
    places = dict(zip(kit.plank_ids, scattered, strict=True))
    side = math.copysign(1.0, home_yaw(kit) * HOME_YAW)
    for piece, (x, y) in zip(kit.figure_ids, _FIGURE_SPOTS, strict=True):
        places[piece] = (side * x * (half_x + 34), y * (half_y + 30), side * (-20.0 + 25 * x))
    return {piece: floating_pose(kit, piece, *place) for piece, place in places.items()}


@lru_cache(maxsize=4)
def _scatter(count: int, half_extent: Vec2, plank: Vec2) -> list[tuple[float, float, float]]:
    """Returns x, y and yaw for each plank, trying random places ever further out until it has room."""
    rng = Random(11)
    along = np.linspace(-plank[0] / 2, plank[0] / 2, 7)[:, None]
    clear_of_base = np.array(half_extent) + 52
    taken = np.full((1, 2), 1e6)
    places: list[tuple[float, float, float]] = []
    radius = 2 * max(half_extent)
    while len(places) < count:
        radius += 0.45
        bearing = rng.uniform(0, math.tau)
        yaw = bearing + math.pi / 2 + rng.uniform(-0.9, 0.9)
        x, y = radius * math.cos(bearing), radius * math.sin(bearing)
        centre_line = (x, y) + along * (math.cos(yaw), math.sin(yaw))
        clearance = np.linalg.norm(centre_line[:, None] - taken, axis=2).min()
        if clearance > plank[1] + 30 and (np.abs(centre_line) > clear_of_base).any(axis=1).all():
            places.append((x, y, math.degrees(yaw)))
            taken = np.vstack([taken, centre_line])
    return places
