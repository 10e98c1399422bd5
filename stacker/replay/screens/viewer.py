"""The replay viewer: a whole game of Raft, at any moment and from any side."""

from __future__ import annotations

from boardgames.core.json_fields import Json
from boardgames.ui import keys, prefs, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key, Pointer
from boardgames.ui.screen import Screen
from stacker.raft.state import State
from stacker.replay.auto_camera import FreeArea, shot_at
from stacker.replay.forces import loads_at
from stacker.replay.playhead import Playhead
from stacker.replay.screens import panels, playback_bar, replay_drawing
from stacker.replay.screens.xray import XRay
from stacker.replay.timeline import Fall, RaftMatch, Timeline, Turn
from stacker.view.scene3d.camera import CameraPose
from stacker.view.scene3d.scene_frame import ease
from stacker.view.viewport import Viewport

_GLIDE_SECONDS = 0.5


class Viewer(Screen):
    background = theme.SEA

    def __init__(self, match: RaftMatch) -> None:
        self.match = match
        self.timeline = Timeline(match)
        self.playhead = Playhead(self.timeline)
        self.xray = False
        self.automatic = True
        self._picture: XRay | None = None
        self._staged: tuple[float, bool, bool] | None = None
        self._framed: Turn | None = None
        # Where the camera was, and when, as it set off for another automatic shot.
        self._set_off: tuple[CameraPose, float] | None = None

    @property
    def state(self) -> State:
        return self.timeline.state_at(self.playhead.seconds)

    @property
    def turn(self) -> Turn | None:
        return self.timeline.turn_at(self.playhead.seconds)

    @property
    def busy(self) -> bool:
        return self.viewport.camera.moving or self._set_off is not None or self._unfinished

    def enter(self) -> None:
        self.viewport = Viewport(self, self.timeline.first)
        self.viewport.camera.fill = self._frame().fill
        self._directed = self.viewport.camera.wish
        self._direct()
        self.playhead.toggle()

    def leave(self) -> None:
        self.viewport.close()

    def update(self, dt: float) -> None:
        playhead = self.playhead
        if playhead.direction and not self.focus_state.dragging:
            earlier = playhead.seconds
            playhead.advance(dt)
            replay_drawing.play_sounds(self.timeline, earlier, playhead.seconds)
            self.invalidate()
        self._direct()
        self.viewport.update(dt)
        self._work_on_xray()

    @property
    def _unfinished(self) -> bool:
        """Whether the X-ray on show has yet to say what the figures hold down."""
        picture = self._picture
        return bool(picture and picture.hurried and not self.focus_state.dragging)

    def _work_on_xray(self) -> None:
        """A step in each frame, for the moment on show or else for the rest that is coming."""
        if self._picture is None or self.focus_state.dragging:
            return
        shown, timed_move = self._picture.loads, self.timeline.beat_at(self.playhead.seconds)
        if self._unfinished and shown and shown is loads_at(self.timeline, self.playhead.seconds):
            shown.work_on()
            if shown.worked_out:
                self.invalidate()
        elif timed_move and self.playhead.direction:
            coming = timed_move.loads_after if self.playhead.direction > 0 else timed_move.loads_before
            if not coming.worked_out:
                coming.work_on()

    def draw(self, c: Canvas) -> None:
        self.viewport.fit()
        seconds, xray = self.playhead.seconds, self.xray and not self.xray_is_a_hint
        loads = loads_at(self.timeline, seconds) if xray else None
        wanted = seconds, xray, bool(loads and (self.focus_state.dragging or not loads.worked_out))
        if wanted != self._staged:
            self._staged, self._picture = (
                wanted,
                replay_drawing.show(self.viewport.renderer, self.timeline, *wanted),
            )
        bar, rest = c.rect.inset(panels.MARGIN).cut_bottom(playback_bar.HEIGHT, 10)
        panels.draw(c, rest, self, self._picture)
        playback_bar.draw(c, bar, self)

    @property
    def xray_is_a_hint(self) -> bool:
        """In a game that can still be played on, the X-ray stops at the last fall."""
        if self.match.status.over or self.match.header.assisted:
            return False
        return not self.timeline.falls or self.playhead.seconds >= self.timeline.falls[-1].timed_move.rest

    def toggle_xray(self) -> None:
        self.xray = not self.xray
        self._glide()

    def watch(self, fall: Fall | None) -> None:
        if fall:
            self.playhead.seek(fall.timed_move.start)
            self.playhead.direction = 1

    def ask_why(self, fall: Fall) -> None:
        self.playhead.pause()
        self.playhead.seek(fall.tipping_point)
        self.xray = True
        self._glide()

    def toggle_camera(self) -> None:
        self.automatic, self._directed = not self.automatic, self.viewport.camera.wish
        self._glide()

    def _glide(self) -> None:
        if self.automatic and not prefs.REDUCED_MOTION.get():
            self._set_off = self.viewport.camera.camera_pose, self.age

    def take_over(self) -> None:
        """From the start of the turn that is shown, or from the very end of an unfinished game."""
        turn, at_end = self.turn, self.playhead.seconds >= self.timeline.seconds
        moves = (
            len(self.match.history) if turn is None or (at_end and not self.match.status.over) else turn.step
        )
        self.app.navigator.take_over(self.match, moves)

    def export(self) -> None:
        from stacker.replay.screens.export_dialog import ExportDialog

        self.playhead.pause()
        now = self.playhead.seconds
        fall = min(
            self.timeline.falls, key=lambda fall: max(fall.timed_move.start - now, now - fall.timed_move.end)
        )
        camera_pose = None if self.automatic else self.viewport.camera.wish
        self.app.push(ExportDialog(self.match, self.timeline, fall, self.xray, camera_pose))

    def on_pointer(self, event: Pointer) -> None:
        if event.kind == "wheel":
            event = Pointer("wheel", event.x, event.y, wheel=event.wheel, ctrl=True)
        elif event.button == "left":
            # Nothing is to be picked here, so the one button of a touchpad may orbit.
            event = Pointer(event.kind, event.x, event.y, button="middle" if event.shift else "right")
        self.viewport.on_pointer(event)

    def on_key(self, key: Key) -> bool:
        playhead = self.playhead
        if self.viewport.on_key(key):
            return True
        if key.name == "space" and not self.focus_state.by_keyboard:
            if not key.repeat:
                playhead.toggle(-1 if key.shift else 1)
        elif key.name in ("arrow_left", "arrow_right"):
            (playhead.skip_turn if key.shift else playhead.step)(1 if key.name == "arrow_right" else -1)
        elif key.name in ("arrow_up", "arrow_down") and not self.focus_state.by_keyboard:
            playhead.change_speed(1 if key.name == "arrow_up" else -1)
        elif key.name in ("page_up", "page_down"):
            self.watch(playhead.fall_towards(1 if key.name == "page_down" else -1))
        elif key.name in ("home", "end"):
            playhead.seek(0 if key.name == "home" else self.timeline.seconds)
        elif key.means(keys.RULES):
            self.app.navigator.rules(self.match.game.info.id)
        else:
            return False
        return True

    def _frame(self) -> FreeArea:
        width, height = self.app.size
        fill = (width - 2 * panels.SIDE_ROOM) / width, (height - playback_bar.HEIGHT - 170) / height
        return FreeArea(width / height, fill, 10 / height, close_up=self.xray)

    def _direct(self) -> None:
        """Touching the camera in any way takes it from the automatic one."""
        camera = self.viewport.camera
        if self.automatic and camera.wish is not self._directed:
            self.automatic, self._set_off = False, None
            self.invalidate()
        if self.turn is not self._framed and self.turn:
            self._framed = self.turn
            camera.keep_in_frame(self.turn.timed_moves[-1].before.poses)
        if not self.automatic:
            return
        camera_pose = shot_at(self.timeline, self.playhead.seconds, self._frame(), prefs.REDUCED_MOTION.get())
        if self._set_off:
            start, then = self._set_off
            if self.age - then < _GLIDE_SECONDS:
                camera_pose = start.towards(camera_pose, ease((self.age - then) / _GLIDE_SECONDS))
            else:
                self._set_off = None
        camera.free = True
        if camera_pose != camera.camera_pose or camera_pose != camera.wish:
            camera.cut(camera_pose)
        self._directed = camera.wish

    def facts(self) -> dict[str, Json]:
        playhead = self.playhead
        return {
            "seconds": playhead.seconds,
            "length": self.timeline.seconds,
            "direction": playhead.direction,
            "speed": playhead.speed,
            "turn": self.turn.number if self.turn else None,
            "xray": self._picture is not None,
            "automatic": self.automatic,
        }
