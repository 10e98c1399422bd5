"""The 3D view of a screen: a renderer, its quality setting, the waves, and the camera with its controls."""

from __future__ import annotations

import gc
from collections.abc import Sequence

from panda3d.core import DisplayRegion

from boardgames.core.i18n import _
from boardgames.core.players import Player
from boardgames.ui import prefs, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key, Pointer
from boardgames.ui.rect import Rect
from boardgames.ui.screen import ScreenHost
from stacker.raft.pose import Vec2, Vec3
from stacker.raft.state import State
from stacker.view import key_actions
from stacker.view.camera_controller import CameraController
from stacker.view.overlay_buttons import glass, pad_button
from stacker.view.scene3d import malloc_tuning
from stacker.view.scene3d.quality import PRESETS, AutoQuality, Quality
from stacker.view.scene3d.renderer import SceneRenderer

_DEGREES_PER_UNIT = 0.3
_DEGREES_PER_SECOND = 100.0
_ZOOM_STEP = 1.18
# The sea comes to rest this long after the last input, and the window stops drawing.
_WAVES_FOR_SECONDS = 25.0
_ORBIT_KEYS = {
    key_actions.ORBIT_LEFT: (-1, 0),
    key_actions.ORBIT_RIGHT: (1, 0),
    key_actions.ORBIT_UP: (0, 1),
    key_actions.ORBIT_DOWN: (0, -1),
}


class Viewport:
    """Make it in the screen's `enter`, pass it every tick and event, and `close` it in `leave`."""

    BUTTONS_SIZE = 132, 132

    def __init__(
        self, app: ScreenHost, state: State, region: DisplayRegion, players: Sequence[Player] = ()
    ) -> None:
        # The previous screen is a reference cycle, and holds far more memory than the collector can see.
        gc.collect()
        malloc_tuning.release_free_memory()
        self._app = app
        self._auto_quality = AutoQuality(app.window.output.get_gsg().driver_renderer)
        self.renderer = SceneRenderer(region, state, self._quality(), theme.seat_styles(players))
        self.camera = CameraController(state.kit, state.poses, app.size[0] / app.size[1])
        self.dragging: str | None = None
        self._window_size, self._canvas_size = app.window.size, app.size
        self._frames = app.frames
        self._wave_seconds = self._since_input = 0.0
        self._applied_pose = self.camera.camera_pose
        self.renderer.set_camera(self.camera.camera_pose)

    def project(self, point: Vec3) -> Vec2:
        """Where a point of the scene is on the canvas."""
        return self.renderer.camera_pose.project(point, self._canvas_size)

    def ray(self, x: float, y: float) -> tuple[Vec3, Vec3]:
        """The origin and direction of the ray through a point of the canvas."""
        return self.renderer.camera_pose.eye, self.renderer.camera_pose.ray(x, y, self._canvas_size)

    def update(self, dt: float) -> bool:
        """Advances the waves and the camera, and returns whether the camera moved."""
        app, camera, renderer = self._app, self.camera, self.renderer
        if app.frames == self._frames + 1 and renderer.needs_render:
            self._auto_quality.add_frame_time(dt)
        self._frames, renderer.needs_render = app.frames, False
        self._apply_held_keys(dt)
        reduced_motion = prefs.REDUCED_MOTION.get()
        self._since_input += dt
        if renderer.quality.animated_sea and not reduced_motion and self._since_input < _WAVES_FOR_SECONDS:
            self._wave_seconds += dt * min(1.0, (_WAVES_FOR_SECONDS - self._since_input) / 3)
            renderer.set_time(self._wave_seconds)
            app.request_frame()
        moved = self.fit() or camera.moving or camera.camera_pose is not self._applied_pose
        if moved:
            camera.advance(dt * prefs.ANIMATION_SPEED.get(), at_once=reduced_motion)
            self._applied_pose = camera.camera_pose
            renderer.set_camera(camera.camera_pose)
            app.invalidate()
        return moved

    def fit(self) -> bool:
        """Applies the window's size and the quality setting, and returns whether the size changed.

        Call it from `draw`, which, unlike `update`, also runs while a menu is open.
        """
        app = self._app
        self.renderer.set_quality(self._quality())
        if (app.window.size, app.size) == (self._window_size, self._canvas_size):
            return False
        self._window_size, self._canvas_size = app.window.size, app.size
        self.camera.aspect = app.size[0] / app.size[1]
        self.camera.refit()
        self.renderer.set_camera(self.camera.camera_pose)
        return True

    def on_pointer(self, event: Pointer) -> bool:
        """Right-drag orbits, middle-drag pans and Ctrl+wheel zooms. Returns whether it used the event."""
        self._since_input = 0.0
        if event.kind == "cancel":
            self.dragging = None
        elif event.kind == "wheel" and event.ctrl:
            self.camera.zoom(_ZOOM_STEP**event.wheel)
        elif event.button in ("right", "middle"):
            self.dragging = event.button if event.kind == "down" else None
        elif event.kind == "move" and self.dragging == "right":
            self._orbit(-event.dx * _DEGREES_PER_UNIT, event.dy * _DEGREES_PER_UNIT)
        elif event.kind == "move" and self.dragging:
            self.camera.pan(event.dx / self._app.size[1], -event.dy / self._app.size[1])
        else:
            return False
        return True

    def on_key(self, key: Key) -> bool:
        self._since_input = 0.0
        camera = self.camera
        views = {
            key_actions.HOME_VIEW: camera.home_view,
            key_actions.TOP_VIEW: camera.top_view,
            key_actions.SIDE_VIEW: camera.side_view,
        }
        if view := next((view for action, view in views.items() if key.means(action)), None):
            if not key.repeat:
                view()
        elif key.means(key_actions.ZOOM_IN) or key.letter == "+":
            camera.zoom(_ZOOM_STEP)
        elif key.means(key_actions.ZOOM_OUT) or key.letter == "-":
            camera.zoom(1 / _ZOOM_STEP)
        elif direction := next(
            (direction for action, direction in _ORBIT_KEYS.items() if key.means(action)), None
        ):
            if not key.repeat:
                # A tap shorter than a frame must count too.
                self._move_by_key(*direction, 0.04, key.shift)
        else:
            return False
        return True

    def draw_buttons(self, c: Canvas, rect: Rect) -> None:
        """Draws the nine camera buttons in a rectangle of `BUTTONS_SIZE`."""
        camera = self.camera
        pad = (
            ("magnifying-glass-minus", key_actions.ZOOM_OUT, lambda: camera.zoom(_ZOOM_STEP**-2)),
            ("caret-up", key_actions.ORBIT_UP, lambda: camera.orbit(0, 15)),
            ("magnifying-glass-plus", key_actions.ZOOM_IN, lambda: camera.zoom(_ZOOM_STEP**2)),
            ("caret-left", key_actions.ORBIT_LEFT, lambda: camera.orbit(-30, 0)),
            ("video-camera", key_actions.HOME_VIEW, camera.home_view),
            ("caret-right", key_actions.ORBIT_RIGHT, lambda: camera.orbit(30, 0)),
            ("arrow-line-down", key_actions.TOP_VIEW, camera.top_view),
            ("caret-down", key_actions.ORBIT_DOWN, lambda: camera.orbit(0, -15)),
            ("waves", key_actions.SIDE_VIEW, camera.side_view),
        )
        glass(c, rect)
        cells = [cell for row in rect.inset(6).rows(3, 0) for cell in row.columns(3, 0)]
        for cell, (icon, action, press) in zip(cells, pad, strict=True):
            pad_button(c, cell, icon, _(action.label), press, action)

    def close(self) -> None:
        self.renderer.close()

    def _quality(self) -> Quality:
        return PRESETS.get(prefs.QUALITY.get(), self._auto_quality.quality)

    def _apply_held_keys(self, dt: float) -> None:
        held = self._app.held
        for action, direction in _ORBIT_KEYS.items():
            if action.key in held and "control" not in held:
                self._move_by_key(*direction, dt, "shift" in held)

    def _move_by_key(self, right: int, up: int, seconds: float, pan: bool) -> None:
        if pan:
            self.camera.pan(-right * seconds / 2, -up * seconds / 2)
        else:
            self._orbit(right * _DEGREES_PER_SECOND * seconds, up * _DEGREES_PER_SECOND * seconds * 0.6)

    def _orbit(self, yaw: float, pitch: float) -> None:
        speed = prefs.CAMERA_SPEED.get()
        across, down = (-speed if invert.get() else speed for invert in (prefs.INVERT_X, prefs.INVERT_Y))
        self.camera.orbit(yaw * across, pitch * down)
