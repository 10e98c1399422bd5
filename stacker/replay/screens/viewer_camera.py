"""Switches the viewer between the automatic camera and the player's own."""

from __future__ import annotations

from boardgames.ui import prefs
from stacker.replay.auto_camera import FreeArea, camera_at
from stacker.replay.playhead import Playhead
from stacker.replay.timeline import Turn
from stacker.view.camera_controller import CameraController
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.scene_frame import ease

_GLIDE_SECONDS = 0.5


class ViewerCamera:
    """Drives `controller` along the automatic poses until the player moves it.

    Wherever a method takes `now`, it is the time in seconds on any one clock.
    """

    def __init__(self, controller: CameraController, playhead: Playhead) -> None:
        self.automatic = True
        self._controller, self._playhead = controller, playhead
        # If the controller's target is any other object, the player has moved the camera.
        self._own_target = controller.target_pose
        self._framed_turn: Turn | None = None
        # The pose and the time at which a glide to the automatic pose began.
        self._glide_start: tuple[CameraPose, float] | None = None

    @property
    def moving(self) -> bool:
        return self._controller.moving or self._glide_start is not None

    def toggle(self, now: float) -> None:
        self.automatic, self._own_target = not self.automatic, self._controller.target_pose
        self.start_glide(now)

    def start_glide(self, now: float) -> None:
        """Call this when the automatic pose is about to change suddenly."""
        if self.automatic and not prefs.REDUCED_MOTION.get():
            self._glide_start = self._controller.camera_pose, now

    def update(self, area: FreeArea, now: float, fixed: CameraPose | None = None) -> bool:
        """Moves the camera, and returns whether the player has just taken control of it.

        `fixed` takes the place of the automatic pose.
        """
        controller, turn = self._controller, self._playhead.turn
        taken = self.automatic and controller.target_pose is not self._own_target
        if taken:
            self.automatic, self._glide_start = False, None
        if turn and turn is not self._framed_turn:
            self._framed_turn = turn
            controller.keep_in_frame(turn.timed_moves[-1].before.poses)
        if self.automatic:
            pose = self._glided(fixed or self._automatic_pose(area), now)
            controller.auto_framing = False
            if pose != controller.camera_pose or pose != controller.target_pose:
                controller.jump_to(pose)
            self._own_target = controller.target_pose
        return taken

    def _automatic_pose(self, area: FreeArea) -> CameraPose:
        return camera_at(self._playhead.timeline, self._playhead.seconds, area, prefs.REDUCED_MOTION.get())

    def _glided(self, pose: CameraPose, now: float) -> CameraPose:
        if self._glide_start:
            start, started_at = self._glide_start
            if now - started_at < _GLIDE_SECONDS:
                return start.towards(pose, ease((now - started_at) / _GLIDE_SECONDS))
            self._glide_start = None
        return pose
