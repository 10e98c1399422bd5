"""The widgets that Reach, the ladder and the daily raft share: start buttons, a history and large numbers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from boardgames.core import record_store
from boardgames.core.i18n import _
from boardgames.core.record import Header, Summary
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect
from stacker.raft.variants import is_reach
from stacker.solo import daily
from stacker.solo.medals import Medal
from stacker.solo.menu.tab import NewMatch, TabContext

GOLD = "#e6a400"
_ROW_HEIGHT = 44


def draw_start_buttons(
    c: Canvas,
    rect: Rect,
    context: TabContext,
    new_match: NewMatch,
    is_same_challenge: Callable[[Header], bool],
) -> None:
    """Draws Play, or Continue and New run if a run at the same challenge is unfinished."""
    start = partial(context.start_run, new_match)
    unfinished = next((run for run in context.unfinished if is_same_challenge(run.header)), None)
    if unfinished is None:
        widgets.button(c, rect, _("Play"), start, "primary", "play-fill", default=True)
        return
    first, second = rect.columns(2, 10)
    continue_run = partial(context.continue_run, unfinished.header)
    widgets.button(c, first, _("Continue"), continue_run, "primary", "play-fill", default=True)
    widgets.button(c, second, _("New run"), start)


def draw_history(
    c: Canvas, rect: Rect, runs: Sequence[Summary], list_id: str, watch: Callable[[Path], None]
) -> None:
    """Lists `runs`, the latest first. A trophy marks each run that set a new best."""
    if not runs:
        c.box(rect, theme.alpha(theme.SAND, 0.6), 14)
        text = _("Your finished runs will be listed here, each with its replay.")
        c.text(text, rect.inset(24), 17, theme.MUTED, align="centre", wrap=True)
        return
    new_bests = _new_bests(runs)

    def draw_row(c: Canvas, row: Rect, index: int) -> None:
        run = runs[-1 - index]
        _draw_run(c, row.inset(0, 2), run, run.header.id in new_bests, watch)

    widgets.scroll_list(c, rect, list_id, len(runs), _ROW_HEIGHT, draw_row)


def _draw_run(c: Canvas, row: Rect, run: Summary, set_best: bool, watch: Callable[[Path], None]) -> None:
    header, path = run.header, record_store.path_for(run.header)
    c.box(row, theme.PALE_GOLD if set_best else theme.SAND, 12)
    score, rest = row.inset(8, 0).cut_left(40, 6)
    c.text(
        str(run.status.scores[0]),
        score,
        24,
        theme.INK if header.counts_for_best else theme.MUTED,
        "title",
        "centre",
    )
    trophy, rest = rest.cut_left(20, 10)
    if set_best:
        c.icon("trophy-fill", trophy, GOLD)
    button, rest = rest.cut_right(44, 8)
    disabled_reason = "" if path.exists() else _("Its record was deleted.")
    replay = partial(watch, path)
    widgets.icon_button(
        c,
        button.inset(0, 2),
        "film-strip",
        _("Replay"),
        replay,
        "quiet",
        disabled=disabled_reason,
        id=header.id,
    )
    date_area, rest = rest.cut_right(96, 8)
    c.text(daily.date_text(header.date.astimezone().date()), date_area, 15, theme.MUTED, align="right")
    if not header.counts_for_best:
        badge, rest = rest.cut_right(c.text_width(_("Practice"), 13, "bold") + 20, 8)
        c.box(badge.inset(0, 9), theme.SUN, 11)
        c.text(_("Practice"), badge, 13, theme.INK, "bold", "centre")
    c.text(header.players[0].name, rest, 17, font="bold", ellipsis=True)


def draw_big_number(c: Canvas, rect: Rect, icon: str, colour: str, value: int | None, label: str) -> None:
    c.box(rect, theme.WHITE, 16, theme.LINE, 1.5)
    icon_area, text_area = rect.inset(14, 8).cut_left(40, 10)
    c.icon(icon, icon_area, colour if value else theme.LINE)
    name, number = text_area.cut_bottom(22)
    c.text("–" if value is None else str(value), number, 38, font="title")
    c.text(label, name, 15, theme.MUTED, "bold", ellipsis=True)


def draw_medals(c: Canvas, row: Rect, medals: Sequence[Medal], score: int) -> None:
    """Those that `score` has not won are grey."""
    for index, medal in enumerate(medals):
        slot, won = Rect.around(row.x + 14 + 32 * index, row.cy, 20, 20), score >= medal.score
        c.circle(*slot.centre, 14, theme.WHITE if won else theme.alpha(theme.INK, 0.07))
        c.icon("medal-fill", slot, medal.colour if won else theme.alpha(theme.INK, 0.16))


def draw_choice_tile(c: Canvas, rect: Rect, label: str, selected: bool, select: Callback) -> None:
    spot = c.hotspot(rect, label, select, radius=20)
    spot.value = selected
    c.box(rect, theme.SUN if selected else theme.mix(theme.PAPER, theme.SUN, 0.22 * spot.hover), 20, shadow=8)


def _new_bests(runs: Sequence[Summary]) -> set[str]:
    """Returns the ids of the runs that beat all earlier ones. Each daily raft is counted by itself."""
    new_bests: set[str] = set()
    highest: dict[tuple[date | None, bool], int] = {}
    for run in runs:
        day, score = (daily.day_of(run.header), is_reach(run.header.options)), run.status.scores[0]
        if run.header.counts_for_best and score > highest.get(day, 0):
            highest[day] = score
            new_bests.add(run.header.id)
    return new_bests
