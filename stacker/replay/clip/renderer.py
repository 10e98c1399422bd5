"""Renders a fall's frames into a buffer."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from PIL import Image

from boardgames.ui import theme
from boardgames.ui.app import App
from boardgames.ui.canvas import Canvas
from boardgames.ui.screen import Screen
from boardgames.ui.window import Window
from stacker.replay.auto_camera import FreeArea, fall_shot, shot_at
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.screens import replay_drawing
from stacker.replay.timeline import Timeline
from stacker.view.scene3d.quality import HIGH, LOW, AutoQuality
from stacker.view.scene3d.renderer import SceneRenderer


@contextmanager
def offscreen_app(width: int, height: int) -> Iterator[App]:
    """An app with no display. Closing it leaves the settings and the sound alone."""
    app = App(Window.offscreen(width, height))
    try:
        yield app
    finally:
        app.unwind(0)
        app.window.close()


def render_frame(app: App) -> Image.Image:
    app.invalidate()
    app.tick(0)
    return app.window.screenshot()


class ClipScreen(Screen):
    """The scene at `seconds`. Sea and camera hold still, so that only what moves costs bytes."""

    background = theme.SEA

    def __init__(self, timeline: Timeline, order: ExportRequest | None = None) -> None:
        """With no order: the biggest fall, or else the raft as it stands, and no words."""
        self._timeline = timeline
        self.fall = timeline.falls[order.fall - 1] if order else timeline.biggest_fall
        self._caption, self._xray = bool(order and order.caption), bool(order and order.xray)
        self._shot = order.camera_pose if order else None
        self._close_up = bool(order and order.xray and order.format is ClipFormat.PNG)
        self.seconds = timeline.seconds

    def enter(self) -> None:
        in_software = AutoQuality(self.app.window.output.get_gsg().driver_renderer).quality is LOW
        # In software, anisotropic filtering alone would take three quarters of the time.
        quality = replace(HIGH, anisotropy=1, shadow_texels=1024) if in_software else HIGH
        self._stage = SceneRenderer(self.region_3d(), self._timeline.first, quality)
        aspect = self.app.size[0] / self.app.size[1]
        frame = FreeArea(aspect, (0.88, 0.76), 0.08) if self._caption else FreeArea(aspect, (0.9, 0.88))
        frame = replace(frame, close_up=self._close_up)
        usual = (
            fall_shot(self.fall.timed_move, frame)
            if self.fall
            else shot_at(self._timeline, self.seconds, frame)
        )
        self._stage.aim(self._shot or usual)

    def leave(self) -> None:
        self._stage.close()

    def draw(self, c: Canvas) -> None:
        below, above = c.rect.inset(20, 16).cut_bottom(96, 8)
        if picture := replay_drawing.show(self._stage, self._timeline, self.seconds, self._xray):
            picture.draw(c, self._stage.camera_pose, above)
        if self._caption and self.fall:
            replay_drawing.draw_caption(c, below, self._timeline, self.fall, 32)
