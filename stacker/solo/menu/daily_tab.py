"""The daily raft's tab: today's start at the left, and the streak and the history at the right."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache

from boardgames.core.i18n import _, ngettext
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import standard_kit
from stacker.raft.variants import FIGURE_RULES, base_label, base_of
from stacker.solo import daily, sharing
from stacker.solo.menu import thumbnail
from stacker.solo.menu.run_widgets import GOLD, draw_big_number, draw_history, draw_start_buttons
from stacker.solo.menu.tab import TabContext

_DAYS_SHOWN = 14


def draw(c: Canvas, area: Rect, context: TabContext) -> None:
    day = daily.today()
    left, right = area.cut_left(460, 20)
    widgets.panel(c, left, radius=24)
    widgets.panel(c, right, radius=24)
    _draw_raft(c, left, day, context)
    _draw_results(c, right.inset(26, 24), day, context)


def _draw_raft(c: Canvas, rect: Rect, day: date, context: TabContext) -> None:
    options = daily.options_on(day)
    figures = FIGURE_RULES[str(options["figures"])]
    text_area, picture = rect.inset(12).cut_bottom(240, 8)
    thumbnail.draw(c, picture, _start_svg(day), 16)
    title, text_area = text_area.inset(14, 8).cut_top(42)
    c.text(_("The raft of {day}").format(day=daily.date_text(day)), title, 32, font="title")
    rule, text_area = text_area.cut_top(28)
    text = _("Reach · {base} · Figures: {rule}").format(base=base_label(options), rule=_(figures.label))
    c.text(text, rule, 19, theme.DEEP, "bold")
    start, text_area = text_area.cut_bottom(58, 6)
    text = _("Everyone gets this start today. Play as often as you like: your best run counts.")
    c.text(
        f"{_(figures.explanation)} {text}", text_area.moved(0, 4), 17, theme.MUTED, valign="top", wrap=True
    )
    draw_start_buttons(
        c,
        start,
        context,
        lambda player: daily.start(player, daily.today()),
        lambda header: daily.day_of(header) == day,
    )


def _draw_results(c: Canvas, area: Rect, day: date, context: TabContext) -> None:
    scores = context.scores
    bests = daily.bests_by_day(scores)
    numbers, area = area.cut_top(82, 16)
    first, second, third = numbers.columns(3, 10)
    streak = daily.streak(bests, day)
    draw_big_number(
        c, first, "fire-fill", theme.CORAL, streak, ngettext("Day in a row", "Days in a row", streak)
    )
    draw_big_number(c, second, "calendar-dots", theme.DEEP, daily.longest_streak(bests), _("Longest streak"))
    draw_big_number(c, third, "trophy-fill", GOLD, bests.get(day), _("Today’s best"))
    strip, area = area.cut_top(66, 16)
    _draw_days(c, strip, day, bests)
    line, area = area.cut_top(68, 16)
    if text := daily.share_line(day, scores):
        sharing.draw_share_line(c, line, text, context.toast)
    else:
        c.box(line, None, 14, theme.LINE, 1.5)
        text = _("Score on today’s raft to keep the streak, and to get a line to share.")
        c.text(text, line.inset(16, 4), 17, theme.MUTED, align="centre", wrap=True)
    draw_history(c, area, daily.all_runs(scores), daily.MODE, context.watch)


def _draw_days(c: Canvas, rect: Rect, today: date, bests: Mapping[date, int]) -> None:
    for index, slot in enumerate(rect.columns(_DAYS_SHOWN, 5)):
        day = today - timedelta(_DAYS_SHOWN - 1 - index)
        label, tile = slot.cut_bottom(20, 2)
        c.box(tile, theme.CORAL if day in bests else theme.SAND, 12, theme.INK if day == today else None, 2.5)
        if day in bests:
            c.text(str(bests[day]), tile, 21, theme.WHITE, "title", "centre")
        c.text(str(day.day), label, 14, theme.INK if day == today else theme.MUTED, "bold", "centre")


@lru_cache(maxsize=1)
def _start_svg(day: date) -> str:
    return thumbnail.svg(daily.start_poses(day), standard_kit(base_of(daily.options_on(day))))
