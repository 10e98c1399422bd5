"""Moves the camera smoothly as the player asks, and otherwise keeps the pile in view."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from stacker.raft.kit import Kit
from stacker.raft.pose import Poses, Vec2, Vec3
from stacker.view.scene3d.camera import (
    HOME_PITCH,
    MAX_PITCH,
    CameraPose,
    bounding_points,
    fit_camera,
    home_yaw,
)
from stacker.view.scene3d.scene_frame import ease

_SIDE_PITCH, _FALL_PITCH = 7.0, 30.0
_WIDEST_FALL_ANGLE = 62.0
_FALL_FILL = 0.66, 0.74
# Seconds in which the camera covers two thirds of the way: after input, and in its own moves.
_INPUT_LAG_SECONDS, _AUTO_LAG_SECONDS = 0.07, 0.2
# A smaller change of frame is not worth moving the picture: a wider frame, and a closer one.
_MIN_WIDENING_SHARE, _MIN_CLOSING_SHARE = 0.04, 0.15
# How far the next plank may reach beyond the pile, in plank lengths.
_ROOM_TO_GROW = 0.2
# At a full lean: the share of the way that the focus goes towards the motion, and of the distance saved.
_LEAN_FOCUS, _LEAN_DISTANCE = 0.12, 0.09
# The prompt takes more room at the top than the keys do at the bottom: a share of the height.
_SHIFT_DOWN = 0.05


class CameraController:
    """`camera_pose` is where the camera is, and `target_pose` where it is going."""

    def __init__(self, kit: Kit, poses: Poses, aspect: float, fill: Vec2 = (0.63, 0.73)) -> None:
        self.kit, self.aspect, self.fill = kit, aspect, fill
        # Zooming or panning turns this off, and choosing a view turns it on again.
        self.auto_framing = True
        self._points: list[Vec3] = []
        # Where a lean or a fall has drawn the camera, away from `target_pose`.
        self._detour: CameraPose | None = None
        # Where the glide of `settle` began, its length and how much of that is left, in seconds.
        self._settle_start: CameraPose | None = None
        self._settle_seconds = self._settle_left = 0.0
        self._lag = _AUTO_LAG_SECONDS
        self.target_pose = CameraPose()
        self.keep_in_frame(poses)
        self.camera_pose = self.target_pose = self._framed(home_yaw(kit), HOME_PITCH)

    @property
    def moving(self) -> bool:
        return self.settling or self.camera_pose != (self._detour or self.target_pose)

    @property
    def settling(self) -> bool:
        return self._settle_start is not None

    def keep_in_frame(self, poses: Poses, also: Sequence[Vec3] = ()) -> None:
        """Frames the base, `poses` and the points in `also`, with room for another plank and a figure."""
        kit = self.kit
        tallest = kit.base.highest + max(figure.size[2] for figure in kit.figures)
        x, y = (half + kit.plank.size[0] / 8 for half in kit.base.half_extent)
        points = [*bounding_points(kit, poses), (x, y, 0.0), (x, -y, 0.0), (0.0, y / 2, tallest)]
        planks = {piece: pose for piece, pose in poses.items() if kit.is_plank(piece)}
        points += [_outwards(end, _ROOM_TO_GROW * kit.plank.size[0]) for end in _plank_ends(kit, planks)]
        # Mirrored, so that the raft stays in the middle and the camera orbits around it.
        self._points = [*points, *((-x, -y, z) for x, y, z in points), *also]
        self.refit()

    def refit(self) -> None:
        """Frames the same points again, unless auto-framing is off or the change would be slight."""
        framed = self._framed(self.target_pose.yaw, self.target_pose.pitch)
        shift = math.dist(framed.focus, self.target_pose.focus)
        change = abs(framed.distance - self.target_pose.distance) + 2 * shift
        closer = framed.distance < self.target_pose.distance - 2 * shift
        least = _MIN_CLOSING_SHARE if closer else _MIN_WIDENING_SHARE
        if self.auto_framing and change > least * framed.distance:
            self.target_pose, self._lag = framed, _AUTO_LAG_SECONDS

    def settle(self, seconds: float) -> None:
        """Ends a lean or the view of a fall, and is at `target_pose` within `seconds`."""
        self._detour = None
        follows_input = self._lag < _AUTO_LAG_SECONDS
        if self.moving and not follows_input and not (self.settling and self._settle_left <= seconds):
            self._settle_start = self.camera_pose
            self._settle_seconds = self._settle_left = seconds

    def lean(self, towards: Vec3, share: float) -> None:
        """Moves in on the point `towards`, by `share` of a full lean."""
        pose = self.target_pose
        nearer = replace(pose, distance=pose.distance * (1 - _LEAN_DISTANCE * share))
        self._detour = nearer.towards(replace(nearer, focus=towards), _LEAN_FOCUS * share)
        self._settle_start, self._lag = None, _AUTO_LAG_SECONDS

    def follow_fall(self, towards: Vec3) -> None:
        """Moves in to show a fall at the point `towards`."""
        self._settle_start, self._lag = None, 1.3 * _AUTO_LAG_SECONDS
        # The base hides a splash behind it, so the camera comes round just far enough to see it.
        half_length, half_width = self.kit.base.half_extent
        facing = math.degrees(math.atan2(towards[0] / half_length, -towards[1] / half_width))
        yaw = (self._detour or self.target_pose).yaw
        off = math.remainder(facing - yaw, 360)
        yaw += off - min(max(off, -_WIDEST_FALL_ANGLE), _WIDEST_FALL_ANGLE)
        (x, y, _z), water, spray = towards, self.kit.base.water_level, 0.4 * self.kit.plank.size[0]
        splash = [(x + dx, y + dy, water) for dx in (-spray, spray) for dy in (-spray, spray)]
        tops = [(0.0, 0.0, max(z for _x, _y, z in self._points)), towards]
        self._detour = fit_camera(
            [*bounding_points(self.kit, {}), *tops, *splash], self.aspect, yaw, _FALL_PITCH, _FALL_FILL
        )

    def move_to(self, camera_pose: CameraPose) -> None:
        self.target_pose, self._lag = camera_pose, _INPUT_LAG_SECONDS
        self._detour = self._settle_start = None

    def jump_to(self, camera_pose: CameraPose) -> None:
        self.move_to(camera_pose)
        self.camera_pose = camera_pose

    def orbit(self, yaw: float, pitch: float) -> None:
        self.move_to(self.target_pose.orbited(yaw, pitch))

    def zoom(self, factor: float) -> None:
        self.auto_framing = False
        target_pose = self.target_pose.zoomed(factor)
        if factor > 1:
            # Zooming in also raises the focus from the foot of the base to the pile.
            x, y, z = target_pose.focus
            target_pose = replace(target_pose, focus=(x, y, max(z, z + (6 - z) * (1 - 1 / factor) * 2)))
        self.move_to(target_pose)

    def pan(self, right: float, up: float) -> None:
        self.auto_framing = False
        self.move_to(self.target_pose.panned(right, up, self.kit))

    def home_view(self) -> None:
        self._view(home_yaw(self.kit), HOME_PITCH)

    def top_view(self) -> None:
        self._view(round(self.target_pose.yaw / 180) * 180, MAX_PITCH)

    def side_view(self) -> None:
        """Looks from the nearest side, or from the next one if it already does."""
        again = self.target_pose.pitch == _SIDE_PITCH
        self._view((round(self.target_pose.yaw / 90) + again) * 90, _SIDE_PITCH)

    def advance(self, dt: float, at_once: bool = False) -> None:
        target = self._detour or self.target_pose
        self._settle_left -= dt
        if self._settle_start and self._settle_left > 0 and not at_once:
            share = ease(1 - self._settle_left / self._settle_seconds)
            self.camera_pose = self._settle_start.towards(target, share)
            return
        at_once, self._settle_start = at_once or self.settling, None
        camera_pose = self.camera_pose.towards(target, 1 - math.exp(-dt / self._lag))
        turn = abs(math.remainder(camera_pose.yaw - target.yaw, 360)) + abs(camera_pose.pitch - target.pitch)
        gap = (
            turn * 4
            + abs(camera_pose.distance - target.distance) / 2
            + math.dist(camera_pose.focus, target.focus)
        )
        self.camera_pose = target if at_once or gap < 0.3 else camera_pose

    def _view(self, yaw: float, pitch: float) -> None:
        self.auto_framing = True
        self.move_to(self._framed(yaw, pitch))
        self._lag = 2 * _INPUT_LAG_SECONDS

    def _framed(self, yaw: float, pitch: float) -> CameraPose:
        camera_pose = fit_camera(self._points, self.aspect, yaw, pitch, self.fill)
        return camera_pose.panned(0, -_SHIFT_DOWN, self.kit)


def _plank_ends(kit: Kit, planks: Poses) -> list[Vec3]:
    half = kit.plank.size[0] / 2
    return [pose.to_world(u, 0, 0) for pose in planks.values() for u in (-half, half)]


def _outwards(point: Vec3, millimetres: float) -> Vec3:
    x, y, z = point
    scale = 1 + millimetres / max(math.hypot(x, y), millimetres)
    return x * scale, y * scale, z
