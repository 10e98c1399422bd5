"""Where the editor lets go of a piece. No rule of a turn applies: a piece only needs support and room."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from boardgames.core.i18n import N_
from stacker.raft import placing
from stacker.raft.kit import Kit, PieceShape
from stacker.raft.moves import Lay, Stand
from stacker.raft.pile_geometry import PileGeometry, geometry_of
from stacker.raft.placing import TOUCH, Ghost
from stacker.raft.plank_pose import lower_plank
from stacker.raft.pose import Pose, Poses, Vec3

OVER_WATER = N_("There is only water here.")
OFF_THE_HELD_PLANK = N_("The weight must stand on the plank in your hand.")
UNSUPPORTED = (OVER_WATER, OFF_THE_HELD_PLANK, placing.OVER_WATER)
# A foot that meets the edge of a higher plank is raised onto it, by at most this many mm.
_HIGHEST_STEP = 2.0


def ghost(kit: Kit, poses: Poses, piece: int, spot: Lay) -> Ghost:
    """`piece` over the x and y of `spot`, on the highest plank there or on the base."""
    pile = geometry_of(kit, poses)
    return _plank(pile, piece, spot) if kit.is_plank(piece) else _standing(pile, piece, spot)


def weighted_ghost(kit: Kit, poses: Poses, plank: int, lay: Lay, weight: int, spot: Lay) -> Ghost:
    """A held plank with a figure or a chest on it, whose weight decides the tilt as it does in a turn."""
    pile, shape = geometry_of(kit, poses), kit.shape(weight)
    length, width, thickness = kit.plank.size
    held = _plank(pile, plank, lay).poses[plank]
    up = held.axes()[2]
    z = held.z + (thickness / 2 - up[0] * (spot.x - held.x) - up[1] * (spot.y - held.y)) / up[2]
    u, v, _w = held.to_local(spot.x, spot.y, z)
    stand = Stand(u, v, spot.yaw - lay.yaw)
    loaded = _plank(pile, plank, lay, placing.centre_of_mass(kit.plank, shape, stand))
    pose = placing.pose_on_plank(loaded.poses[plank], thickness, shape, stand)
    both = replace(loaded, poses={**loaded.poses, weight: pose}, support=())
    if abs(u) > length / 2 or abs(v) > width / 2:
        return replace(both, fault=OFF_THE_HELD_PLANK)
    return both if both.fault else _checked_for_room(pile, both, weight)


def yaw_of(pose: Pose) -> float:
    along = pose.axes()[0]
    return round(math.degrees(math.atan2(along[1], along[0])), 2)


def _plank(pile: PileGeometry, plank: int, lay: Lay, centre: Vec3 = (0.0, 0.0, 0.0)) -> Ghost:
    kit, lowered = pile.kit, lower_plank(pile, lay, centre)
    if lowered is None:
        level = Pose.level(lay.x, lay.y, placing.pile_top(pile) + kit.plank.size[2] / 2, lay.yaw)
        return Ghost({plank: level}, placing.OVER_WATER, ())
    obstacles = tuple(dict.fromkeys(lowered.owners[lowered.gaps < -TOUCH].tolist()))
    fault = placing.IN_THE_WAY[kit.kind(obstacles[0])] if obstacles else None
    return Ghost({plank: lowered.pose}, fault, placing.support_patches(kit, lowered), obstacles)


def _standing(pile: PileGeometry, piece: int, spot: Lay) -> Ghost:
    faces, shape = pile.support_faces, pile.kit.shape(piece)
    heights = faces.heights_at(np.array([(spot.x, spot.y)]))[:, 0]
    if not np.isfinite(heights.max()):
        level = shape.standing(spot.x, spot.y, placing.pile_top(pile), spot.yaw)
        return Ghost({piece: level}, OVER_WATER, ())
    slope_x, slope_y, _offset = faces.planes[heights.argmax()].tolist()
    surface = Pose(spot.x, spot.y, float(heights.max())).turned((0, 1, 0), -math.atan(slope_x))
    surface = surface.turned((1, 0, 0), math.atan2(slope_y, math.hypot(1, slope_x)))
    surface = surface.turned((0, 0, 1), math.radians(spot.yaw))
    centre = surface.to_world(0, 0, shape.centre_height + _step_under(pile, shape, surface))
    return _checked_for_room(pile, Ghost({piece: surface.moved_to(centre)}, None, ()), piece)


def _step_under(pile: PileGeometry, shape: PieceShape, surface: Pose) -> float:
    """How far the planks under a piece's foot rise above the surface under its middle."""
    left, right = shape.foot
    foot = surface.moved_to(surface.to_world((left + right) / 2, 0, 0))
    points, _owners = pile.support_faces.under(foot, (right - left, shape.size[1], 0.0))
    rises = (points - surface.position) @ surface.axes()[2]
    return float(rises[rises < _HIGHEST_STEP].max(initial=0.0))


def _checked_for_room(pile: PileGeometry, free: Ghost, piece: int) -> Ghost:
    bodies = list(pile.overlapped(pile.kit.shape(piece), free.poses[piece], TOUCH))
    if not bodies:
        return free
    pieces = tuple(body for body in bodies if body in pile.poses)
    return replace(free, fault=placing.IN_THE_WAY[pile.kit.kind(bodies[0])], obstacles=pieces)
