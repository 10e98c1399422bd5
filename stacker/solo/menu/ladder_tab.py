"""The ladder's tab: the levels at the left, and the selected level's bests and history at the right."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from boardgames.core import record_store
from boardgames.core.assets import asset_path
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from boardgames.core.record import Header, Summary
from boardgames.core.scores import Scores, best
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.prefs import Pref
from boardgames.ui.rect import Rect
from stacker.raft.kit import standard_kit
from stacker.solo import ladder
from stacker.solo.ladder import LadderLevel
from stacker.solo.menu.run_widgets import GOLD, draw_big_number, draw_history, draw_start_buttons
from stacker.solo.menu.tab import TabContext

BOT_RUN = asset_path("raft", "best_run.stacker")
LIVE_HAND = Pref("solo_live_hand", False, Field.flag)
_RUNS_IN_CHART = 24


class LadderTab:
    def __init__(self) -> None:
        self.selected = ladder.CLASSIC

    def draw(self, c: Canvas, area: Rect, context: TabContext) -> None:
        left, right = area.cut_left(400, 20)
        footer, left = left.cut_bottom(54, 12)
        for level, rect in zip(ladder.LEVELS, left.rows(len(ladder.LEVELS), 10), strict=True):
            self._draw_level(c, rect, level, context.scores)
        tutorial, bot = footer.cut_left(170, 10)
        widgets.button(c, tutorial, _("Tutorial"), context.start_tutorial, icon="graduation-cap")
        tip = _("The best solo run that a bot has played, move by move")
        widgets.button(c, bot, _("Best bot run"), partial(context.watch, BOT_RUN), icon="robot", tooltip=tip)
        widgets.panel(c, right, radius=24)
        self._draw_selected(c, right.inset(26, 20), context)

    def _draw_level(self, c: Canvas, rect: Rect, level: LadderLevel, scores: Scores) -> None:
        best_run, selected = best(_with_chosen_hand(level).runs(scores)), level is self.selected
        spot = c.hotspot(rect, _(level.title), partial(setattr, self, "selected", level), radius=20)
        spot.value = selected
        c.box(
            rect,
            theme.SUN if selected else theme.mix(theme.PAPER, theme.SUN, 0.22 * spot.hover),
            20,
            shadow=8,
        )
        number, rest = rect.inset(16, 10).cut_left(40, 14)
        c.circle(*number.centre, 20, theme.INK if selected else theme.DEEP)
        c.text(str(ladder.LEVELS.index(level) + 1), number, 22, theme.WHITE, "title", "centre")
        score = best_run.status.scores[0] if best_run else 0
        score_area, rest = rest.cut_right(56, 6)
        c.text(
            str(score) if best_run else "–",
            score_area,
            38,
            theme.INK if best_run else theme.MUTED,
            "title",
            "right",
        )
        title, medals = rest.place(rest.w, 62).cut_top(32, 2)
        c.text(_(level.title), title, 26, font="title")
        for index, medal in enumerate(ladder.MEDALS):
            slot = Rect.around(medals.x + 14 + 32 * index, medals.cy, 20, 20)
            won = score >= medal.chests
            c.circle(*slot.centre, 14, theme.WHITE if won else theme.alpha(theme.INK, 0.07))
            c.icon("medal-fill", slot, medal.colour if won else theme.alpha(theme.INK, 0.16))

    def _draw_selected(self, c: Canvas, area: Rect, context: TabContext) -> None:
        level, name = _with_chosen_hand(self.selected), context.player_name
        runs = level.runs(context.scores)
        title, area = area.cut_top(44)
        switch, title = title.cut_right(c.text_width(_("Live hand"), 18, "bold") + 72, 12)
        tip = _("Ease pieces on and off, and take one back each turn. These runs have records of their own.")
        widgets.toggle(c, switch, _("Live hand"), level.live, LIVE_HAND.set, tooltip=tip)
        c.text(_(level.title), title, 36, font="title")
        text, area = area.cut_top(26, 12)
        c.text(_(level.text), text, 18, theme.MUTED)
        buttons, area = area.cut_bottom(58, 14)
        practise, start = buttons.cut_left(220, 10)
        tip = _("With undo, hints and the X-ray. It sets no record.")
        start_practice = partial(context.start_run, partial(level.start, practice=True))
        widgets.button(c, practise, _("Practise"), start_practice, icon="lightbulb", tooltip=tip)
        draw_start_buttons(c, start, context, level.start, self._is_selected_level)
        top, area = area.cut_top(172, 14)
        numbers, chart = top.cut_left(270, 14)
        overall, own = numbers.rows(2, 10)
        best_run = best(runs)
        holder = (
            _("Record, by {name}").format(name=best_run.header.players[0].name)
            if best_run
            else _("No record yet")
        )
        _draw_best(c, overall, "trophy-fill", best_run, holder, context)
        own_runs = (run for run in runs if run.header.players[0].name.casefold() == name.casefold())
        _draw_best(c, own, "user", best(own_runs), _("Your best"), context)
        _draw_chart(c, chart, runs[-_RUNS_IN_CHART:])
        draw_history(c, area, runs, level.title, context.watch)

    def _is_selected_level(self, header: Header) -> bool:
        return header.mode == ladder.MODE and ladder.level_of(header.options) == _with_chosen_hand(
            self.selected
        )


def _with_chosen_hand(level: LadderLevel) -> LadderLevel:
    return replace(level, live=LIVE_HAND.get())


def _draw_best(
    c: Canvas, rect: Rect, icon: str, run: Summary | None, label: str, context: TabContext
) -> None:
    draw_big_number(c, rect, icon, GOLD, run.status.scores[0] if run else None, label)
    if run and (path := record_store.path_for(run.header)).exists():
        button = rect.inset(8).place(44, 42, 1, 0)
        watch = partial(context.watch, path)
        widgets.icon_button(c, button, "film-strip", _("Watch this run"), watch, id=f"watch {icon}")


def _draw_chart(c: Canvas, rect: Rect, runs: Sequence[Summary]) -> None:
    """Draws a bar for each run and a line for each medal. Practice runs get hollow bars."""
    c.box(rect, theme.WHITE, 16, theme.LINE, 1.5)
    labels, plot = rect.inset(14, 16).cut_right(104, 8)

    def y_of(chests: int) -> float:
        return plot.bottom - plot.h * chests / len(standard_kit().chest_ids)

    c.box(Rect(plot.x, plot.bottom, plot.w, 1.5), theme.LINE)
    for medal in ladder.MEDALS:
        y = y_of(medal.chests)
        c.box(Rect(plot.x, y, plot.w, 1.5), theme.alpha(medal.colour, 0.45))
        icon_area, text_area = Rect(labels.x, y - 10, labels.w, 20).cut_left(18, 4)
        c.icon("medal-fill", icon_area, medal.colour)
        c.text(f"{medal.chests} {_(medal.title)}", text_area, 14, theme.MUTED, "bold")
    for run, slot in zip(runs, plot.columns(_RUNS_IN_CHART, 3), strict=False):
        top = min(y_of(run.status.scores[0]), plot.bottom - 3)
        bar = Rect(slot.x, top, slot.w, plot.bottom - top)
        if run.header.counts_for_best:
            c.box(bar, theme.DEEP, 3)
        else:
            c.box(bar, theme.WHITE, 3, theme.SEA, 1.5)
