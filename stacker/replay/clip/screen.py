"""The screen that is rendered offscreen for each frame of a clip."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PIL import Image

from boardgames.core.players import Player
from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.canvas import Canvas
from boardgames.ui.offscreen import render_frame
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen
from stacker.replay.auto_camera import FreeArea, fall_camera
from stacker.replay.clip.changed_area import changed_area
from stacker.replay.clip.framing import Layout, camera_for
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.clip.shots import Caption, ClipFrame, Shot
from stacker.replay.screens import replay_drawing
from stacker.replay.timeline import TimedMove, Timeline
from stacker.view.hud import hand_ring
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.quality import HIGH, LOW, AutoQuality, Quality
from stacker.view.scene3d.renderer import SceneRenderer

# The hand's ring, and the badge of a save with its rays, fit into this many design units.
_HAND_SIZE = 340, 210
# How far the shadow of the caption reaches.
_SHADOW = 24
# A new cutout costs a new buffer. So its edges lie on a grid, and it shrinks only by more than this share.
_GRID_PIXELS, _WORTH_SHRINKING = 16, 0.85


class ClipScreen(Screen):
    """Draws the frames of one game. The sea and the camera hold still, which keeps the file small."""

    background = theme.SEA

    def __init__(self, timeline: Timeline, request: ExportRequest) -> None:
        self._timeline, self._request = timeline, request
        self._size = request.width, request.height
        self._layout = Layout.of(*self._size, request.caption)
        self._cameras: dict[TimedMove | None, CameraPose] = {}
        self._frame: ClipFrame | None = None
        self._caption: Caption | None = None
        self._hand_area: Rect | None = None
        # The pixels that are rendered.
        self._cutout = self._whole = Rect(0, 0, *self._size)
        self._picture = Image.new("RGB", self._size)

    @property
    def seated_players(self) -> Sequence[Player]:
        return self._timeline.players

    def enter(self) -> None:
        styles = theme.seat_styles(self.seated_players)
        self._renderer = SceneRenderer(self.region_3d(), self._timeline.first_state, self._quality(), styles)
        self._renderer.figures_face_camera = True

    def leave(self) -> None:
        self._renderer.close()

    def render(self, app: App, frame: ClipFrame) -> Image.Image:
        """The frame's picture. If nothing has changed, it is the same object as the last one."""
        if frame != self._frame and (changed := self._show(frame)):
            self._cut_out(changed)
            part = render_frame(app, self.region)
            self._picture = self._picture.copy()
            self._picture.paste(part, (int(self._cutout.x), int(self._cutout.y)))
        return self._picture

    def draw(self, c: Canvas) -> None:
        if self._frame is None:
            return
        layout, camera_pose = self._layout, self._renderer.camera_pose
        # The window's design units would make everything tiny in a square or an upright picture.
        scale, c.rect = c.rect.w / layout.picture.w, layout.picture
        with c.at(scale=scale):
            if self._overlay:
                self._overlay.draw(c, camera_pose, layout.stage)
            replay_drawing.draw_hand(c, camera_pose, self._timeline, self._frame.seconds)
            if self._caption and self._cutout.overlap(self._in_pixels(layout.caption.inset(-_SHADOW))).h:
                replay_drawing.draw_card(c, layout.caption, *self._caption, 31)

    def _quality(self) -> Quality:
        if AutoQuality(self.app.window.output.get_gsg().driver_renderer).quality is not LOW:
            return HIGH
        # In software, anisotropic filtering alone would take three quarters of the time.
        quality = replace(HIGH, anisotropy=1, shadow_texels=1024, animated_sea=False)
        if self._request.format is not ClipFormat.GIF:
            return quality
        # In a GIF's few pixels and colours this looks much the same, and is quicker.
        return replace(quality, shadow_texels=512, soft_shadows=False, samples=0, oversampling=1.5)

    def _camera_for(self, shot: Shot) -> CameraPose:
        request = self._request
        if request.camera_pose:
            return request.camera_pose
        if shot.subject and request.xray and request.format is ClipFormat.PNG:
            picture, stage = self._layout.picture, self._layout.stage
            fill, shift_up = (0.9, 0.9 * stage.h / picture.h), (picture.cy - stage.cy) / picture.h
            return fall_camera(shot.subject, FreeArea(picture.w / picture.h, fill, shift_up, close_up=True))
        if shot.subject not in self._cameras:
            self._cameras[shot.subject] = camera_for(shot, self._layout)
        return self._cameras[shot.subject]

    def _show(self, frame: ClipFrame) -> Rect | None:
        """Sets the scene, and returns the pixels that this can have changed."""
        renderer, request, before = self._renderer, self._request, self._renderer.shown_frame
        is_new_shot = self._frame is None or frame.shot is not self._frame.shot
        if is_new_shot:
            renderer.set_camera(self._camera_for(frame.shot))
        self._overlay = replay_drawing.show_scene(
            renderer,
            self._timeline,
            frame.seconds,
            request.xray,
            # Trying the figures at every rest of a whole game would take minutes.
            lambda loads: loads.held_down if frame.shot.subject else {},
        )
        old_caption, old_hand_area = self._caption, self._hand_area
        self._frame, self._hand_area = frame, self._hand_area_at(frame.seconds)
        self._caption = frame.shot.caption_at(frame.seconds) if request.caption else None
        if is_new_shot or request.xray or self._caption != old_caption:
            return self._whole
        scene = changed_area(renderer.kit, before, renderer.shown_frame, renderer.camera_pose, self._size)
        areas = [area for area in (scene, old_hand_area, self._hand_area) if area]
        if not areas:
            return None
        left, top = (max(min(area[axis] for area in areas), 0) for axis in (0, 1))
        right, bottom = (min(max(area[i] + area[i + 2] for area in areas), self._size[i]) for i in (0, 1))
        return Rect(left, top, right - left, bottom - top) if left < right and top < bottom else None

    def _hand_area_at(self, seconds: float) -> Rect | None:
        move, picture = self._timeline.move_at(seconds), self._layout.picture
        if move is None or move.outcome.hand is None:
            return None
        project = partial(self._renderer.camera_pose.project, size=(picture.w, picture.h))
        centre = hand_ring.place_above(move.kit, move.before.poses, move.outcome, project)
        return self._in_pixels(Rect.around(*centre, *_HAND_SIZE))

    def _in_pixels(self, rect: Rect) -> Rect:
        return Rect(*(number * self._size[0] / self._layout.picture.w for number in rect))

    def _cut_out(self, changed: Rect) -> None:
        """Renders from now on a part of the picture that holds `changed`."""
        (width, height), old = self._size, self._cutout
        left, top = (math.floor(edge / _GRID_PIXELS) * _GRID_PIXELS for edge in changed[:2])
        right = min(math.ceil(changed.right / _GRID_PIXELS) * _GRID_PIXELS, width)
        bottom = min(math.ceil(changed.bottom / _GRID_PIXELS) * _GRID_PIXELS, height)
        new = Rect(left, top, right - left, bottom - top)
        if old.overlap(new) != new or new.w * new.h < _WORTH_SHRINKING * old.w * old.h:
            self._cutout = new
            # Panda3D rounds these to the nearest pixel.
            self.region_3d().set_dimensions(
                left / width, right / width, 1 - bottom / height, 1 - top / height
            )
        self._renderer.set_cutout(self._cutout, self._size)
