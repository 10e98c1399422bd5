"""The dialog at the end of a game, with the winner and the scores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from boardgames.ui import tally_strip, theme
from boardgames.ui.confetti import draw_confetti
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.core.json_fields import Json
    from boardgames.core.match import AnyMatch
    from boardgames.core.series import Series
    from boardgames.ui.canvas import Canvas

_ROW, _TIGHT_ROW = 58, 52
# The second width is for more than four buttons.
_WIDTH, _WIDER = 780, 960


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
        series: Series | None = None,
    ) -> None:
        self._series = series
        self._match, self._rows, self._choices = match, rows, choices
        self._headline, self._note = headline, note

    def draw(self, c: Canvas) -> None:
        c.prompt = self._headline
        note = min(104, c.text_height(self._note, 716, 17)) + 14 if self._note else 0
        step = _ROW if len(self._rows) < 5 else _TIGHT_ROW
        body = step * len(self._rows) + note
        tally = tally_strip.HEIGHT + 8 if self._series else 0
        width = _WIDER if len(self._choices) > 4 else _WIDTH
        room = self.card(c, width, 222 + body + tally).moved(0, 12)
        draw_confetti(c, c.rect.cx, c.rect.cy - 120)
        c.circle(room.cx, room.y - 30, 38, theme.SUN, theme.PAPER, 5)
        c.icon("trophy-fill", Rect.around(room.cx, room.y - 29, 40, 40), theme.INK)
        title, room = room.cut_top(12)[1].cut_top(66, 6)
        c.text(
            self._headline, title, 38, font="title", align="centre", wrap=True, ellipsis=len(c.prompt) > 70
        )
        rows, room = room.cut_top(body)
        for row in self._rows:
            rect, rows = rows.cut_top(step - 6, 6)
            self._draw_row(c, rect, row)
        c.text(self._note, rows.cut_top(note)[0], 17, theme.MUTED, align="centre", wrap=True)
        if self._series:
            tally_strip.draw(c, room.cut_top(tally_strip.HEIGHT)[0], self._series)
        self.draw_button_row(c, room.cut_bottom(56)[0].moved(0, -12), self._choices)

    def _draw_row(self, c: Canvas, rect: Rect, row: ResultRow) -> None:
        won = row.seat in self._match.status.winners
        c.box(rect, theme.PALE_GOLD if won else theme.SAND, 16)
        badge, rest = rect.inset(10, 0).cut_left(38, 12)
        c.emblem(row.seat, badge)
        score, rest = rest.cut_right(min(260, c.text_width(str(row.score), 26, "title") + 12), 12)
        c.text(str(row.score), score, 26, font="title", align="centre")
        if won:
            crown, rest = rest.cut_right(28, 8)
            c.icon("crown-fill", crown, theme.GOLD)
        if row.detail:
            rest, detail = rest.inset(0, 3).cut_top(26)
            c.text(row.detail, detail, 15, theme.MUTED)
        c.text(self._match.players[row.seat].name, rest, 21, font="title", ellipsis=True)

    def facts(self) -> dict[str, Json]:
        result = [[row.seat, row.score] for row in self._rows]
        return {"over": True, "result": result, **tally_strip.facts(self._series)}


# Takes the arguments of `ResultDialog`. A game with a result screen of its own has one.
MakeResult: TypeAlias = Callable[..., ResultDialog]
