"""The poses and ripples to draw in one frame, computed from a state or from a time in a move's outcome."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from stacker.raft.kit import Kit
from stacker.raft.outcome import Outcome, Splash
from stacker.raft.pose import Pose, Poses, Vec3
from stacker.raft.state import State
from stacker.view.figures.gestures import Gesture, gestures_at
from stacker.view.scene3d.sea_slots import floating_pose, sea_slots

RIPPLE_SECONDS = 1.7
_TIP_OVER_SECONDS = 0.7


class Ripple(NamedTuple):
    x: float
    y: float
    # From 0 to 1.
    age: float
    size: float


@dataclass(frozen=True)
class SceneFrame:
    """A piece with no pose is not drawn."""

    poses: Poses
    ripples: tuple[Ripple, ...] = ()
    gestures: Mapping[int, Gesture] = field(default_factory=dict)
    # The seconds that pace the figures in the sea. With None, no limb swings to and fro.
    clock: float | None = None

    def plus(self, poses: Poses) -> SceneFrame:
        """A copy with these poses added or replaced."""
        return replace(self, poses={**self.poses, **poses})


def frame_at_rest(state: State) -> SceneFrame:
    """The frame for a state: the pile and what floats in the sea. Pieces in hand are left out."""
    return SceneFrame({**sea_poses(state), **state.poses})


def frame_during_move(
    before: State, outcome: Outcome, seconds: float, lifted: int | None = None
) -> SceneFrame:
    """The frame `seconds` after the release, or after the figure `lifted` was taken away.

    Fallen pieces float where they fell.
    """
    poses = {**sea_poses(before), **before.poses, **outcome.released, **outcome.track.poses_at(seconds)}
    if lifted is not None:
        poses.pop(lifted, None)
    ripples = []
    for splash in outcome.fallen:
        since = seconds - splash.seconds
        if since >= 0:
            poses[splash.piece] = _pose_after_splash(before.kit, splash, since)
            ripples += _ripples(before.kit, splash, since)
    return SceneFrame(poses, tuple(ripples), gestures_at(before, outcome, seconds))


def sea_poses(state: State, more: tuple[int, ...] = ()) -> dict[int, Pose]:
    """The poses of the planks and figures in the sea, and the sea slots of the pieces in `more`."""
    places = _cached_sea_slots(_KitIdentity(state.kit))
    return {piece: places[piece] for piece in (*state.sea_planks, *state.sea_figures, *more)}


def interpolate_pose(start: Pose, end: Pose, share: float) -> Pose:
    """The pose `share` of the way from `start` to `end`."""
    sign = math.copysign(1, sum(a * b for a, b in zip(start[3:], end[3:], strict=True)))
    quaternion = [a + (sign * b - a) * share for a, b in zip(start[3:], end[3:], strict=True)]
    length = math.hypot(*quaternion)
    place = (a + (b - a) * share for a, b in zip(start[:3], end[:3], strict=True))
    return Pose(*place, *(part / length for part in quaternion))


def ease(share: float) -> float:
    """Smoothstep: maps 0 to 1 onto a curve that starts and ends slowly."""
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def _pose_after_splash(kit: Kit, splash: Splash, since: float) -> Pose:
    """The pose `since` seconds after a splash: the piece dips, tips over and drifts clear of the base."""
    piece, _seconds, pose = splash
    along = pose.axes()[0]
    yaw = math.atan2(along[1], along[0])
    x, y = _drift_target(kit, piece, pose.position, yaw)
    target = floating_pose(kit, piece, x, y, math.degrees(yaw))
    if kit.is_plank(piece) and pose.axes()[2][2] > 0:
        target = target.turned((1, 0, 0), math.pi)
    share = min(since / _TIP_OVER_SECONDS, 1.0)
    now = interpolate_pose(pose, target, 1 - (1 - share) ** 2)
    plunge = (4.0 if kit.is_plank(piece) else 12.0) * math.sin(share * math.pi) * (1 - share)
    bob = 0.0 if kit.is_plank(piece) else math.sin(since * 7) * math.exp(-since * 1.5)
    return now.moved_to((now.x, now.y, now.z - plunge - bob))


def _drift_target(kit: Kit, piece: int, place: Vec3, yaw: float) -> tuple[float, float]:
    """The x and y at which a piece that splashed at `place` floats clear of the base's bounds."""
    length, width, height = kit.shape(piece).size
    width = width if kit.is_plank(piece) else max(width, height)
    cosine, sine = abs(math.cos(yaw)), abs(math.sin(yaw))
    half_x, half_y = kit.base.half_extent
    clear_x = (2 * half_x + length * cosine + width * sine) / 2 + 2
    clear_y = (2 * half_y + length * sine + width * cosine) / 2 + 2
    x, y, _z = place
    if abs(x) - half_x > abs(y) - half_y:
        return math.copysign(max(abs(x) + 4, clear_x), x), y
    return x, math.copysign(max(abs(y) + 4, clear_y), y)


def _ripples(kit: Kit, splash: Splash, since: float) -> list[Ripple]:
    piece, _seconds, pose = splash
    if kit.is_plank(piece):
        # The lower end dips in first, and then the rest slaps down.
        reach = -math.copysign(kit.plank.size[0] / 2, pose.axes()[0][2])
        flat = _pose_after_splash(kit, splash, _TIP_OVER_SECONDS)
        hits = [(pose.to_world(reach * 0.9, 0, 0), since, 24.0), (flat.position, since - 0.35, 33.0)]
    elif kit.is_chest(piece):
        hits = [(pose.position, since, 22.0)]
    else:
        # The heavier it is the higher the splash, and then it thrashes about.
        afloat = _pose_after_splash(kit, splash, _TIP_OVER_SECONDS)
        hits = [(pose.position, since, 28 + 2 * kit.shape(piece).mass)]
        hits += [(afloat.to_world(x, 0, 6), since - delay, 13.0) for x, delay in ((-9, 0.5), (9, 0.68))]
    return [
        Ripple(x, y, age / RIPPLE_SECONDS, size)
        for (x, y, _z), age, size in hits
        if 0 <= age < RIPPLE_SECONDS
    ]


class _KitIdentity:
    """Keys a cache by identity: hashing a whole kit in every frame would be slow."""

    def __init__(self, kit: Kit) -> None:
        self.kit = kit

    def __hash__(self) -> int:
        return id(self.kit)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _KitIdentity) and other.kit is self.kit


@lru_cache(maxsize=2)
def _cached_sea_slots(identity: _KitIdentity) -> dict[int, Pose]:
    return sea_slots(identity.kit)
