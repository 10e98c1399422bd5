"""The replay viewer: a whole game of Raft, at any moment and from any side."""

from __future__ import annotations

from boardgames.core.data import Json
from boardgames.ui import keys, prefs, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key, Pointer
from boardgames.ui.screen import Screen
from stacker.raft.state import State
from stacker.replay.cameraman import Frame, shot_at
from stacker.replay.forces import loads_at
from stacker.replay.playhead import Playhead
from stacker.replay.screens import panels, showing, transport
from stacker.replay.screens.xray import XRay
from stacker.replay.timeline import Fall, RaftMatch, Timeline, Turn
from stacker.view.stage.camera import Shot
from stacker.view.stage.tableau import ease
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
        self._set_off: tuple[Shot, float] | None = None

    @property
    def state(self) -> State:
        return self.timeline.state_at(self.playhead.seconds)

    @property
    def turn(self) -> Turn | None:
        return self.timeline.turn_at(self.playhead.seconds)

    @property
    def busy(self) -> bool:
        return self.viewport.rig.moving or self._set_off is not None or self._unfinished

    def enter(self) -> None:
        self.viewport = Viewport(self, self.timeline.first)
        self.viewport.rig.fill = self._frame().fill
        self._directed = self.viewport.rig.wish
        self._direct()
        self.playhead.toggle()

    def leave(self) -> None:
        self.viewport.close()

    def update(self, dt: float) -> None:
        playhead = self.playhead
        if playhead.direction and not self.attention.dragging:
            earlier = playhead.seconds
            playhead.advance(dt)
            showing.play_sounds(self.timeline, earlier, playhead.seconds)
            self.invalidate()
        self._direct()
        self.viewport.update(dt)
        self._work_on_xray()

    @property
    def _unfinished(self) -> bool:
        """Whether the X-ray on show has yet to say what the figures hold down."""
        picture = self._picture
        return bool(picture and picture.hurried and not self.attention.dragging)

    def _work_on_xray(self) -> None:
        """A step in each frame, for the moment on show or else for the rest that is coming."""
        if self._picture is None or self.attention.dragging:
            return
        shown, beat = self._picture.loads, self.timeline.beat_at(self.playhead.seconds)
        if self._unfinished and shown and shown is loads_at(self.timeline, self.playhead.seconds):
            shown.work_on()
            if shown.worked_out:
                self.invalidate()
        elif beat and self.playhead.direction:
            coming = beat.loads_after if self.playhead.direction > 0 else beat.loads_before
            if not coming.worked_out:
                coming.work_on()

    def draw(self, c: Canvas) -> None:
        self.viewport.fit()
        seconds, xray = self.playhead.seconds, self.xray and not self.xray_is_a_hint
        loads = loads_at(self.timeline, seconds) if xray else None
        wanted = seconds, xray, bool(loads and (self.attention.dragging or not loads.worked_out))
        if wanted != self._staged:
            self._staged, self._picture = wanted, showing.show(self.viewport.stage, self.timeline, *wanted)
        bar, rest = c.rect.inset(panels.MARGIN).cut_bottom(transport.HEIGHT, 10)
        panels.draw(c, rest, self, self._picture)
        transport.draw(c, bar, self)

    @property
    def xray_is_a_hint(self) -> bool:
        """In a game that can still be played on, the X-ray stops at the last fall."""
        if self.match.status.over or self.match.header.assisted:
            return False
        return not self.timeline.falls or self.playhead.seconds >= self.timeline.falls[-1].beat.rest

    def toggle_xray(self) -> None:
        self.xray = not self.xray
        self._glide()

    def watch(self, fall: Fall | None) -> None:
        if fall:
            self.playhead.seek(fall.beat.start)
            self.playhead.direction = 1

    def ask_why(self, fall: Fall) -> None:
        self.playhead.pause()
        self.playhead.seek(fall.tipping_point)
        self.xray = True
        self._glide()

    def toggle_camera(self) -> None:
        self.automatic, self._directed = not self.automatic, self.viewport.rig.wish
        self._glide()

    def _glide(self) -> None:
        if self.automatic and not prefs.REDUCED_MOTION.get():
            self._set_off = self.viewport.rig.shot, self.age

    def take_over(self) -> None:
        """From the start of the turn that is shown, or from the very end of an unfinished game."""
        turn, at_end = self.turn, self.playhead.seconds >= self.timeline.seconds
        moves = (
            len(self.match.steps) if turn is None or (at_end and not self.match.status.over) else turn.step
        )
        self.app.shell.take_over(self.match, moves)

    def export(self) -> None:
        from stacker.replay.screens.exporting import ExportCard

        self.playhead.pause()
        now = self.playhead.seconds
        fall = min(self.timeline.falls, key=lambda fall: max(fall.beat.start - now, now - fall.beat.end))
        shot = None if self.automatic else self.viewport.rig.wish
        self.app.push(ExportCard(self.match, self.timeline, fall, self.xray, shot))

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
        if key.name == "space" and not self.attention.by_keyboard:
            if not key.repeat:
                playhead.toggle(-1 if key.shift else 1)
        elif key.name in ("arrow_left", "arrow_right"):
            (playhead.skip_turn if key.shift else playhead.step)(1 if key.name == "arrow_right" else -1)
        elif key.name in ("arrow_up", "arrow_down") and not self.attention.by_keyboard:
            playhead.change_speed(1 if key.name == "arrow_up" else -1)
        elif key.name in ("page_up", "page_down"):
            self.watch(playhead.fall_towards(1 if key.name == "page_down" else -1))
        elif key.name in ("home", "end"):
            playhead.seek(0 if key.name == "home" else self.timeline.seconds)
        elif key.means(keys.RULES):
            self.app.shell.rules(self.match.game.info.id)
        else:
            return False
        return True

    def _frame(self) -> Frame:
        width, height = self.app.size
        fill = (width - 2 * panels.SIDE_ROOM) / width, (height - transport.HEIGHT - 170) / height
        return Frame(width / height, fill, 10 / height, close_up=self.xray)

    def _direct(self) -> None:
        """Touching the camera in any way takes it from the automatic one."""
        rig = self.viewport.rig
        if self.automatic and rig.wish is not self._directed:
            self.automatic, self._set_off = False, None
            self.invalidate()
        if self.turn is not self._framed and self.turn:
            self._framed = self.turn
            rig.keep_in_frame(self.turn.beats[-1].before.poses)
        if not self.automatic:
            return
        shot = shot_at(self.timeline, self.playhead.seconds, self._frame(), prefs.REDUCED_MOTION.get())
        if self._set_off:
            start, then = self._set_off
            if self.age - then < _GLIDE_SECONDS:
                shot = start.towards(shot, ease((self.age - then) / _GLIDE_SECONDS))
            else:
                self._set_off = None
        rig.free = True
        if shot != rig.shot or shot != rig.wish:
            rig.cut(shot)
        self._directed = rig.wish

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
