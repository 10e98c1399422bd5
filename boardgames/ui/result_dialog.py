"""The dialog at the end of a game, with the winner and the scores."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from boardgames.ui import theme
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.core.json_fields import Json
    from boardgames.core.match import AnyMatch
    from boardgames.ui.canvas import Canvas

_ROW = 58
_CONFETTI = 70


@dataclass(frozen=True)
class ResultRow:
    seat: int
    score: str | int
    detail: str = ""


class ResultDialog(Modal):
    """Shows `rows` in the order given, which should be by rank."""

    def __init__(
        self,
        match: AnyMatch,
        headline: str,
        rows: Sequence[ResultRow],
        note: str,
        choices: Sequence[DialogButton],
    ) -> None:
        self._match, self._rows, self._choices = match, rows, choices
        self._headline, self._note = headline, note

    def draw(self, c: Canvas) -> None:
        c.prompt = self._headline
        note = min(104, c.text_height(self._note, 716, 17)) + 14 if self._note else 0
        room = self.card(c, 780, 222 + _ROW * len(self._rows) + note).moved(0, 12)
        self._draw_confetti(c)
        c.circle(room.cx, room.y - 30, 38, theme.SUN, theme.PAPER, 5)
        c.icon("trophy-fill", Rect.around(room.cx, room.y - 29, 40, 40), theme.INK)
        title, room = room.cut_top(12)[1].cut_top(66, 6)
        c.text(
            self._headline, title, 38, font="title", align="centre", wrap=True, ellipsis=len(c.prompt) > 70
        )
        for row in self._rows:
            rect, room = room.cut_top(_ROW - 6, 6)
            self._draw_row(c, rect, row)
        c.text(self._note, room.cut_top(note)[0], 17, theme.MUTED, align="centre", wrap=True)
        self.draw_button_row(c, room.cut_bottom(56)[0].moved(0, -12), self._choices)

    def _draw_row(self, c: Canvas, rect: Rect, row: ResultRow) -> None:
        won = row.seat in self._match.status.winners
        c.box(rect, "#ffe9a8" if won else theme.SAND, 16)
        badge, rest = rect.inset(10, 0).cut_left(38, 12)
        c.emblem(row.seat, badge)
        score, rest = rest.cut_right(min(260, c.text_width(str(row.score), 26, "title") + 12), 12)
        c.text(str(row.score), score, 26, font="title", align="centre")
        if won:
            crown, rest = rest.cut_right(28, 8)
            c.icon("crown-fill", crown, "#c8860d")
        if row.detail:
            rest, detail = rest.inset(0, 3).cut_top(26)
            c.text(row.detail, detail, 15, theme.MUTED)
        c.text(self._match.players[row.seat].name, rest, 21, font="title", ellipsis=True)

    def _draw_confetti(self, c: Canvas) -> None:
        flown = c.glide(ResultDialog, 1.0, 1.6, start=0.0)
        chance = Random(0)
        for index in range(_CONFETTI if flown < 1 else 0):
            angle, reach = chance.uniform(-math.pi, 0), chance.uniform(150, 620)
            x = c.rect.cx + math.cos(angle) * reach * flown
            y = c.rect.cy - 120 + math.sin(angle) * reach * flown * 0.7 + 260 * flown**6
            with c.at(x, y, angle=reach * flown * 2, opacity=8 * (1 - flown)):
                c.box(Rect(-7, -4, 14, 8), (theme.SUN, theme.CORAL, theme.SEA, theme.WHITE)[index % 4], 2)

    def facts(self) -> dict[str, Json]:
        return {"over": True, "result": [[row.seat, row.score] for row in self._rows]}
