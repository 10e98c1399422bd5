"""What the tabs of the solo page share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch
from boardgames.core.record import Header, Summary
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.game import GAME
from stacker.solo import daily

if TYPE_CHECKING:
    from stacker.solo.menu.page import SoloPage

GOLD = "#e6a400"
_ROW = 44


class Tab(ABC):
    def __init__(self, page: SoloPage) -> None:
        self.page = page

    @abstractmethod
    def draw(self, c: Canvas, room: Rect) -> None: ...

    def play(self, match: AnyMatch) -> None:
        """Above the page, so that leaving the game leads back here."""
        navigator = self.page.app.navigator
        navigator.open(lambda: navigator.frontend(GAME.info.id).play(match))

    def watch(self, path: Path) -> None:
        self._with_record(partial(record_store.load, path), self.page.app.navigator.review)

    def draw_start(
        self, c: Canvas, rect: Rect, start: Callable[[], None], is_same: Callable[[Header], bool]
    ) -> None:
        """Play, with Continue before it if such a run is unfinished."""
        waiting = next((run for run in self.page.unfinished if is_same(run.header)), None)
        if waiting is None:
            widgets.button(c, rect, _("Play"), start, "primary", "play-fill", default=True)
            return
        first, second = rect.columns(2, 10)
        go_on = partial(
            self._with_record,
            partial(record_store.open_match, record_store.path_for(waiting.header)),
            self.play,
        )
        widgets.button(c, first, _("Continue"), go_on, "primary", "play-fill", default=True)
        widgets.button(c, second, _("New run"), start)

    def draw_history(self, c: Canvas, rect: Rect, runs: Sequence[Summary], name: str) -> None:
        """The latest first. A cup marks each run that set a record."""
        if not runs:
            c.box(rect, theme.alpha(theme.SAND, 0.6), 14)
            words = _("Your finished runs will be listed here, each with its replay.")
            c.text(words, rect.inset(24), 17, theme.MUTED, align="centre", wrap=True)
            return
        records = _records_among(runs)

        def draw_row(c: Canvas, row: Rect, index: int) -> None:
            run = runs[-1 - index]
            self._draw_run(c, row.inset(0, 2), run, run.header.id in records)

        widgets.scroll_list(c, rect, name, len(runs), _ROW, draw_row)

    def _draw_run(self, c: Canvas, row: Rect, run: Summary, was_record: bool) -> None:
        header, path = run.header, record_store.path_for(run.header)
        c.box(row, "#ffe9a8" if was_record else theme.SAND, 12)
        score, rest = row.inset(8, 0).cut_left(40, 6)
        c.text(
            str(run.status.scores[0]),
            score,
            24,
            theme.INK if header.sets_bests else theme.MUTED,
            "title",
            "centre",
        )
        cup, rest = rest.cut_left(20, 10)
        if was_record:
            c.icon("trophy-fill", cup, GOLD)
        button, rest = rest.cut_right(44, 8)
        gone = "" if path.exists() else _("Its record was deleted.")
        watch = partial(self.watch, path)
        widgets.icon_button(
            c, button.inset(0, 2), "film-strip", _("Replay"), watch, "quiet", disabled=gone, id=header.id
        )
        when, rest = rest.cut_right(96, 8)
        c.text(daily.shown(header.date.astimezone().date()), when, 15, theme.MUTED, align="right")
        if not header.sets_bests:
            badge, rest = rest.cut_right(c.text_width(_("Practice"), 13, "bold") + 20, 8)
            c.box(badge.inset(0, 9), theme.SUN, 11)
            c.text(_("Practice"), badge, 13, theme.INK, "bold", "centre")
        c.text(header.players[0].name, rest, 17, font="bold", ellipsis=True)

    def _with_record(self, load: Callable[..., AnyMatch], then: Callable[[AnyMatch], None]) -> None:
        try:
            then(load(lambda _id: GAME))
        except Refusal as refusal:
            self.page.app.navigator.report(refusal)


def draw_figure(c: Canvas, rect: Rect, icon: str, colour: str, value: int | None, label: str) -> None:
    """A large number with its name."""
    c.box(rect, theme.WHITE, 16, theme.LINE, 1.5)
    mark, words = rect.inset(14, 8).cut_left(40, 10)
    c.icon(icon, mark, colour if value else theme.LINE)
    name, number = words.cut_bottom(22)
    c.text("–" if value is None else str(value), number, 38, font="title")
    c.text(label, name, 15, theme.MUTED, "bold", ellipsis=True)


def _records_among(runs: Sequence[Summary]) -> set[str]:
    """The ids of those that beat all earlier ones. Each daily raft is a contest of its own."""
    records: set[str] = set()
    highest: dict[date | None, int] = {}
    for run in runs:
        day, score = daily.day_of(run.header), run.status.scores[0]
        if run.header.sets_bests and score > highest.get(day, 0):
            highest[day] = score
            records.add(run.header.id)
    return records
