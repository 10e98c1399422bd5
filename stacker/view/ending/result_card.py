"""The result as a narrow card at the side of the window, which leaves the raft in view."""

from __future__ import annotations

from boardgames.core.bot_characters import remark
from boardgames.core.i18n import _
from boardgames.ui import tally_strip, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from boardgames.ui.result_dialog import ResultDialog, ResultRow

WIDTH = 460
_PADDING, _GAP = 20, 8
_HEADLINE, _BUTTON, _LONGEST_NOTE = 70, 48, 96
_ROW, _REMARK = 56, 20


class ResultCard(ResultDialog):
    def draw_card(self, c: Canvas, column: Rect) -> None:
        """Draws the card in the middle of `column`, which is `WIDTH` wide."""
        note = min(c.text_height(self._note, WIDTH - 2 * _PADDING, 15), _LONGEST_NOTE) + _GAP
        tally = tally_strip.HEIGHT + _GAP if self._series else 0
        buttons = (len(self._choices) + 1) // 2 * (_BUTTON + _GAP)
        fixed = 2 * _PADDING + _HEADLINE + note + tally + buttons
        remarks = self._remarks(column.h - fixed - _ROW * len(self._rows))
        step = min(_ROW, (column.h - fixed) / len(self._rows))
        card = column.place(WIDTH, fixed + step * len(self._rows) + _REMARK * len(remarks))
        c.box(card, theme.PAPER, 26, shadow=18)
        title, room = card.inset(_PADDING).cut_top(_HEADLINE)
        self._draw_headline(c, title.moved(0, -6))
        for row in self._rows:
            rect, room = room.cut_top(step - 5 + _REMARK * (row.seat in remarks), 5)
            self._draw_standing(c, rect, row, remarks.get(row.seat, ""))
        words, room = room.cut_top(note)
        c.text(self._note, words, 15, theme.MUTED, align="centre", wrap=True, ellipsis=len(self._note) > 300)
        if self._series:
            strip, room = room.cut_top(tally_strip.HEIGHT, _GAP)
            tally_strip.draw(c, strip, self._series)
        lines = room.cut_top(_GAP)[1].rows((len(self._choices) + 1) // 2, _GAP)
        cells = [cell for line in lines for cell in line.columns(2, _GAP)]
        for choice, cell in zip(self._choices, cells, strict=False):
            self.draw_button(c, cell, choice)

    def _draw_headline(self, c: Canvas, rect: Rect) -> None:
        text = self._headline
        first, stop, second = text.rpartition(". ")
        # Two sentences that need two lines get one each, so that no single word is left over.
        if stop and c.text_width(first, 28, "title") + 12 < rect.w < c.text_width(text, 28, "title"):
            text = f"{first}.\n{second}"
        c.text(text, rect, 28, font="title", align="centre", wrap=True, ellipsis=len(text) > 60)

    def _remarks(self, room: float) -> dict[int, str]:
        """What the bots say, by seat, as far as there is room: losers first, and no line twice."""
        seats: dict[str, int] = {}
        for row in reversed(self._rows):
            if text := remark(self._match.players[row.seat], self._has_won(row)):
                seats.setdefault(text, row.seat)
        said = list(seats.items())[: max(int(room // _REMARK), 0)]
        return {seat: _("“{remark}”").format(remark=text) for text, seat in said}

    def _has_won(self, row: ResultRow) -> bool:
        return row.seat in self._match.status.winners

    def _draw_standing(self, c: Canvas, rect: Rect, row: ResultRow, said: str) -> None:
        won = self._has_won(row)
        c.box(rect, theme.mix(theme.PAPER, theme.SUN if won else theme.SEA, 0.35 if won else 0.2), 14)
        emblem, room = rect.inset(10, 3).cut_left(36, 10)
        c.emblem(row.seat, emblem.place(36, 36))
        icon, room = room.cut_right(24, 8)
        c.icon("crown-fill" if won else "waves", icon.place(24, 24), theme.GOLD if won else theme.DEEP)
        if said:
            line, room = room.cut_bottom(_REMARK)
            c.text(said, line.moved(0, -2), 14, theme.DEEP, "bold")
        upper, lower = room.cut_top(room.h * 0.56)
        score, name = upper.cut_right(c.text_width(str(row.score), 17, "title") + 2, 8)
        c.text(self._match.players[row.seat].name, name, 19, font="title", ellipsis=True)
        c.text(str(row.score), score, 17, font="title", align="right")
        c.text(row.detail, lower, 14, theme.MUTED)
