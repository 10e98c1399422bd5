"""The base class of the screens that step through a record, move by move."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic

from boardgames.core.analysis import AnyAnalyst, round_starts
from boardgames.core.game import Move, Outcome, State, View
from boardgames.core.i18n import _
from boardgames.core.players import Player
from boardgames.ui import analysis_screen, keys, send_button, theme, widgets
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen

if TYPE_CHECKING:
    from boardgames.core.match import Match
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key

_SECONDS_A_MOVE = 0.9


class ReviewScreen(Screen, Generic[State, Move, Outcome, View]):
    """A game's subclass draws `match.states[index]` and calls `review_bar`."""

    analyst: AnyAnalyst | None = None

    def __init__(self, match: Match[State, Move, Outcome, View]) -> None:
        self.match = match
        self.index = 0
        self.playing = False
        self._waited = 0.0
        self._round_starts = round_starts(match)

    @property
    def seated_players(self) -> Sequence[Player]:
        return self.match.players

    def on_seek(self, earlier: int) -> None:
        """Called after `index` has changed; `earlier` is its previous value."""

    def seek(self, index: float) -> None:
        """Pauses, and shows the state after `index` moves."""
        earlier, self.index = self.index, min(len(self.match.history), max(0, round(index)))
        self.playing, self._waited = False, 0.0
        if self.index != earlier:
            self.on_seek(earlier)
        self.invalidate()

    def toggle_playing(self) -> None:
        playing = not self.playing
        self.seek(0 if self.index == len(self.match.history) else self.index)
        self.playing = playing

    def tick(self, dt: float) -> None:
        self._waited += dt
        if self.playing and self._waited >= _SECONDS_A_MOVE:
            self.seek(self.index + 1)
            self.playing = self.index < len(self.match.history)
        self.update(dt)

    def on_key(self, key: Key) -> bool:
        last = len(self.match.history)
        target = {"arrow_left": self.index - 1, "arrow_right": self.index + 1, "home": 0, "end": last}
        starts = self._round_starts.values()
        target["page_up"] = max((start for start in starts if start < self.index), default=0)
        target["page_down"] = min((start for start in starts if start > self.index), default=last)
        if key.name in target:
            self.seek(target[key.name])
        elif key.name == "space" and not self.focus_state.by_keyboard:
            self.toggle_playing()
        elif key.means(keys.RULES):
            self.app.navigator.rules(self.match.game.info.id)
        else:
            return False
        return True

    def _look_back(self, analyst: AnyAnalyst) -> None:
        def replay(index: int) -> None:
            page.close()
            self.seek(index)

        self.seek(self.index)
        page = analysis_screen.AnalysisScreen(self.match, analyst, replay)
        self.app.push(page)

    def review_bar(self, c: Canvas, rect: Rect) -> None:
        """Draws the playback controls, which need about 800 by 60 units."""
        widgets.panel(c, rect)
        last, rest = len(self.match.history), rect.place(rect.w - 20, min(46, rect.h - 12))
        at_start = _("This is the start of the game.") if self.index == 0 else ""
        at_end = _("This is the last move.") if self.index == last else ""
        play = ("pause-fill", _("Pause")) if self.playing else ("play-fill", _("Play back"))
        for icon, label, action, disabled in (
            ("x", _("Close"), self.close, ""),
            ("skip-back-fill", _("First move"), partial(self.seek, 0), at_start),
            ("caret-left", _("Previous move"), partial(self.seek, self.index - 1), at_start),
            (*play, self.toggle_playing, ""),
            ("caret-right", _("Next move"), partial(self.seek, self.index + 1), at_end),
            ("skip-forward-fill", _("Last move"), partial(self.seek, last), at_end),
        ):
            place, rest = rest.cut_left(rest.h, 16 if icon == "x" else 5)
            widgets.icon_button(c, place, icon, label, action, disabled=disabled)
        label = _("Take over from here")
        place, rest = rest.cut_right(widgets.button_width(c, label, rest.h), 8)
        take_over = partial(self.app.navigator.take_over, self.match, self.index)
        widgets.button(
            c, place, label, take_over, "primary", disabled=self.match.why_no_take_over(self.index)
        )
        if self.analyst and self.match.status.over:
            place, rest = rest.cut_right(rest.h, 4)
            look_back = partial(self._look_back, self.analyst)
            widgets.icon_button(c, place, analysis_screen.ICON, _("Look back"), look_back)
        place, rest = rest.cut_right(rest.h, 4)
        send_button.draw(c, place, partial(self.app.navigator.send, self.match))
        place, rest = rest.cut_right(84, 4)
        c.text(f"{self.index} / {last}", place, 17, theme.MUTED, "bold", "centre")
        marks: dict[float, str] = {start: str(number) for number, start in self._round_starts.items()}
        widgets.slider(c, rest, _("Timeline"), self.index, self.seek, 0, last, 1, marks=marks)
