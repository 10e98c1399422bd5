"""The start of a daily raft: a plank overhangs with a figure on it, and a heavier figure holds it down.

It is found by geometry alone, with no physics, so that every computer finds the same one.
"""

from __future__ import annotations

import cmath
import math
from itertools import product
from random import Random

from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses, Vec2, Vec3

_TRIES_FOR_A_FIGURE = 60
# In mm: the gap between pieces, how far inside a deck a weight acts, and how far the plank sticks out.
_GAP, _MARGIN, _LEAST_OVERHANG = 1.5, 6.0, 25.0


def random_start(kit: Kit, chance: Random) -> Poses:
    while True:
        # Only `random()` is promised to give the same numbers in every Python.
        order = sorted(kit.figure_ids, key=lambda _figure: chance.random())
        poses = _lever(kit, chance, *sorted(order[:2]))
        if poses and all(_add_to_deck(kit, chance, poses, figure) for figure in order[2:]):
            return poses


def _lever(kit: Kit, chance: Random, light: int, heavy: int) -> dict[int, Pose] | None:
    """A random plank with both figures, if it stands with and without the light one but needs the other."""
    length, width, thickness = kit.plank.size
    (x, y), yaw = _anywhere(kit, chance), _between(chance, 0, 360)
    # The plank is turned about the heavy figure, which stands on a deck.
    places = {heavy: -0.42 * length, light: _between(chance, 0.15 * length, 0.42 * length)}
    surface = kit.base.surface_at(x, y).turned((0, 0, 1), math.radians(yaw))
    plank = surface.moved_to(surface.to_world(-places[heavy], 0, thickness / 2))

    def is_carried(*figures: int) -> bool:
        moment = sum(kit.shape(figure).mass * places[figure] for figure in figures)
        u = moment / (kit.plank.mass + sum(kit.shape(figure).mass for figure in figures))
        around = (cmath.rect(_MARGIN, math.tau * step / 8) for step in range(8))
        return all(_is_on_deck(kit, plank.to_world(u + z.real, z.imag, -thickness / 2)) for z in around)

    underside = (
        plank.to_world(u * length / 40, v * (width / 2 + _GAP), 0) for u in range(-21, 22) for v in (-1, 0, 1)
    )
    if (
        kit.base.distance_outside(*plank.to_world(length / 2, 0, 0)[:2]) < _LEAST_OVERHANG
        or not (is_carried(heavy) and is_carried(heavy, light))
        or is_carried(light)
        or any(kit.base.top_at(a, b) > z for a, b, z in underside)
    ):
        return None
    poses = {kit.plank_ids[0]: plank}
    for figure, u in places.items():
        centre = plank.to_world(u, 0, thickness / 2 + kit.shape(figure).centre_height)
        poses[figure] = plank.moved_to(centre).turned((0, 0, 1), math.radians((yaw + 45) % 90 - 45 - yaw))
    return poses


def _add_to_deck(kit: Kit, chance: Random, poses: dict[int, Pose], figure: int) -> bool:
    """Stands the figure on a free spot, if it finds one."""
    shape = kit.shape(figure)
    for _try in range(_TRIES_FOR_A_FIGURE):
        pose = kit.standing_on_base(figure, *_anywhere(kit, chance))
        feet = product(*((-side / 2 - 1, side / 2 + 1) for side in shape.size[:2]))
        stands = all(_is_on_deck(kit, pose.to_world(u, v, -shape.centre_height)) for u, v in feet)
        if stands and all(_is_clear(kit, figure, pose, *other) for other in poses.items()):
            poses[figure] = pose
            return True
    return False


def _is_on_deck(kit: Kit, point: Vec3) -> bool:
    x, y, z = point
    return kit.base.distance_outside(x, y) < 0 and abs(kit.base.top_at(x, y) - z) < 0.01


def _is_clear(kit: Kit, figure: int, pose: Pose, piece: int, other: Pose) -> bool:
    u, v, _w = other.to_local(*pose.position)
    length, width, _height = kit.shape(piece).size
    gap = math.hypot(max(abs(u) - length / 2, 0), max(abs(v) - width / 2, 0))
    return gap >= math.hypot(*kit.shape(figure).size[:2]) / 2 + _GAP


def _anywhere(kit: Kit, chance: Random) -> Vec2:
    x, y = (_between(chance, -half, half) for half in kit.base.half_extent)
    return x, y


def _between(chance: Random, low: float, high: float) -> float:
    return round(low + (high - low) * chance.random(), 1)
