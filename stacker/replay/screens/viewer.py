"""The replay viewer: the screen on which a whole Raft game is watched."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.players import Player
from boardgames.ui import keys, prefs, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key, Pointer
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen
from stacker.codes.scenario import Scenario, at_turn
from stacker.raft.state import State
from stacker.replay.auto_camera import FreeArea
from stacker.replay.awards import awards_of
from stacker.replay.loads_at_time import loads_at
from stacker.replay.playhead import Playhead
from stacker.replay.screens import award_buttons, playback_bar, replay_drawing, turn_list, viewer_panels
from stacker.replay.screens.viewer_camera import ViewerCamera
from stacker.replay.screens.xray import XRay
from stacker.replay.timeline import Fall, Timeline
from stacker.turn.match_types import RaftMatch
from stacker.view.code_copying import copy_code
from stacker.view.hud import player_panels
from stacker.view.viewport import Viewport

_MARGIN = 16
_SIDE_WIDTH = _MARGIN + turn_list.WIDTH + 16


class Viewer(Screen):
    background = theme.SEA

    def __init__(self, match: RaftMatch, scenario_at: Callable[[RaftMatch, int], Scenario] = at_turn) -> None:
        self.match, self._scenario_at = match, scenario_at
        self.timeline = Timeline(match)
        self.playhead = Playhead(self.timeline)
        self._awards = awards_of(self.timeline) if match.status.over else []
        self.xray_on = False
        self._overlay: XRay | None = None
        # The arguments with which the scene was last shown.
        self._shown_with: tuple[float, bool, bool] | None = None

    @property
    def state(self) -> State:
        return self.playhead.state

    @property
    def busy(self) -> bool:
        return self._camera.moving or self._forecast_pending

    @property
    def seated_players(self) -> Sequence[Player]:
        return self.match.players

    def enter(self) -> None:
        self.viewport = Viewport(self.app, self.timeline.first_state, self.region_3d(), self.match.players)
        self.viewport.camera.fill = self._free_area().fill
        self._camera = ViewerCamera(self.viewport.camera, self.playhead)
        self._camera.update(self._free_area(), self.age)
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
        if self._camera.update(self._free_area(), self.age):
            self.invalidate()
        self.viewport.update(dt)
        self._advance_forecast()

    @property
    def _forecast_pending(self) -> bool:
        """Whether the X-ray on show does not yet say what the figures hold down."""
        overlay = self._overlay
        return bool(overlay and overlay.skip_forecast and not self.focus_state.dragging)

    def _advance_forecast(self) -> None:
        """Does one step of the X-ray's forecast, for the time on show or else for the next rest."""
        if self._overlay is None or self.focus_state.dragging:
            return
        shown, timed_move = self._overlay.loads, self.timeline.move_at(self.playhead.seconds)
        if self._forecast_pending and shown and shown is loads_at(self.timeline, self.playhead.seconds):
            shown.advance_forecast()
            if shown.forecast_ready:
                self.invalidate()
        elif timed_move and self.playhead.direction:
            coming = timed_move.loads_after if self.playhead.direction > 0 else timed_move.loads_before
            if not coming.forecast_ready:
                coming.advance_forecast()

    def draw(self, c: Canvas) -> None:
        self.viewport.fit()
        seconds, xray = self.playhead.seconds, self.xray_on and not self._xray_is_a_hint
        loads = loads_at(self.timeline, seconds) if xray else None
        wanted = seconds, xray, bool(loads and (self.focus_state.dragging or not loads.forecast_ready))
        if wanted != self._shown_with:
            self._shown_with = wanted
            self._overlay = replay_drawing.show_scene(
                self.viewport.renderer, self.timeline, *wanted, reduced_motion=prefs.REDUCED_MOTION.get()
            )
        bar, page = c.rect.inset(_MARGIN).cut_bottom(playback_bar.HEIGHT, 10)
        middle = page.inset(turn_list.WIDTH + 12, 0)
        if self._overlay:
            self._overlay.draw(c, self.viewport.renderer.camera_pose, middle.cut_top(80)[1].cut_bottom(50)[1])
        replay_drawing.draw_hand(c, self.viewport.renderer.camera_pose, self.timeline, seconds)
        player_panels.draw(c, page._replace(w=player_panels.WIDTH), self)
        viewer_panels.draw_caption(c, middle, self.playhead, self.xray_on)
        footer = middle.cut_bottom(42)[0]
        viewer_panels.draw_footer(c, footer, self.playhead, self.xray_on, self._overlay, self.explain_fall)
        self._draw_right_column(c, page.cut_right(turn_list.WIDTH)[0])
        actions = playback_bar.BarActions(self.toggle_xray, self.export, self.take_over)
        playback_bar.draw(c, bar, self.playhead, self.xray_on, actions)

    def _draw_right_column(self, c: Canvas, column: Rect) -> None:
        head, column = column.cut_top(46, 10)
        viewer_panels.draw_title(c, head, self.match.header.title or _("Replay"), self.close)
        if self._awards:
            row, column = column.cut_top(award_buttons.ROW_HEIGHT, 10)
            award_buttons.draw_row(c, row, self._awards, self.playhead)
        width, height = self.viewport.BUTTONS_SIZE
        foot, column = column.cut_bottom(height, 10)
        pad, beside = foot.cut_right(width, 8)
        self.viewport.draw_buttons(c, pad)
        button, label = beside.place(46, 46, 1, 1), _("Automatic camera")
        widgets.icon_button(c, button, "magic-wand", label, self.toggle_camera, active=self._camera.automatic)
        button, tip = (
            beside.place(46, 46, 1, 0),
            _("Copy a code of the raft as this turn began, for a friend to play"),
        )
        widgets.icon_button(c, button, "copy", _("Copy code"), self.share, tooltip=tip)
        turn_list.draw(c, column, self.playhead)

    @property
    def _xray_is_a_hint(self) -> bool:
        """Whether the X-ray would help in an unassisted game that goes on: it does after the last fall."""
        if self.match.status.over or self.match.header.assisted:
            return False
        return (
            not self.timeline.falls or self.playhead.seconds >= self.timeline.falls[-1].timed_move.rest_time
        )

    def toggle_xray(self) -> None:
        self.xray_on = not self.xray_on
        self._camera.start_glide(self.age)

    def explain_fall(self, fall: Fall) -> None:
        self.playhead.pause()
        self.playhead.seek(fall.explanation_time)
        self.xray_on = True
        self._camera.start_glide(self.age)

    def toggle_camera(self) -> None:
        self._camera.toggle(self.age)

    def take_over(self) -> None:
        """Starts a new game from the start of the turn on show, or from the end of an unfinished game."""
        turn, at_end = self.playhead.turn, self.playhead.seconds >= self.timeline.duration
        moves = (
            len(self.match.history)
            if turn is None or (at_end and not self.match.status.over)
            else turn.move_index
        )
        self.app.navigator.take_over(self.match, moves)

    def share(self) -> None:
        """Copies the code of the turn on show, or at the end of an unfinished game of its last turn."""
        turn, at_end = self.playhead.turn, self.playhead.seconds >= self.timeline.duration
        number = self.match.state.turn if turn is None or at_end else turn.number
        copy_code(self._scenario_at(self.match, number), self.app.toast)

    def export(self) -> None:
        """Opens the export dialog for the fall nearest to the playhead, or else for the whole game."""
        from stacker.replay.screens.export_dialog import ExportDialog

        self.playhead.pause()
        now = self.playhead.seconds
        fall = min(
            self.timeline.falls,
            key=lambda fall: max(fall.timed_move.start - now, now - fall.timed_move.end),
            default=None,
        )
        camera_pose = None if self._camera.automatic else self.viewport.camera.target_pose
        self.app.push(ExportDialog(self.match, self.timeline, fall, self.xray_on, camera_pose))

    def on_pointer(self, event: Pointer) -> None:
        if event.kind == "wheel":
            event = Pointer("wheel", event.x, event.y, wheel=event.wheel, ctrl=True)
        elif event.button == "left":
            # Nothing can be picked here, so the left button orbits too, which suits a touchpad.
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
            playhead.play_fall(playhead.fall_towards(1 if key.name == "page_down" else -1))
        elif key.name in ("home", "end"):
            playhead.seek(0 if key.name == "home" else self.timeline.duration)
        elif key.means(keys.RULES):
            self.app.navigator.rules(self.match.game.info.id)
        else:
            return False
        return True

    def _free_area(self) -> FreeArea:
        width, height = self.app.size
        fill = (width - 2 * _SIDE_WIDTH) / width, (height - playback_bar.HEIGHT - 170) / height
        return FreeArea(width / height, fill, 10 / height, close_up=self.xray_on)

    def facts(self) -> dict[str, Json]:
        playhead = self.playhead
        return {
            "seconds": playhead.seconds,
            "length": self.timeline.duration,
            "direction": playhead.direction,
            "speed": playhead.speed,
            "turn": self.playhead.turn.number if self.playhead.turn else None,
            "xray": self._overlay is not None,
            "automatic": self._camera.automatic,
        }
