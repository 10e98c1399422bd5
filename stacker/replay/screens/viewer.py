"""The replay viewer: the screen on which a whole Raft game is watched."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.players import Player
from boardgames.ui import keys, prefs, send_button, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Key, Pointer
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen
from stacker.codes.scenario import Scenario, at_turn
from stacker.raft.state import State
from stacker.replay.auto_camera import FreeArea
from stacker.replay.awards import awards_of
from stacker.replay.hint_limits import xray_is_a_hint
from stacker.replay.loads import Loads
from stacker.replay.loads_at_time import loads_at
from stacker.replay.playhead import Playhead
from stacker.replay.screens import (
    award_buttons,
    playback_bar,
    replay_drawing,
    seesaw_marks,
    turn_list,
    viewer_panels,
    why_card,
)
from stacker.replay.screens.explanation import Explanation
from stacker.replay.screens.trial_results import TrialResults
from stacker.replay.screens.viewer_camera import ViewerCamera
from stacker.replay.screens.what_if import WhatIf
from stacker.replay.screens.xray import XRay
from stacker.replay.timeline import Fall, Timeline
from stacker.turn.match_types import RaftMatch
from stacker.view.code_copying import copy_code
from stacker.view.hud import player_panels
from stacker.view.scene3d.camera import CameraPose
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
        self.explanation: Explanation | None = None
        # What the scene was last shown with.
        self._shown_with: tuple[float, bool, Explanation | None] | None = None

    @property
    def state(self) -> State:
        return self.playhead.state

    @property
    def busy(self) -> bool:
        loads = self._loads_to_try
        trying = (loads and not self._trials.has(loads)) or (self.explanation and self.explanation.pending)
        return self._camera.moving or bool(trying)

    @property
    def seated_players(self) -> Sequence[Player]:
        return self.match.players

    def enter(self) -> None:
        self.viewport = Viewport(self.app, self.timeline.first_state, self.region_3d(), self.match.players)
        self.viewport.camera.fill = self._free_area().fill
        self._camera = ViewerCamera(self.viewport.camera, self.playhead)
        self._camera.update(self._free_area(), self.age)
        self._trials = TrialResults(self.app.make_worker)
        self.playhead.toggle()

    def resume(self) -> None:
        # A screen above may have used the renderer.
        self._shown_with = None
        self.viewport.renderer.set_camera(self.viewport.camera.camera_pose)

    def leave(self) -> None:
        self._trials.close()
        self.viewport.close()

    def update(self, dt: float) -> None:
        playhead = self.playhead
        if playhead.direction and not self.focus_state.dragging:
            earlier = playhead.seconds
            playhead.advance(dt)
            replay_drawing.play_sounds(self.timeline, earlier, playhead.seconds)
            self.invalidate()
        if self.explanation and self.timeline.move_at(playhead.seconds) is not self.explanation.timed_move:
            self.close_explanation()
        if self._camera.update(self._free_area(), self.age, self._explanation_camera()):
            self.invalidate()
        self.viewport.update(dt)
        self._update_trials()

    @property
    def _shows_xray(self) -> bool:
        return self.xray_on and not xray_is_a_hint(self.timeline, self.playhead.seconds)

    @property
    def _loads_to_try(self) -> Loads | None:
        """The pile on show, if the X-ray is to say what its figures hold down."""
        if not self._shows_xray or self.focus_state.dragging:
            return None
        loads = loads_at(self.timeline, self.playhead.seconds)
        return loads if loads and loads.at_rest and loads.contacts else None

    def _update_trials(self) -> None:
        has_news = self._trials.poll()
        if self.explanation and self.explanation.update():
            has_news = True
            self._camera.start_glide(self.age)
        elif loads := self._loads_to_try:
            self._trials.ask_held_down(loads)
        if has_news:
            self._shown_with = None
            self.invalidate()

    def _show_scene(self) -> None:
        seconds, xray, calm = self.playhead.seconds, self._shows_xray, prefs.REDUCED_MOTION.get()
        if (seconds, xray, self.explanation) == self._shown_with:
            return
        self._shown_with, self._overlay = (seconds, xray, self.explanation), None
        renderer = self.viewport.renderer
        if self.explanation:
            replay_drawing.show_explained(renderer, self.explanation, seconds, reduced_motion=calm)
        else:
            self._overlay = replay_drawing.show_scene(
                renderer, self.timeline, seconds, xray, self._trials.held_down, reduced_motion=calm
            )

    def draw(self, c: Canvas) -> None:
        self.viewport.fit()
        self._show_scene()
        camera_pose = self.viewport.renderer.camera_pose
        bar, page = c.rect.inset(_MARGIN).cut_bottom(playback_bar.HEIGHT, 10)
        middle = page.inset(turn_list.WIDTH + 12, 0)
        if self._overlay:
            self._overlay.draw(c, camera_pose, middle.cut_top(80)[1].cut_bottom(50)[1])
        if self.explanation:
            self._draw_explanation(c, page, self.explanation)
        else:
            replay_drawing.draw_hand(c, camera_pose, self.timeline, self.playhead.seconds)
            player_panels.draw(c, page._replace(w=player_panels.WIDTH), self)
            viewer_panels.draw_caption(c, middle, self.playhead, self.xray_on)
            footer = middle.cut_bottom(42)[0]
            viewer_panels.draw_footer(
                c, footer, self.playhead, self.xray_on, self._overlay, self.explain_fall
            )
        self._draw_right_column(c, page.cut_right(turn_list.WIDTH)[0])
        actions = playback_bar.BarActions(self.toggle_xray, self.export, self.take_over)
        playback_bar.draw(c, bar, self.playhead, self.xray_on, actions)

    def _draw_explanation(self, c: Canvas, page: Rect, explanation: Explanation) -> None:
        """The card takes the place of the players' panels."""
        card, middle = page.cut_right(turn_list.WIDTH, 12)[1].cut_left(why_card.WIDTH, 12)
        caption, scene = middle.cut_top(78, 8)
        renderer = self.viewport.renderer
        seesaw_marks.draw(c, explanation, renderer.shown_frame.poses, renderer.camera_pose, scene)
        replay_drawing.draw_caption(c, caption, self.timeline, explanation.fall, 20)
        actions = why_card.CardActions(self.watch_alternative, self.show_forces, self.close_explanation)
        to_the_right = explanation.falls_to_the_right(renderer.camera_pose)
        why_card.draw(c, card._replace(h=why_card.HEIGHT), explanation, to_the_right, actions)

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
        send_button.draw(c, beside.cut_top(40)[0], lambda: self.app.navigator.send(self.match))
        button, column = column.cut_bottom(40, 8)
        tip = _("Copy a code of the raft as this turn began, for a friend to play")
        label = _("Could you have done better?")
        widgets.button(c, button, label, self.share, icon="copy", tooltip=tip, id="Copy code")
        turn_list.draw(c, column, self.playhead)

    def toggle_xray(self) -> None:
        self.xray_on, self.explanation = not self.xray_on, None
        self._camera.start_glide(self.age)

    def explain_fall(self, fall: Fall) -> None:
        """Shows the fall as a seesaw, for as long as the playhead stays within its move."""
        self.xray_on, self.explanation = False, Explanation(self.timeline, fall, self._trials)
        self.playhead.pause()
        self.playhead.seek(self.explanation.shown_time)
        if not self._camera.automatic:
            self._camera.toggle(self.age)
        self._camera.start_glide(self.age)

    def close_explanation(self) -> None:
        self.explanation = None
        self._camera.start_glide(self.age)
        self.invalidate()

    def show_forces(self) -> None:
        """Goes from the seesaw to the X-ray of the same fall."""
        if self.explanation:
            self.playhead.pause()
            self.playhead.seek(self.explanation.fall.explanation_time)
            self.toggle_xray()

    def watch_alternative(self) -> None:
        if self.explanation:
            self.app.push(WhatIf(self.explanation, self.viewport.renderer, self.region_3d()))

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
        how = _("Copy this message, and click “Paste code” in Stacker’s Workshop.")
        if self.match.state.is_reach and self.match.state.ending:
            how = _("The score to beat is {score}.").format(score=self.match.state.score) + " " + how
        message = f"{_('Could you have done better?')} {how}"
        copy_code(self._scenario_at(self.match, number), self.app.toast, message)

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
        elif key.name == "escape" and self.explanation:
            self.close_explanation()
        elif key.means(keys.RULES):
            self.app.navigator.rules(self.match.game.info.id)
        else:
            return False
        return True

    def _free_area(self) -> FreeArea:
        width, height = self.app.size
        fill = (width - 2 * _SIDE_WIDTH) / width, (height - playback_bar.HEIGHT - 170) / height
        return FreeArea(width / height, fill, 10 / height, close_up=self.xray_on)

    def _explanation_camera(self) -> CameraPose | None:
        if self.explanation is None:
            return None
        (width, height), extra = self.app.size, why_card.WIDTH - turn_list.WIDTH
        # Labels stand above the pieces, so these lie low in the picture.
        fill = (width - 2 * _SIDE_WIDTH - extra - 30) / width, (height - playback_bar.HEIGHT - 250) / height
        area = FreeArea(width / height, fill, -25 / height, shift_right=extra / 2 / height)
        return self.explanation.camera(area)

    def facts(self) -> dict[str, Json]:
        playhead = self.playhead
        return {
            "seconds": playhead.seconds,
            "length": self.timeline.duration,
            "direction": playhead.direction,
            "speed": playhead.speed,
            "turn": self.playhead.turn.number if self.playhead.turn else None,
            "xray": self._overlay is not None,
            "explained": self.explanation.fall.number if self.explanation else None,
            "automatic": self._camera.automatic,
        }
