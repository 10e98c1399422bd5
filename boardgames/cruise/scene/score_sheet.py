"""The dialog with the final scores, which it adds up line by line."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from boardgames.core import scores
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.series import Series
from boardgames.cruise import titles
from boardgames.cruise.scene import card_faces, texts
from boardgames.cruise.scene.snapshot import CruiseMatch
from boardgames.cruise.scoring import score
from boardgames.ui import sound, tally_strip, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.rect import Rect

_LINES = 3
_LINE_HEIGHT = 56


class ScoreSheet(Modal):
    def __init__(
        self,
        match: CruiseMatch,
        choices: Sequence[DialogButton],
        at_once: bool = False,
        series: Series | None = None,
    ) -> None:
        self._series = series
        self._match, self._choices, self._board = match, choices, match.state.board
        self._scores = [score(self._board, ship) for ship in self._board.ships]
        self._lines_shown = _LINES + 1 if at_once else 0
        self._note = _solo_note(match) if self._board.solo else self._tie_note()

    def enter(self) -> None:
        if not self._lines_shown:
            self.animate(0.4, self._add_line)

    def _add_line(self) -> None:
        self._lines_shown += 1
        sound.play("coin" if self._lines_shown <= _LINES else "win")
        if self._lines_shown <= _LINES:
            self.animate(0.85, self._add_line)

    def _tie_note(self) -> str:
        totals = [each.total for each in self._scores]
        if totals.count(max(totals)) > len(self._match.status.winners):
            return _("Level on points: more finished families decide.")
        return ""

    def _headline(self) -> str:
        if self._lines_shown <= _LINES:
            return _("Score sheet")
        if self._board.solo:
            return _("Your title: {title}").format(title=titles.title(self._board, self._scores[0].total))
        return texts.onlookers_prompt(self._board, tuple(player.name for player in self._match.players))

    def draw(self, c: Canvas) -> None:
        board, done = self._board, self._lines_shown > _LINES
        room = self.card(c, 900, 650 if board.solo else 630 if self._series else 580)
        c.prompt = self._headline()
        title, room = room.cut_top(54, 10)
        c.text(c.prompt, title, 38, font="title", align="centre", ellipsis=True)
        buttons, room = room.cut_bottom(56, 8)
        tally, room = room.cut_bottom(tally_strip.HEIGHT + 6 if self._series else 0)
        if self._series and done:
            tally_strip.draw(c, tally.cut_top(tally_strip.HEIGHT)[0], self._series)
        note, room = room.cut_bottom(46, 4)
        grid, room = room.cut_top(96 + 4 * _LINE_HEIGHT + 12, 12)
        labels, columns = grid.cut_left(440 if board.solo else 270, 8)
        self._labels(c, labels.cut_top(96)[1])
        for seat, column in enumerate(columns.columns(len(board.ships), 8)):
            self._column(c, column, seat, done and seat in self._match.status.winners)
        if done:
            c.text(self._note, note, 18, theme.DEEP, "bold", "centre", wrap=True)
        if board.solo:
            self._titles(c, room)
        self.draw_button_row(c, buttons, self._choices)

    def _labels(self, c: Canvas, rect: Rect) -> None:
        lines: tuple[tuple[Callable[[Rect], object], str], ...] = (
            (partial(c.art, card_faces.STAR), _("Happy families")),
            (lambda icon: card_faces.route_symbol(c, icon, self._board.routes[0]), _("Routes")),
            (lambda icon: card_faces.guest(c, icon, 0), _("Guests of the last round")),
        )
        for (paint, label), row in zip(lines, self._rows(rect), strict=False):
            icon, text = row.cut_left(38, 12)
            paint(icon.place(38, 38))
            c.text(label, text, 20, font="title", wrap=True)
        c.text(_("Total"), self._rows(rect)[-1].cut_left(50)[1], 26, font="title")

    @staticmethod
    def _rows(rect: Rect) -> list[Rect]:
        return rect.cut_top(4 * _LINE_HEIGHT)[0].rows(4)

    def _column(self, c: Canvas, rect: Rect, seat: int, won: bool) -> None:
        c.box(rect, "#ffe08a" if won else theme.SAND, 18)
        head, body = rect.cut_top(96)
        c.emblem(seat, head.place(46, 46, ay=0.28))
        if won:
            c.icon("crown-fill", head.place(34, 34, ay=c.glide("crown", -0.2, 0.4, start=-0.8)), theme.GOLD)
        name = self._match.players[seat].name
        c.text(name, head.inset(8, 4).cut_bottom(28)[0], 20, font="title", align="centre", ellipsis=True)
        each, ship = self._scores[seat], self._board.ships[seat]
        parts = (each.families, each.routes, each.guests)[: self._lines_shown]
        *rows, last = self._rows(body)
        for line, (points, row) in enumerate(zip(parts, rows, strict=False)):
            counted = c.glide(
                (seat, line), float(points), 0.6, start=None if self._lines_shown > _LINES else 0.0
            )
            c.text(str(round(counted)), row, 26, font="title", align="centre")
        if self._lines_shown and len(self._board.ships) > 1:
            c.icon("users", rows[0].inset(24, 0).place(14, 14, 1), theme.MUTED)
            c.text(str(len(ship.finished)), rows[0].inset(5, 0).place(18, 20, 1), 13, theme.MUTED, "bold")
        c.line(last.x + 14, last.y + 2, last.right - 14, last.y + 2, theme.INK, 2)
        total = c.glide((seat, "total"), float(sum(parts)), 0.6)
        c.text(str(round(total)), last.moved(0, 7), 40, font="title", align="centre")

    def _titles(self, c: Canvas, rect: Rect) -> None:
        ranks, each = titles.title_steps(self._board), self._scores[0]
        points = sum((each.families, each.routes, each.guests)[: self._lines_shown])
        earned = titles.title(self._board, points)
        for (needed, name), cell in zip(ranks, rect.columns(len(ranks), 6), strict=True):
            c.box(cell, theme.SUN if name == earned else theme.SAND, 12)
            top, bottom = cell.inset(4, 6).rows(2)
            c.text(name, top, 16, theme.INK if needed <= points else theme.MUTED, "title", "centre")
            c.text(f"{needed}+", bottom, 15, theme.MUTED, "bold", "centre")

    def facts(self) -> Mapping[str, Json]:
        return {
            "over": True,
            "scores": list(self._match.status.scores),
            "added_up": self._lines_shown > _LINES,
            **tally_strip.facts(self._series),
        }


def _solo_note(match: CruiseMatch) -> str:
    header, points = match.header, match.status.scores[0]
    if match.players[0].bot:
        return ""
    runs = scores.load().history(header.game, header.mode, header.options)
    best = scores.best(run for run in runs if run.header.id != header.id)
    record = best.status.scores[0] if best else None
    if not header.counts_for_best:
        return _("A game with hints, practice or a take-over sets no personal best.")
    if record is None:
        return _("Your first personal best: {points}.").format(points=points)
    if points > record:
        return _("A new personal best! The old one was {points}.").format(points=record)
    return _("Your personal best is {points}.").format(points=record)
