"""The screen that is rendered offscreen for each frame of a clip."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from boardgames.core.players import Player
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.screen import Screen
from stacker.replay.auto_camera import FreeArea, camera_at, fall_camera
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.screens import replay_drawing
from stacker.replay.timeline import Timeline
from stacker.view.scene3d.quality import HIGH, LOW, AutoQuality
from stacker.view.scene3d.renderer import SceneRenderer


class ClipScreen(Screen):
    """Draws the scene at `seconds`. The sea and the camera hold still, which keeps the file small."""

    background = theme.SEA

    def __init__(self, timeline: Timeline, request: ExportRequest | None = None) -> None:
        """Without a request it shows the biggest fall, or else the last position, and no caption."""
        self._timeline = timeline
        self.fall = timeline.falls[request.fall_number - 1] if request else timeline.biggest_fall
        self._caption, self._xray = bool(request and request.caption), bool(request and request.xray)
        self._camera_pose = request.camera_pose if request else None
        self._close_up = bool(request and request.xray and request.format is ClipFormat.PNG)
        self.seconds = timeline.duration

    @property
    def seated_players(self) -> Sequence[Player]:
        return self._timeline.players

    def enter(self) -> None:
        in_software = AutoQuality(self.app.window.output.get_gsg().driver_renderer).quality is LOW
        # In software, anisotropic filtering alone would take three quarters of the time.
        quality = replace(HIGH, anisotropy=1, shadow_texels=1024) if in_software else HIGH
        styles = theme.seat_styles(self.seated_players)
        self._renderer = SceneRenderer(self.region_3d(), self._timeline.first_state, quality, styles)
        aspect = self.app.size[0] / self.app.size[1]
        area = FreeArea(aspect, (0.88, 0.76), 0.08) if self._caption else FreeArea(aspect, (0.9, 0.88))
        area = replace(area, close_up=self._close_up)
        automatic = (
            fall_camera(self.fall.timed_move, area)
            if self.fall
            else camera_at(self._timeline, self.seconds, area)
        )
        self._renderer.set_camera(self._camera_pose or automatic)

    def leave(self) -> None:
        self._renderer.close()

    def draw(self, c: Canvas) -> None:
        below, above = c.rect.inset(20, 16).cut_bottom(96, 8)
        if overlay := replay_drawing.show_scene(self._renderer, self._timeline, self.seconds, self._xray):
            overlay.draw(c, self._renderer.camera_pose, above)
        replay_drawing.draw_hand(c, self._renderer.camera_pose, self._timeline, self.seconds)
        if self._caption and self.fall:
            replay_drawing.draw_caption(c, below, self._timeline, self.fall, 32)
