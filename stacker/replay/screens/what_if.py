"""Plays the alternative to a fall, as the engine computed it."""

from __future__ import annotations

from collections.abc import Sequence

from panda3d.core import DisplayRegion

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.players import Player
from boardgames.ui import prefs, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.screen import Screen
from stacker.replay.auto_camera import FreeArea
from stacker.replay.screens import replay_drawing, seesaw_marks
from stacker.replay.screens.explanation import Explanation
from stacker.replay.timeline import Timeline
from stacker.view.scene3d.renderer import SceneRenderer

_SPEED = 0.6
# Time to see the pile before anything moves.
_LEAD_SECONDS = 0.5


class WhatIf(Screen):
    """It borrows the renderer and region of the screen below, which must show its own scene again after."""

    background = theme.SEA

    def __init__(self, explanation: Explanation, renderer: SceneRenderer, region: DisplayRegion) -> None:
        assert explanation.alternative is not None
        branch = explanation.timeline.match.branch(explanation.timed_move.move_index)
        for step in explanation.alternative.steps:
            branch.finish(*step)
        self._explanation, self._renderer, self._borrowed_region = explanation, renderer, region
        self._timeline = Timeline(branch)
        self._timed_move = self._timeline.timed_moves[-1]
        self._elapsed = 0.0

    @property
    def seated_players(self) -> Sequence[Player]:
        return self._timeline.players

    @property
    def _seconds(self) -> float:
        played = max(self._elapsed - _LEAD_SECONDS, 0.0) * _SPEED
        return min(self._timed_move.start + played, self._timed_move.end)

    @property
    def busy(self) -> bool:
        return self._seconds < self._timed_move.end

    def enter(self) -> None:
        self.region = self._borrowed_region

    def leave(self) -> None:
        self.region = None

    def update(self, dt: float) -> None:
        if self.busy:
            earlier = self._seconds
            self._elapsed += dt
            replay_drawing.play_sounds(self._timeline, earlier, self._seconds)
            self.invalidate()

    def draw(self, c: Canvas) -> None:
        explanation, timed_move = self._explanation, self._timed_move
        camera_pose = explanation.camera(FreeArea(c.rect.w / c.rect.h, (0.8, 0.66)), timed_move.before.poses)
        replay_drawing.show_scene(
            self._renderer, self._timeline, self._seconds, reduced_motion=prefs.REDUCED_MOTION.get()
        )
        self._renderer.set_camera(camera_pose)
        if self._seconds >= timed_move.release_time:
            seesaw_marks.draw_fallen_place(c, explanation, self._renderer.camera_pose)
        page = c.rect.inset(16)
        widgets.prompt_bar(c, page.place(760, 56, ay=0), explanation.alternative_sentence)
        again, verdict, back = page.place(720, 52, ay=1).columns(3, 12)
        widgets.button(c, again, _("Once more"), self._restart, icon="arrow-counter-clockwise")
        c.box(verdict, theme.INK if self.busy else theme.GOOD, 26)
        text = _("What if…") if self.busy else _("It stands!")
        c.text(text, verdict.inset(10, 0), 24, theme.WHITE, "title", "centre")
        widgets.button(c, back, _("Back"), self.close, "primary", "arrow-left", default=True)

    def _restart(self) -> None:
        self._elapsed = 0.0

    def facts(self) -> dict[str, Json]:
        return {"seconds": self._seconds}
