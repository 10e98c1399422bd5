"""The pose in which a move releases a piece, and whether that is legal. Rules, ghost and bots all use it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from boardgames.core.i18n import N_, _
from stacker.raft import geometry2d
from stacker.raft.base import BASE_ID
from stacker.raft.kit import Kind, Kit, PieceShape
from stacker.raft.moves import Lay, PutChest, Stand
from stacker.raft.pile_geometry import PileGeometry, geometry_of
from stacker.raft.plank_pose import PlankPose, lower_plank
from stacker.raft.pose import Pose, Poses, Vec2, Vec3
from stacker.raft.prisms import decks_of
from stacker.raft.state import State

# Resting pieces sink into each other by a few hundredths of a mm: nearer than this is touching.
TOUCH = 0.05
# Nails and cracks rise this far above their plank. That is less than a plank is thick, so that a plank
# above a covered one does not touch it.
MARK_HEIGHT = 0.25
# A figure or chest needs this much of the plank under it, in mm².
_LEAST_FOOT_AREA = 1.0
# A support patch of the ghost reaches as far as the gap below the plank stays under this.
_SHOWN_GAP = 0.6
# If a refused plank covers something this much higher than all its supports, no other stand is tried.
OUT_OF_REACH = 3.0
# Where along a held plank the figure is tried, as shares of its length, before the plank is refused.
_STAND_SHARES = (0.0, 0.3, -0.3)

OVER_WATER = N_("There is only water under the plank.")
NOT_ON_A_PLANK = N_("The plank must rest on another plank.")
ON_A_CHEST = N_("A plank may not rest on a chest.")
ON_A_FIGURE = N_("A plank may not rest on a figure.")
ON_A_NAIL = N_("Nothing may touch a nail.")
ON_A_CRACK = N_("Nothing may touch a crack.")
FIGURE_OFF_PLANK = N_("The figure must stand on your plank.")
CHEST_OFF_PLANK = N_("The chest must stand on your plank.")
CHEST_IN_THE_WAY = N_("A chest is in the way.")
FIGURE_IN_THE_WAY = N_("A figure is in the way.")
PLANK_IN_THE_WAY = N_("Another plank is in the way.")
RAFT_IN_THE_WAY = N_("The raft is in the way.")
OFF_THE_PLANK = (FIGURE_OFF_PLANK, CHEST_OFF_PLANK)
IN_THE_WAY = {
    Kind.BASE: RAFT_IN_THE_WAY,
    Kind.PLANK: PLANK_IN_THE_WAY,
    Kind.CHEST: CHEST_IN_THE_WAY,
    Kind.FIGURE: FIGURE_IN_THE_WAY,
}


@dataclass(frozen=True)
class Placement:
    """The poses of the pieces that a move releases, and the rule that it breaks."""

    poses: Poses
    # One of the texts above, untranslated; None if the move is legal.
    fault: str | None
    plank_pose: PlankPose | None = None


@dataclass(frozen=True)
class Ghost:
    """The preview of a move, with the rule that it breaks."""

    poses: Poses
    # As in `Placement`.
    fault: str | None
    # Convex patches on which the aimed piece rests.
    support: tuple[tuple[Vec3, ...], ...]
    # The pieces on the raft that are in its way.
    obstacles: tuple[int, ...] = ()

    @property
    def reason(self) -> str | None:
        """The fault, translated."""
        return self.fault and _(self.fault)


def place(state: State, move: Lay | Stand | PutChest) -> Placement:
    """Works out a move that suits the state's phase. An illegal spot gives poses too, with a `fault`."""
    if isinstance(move, Lay):
        return hold(state, move)[0]
    if isinstance(move, Stand):
        assert state.lay is not None
        return stand(state, state.lay, move)
    assert state.plank is not None
    return place_chest(state, state.poses[state.plank], move)


def ghost(state: State, move: Lay | Stand | PutChest) -> Ghost:
    placement = place(state, move)
    assert state.plank is not None and state.figure is not None
    if isinstance(move, Lay):
        support = support_patches(state.kit, placement.plank_pose) if placement.plank_pose else ()
    else:
        plank = placement.poses[state.plank] if isinstance(move, Stand) else state.poses[state.plank]
        shape = state.kit.shape(state.figure) if isinstance(move, Stand) else state.kit.chest
        top = math.copysign(state.kit.plank.size[2] / 2, plank.axes()[2][2])
        patch = tuple(plank.to_world(u, v, top) for u, v in _foot_on_plank(state, shape, move))
        support = (patch,) if len(patch) > 2 else ()
    return Ghost(placement.poses, placement.fault, support, _obstacles(state, move, placement))


def _obstacles(state: State, move: Lay | Stand | PutChest, placement: Placement) -> tuple[int, ...]:
    assert state.figure is not None
    if placement.plank_pose and placement.fault in (ON_A_CHEST, ON_A_FIGURE):
        return tuple(set(placement.plank_pose.owners[placement.plank_pose.gaps < -TOUCH].tolist()))
    if placement.fault not in IN_THE_WAY.values():
        return ()
    if isinstance(move, Lay):
        placement = stand(state, move, next(tried_stands(state)))
    piece = state.next_chest if isinstance(move, PutChest) else state.figure
    pile = geometry_of(state.kit, state.poses)
    bodies = pile.overlapped(state.kit.shape(piece), placement.poses[piece], TOUCH, ignore=state.plank)
    return tuple(body for body in bodies if body in state.poses)


def hold(state: State, lay: Lay) -> tuple[Placement, Stand | None]:
    """Returns the placement of the held plank alone, and a legal stand for the figure on it, or None.

    A lay is legal only if one of `tried_stands` is, so that the turn can always go on.
    """
    assert state.plank is not None and state.figure is not None
    first = None
    for spot in tried_stands(state):
        placement = stand(state, lay, spot)
        held = replace(placement, poses={state.plank: placement.poses[state.plank]})
        if held.fault is None:
            return held, spot
        first = first or held
        if _refused_for_any_stand(state.kit, held):
            break
    assert first is not None
    return first, None


def stand(state: State, lay: Lay, spot: Stand) -> Placement:
    """Places the plank at `lay` together with the figure at `spot`, whose weight decides the tilt."""
    assert state.plank is not None and state.figure is not None
    kit, pile = state.kit, geometry_of(state.kit, state.poses)
    figure = kit.shape(state.figure)
    thickness = kit.plank.size[2]
    plank_pose = lower_plank(pile, lay, centre_of_mass(kit.plank, figure, spot))
    plank = (
        plank_pose.pose if plank_pose else Pose.level(lay.x, lay.y, pile_top(pile) + thickness / 2, lay.yaw)
    )
    pose = pose_on_plank(plank, thickness, figure, spot)
    fault = _plank_fault(state, pile, plank_pose) or _piece_fault(state, pile, plank, figure, pose, spot)
    return Placement({state.plank: plank, state.figure: pose}, fault, plank_pose)


def centre_of_mass(plank: PieceShape, figure: PieceShape, spot: Stand) -> Vec3:
    """The centre of mass of a plank with a figure standing on it, in the plank's frame."""
    length, width, thickness = plank.size
    share = figure.mass / (figure.mass + plank.mass)
    u, v = (min(max(value, -side / 2), side / 2) for value, side in ((spot.u, length), (spot.v, width)))
    return u * share, v * share, (figure.centre_height + thickness / 2) * share


def place_chest(state: State, plank: Pose, spot: PutChest) -> Placement:
    kit = state.kit
    pose = pose_on_plank(plank, kit.plank.size[2], kit.chest, spot)
    fault = _piece_fault(state, geometry_of(kit, state.poses), plank, kit.chest, pose, spot)
    return Placement({state.next_chest: pose}, fault)


def pose_on_plank(plank: Pose, thickness: float, shape: PieceShape, spot: Stand | PutChest) -> Pose:
    """The pose of a piece that stands at `spot`, on whichever side of the plank is up."""
    side = math.copysign(1.0, plank.axes()[2][2])
    pose = plank.moved_to(plank.to_world(spot.u, spot.v, side * (thickness / 2 + shape.centre_height)))
    pose = pose.turned((0, 0, 1), math.radians(spot.yaw))
    return pose if side > 0 else pose.turned((1, 0, 0), math.pi)


def pile_top(pile: PileGeometry) -> float:
    """The z of the top of the highest plank, taken at its middle, or of the base if that is higher."""
    tops = (pile.poses[plank].z + pile.kit.plank.size[2] / 2 for plank in pile.planks)
    return max((pile.base_top, *tops))


def touched_mark(state: State, shape: PieceShape, spot: Stand | PutChest) -> str | None:
    """ON_A_NAIL or ON_A_CRACK if a piece at `spot` would touch that mark of this turn's plank, or None."""
    assert state.plank is not None
    kit, marks = state.kit, state.kit.marks[state.plank]
    zones = [(nail, nail, kit.nail_radius, ON_A_NAIL) for nail in marks.nails if state.advanced.nails]
    if state.advanced.cracks:
        zones.append((*marks.crack, kit.crack_radius, ON_A_CRACK))
    cos, sin = math.cos(math.radians(spot.yaw)), math.sin(math.radians(spot.yaw))
    left, right = shape.foot

    def from_foot(point: Vec2) -> Vec2:
        u, v = point[0] - spot.u, point[1] - spot.v
        return u * cos + v * sin - (left + right) / 2, v * cos - u * sin

    for start, end, radius, fault in zones:
        half = ((right - left) / 2, shape.size[1] / 2)
        if geometry2d.segment_box_distance(from_foot(start), from_foot(end), half) < radius:
            return fault
    return None


def tried_stands(state: State) -> Iterator[Stand]:
    """The stands that `hold` tries: near the plank's middle and towards each end, clear of its marks."""
    assert state.figure is not None
    length, width, _thickness = state.kit.plank.size
    figure = state.kit.shape(state.figure)
    for share in _STAND_SHARES:
        spots = (
            Stand(round(share * length + step * sign, 2), round(across * width, 2), yaw)
            for across in (0.0, 0.25, -0.25)
            for step in range(0, int(length / 3), 2)
            for sign in (1, -1)
            for yaw in (0.0, 90.0)
        )
        yield next((spot for spot in spots if not touched_mark(state, figure, spot)), Stand(0.0, 0.0, 0.0))


def _refused_for_any_stand(kit: Kit, held: Placement) -> bool:
    if held.plank_pose is None:
        return True
    heights, owners = held.plank_pose.points[:, 2], held.plank_pose.owners
    if held.fault == NOT_ON_A_PLANK and not kit.are(owners, Kind.PLANK).any():
        return True
    return bool(heights.max() > heights[kit.are(owners, Kind.BASE, Kind.PLANK)].max() + OUT_OF_REACH)


def _plank_fault(state: State, pile: PileGeometry, plank_pose: PlankPose | None) -> str | None:
    if plank_pose is None:
        return OVER_WATER
    if plank_pose.gaps.min() < -TOUCH:
        return ON_A_FIGURE if state.kit.is_figure(plank_pose.owners[plank_pose.gaps.argmin()]) else ON_A_CHEST
    touched = plank_pose.owners[plank_pose.gaps < TOUCH]
    if pile.planks and not state.kit.are(touched, Kind.PLANK).any():
        return NOT_ON_A_PLANK
    if state.advanced.nails and _covers_mark(pile, plank_pose.pose, nails=True):
        return ON_A_NAIL
    if state.advanced.cracks and _covers_mark(pile, plank_pose.pose, nails=False):
        return ON_A_CRACK
    return None


def _covers_mark(pile: PileGeometry, plank: Pose, nails: bool) -> bool:
    lines, radius = pile.marks(nails)
    length, width, thickness = pile.kit.plank.size
    half = (length / 2, width / 2)
    local = (lines - plank.position) @ np.array(plank.axes()).T
    local[..., 2] = -local[..., 2] - thickness / 2 - MARK_HEIGHT
    reach = np.array((half[0] + radius, half[1] + radius, 0.0))
    beside = (local > reach).all(axis=1).any(axis=1) | (local[..., :2] < -reach[:2]).all(axis=1).any(axis=1)
    for line in local[~beside].tolist():
        close = geometry2d.clip(line, [end[2] for end in line])
        start, end = min(close), max(close)
        if geometry2d.segment_box_distance((start[0], start[1]), (end[0], end[1]), half) < radius:
            return True
    return False


def _piece_fault(
    state: State, pile: PileGeometry, plank: Pose, shape: PieceShape, pose: Pose, spot: Stand | PutChest
) -> str | None:
    length, width, _thickness = state.kit.plank.size
    well_inside = abs(spot.u) < length / 2 and abs(spot.v) < width / 2
    if not well_inside and geometry2d.area(_foot_on_plank(state, shape, spot)) < _LEAST_FOOT_AREA:
        return FIGURE_OFF_PLANK if isinstance(spot, Stand) else CHEST_OFF_PLANK
    obstacle = pile.obstacle(shape, pose, TOUCH, ignore=state.plank)
    if obstacle is None:
        return touched_mark(state, shape, spot) if plank.axes()[2][2] > 0 else None
    return IN_THE_WAY[state.kit.kind(obstacle)]


def _foot_on_plank(state: State, shape: PieceShape, spot: Stand | PutChest) -> list[Vec2]:
    """The part of a piece's foot that is on the plank, in the plank's frame."""
    length, width, _thickness = state.kit.plank.size
    (left, right), yaw = shape.foot, math.radians(spot.yaw)
    u, v = spot.u + (left + right) / 2 * math.cos(yaw), spot.v + (left + right) / 2 * math.sin(yaw)
    foot = geometry2d.rectangle(u, v, spot.yaw, (right - left) / 2, shape.size[1] / 2)
    return [(corner[0], corner[1]) for corner in geometry2d.clip_to_box(foot, (length / 2, width / 2))]


def support_patches(kit: Kit, plank: PlankPose) -> tuple[tuple[Vec3, ...], ...]:
    patches = []
    for points in _touched_supports(kit, plank):
        outline = geometry2d.hull(points)
        close = geometry2d.clip(outline, [corner[3] - _SHOWN_GAP for corner in outline])
        if len(close) > 2:
            patches.append(tuple((x, y, z) for x, y, z, _gap in close))
    return tuple(patches)


def _touched_supports(kit: Kit, plank: PlankPose) -> Iterator[list[list[float]]]:
    """For each plank and each deck that it touches, the corners under it as x, y, z and gap."""
    touching = (plank.gaps < TOUCH) & kit.are(plank.owners, Kind.BASE, Kind.PLANK)
    for owner in sorted(set(plank.owners[touching].tolist())):
        points = np.column_stack((plank.points, plank.gaps))[plank.owners == owner].tolist()
        if owner != BASE_ID:
            yield points
            continue
        for deck in decks_of(kit.base):
            on_deck = [point for point in points if deck.distance_from_top(point[:3]) < TOUCH]
            if any(gap < TOUCH for _x, _y, _z, gap in on_deck):
                yield on_deck
