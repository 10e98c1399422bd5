"""The instant replay: a fall once more, slowly, straight after it happened."""

from __future__ import annotations

from panda3d.core import DisplayRegion

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.ui import prefs, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Pointer
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen
from stacker.replay.auto_camera import FreeArea, fall_camera
from stacker.replay.fall_cut import FallCut
from stacker.replay.screens import replay_drawing, why_card
from stacker.replay.screens.explanation import Explanation
from stacker.replay.screens.trial_results import TrialResults
from stacker.replay.screens.viewer import Viewer
from stacker.replay.screens.what_if import WhatIf
from stacker.replay.timeline import Timeline
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.renderer import SceneRenderer

# Time to finish reading the sentence.
_LINGER_SECONDS = 0.7
# What would have stood is shown for at least this long.
_OFFER_SECONDS = 4.0
# Below the badge: the button that explains the fall, and what would have stood.
_OFFERS = Rect(16, 72, 310, 140)
_DRIFT_DEGREES = 9.0


class InstantReplayPlugin(ScreenPlugin):
    def on_fall(self) -> None:
        context = self.context
        if prefs.INSTANT_REPLAY.get():
            context.navigation.push(InstantReplay(Timeline(context.match), context.renderer, context.region))


class InstantReplay(Screen):
    """Shows the timeline's last fall. It uses the game's renderer and region, and so starts at once."""

    background = theme.SEA

    def __init__(self, timeline: Timeline, renderer: SceneRenderer, region: DisplayRegion) -> None:
        self._timeline, self._renderer, self._game_region = timeline, renderer, region
        self._fall = self._timeline.falls[-1]
        self._cut = FallCut.of(self._fall)
        self._seconds = 0.0
        self._closes_at = self._cut.seconds + _LINGER_SECONDS

    @property
    def busy(self) -> bool:
        return True

    def enter(self) -> None:
        self.region = self._game_region
        self._renderer.overlay.hide()
        self._trials = TrialResults(self.app.make_worker)
        self._explanation = Explanation(self._timeline, self._fall, self._trials)

    def leave(self) -> None:
        # The region is the game's, and must not be removed with this screen.
        self.region = None
        self._renderer.overlay.show()
        self._trials.close()

    def update(self, dt: float) -> None:
        earlier, self._seconds = self._seconds, self._seconds + dt
        replay_drawing.play_sounds(self._timeline, *map(self._cut.time_at, (earlier, self._seconds)))
        self.invalidate()
        self._trials.poll()
        if self._explanation.update() and self._explanation.alternative:
            self._closes_at = max(self._closes_at, self._seconds + _OFFER_SECONDS)
        # Somebody who is about to click there must not hit the game instead.
        is_aimed_at = _OFFERS.contains(*self.app.pointer)
        if self._seconds >= self._closes_at + _OFFER_SECONDS * is_aimed_at:
            self.close()

    def on_pointer(self, event: Pointer) -> None:
        # On the release, so that no half of the click reaches the game.
        if event.kind == "up" and event.button == "left":
            self.close()

    def draw(self, c: Canvas) -> None:
        share = min(self._seconds / (self._cut.seconds + _LINGER_SECONDS), 1.0)
        camera_pose = fall_camera(self._fall.timed_move, FreeArea(c.rect.w / c.rect.h, (0.8, 0.7), 0.045))
        drift = 0.0 if prefs.REDUCED_MOTION.get() else _DRIFT_DEGREES * (share - 0.5)
        seconds = self._cut.time_at(self._seconds)
        replay_drawing.show_scene(
            self._renderer, self._timeline, seconds, reduced_motion=prefs.REDUCED_MOTION.get()
        )
        self._renderer.set_camera(camera_pose.orbited(drift, 0))
        replay_drawing.draw_hand(c, self._renderer.camera_pose, self._timeline, seconds)
        page = c.rect.inset(16)
        self._draw_badge(c, page, share)
        replay_drawing.draw_caption(c, page.place(1000, 76, ay=1), self._timeline, self._fall)
        self._draw_offers(c)
        skip = page.place(widgets.button_width(c, _("Skip"), 46, icon=True), 46, 1, 0)
        widgets.button(c, skip, _("Skip"), self.close, "primary", "skip-forward-fill", default=True)
        off = Rect(skip.x - 54, skip.y, 46, 46)
        widgets.icon_button(c, off, "eye-slash", _("Turn instant replays off"), self._turn_off)

    def _draw_offers(self, c: Canvas) -> None:
        label, (row, card) = _("Why did it fall?"), _OFFERS.cut_top(46, 8)
        button = row._replace(w=widgets.button_width(c, label, row.h, icon=True))
        widgets.button(c, button, label, self._explain, icon="scales")
        if self._explanation.alternative:
            why_card.draw_alternative(c, card, self._explanation, self._watch_alternative)

    def _explain(self) -> None:
        app = self.app
        self.close()
        app.navigator.review(self._timeline.match)
        if isinstance(viewer := app.screens[-1], Viewer):
            viewer.explain_fall(viewer.timeline.falls[-1])

    def _watch_alternative(self) -> None:
        self.app.push(WhatIf(self._explanation, self._renderer, self._game_region))

    def _draw_badge(self, c: Canvas, page: Rect, share: float) -> None:
        title = _("Instant replay")
        badge = Rect(page.x, page.y, c.text_width(title, 21, "title") + 76, 46)
        c.box(badge, theme.INK, 23)
        c.ring(badge.x + 25, badge.cy, 14, theme.SUN, 3, share)
        c.icon("play-fill", Rect.around(badge.x + 25, badge.cy, 14, 14), theme.WHITE)
        c.text(title, badge.cut_left(52)[1], 21, theme.WHITE, "title")

    def _turn_off(self) -> None:
        prefs.INSTANT_REPLAY.set(False)
        self.app.toast(_("Instant replays are off. Settings turns them on again."))
        self.close()

    def facts(self) -> dict[str, Json]:
        return {"fall": self._fall.number, "seconds": self._cut.time_at(self._seconds)}
