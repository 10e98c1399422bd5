"""The panel for one set of options in Reach or on the ladder: its bests, its history and its buttons."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from boardgames.core import record_store
from boardgames.core.game import Options
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from boardgames.core.scores import Scores, best
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.prefs import Pref
from boardgames.ui.rect import Rect
from stacker.game import GAME
from stacker.solo import ladder
from stacker.solo.medals import Medal, medals_for
from stacker.solo.menu.run_widgets import GOLD, draw_big_number, draw_history, draw_start_buttons
from stacker.solo.menu.tab import TabContext
from stacker.solo.score_challenge import runs_by

LIVE_HAND = Pref("solo_live_hand", False, Field.flag)
_RUNS_IN_CHART = 24
_LABEL_HEIGHT = 17


def best_score(options: Options, scores: Scores) -> int | None:
    """The record for these options, with the hand that is chosen."""
    run = best(_runs(_with_chosen_hand(options), scores))
    return run.status.scores[0] if run else None


def draw(c: Canvas, rect: Rect, title: str, text: str, options: Options, context: TabContext) -> None:
    """`options` holds only those that differ from their defaults, and not the hand."""
    options = _with_chosen_hand(options)
    runs = _runs(options, context.scores)
    widgets.panel(c, rect, radius=24)
    heading, area = rect.inset(26, 20).cut_top(44)
    switch, heading = heading.cut_right(c.text_width(_("Live hand"), 18, "bold") + 72, 12)
    tip = _("Ease pieces on and off, and take one back each turn. These runs have records of their own.")
    widgets.toggle(c, switch, _("Live hand"), LIVE_HAND.get(), LIVE_HAND.set, tooltip=tip)
    c.text(title, heading, 36, font="title")
    words, area = area.cut_top(max(26, c.text_height(text, area.w, 18)), 12)
    c.text(text, words, 18, theme.MUTED, wrap=True)
    buttons, area = area.cut_bottom(58, 14)
    _draw_buttons(c, buttons, options, context)
    top, area = area.cut_top(172, 14)
    numbers, chart = top.cut_left(270, 14)
    overall, own = numbers.rows(2, 10)
    record = best(runs)
    holder = (
        _("Record, by {name}").format(name=record.header.players[0].name) if record else _("No record yet")
    )
    _draw_best(c, overall, "trophy-fill", record, holder, context)
    _draw_best(c, own, "user", best(runs_by(context.player_name, runs)), _("Your best"), context)
    _draw_chart(c, chart, runs[-_RUNS_IN_CHART:], medals_for(options))
    draw_history(c, area, runs, str(options), context.watch)


def _with_chosen_hand(options: Options) -> Options:
    return {**options, "hand": "live"} if LIVE_HAND.get() else options


def _runs(options: Options, scores: Scores) -> list[Summary]:
    return scores.history(GAME.info.id, ladder.MODE, options)


def _draw_buttons(c: Canvas, rect: Rect, options: Options, context: TabContext) -> None:
    def new_run(player: Player, practice: bool = False) -> AnyMatch:
        return Match.new(GAME, [player], options, mode=ladder.MODE, practice=practice)

    def has_these_options(header: Header) -> bool:
        switched_on = {name: value for name, value in header.options.items() if value}
        return header.mode == ladder.MODE and switched_on == options

    practise, start = rect.cut_left(220, 10)
    tip = _("With undo, hints and the X-ray. It sets no record.")
    start_practice = partial(context.start_run, partial(new_run, practice=True))
    widgets.button(c, practise, _("Practise"), start_practice, icon="lightbulb", tooltip=tip)
    draw_start_buttons(c, start, context, new_run, has_these_options)


def _draw_best(
    c: Canvas, rect: Rect, icon: str, run: Summary | None, label: str, context: TabContext
) -> None:
    draw_big_number(c, rect, icon, GOLD, run.status.scores[0] if run else None, label)
    if run and (path := record_store.path_for(run.header)).exists():
        button = rect.inset(8).place(44, 42, 1, 0)
        watch = partial(context.watch, path)
        widgets.icon_button(c, button, "film-strip", _("Watch this run"), watch, id=f"watch {icon}")


def _draw_chart(c: Canvas, rect: Rect, runs: Sequence[Summary], medals: Sequence[Medal]) -> None:
    """Draws a bar for each run and a line for each medal. Practice runs get hollow bars."""
    c.box(rect, theme.WHITE, 16, theme.LINE, 1.5)
    labels, plot = rect.inset(14, 16).cut_right(104, 8)

    highest = max([medals[-1].score, *(run.status.scores[0] for run in runs)])

    def y_of(score: int) -> float:
        return plot.bottom - plot.h * score / highest

    c.box(Rect(plot.x, plot.bottom, plot.w, 1.5), theme.LINE)
    label_y = plot.y - _LABEL_HEIGHT
    for medal in reversed(medals):
        y = y_of(medal.score)
        c.box(Rect(plot.x, y, plot.w, 1.5), theme.alpha(medal.colour, 0.45))
        label_y = max(y, label_y + _LABEL_HEIGHT)
        icon_area, text_area = Rect(labels.x, label_y - 10, labels.w, 20).cut_left(18, 4)
        c.icon("medal-fill", icon_area, medal.colour)
        c.text(f"{medal.score} {_(medal.title)}", text_area, 14, theme.MUTED, "bold")
    for run, slot in zip(runs, plot.columns(_RUNS_IN_CHART, 3), strict=False):
        top = min(y_of(run.status.scores[0]), plot.bottom - 3)
        bar = Rect(slot.x, top, slot.w, plot.bottom - top)
        if run.header.counts_for_best:
            c.box(bar, theme.DEEP, 3)
        else:
            c.box(bar, theme.WHITE, 3, theme.SEA, 1.5)
