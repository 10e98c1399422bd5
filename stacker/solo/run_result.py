"""The dialog that ends a run, a puzzle or a lesson."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from boardgames.core.json_fields import Json
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.rect import Rect
from stacker.solo import sharing

# The finished raft stays in view this long before the dialog covers it.
RESULT_DELAY_SECONDS = 0.9
_WIDTH = 780
_AWARDS_HEIGHT, _SHARE_LINE_HEIGHT = 128, 68


@dataclass(frozen=True)
class Award:
    icon: str
    colour: str
    label: str
    won: bool


@dataclass(eq=False)
class RunResultDialog(Modal):
    icon: str
    headline: str
    note: str
    choices: Sequence[DialogButton]
    good: bool = True
    awards: Sequence[Award] = ()
    share_line: str = ""
    # Draws those of the game's buttons that stay usable beside the dialog.
    draw_beside: Callable[[Canvas], None] | None = None

    def resume(self) -> None:
        # The game shows through, and a replay above may have used its renderer.
        screens = self.app.screens
        screens[screens.index(self) - 1].resume()

    def draw(self, c: Canvas) -> None:
        c.prompt = self.headline
        note = c.text_height(self.note, _WIDTH - 64, 19) + 16 if self.note else 0
        extra_height = _AWARDS_HEIGHT * bool(self.awards) + (_SHARE_LINE_HEIGHT + 14) * bool(self.share_line)
        room = self.card(c, _WIDTH, 202 + note + extra_height)
        c.circle(room.cx, room.y - 24, 38, theme.SUN if self.good else theme.SEA, theme.PAPER, 5)
        c.icon(self.icon, Rect.around(room.cx, room.y - 24, 40, 40), theme.INK if self.good else theme.WHITE)
        title, room = room.cut_top(18)[1].cut_top(56, 4)
        c.text(self.headline, title, 38, font="title", align="centre")
        body, room = room.cut_top(note)
        c.text(self.note, body, 19, align="centre", valign="top", wrap=True)
        if self.awards:
            row, room = room.cut_top(_AWARDS_HEIGHT)
            places = row.place(min(row.w, 190 * len(self.awards)), row.h).columns(len(self.awards), 8)
            for index, (award, place) in enumerate(zip(self.awards, places, strict=True)):
                _draw_award(c, place, award, index)
        if self.share_line:
            sharing.draw_share_line(c, room._replace(h=_SHARE_LINE_HEIGHT), self.share_line, self.app.toast)
        self.draw_button_row(c, room.cut_bottom(56)[0], self.choices)
        if self.draw_beside:
            self.draw_beside(c)

    def facts(self) -> dict[str, Json]:
        return {"good": self.good, "awards": [award.label for award in self.awards if award.won]}


def _draw_award(c: Canvas, rect: Rect, award: Award, order: int) -> None:
    picture, label = rect.cut_top(72, 2)
    c.icon(award.icon, picture.place(60, 60), theme.SAND)
    if award.won:
        grown = c.glide((Award, order), 1.0, 0.3, start=0.0, delay=0.15 + 0.22 * order)
        with c.at(*picture.centre, scale=max(grown, 0.01), angle=70 * (grown - 1)):
            c.icon(award.icon, Rect.around(0, 0, 68, 68), award.colour)
    ink = theme.INK if award.won else theme.MUTED
    c.text(award.label, label._replace(h=44), 16, ink, "bold" if award.won else "body", "centre", "top", True)
