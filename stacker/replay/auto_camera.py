"""The automatic camera: a shot for every moment of a timeline, whichever way it is reached."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from stacker.raft.kit import Kit
from stacker.raft.pieces import Vec2, Vec3
from stacker.replay.forces import recorded
from stacker.replay.poses_at_time import HAND_MM
from stacker.replay.timeline import TimedMove, Timeline, per_timed_move
from stacker.view.scene3d.camera import HOME_YAW, SLOPE, CameraPose, extent, framing
from stacker.view.scene3d.scene_frame import ease

_PLAY_PITCH, _FALL_PITCH, _CLOSE_PITCH = 33.0, 22.0, 52.0
_GLIDE_SECONDS = 1.0
# Between square on to a fall, which shows the lever, and facing it, which shows the splash.
_BEST_ANGLE = 62.0
_YAWS = tuple(HOME_YAW + 15 * step for step in range(-12, 12))
_SPLASH_MM = 18.0
# Moments of a fall at which everything is kept in frame.
_SAMPLES = 6


@dataclass(frozen=True)
class FreeArea:
    """The part of a picture that is free for the scene: shares of its size, and of its height off centre."""

    aspect: float
    fill: Vec2 = (0.86, 0.8)
    raised: float = 0.0
    # Only the top of the raft, and from above: the X-ray's lines lie flat in the planks.
    close_up: bool = False

    def around(self, points: list[Vec3], yaw: float, pitch: float) -> CameraPose:
        camera_pose = framing(points, self.aspect, yaw, pitch, self.fill)
        down = -2 * SLOPE * camera_pose.distance * self.raised
        x, y, z = (
            place + down * up for place, up in zip(camera_pose.focus, camera_pose.axes[1], strict=True)
        )
        return replace(camera_pose, focus=(x, y, z))


def shot_at(timeline: Timeline, seconds: float, frame: FreeArea, cuts: bool = False) -> CameraPose:
    """It glides to each turn's shot as the turn begins; with `cuts` it jumps."""
    turn = timeline.turn_at(seconds)
    if turn is None:
        return frame.around(extent(timeline.last.kit, timeline.last.poses), HOME_YAW, _PLAY_PITCH)
    camera_pose = _turn_shot(turn.timed_moves[-1], frame)
    earlier = timeline.turn_at(turn.start - 1e-6)
    share = (seconds - turn.start) / _GLIDE_SECONDS
    if cuts or earlier is None or earlier is turn or share >= 1:
        return camera_pose
    return _turn_shot(earlier.timed_moves[-1], frame).towards(camera_pose, ease(share))


@per_timed_move
def _turn_shot(last: TimedMove, frame: FreeArea) -> CameraPose:
    if last.outcome.fallen:
        return fall_shot(last, frame)
    kit = last.before.kit
    points = extent(kit, last.after.poses)
    if frame.close_up:
        return frame.around(_on_top(points), HOME_YAW, _CLOSE_PITCH)
    reach = kit.raft_size[0] / 2 + kit.plank.size[0] / 4
    points += [(reach, 0.0, 0.0), (0.0, 0.0, HAND_MM + max(figure.size[2] for figure in kit.figures))]
    # Mirrored, so that the platform stays in the middle.
    return frame.around([*points, *((-x, -y, z) for x, y, z in points)], HOME_YAW, _PLAY_PITCH)


@per_timed_move
def fall_shot(timed_move: TimedMove, frame: FreeArea) -> CameraPose:
    """Holds the raft as it stood and every splash, from the side that shows the fall best."""
    kit, fallen = timed_move.before.kit, timed_move.outcome.fallen
    splashes = [(splash.pose.x, splash.pose.y, -kit.raft_height) for splash in fallen]
    points = extent(kit, {**timed_move.before.poses, **recorded(timed_move, 0)})
    x, y = (sum(splash[axis] for splash in splashes) for axis in (0, 1))
    facing = math.degrees(math.atan2(x, -y))

    def fault(yaw: float) -> float:
        forward = CameraPose(yaw=yaw, pitch=_FALL_PITCH).axes[2]
        unseen = sum(is_behind_platform(kit, splash, forward) for splash in splashes) / len(splashes)
        return 150 * unseen + abs(_angle(yaw, facing) - _BEST_ANGLE) + _angle(yaw, HOME_YAW) / 5

    yaw = min(_YAWS, key=fault)
    if frame.close_up:
        return frame.around(_on_top(points), yaw, _CLOSE_PITCH)
    began, ended = timed_move.outcome.fall_began, timed_move.outcome.track.seconds
    for sample in range(1, _SAMPLES + 1):
        points += extent(kit, timed_move.outcome.track.poses_at(began + (ended - began) * sample / _SAMPLES))
    points += [(x + side, y + side, z) for x, y, z in splashes for side in (-_SPLASH_MM, _SPLASH_MM)]
    return frame.around(points, yaw, _FALL_PITCH)


def _on_top(points: list[Vec3]) -> list[Vec3]:
    """With headroom for the figures' labels."""
    return [(x, y, max(z, 0.0) * 1.3) for x, y, z in points]


def is_behind_platform(kit: Kit, point: Vec3, forward: Vec3) -> bool:
    """Whether the platform hides a point from an eye that looks along `forward`."""
    length, width = kit.raft_size
    enter, leave = 0.0, math.inf
    sides = ((-length / 2, length / 2), (-width / 2, width / 2), (-kit.raft_height, 0.0))
    for place, way, side in zip(point, forward, sides, strict=True):
        near, far = sorted((place - edge) / (way or 1e-9) for edge in side)
        enter, leave = max(enter, near), min(leave, far)
    return enter < leave


def _angle(one: float, other: float) -> float:
    return abs(math.remainder(one - other, 360))
