"""The ladder: its rungs at the left, and the chosen one's records and history at the right."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from boardgames.core import record_store
from boardgames.core.assets import asset_path
from boardgames.core.i18n import _
from boardgames.core.record import Header, Summary
from boardgames.core.scores import best
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.pieces import CHESTS
from stacker.solo import ladder
from stacker.solo.ladder import LadderLevel
from stacker.solo.menu.tab import GOLD, Tab, draw_figure

BOT_RUN = asset_path("raft", "best_run.stacker")
_CHARTED = 24


class LadderTab(Tab):
    rung = ladder.CLASSIC

    def draw(self, c: Canvas, room: Rect) -> None:
        left, right = room.cut_left(400, 20)
        foot, left = left.cut_bottom(54, 12)
        for rung, rect in zip(ladder.RUNGS, left.rows(len(ladder.RUNGS), 10), strict=True):
            self._draw_rung(c, rect, rung)
        learn, bot = foot.cut_left(170, 10)
        widgets.button(c, learn, _("Tutorial"), self._learn, icon="graduation-cap")
        tip = _("The best solo run that a bot has played, move by move")
        widgets.button(c, bot, _("Best bot run"), partial(self.watch, BOT_RUN), icon="robot", tooltip=tip)
        widgets.panel(c, right, radius=24)
        self._draw_chosen(c, right.inset(26, 20))

    def _draw_rung(self, c: Canvas, rect: Rect, rung: LadderLevel) -> None:
        record, chosen = best(rung.runs(self.page.scores)), rung is self.rung
        spot = c.hotspot(rect, _(rung.title), partial(setattr, self, "rung", rung), radius=20)
        spot.value = chosen
        c.box(
            rect, theme.SUN if chosen else theme.mix(theme.PAPER, theme.SUN, 0.22 * spot.hover), 20, shadow=8
        )
        number, rest = rect.inset(16, 10).cut_left(40, 14)
        c.circle(*number.centre, 20, theme.INK if chosen else theme.DEEP)
        c.text(str(ladder.RUNGS.index(rung) + 1), number, 22, theme.WHITE, "title", "centre")
        score = record.status.scores[0] if record else 0
        figure, rest = rest.cut_right(56, 6)
        c.text(
            str(score) if record else "–", figure, 38, theme.INK if record else theme.MUTED, "title", "right"
        )
        title, medals = rest.place(rest.w, 62).cut_top(32, 2)
        c.text(_(rung.title), title, 26, font="title")
        for index, medal in enumerate(ladder.MEDALS):
            place = Rect.around(medals.x + 14 + 32 * index, medals.cy, 20, 20)
            won = score >= medal.chests
            c.circle(*place.centre, 14, theme.WHITE if won else theme.alpha(theme.INK, 0.07))
            c.icon("medal-fill", place, medal.colour if won else theme.alpha(theme.INK, 0.16))

    def _draw_chosen(self, c: Canvas, room: Rect) -> None:
        rung, player = self.rung, self.page.player
        runs = rung.runs(self.page.scores)
        title, room = room.cut_top(44)
        c.text(_(rung.title), title, 36, font="title")
        text, room = room.cut_top(26, 12)
        c.text(_(rung.text), text, 18, theme.MUTED)
        buttons, room = room.cut_bottom(58, 14)
        practise, start = buttons.cut_left(220, 10)
        tip = _("With undo, hints and the X-ray. It sets no record.")
        widgets.button(c, practise, _("Practise"), partial(self._start, True), icon="lightbulb", tooltip=tip)
        self.draw_start(c, start, partial(self._start, False), self._is_on_rung)
        top, room = room.cut_top(172, 14)
        figures, chart = top.cut_left(270, 14)
        overall, own = figures.rows(2, 10)
        record = best(runs)
        holder = (
            _("Record, by {name}").format(name=record.header.players[0].name)
            if record
            else _("No record yet")
        )
        self._draw_best(c, overall, "trophy-fill", record, holder)
        own_runs = (run for run in runs if run.header.players[0].name.casefold() == player.name.casefold())
        self._draw_best(c, own, "user", best(own_runs), _("Your best"))
        _draw_chart(c, chart, runs[-_CHARTED:])
        self.draw_history(c, room, runs, rung.title)

    def _draw_best(self, c: Canvas, rect: Rect, icon: str, run: Summary | None, label: str) -> None:
        draw_figure(c, rect, icon, GOLD, run.status.scores[0] if run else None, label)
        if run and (path := record_store.path_for(run.header)).exists():
            button = rect.inset(8).place(44, 42, 1, 0)
            watch = partial(self.watch, path)
            widgets.icon_button(c, button, "film-strip", _("Watch this run"), watch, id=f"watch {icon}")

    def _is_on_rung(self, header: Header) -> bool:
        return header.mode == ladder.MODE and ladder.level_of(header.options) is self.rung

    def _start(self, practice: bool) -> None:
        self.play(self.rung.start(self.page.player, practice))

    def _learn(self) -> None:
        from stacker.solo.tutorial import first_lesson

        self.page.app.navigator.open(first_lesson)


def _draw_chart(c: Canvas, rect: Rect, runs: Sequence[Summary]) -> None:
    """The latest runs as bars, against the medals. Practice is hollow."""
    c.box(rect, theme.WHITE, 16, theme.LINE, 1.5)
    labels, plot = rect.inset(14, 16).cut_right(104, 8)

    def level(chests: int) -> float:
        return plot.bottom - plot.h * chests / len(CHESTS)

    c.box(Rect(plot.x, plot.bottom, plot.w, 1.5), theme.LINE)
    for medal in ladder.MEDALS:
        y = level(medal.chests)
        c.box(Rect(plot.x, y, plot.w, 1.5), theme.alpha(medal.colour, 0.45))
        mark, words = Rect(labels.x, y - 10, labels.w, 20).cut_left(18, 4)
        c.icon("medal-fill", mark, medal.colour)
        c.text(f"{medal.chests} {_(medal.title)}", words, 14, theme.MUTED, "bold")
    for run, place in zip(runs, plot.columns(_CHARTED, 3), strict=False):
        top = min(level(run.status.scores[0]), plot.bottom - 3)
        bar = Rect(place.x, top, place.w, plot.bottom - top)
        if run.header.sets_bests:
            c.box(bar, theme.DEEP, 3)
        else:
            c.box(bar, theme.WHITE, 3, theme.SEA, 1.5)
