"""A button that shows what is chosen, and the list that opens below it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Pointer
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen

_WIDTH, _ROW_HEIGHT, _MOST_ROWS, _PADDING = 300, 44, 9, 8


class Choice(NamedTuple):
    """`value` is None for the choice that filters nothing. `style` gives a person's emblem."""

    value: str | None
    label: str
    style: int | None = None
    # How many games it would show.
    games: int = 0


def draw_button(c: Canvas, rect: Rect, id: str, icon: str, chosen: Choice, on_click: Callback) -> None:
    spot = c.hotspot(rect, chosen.label, on_click, id=id, radius=12)
    fill, ink = (theme.SAND, theme.INK) if chosen.value is None else (theme.DEEP, theme.WHITE)
    c.box(rect, theme.mix(fill, theme.WHITE, 0.25 * spot.hover), 12)
    badge, rest = rect.inset(12, 0).cut_left(24, 8)
    if chosen.style is None:
        c.icon(icon, badge.place(22, 22), ink)
    else:
        c.style_emblem(theme.PLAYERS[chosen.style], badge)
    caret, words = rest.cut_right(16, 6)
    c.icon("caret-down", caret.place(16, 16), ink)
    c.text(chosen.label, words, 18, ink, "bold", ellipsis=True)


class DropDown(Screen):
    """A click beside it closes it. `button` returns where its button is, which a resize changes."""

    overlay = True

    def __init__(
        self,
        button: Callable[[], Rect],
        choices: Sequence[Choice],
        chosen: str | None,
        on_choose: Callable[[Choice], object],
    ) -> None:
        self._button, self._choices, self._chosen, self._on_choose = button, choices, chosen, on_choose

    def draw(self, c: Canvas) -> None:
        button, height = self._button(), _ROW_HEIGHT * min(len(self._choices), _MOST_ROWS + 0.5)
        panel = Rect(button.x, button.bottom + 6, _WIDTH, height + 2 * _PADDING)
        c.block(panel)
        c.box(panel, theme.WHITE, 16, theme.LINE, 1.5, shadow=16)
        rows = panel.inset(_PADDING)
        widgets.scroll_list(c, rows, DropDown, len(self._choices), _ROW_HEIGHT, self._draw_row)

    def _draw_row(self, c: Canvas, row: Rect, index: int) -> None:
        choice = self._choices[index]
        spot = c.hotspot(row, choice.label, partial(self._choose, choice), id=(DropDown, index), radius=10)
        spot.value = chosen = choice.value == self._chosen
        if chosen or spot.hover:
            c.box(row.inset(0, 1), theme.DEEP if chosen else theme.mix(theme.WHITE, theme.SUN, 0.3), 10)
        ink = theme.WHITE if chosen else theme.INK if choice.games else theme.MUTED
        count, words = row.inset(12, 0).cut_right(48, 6)
        if choice.style is not None:
            badge, words = words.cut_left(26, 8)
            c.style_emblem(theme.PLAYERS[choice.style], badge)
        c.text(choice.label, words, 18, ink, "bold", ellipsis=True)
        c.text(str(choice.games), count, 16, theme.WHITE if chosen else theme.MUTED, "bold", "right")

    def _choose(self, choice: Choice) -> None:
        self.close()
        self._on_choose(choice)

    def on_pointer(self, event: Pointer) -> None:
        if event.kind == "up":
            self.close()
