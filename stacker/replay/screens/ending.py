"""The ending: the loser goes overboard, and then the result and the awards join the raft."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.ui import prefs, sound, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.confetti import draw_confetti
from boardgames.ui.rect import Rect
from boardgames.ui.result_dialog import MakeResult
from boardgames.ui.screen import Screen
from stacker.replay.awards import Award, awards_of
from stacker.replay.screens import award_buttons
from stacker.replay.timeline import Timeline
from stacker.view import result_texts
from stacker.view.context import ScreenContext
from stacker.view.ending import result_card
from stacker.view.ending.overboard import Overboard
from stacker.view.ending.scene import EndingScene
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.scene_frame import RIPPLE_SECONDS, ease

_MARGIN = 16
_CAMERA_SECONDS, _CARD_SECONDS = 0.9, 0.45
# The sailors come to rest this long after the card has come, so that the window can stop drawing.
_SWAY_SECONDS, _SLOWING_SECONDS = 10.0, 1.5


class EndingPlugin(ScreenPlugin):
    def __init__(self, viewer_at: Callable[[float], Screen]) -> None:
        """`viewer_at` makes the match's viewer, playing from a time of its timeline."""
        self._viewer_at = viewer_at
        # The scene plays once for each end. A result that is opened again has its card at once.
        self._shown_for: object = None

    def result_screen(self) -> MakeResult | None:
        state = self.context.match.state
        if state.players == 1:
            return None
        is_new, self._shown_for = state is not self._shown_for, state
        return partial(EndingScreen, self.context, self._viewer_at, is_new)


class EndingScreen(result_card.ResultCard):
    """It uses the game's renderer and region. `result` is what a `ResultDialog` takes."""

    overlay = False
    background = theme.SEA

    def __init__(
        self, context: ScreenContext, viewer_at: Callable[[float], Screen], plays: bool, *result: Any
    ) -> None:
        super().__init__(*result)
        self._context, self._viewer_at = context, viewer_at
        self._overboard = Overboard(context.match.state)
        self._timeline = Timeline(context.match)
        self._awards = awards_of(self._timeline)
        self._playing = plays and not prefs.REDUCED_MOTION.get()
        self._first_camera = context.renderer.camera_pose
        # The time in the scene, the time that paces the limbs, and the time since the card came.
        self._seconds = self._sway = self._since_card = 0.0

    @property
    def busy(self) -> bool:
        return self._playing

    def enter(self) -> None:
        context = self._context
        self.region = context.region
        context.renderer.overlay.hide()
        self._scene = EndingScene(context.renderer, self._overboard, context.match.players)
        if self._playing:
            # Any click, and Enter, end a screen's tweens.
            self._tween = self.animate(self._overboard.seconds, self._show_card)
        else:
            self._show_card()

    def leave(self) -> None:
        # The region is the game's, and must not be removed with this screen.
        self.region = None
        self._scene.close()
        self._context.renderer.overlay.show()

    def back(self) -> None:
        if self._playing:
            self._show_card()
        else:
            self.close()

    def update(self, dt: float) -> None:
        if self._playing:
            earlier, self._seconds = self._seconds, self._tween.t * self._overboard.seconds
            for name, times in (
                ("whoosh", self._overboard.leap_times),
                ("splash", self._overboard.splash_times),
            ):
                if any(earlier < time <= self._seconds for time in times):
                    sound.play(name)
            self._sway = self._seconds
        elif self._since_card < _SWAY_SECONDS and not prefs.REDUCED_MOTION.get():
            self._since_card += dt
            self._seconds += dt
            self._sway += dt * min(max(_SWAY_SECONDS - self._since_card, 0.0) / _SLOWING_SECONDS, 1.0)
            self.invalidate()

    def draw(self, c: Canvas) -> None:
        page = c.rect.inset(_MARGIN)
        column, beside = page.cut_right(result_card.WIDTH, _MARGIN)
        tiles, stage = beside.cut_bottom(award_buttons.TILE_HEIGHT if self._awards else 0, 8)
        card = c.glide("card", float(not self._playing), _CARD_SECONDS)
        wide = self._scene.camera_for(page.cut_top(60)[1].inset(40, 4), c.rect)
        camera_pose = self._first_camera.towards(wide, ease(self._seconds / _CAMERA_SECONDS))
        self._context.renderer.set_camera(
            camera_pose.towards(self._scene.camera_for(stage.inset(12), c.rect), card)
        )
        self._scene.show(self._seconds, None if prefs.REDUCED_MOTION.get() else self._sway)
        column = column.moved((1 - card) * (column.w + 2 * _MARGIN), 0)
        self._scene.draw_tags(c, min(column.x - _MARGIN, page.right))
        if self._playing:
            self._draw_banner(c, page)
            return
        c.prompt = self._headline
        draw_confetti(c, stage.cx, stage.cy)
        award_buttons.draw_tiles(c, tiles, self._awards, self._timeline.names, self._watch)
        self.draw_card(c, column)

    def _draw_banner(self, c: Canvas, page: Rect) -> None:
        losers = self._overboard.losers
        names = [self._timeline.names[seat] for seat in losers]
        c.prompt = text = result_texts.overboard(names) if losers else self._headline
        bar = page.place(min(max(c.text_width(text, 22, "title") + 110, 420), 820), 54, ay=0)
        widgets.prompt_bar(c, bar, text, losers[0] if len(losers) == 1 else None)
        skip = page.place(widgets.button_width(c, _("Skip"), 46, icon=True), 46, 1, 0)
        widgets.button(c, skip, _("Skip"), self._show_card, "primary", "skip-forward-fill")

    def _show_card(self) -> None:
        self.cancel_animations()
        # After a skip there is no splash whose ripples could still spread.
        watched = self._seconds > max(self._overboard.splash_times, default=0.0)
        self._seconds = self._overboard.seconds + (0.0 if watched else RIPPLE_SECONDS)
        self._playing = False
        self.invalidate()

    def _watch(self, award: Award) -> None:
        self.app.navigator.open(partial(self._viewer_at, award.timed_move.start))

    def facts(self) -> dict[str, Json]:
        awards: Json = {award.kind.name.lower(): award.seat for award in self._awards}
        return {**super().facts(), "overboard": [*self._overboard.losers], "awards": awards}
