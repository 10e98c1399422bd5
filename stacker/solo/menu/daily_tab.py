"""Today's raft at the left; the streak, the line to share and the history at the right."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache

from boardgames.core.i18n import _, ngettext
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.solo import daily, sharing
from stacker.solo.menu import thumbnail
from stacker.solo.menu.tab import GOLD, Tab, draw_figure

_DAYS_SHOWN = 14


class DailyTab(Tab):
    def draw(self, c: Canvas, room: Rect) -> None:
        day = daily.today()
        left, right = room.cut_left(460, 20)
        widgets.panel(c, left, radius=24)
        widgets.panel(c, right, radius=24)
        self._draw_raft(c, left, day)
        self._draw_results(c, right.inset(26, 24), day)

    def _draw_raft(self, c: Canvas, rect: Rect, day: date) -> None:
        rung = daily.level_on(day)
        words, picture = rect.inset(12).cut_bottom(232, 8)
        thumbnail.draw(c, picture, _picture(day), 16)
        title, words = words.inset(14, 8).cut_top(42)
        c.text(_("The raft of {day}").format(day=daily.shown(day)), title, 32, font="title")
        rule, words = words.cut_top(28)
        c.text(_("Today’s rules: {rules}").format(rules=_(rung.title)), rule, 19, theme.DEEP, "bold")
        start, words = words.cut_bottom(58, 6)
        text = _("Everyone gets this start today. Play as often as you like: your best run counts.")
        c.text(text, words.moved(0, 4), 17, theme.MUTED, valign="top", wrap=True)
        self.draw_start(c, start, self._start, lambda header: daily.day_of(header) == day)

    def _draw_results(self, c: Canvas, room: Rect, day: date) -> None:
        scores = self.page.scores
        bests = daily.bests_by_day(scores)
        figures, room = room.cut_top(82, 16)
        first, second, third = figures.columns(3, 10)
        streak = daily.streak(bests, day)
        draw_figure(
            c, first, "fire-fill", theme.CORAL, streak, ngettext("Day in a row", "Days in a row", streak)
        )
        draw_figure(c, second, "calendar-dots", theme.DEEP, daily.longest_streak(bests), _("Longest streak"))
        draw_figure(c, third, "trophy-fill", GOLD, bests.get(day), _("Today’s best"))
        strip, room = room.cut_top(66, 16)
        _draw_days(c, strip, day, bests)
        line, room = room.cut_top(68, 16)
        if text := daily.share_line(day, scores):
            sharing.draw_line(c, line, text)
        else:
            c.box(line, None, 14, theme.LINE, 1.5)
            text = _("Finish today’s raft to keep the streak, and to get a line to share.")
            c.text(text, line.inset(16, 4), 17, theme.MUTED, align="centre", wrap=True)
        self.draw_history(c, room, daily.all_runs(scores), daily.MODE)

    def _start(self) -> None:
        self.play(daily.start(self.page.player, daily.today()))


def _draw_days(c: Canvas, rect: Rect, today: date, bests: Mapping[date, int]) -> None:
    for index, place in enumerate(rect.columns(_DAYS_SHOWN, 5)):
        day = today - timedelta(_DAYS_SHOWN - 1 - index)
        label, tile = place.cut_bottom(20, 2)
        c.box(tile, theme.CORAL if day in bests else theme.SAND, 12, theme.INK if day == today else None, 2.5)
        if day in bests:
            c.text(str(bests[day]), tile, 21, theme.WHITE, "title", "centre")
        c.text(str(day.day), label, 14, theme.INK if day == today else theme.MUTED, "bold", "centre")


@lru_cache(maxsize=1)
def _picture(day: date) -> str:
    return thumbnail.picture(daily.opening(day))
