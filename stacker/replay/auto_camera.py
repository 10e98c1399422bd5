"""The automatic camera of a replay. Its pose depends only on the time, so seeking and playing agree."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from stacker.raft.base import Block
from stacker.raft.kit import Kit
from stacker.raft.pose import Vec2, Vec3
from stacker.replay.loads_at_time import recorded_poses
from stacker.replay.poses_at_time import LIFT_HEIGHT_MM
from stacker.replay.timeline import TimedMove, Timeline, cached_per_move
from stacker.view.scene3d.camera import (
    HOME_YAW,
    TAN_HALF_FOV,
    CameraPose,
    bounding_points,
    fit_camera,
    home_yaw,
)
from stacker.view.scene3d.scene_frame import ease

_PLAY_PITCH, _FALL_PITCH, _CLOSE_PITCH = 33.0, 22.0, 52.0
_GLIDE_SECONDS = 1.0
# Degrees from the direction of a fall: 90 shows the lever best, and 0 the splash.
_IDEAL_FALL_ANGLE = 62.0
_YAWS = tuple(HOME_YAW + 15 * step for step in range(-12, 12))
_SPLASH_MM = 18.0
# The falling pieces are kept in view at this many times during a fall.
_FALL_SAMPLES = 6


@dataclass(frozen=True)
class FreeArea:
    """The part of the picture that no panel covers, into which the camera fits the scene."""

    aspect: float
    # Shares of the picture's width and height.
    fill: Vec2 = (0.86, 0.8)
    # How far the area lies above the middle, as a share of the height.
    shift_up: float = 0.0
    # Shows only the pile, from above, because the X-ray's lines lie flat in the planks.
    close_up: bool = False
    # How far the area lies to the right of the middle, also as a share of the height.
    shift_right: float = 0.0

    def fit(self, points: list[Vec3], yaw: float, pitch: float) -> CameraPose:
        """The camera pose at these angles that makes `points` fill the area."""
        camera_pose = fit_camera(points, self.aspect, yaw, pitch, self.fill)
        height = 2 * TAN_HALF_FOV * camera_pose.distance
        x, y, z = (
            place - height * self.shift_up * up - height * self.shift_right * right
            for place, right, up in zip(camera_pose.focus, *camera_pose.axes[:2], strict=True)
        )
        return replace(camera_pose, focus=(x, y, z))


def camera_at(timeline: Timeline, seconds: float, area: FreeArea, jump: bool = False) -> CameraPose:
    """The camera pose at this time. Between turns it glides, or with `jump` changes at once."""
    turn = timeline.turn_at(seconds)
    if turn is None:
        state = timeline.last_state
        return area.fit(bounding_points(state.kit, state.poses), home_yaw(state.kit), _PLAY_PITCH)
    camera_pose = _turn_camera(turn.timed_moves[-1], area)
    earlier = timeline.turn_at(turn.start - 1e-6)
    share = (seconds - turn.start) / _GLIDE_SECONDS
    if jump or earlier is None or earlier is turn or share >= 1:
        return camera_pose
    return _turn_camera(earlier.timed_moves[-1], area).towards(camera_pose, ease(share))


@cached_per_move
def _turn_camera(last_move: TimedMove, area: FreeArea) -> CameraPose:
    if last_move.outcome.fallen:
        return fall_camera(last_move, area)
    kit = last_move.before.kit
    points = bounding_points(kit, last_move.after.poses)
    if area.close_up:
        return area.fit(_above_deck(points), home_yaw(kit), _CLOSE_PITCH)
    reach = kit.base.half_extent[0] + kit.plank.size[0] / 4
    tallest = kit.base.highest + max(figure.size[2] for figure in kit.figures)
    points += [(reach, 0.0, 0.0), (0.0, 0.0, LIFT_HEIGHT_MM + tallest)]
    # Mirrored, so that the base stays in the middle.
    return area.fit([*points, *((-x, -y, z) for x, y, z in points)], home_yaw(kit), _PLAY_PITCH)


@cached_per_move
def fall_camera(timed_move: TimedMove, area: FreeArea) -> CameraPose:
    """A camera pose that shows the whole pile and every splash, from the best side for this fall."""
    kit, fallen = timed_move.kit, timed_move.outcome.fallen
    splashes = [(splash.pose.x, splash.pose.y, kit.base.water_level) for splash in fallen]
    points = bounding_points(kit, {**timed_move.before.poses, **recorded_poses(timed_move, 0)})
    x, y = (sum(splash[axis] for splash in splashes) for axis in (0, 1))
    facing = math.degrees(math.atan2(x, -y))

    def badness(yaw: float) -> float:
        forward = CameraPose(yaw=yaw, pitch=_FALL_PITCH).axes[2]
        hidden_share = sum(is_behind_base(kit, splash, forward) for splash in splashes) / len(splashes)
        return (
            150 * hidden_share
            + abs(angle_between(yaw, facing) - _IDEAL_FALL_ANGLE)
            + angle_between(yaw, home_yaw(kit)) / 5
        )

    yaw = min(_YAWS, key=badness)
    if area.close_up:
        return area.fit(_above_deck(points), yaw, _CLOSE_PITCH)
    began, ended = timed_move.outcome.fall_began, timed_move.outcome.track.seconds
    for sample in range(1, _FALL_SAMPLES + 1):
        points += bounding_points(
            kit, timed_move.outcome.track.poses_at(began + (ended - began) * sample / _FALL_SAMPLES)
        )
    points += [(x + side, y + side, z) for x, y, z in splashes for side in (-_SPLASH_MM, _SPLASH_MM)]
    return area.fit(points, yaw, _FALL_PITCH)


def _above_deck(points: list[Vec3]) -> list[Vec3]:
    """Moves low points up to the deck, and stretches the others upwards to leave room for labels."""
    return [(x, y, max(z, 0.0) * 1.3) for x, y, z in points]


def is_behind_base(kit: Kit, point: Vec3, forward: Vec3) -> bool:
    """Whether the base hides a point from a distant camera that looks along `forward`."""
    return any(_is_behind_block(block, point, forward) for block in kit.base.solids)


def _is_behind_block(block: Block, point: Vec3, forward: Vec3) -> bool:
    """A slab test in the block's own frame, for the ray from `point` back towards the camera."""
    enter, leave = 0.0, math.inf
    for place, axis, length in zip(block.pose.to_local(*point), block.pose.axes(), block.size, strict=True):
        slope = sum(a * b for a, b in zip(axis, forward, strict=True))
        near, far = sorted((place - edge) / (slope or 1e-9) for edge in (-length / 2, length / 2))
        enter, leave = max(enter, near), min(leave, far)
    return enter < leave


def angle_between(one: float, other: float) -> float:
    return abs(math.remainder(one - other, 360))
