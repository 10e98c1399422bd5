"""Dialogs and menus: panels that lie over a screen and wait for an answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas


@dataclass(frozen=True)
class DialogButton:
    """Pressing it closes the dialog, unless `stays` is set, and then calls `action`."""

    label: str
    action: Callback | None = None
    kind: widgets.ButtonKind = "secondary"
    icon: str | None = None
    stays: bool = False


class Modal(Screen):
    """The base class of screens that are a panel over the dimmed screen below."""

    overlay = True

    def card(self, c: Canvas, w: float, h: float) -> Rect:
        """Dims the screen below, draws a centred `w` by `h` panel, and returns the area inside it."""
        c.box(c.rect, theme.SCRIM)
        rect = c.rect.place(w, h).moved(0, c.glide(Modal, 0.0, 0.18, start=24.0))
        c.box(rect, theme.PAPER, 28, shadow=24)
        return rect.inset(32, 28)

    def choose(self, choice: DialogButton) -> None:
        """Acts as if the button had been pressed."""
        if not choice.stays:
            self.close()
        if choice.action:
            choice.action()

    def draw_button(self, c: Canvas, rect: Rect, choice: DialogButton) -> None:
        press = partial(self.choose, choice)
        widgets.button(
            c, rect, choice.label, press, choice.kind, choice.icon, default=choice.kind == "primary"
        )

    def draw_button_row(self, c: Canvas, rect: Rect, choices: Sequence[DialogButton]) -> None:
        """Draws the buttons side by side, centred in `rect`."""
        needs = [widgets.button_width(c, choice.label, rect.h, bool(choice.icon)) for choice in choices]
        stretch = min(1.5, (rect.w - 12 * (len(needs) - 1)) / sum(needs))
        x = rect.cx - (sum(needs) * stretch + 12 * (len(needs) - 1)) / 2
        for choice, need in zip(choices, needs, strict=True):
            self.draw_button(c, Rect(x, rect.y, need * stretch, rect.h), choice)
            x += need * stretch + 12


class Dialog(Modal):
    """A title, a text and a row of buttons ("OK" by default). Esc closes it without pressing any."""

    def __init__(self, title: str, text: str, choices: Sequence[DialogButton] = ()) -> None:
        self.title, self.text = title, text
        self.choices = choices or (DialogButton(_("OK"), kind="primary"),)

    def draw(self, c: Canvas) -> None:
        c.prompt = self.title
        width = 600 if len(self.choices) < 3 and len(self.text) < 300 else 780
        room = self.card(c, width, min(660, 196 + c.text_height(self.text, width - 64, 19)))
        title, room = room.cut_top(44, 14)
        buttons, words = room.cut_bottom(54, 24)
        c.text(self.title, title, 32, font="title", align="centre")
        c.text(self.text, words, 19, align="centre", wrap=True, ellipsis=len(self.text) > 1000)
        self.draw_button_row(c, buttons, self.choices)


class Menu(Modal):
    """A title and a column of buttons. Both come from callbacks, so they follow a change of language."""

    def __init__(self, title: Callable[[], str], choices: Callable[[], Sequence[DialogButton]]) -> None:
        self._title, self._choices = title, choices

    def draw(self, c: Canvas) -> None:
        c.prompt = self._title()
        choices = self._choices()
        title, room = self.card(c, 440, 108 + 66 * len(choices)).cut_top(44, 18)
        c.text(c.prompt, title, 34, font="title", align="centre")
        for choice, rect in zip(choices, room.rows(len(choices), 10), strict=True):
            self.draw_button(c, rect, choice)
