"""The line to share: shown in a box, with a button that copies it."""

from __future__ import annotations

from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.app import App
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect


def draw_line(c: Canvas, rect: Rect, line: str) -> None:
    c.box(rect, theme.WHITE, 14, theme.LINE, 1.5)
    button, words = rect.inset(10, 0).cut_right(widgets.button_width(c, _("Copy"), 44, icon=True), 10)
    c.text(line, words.inset(6, 4), 17, theme.INK, "bold", wrap=True)
    widgets.button(c, button.place(button.w, 44), _("Copy"), partial(copy, c.screen.app, line), icon="copy")


def copy(app: App, line: str) -> None:
    import copykitten

    try:
        copykitten.copy(line)
    except copykitten.CopykittenError:
        app.toast(_("This system has no clipboard that Stacker can reach. Copy the line from the screen."))
    else:
        app.toast(_("Copied. Paste it wherever you like."))
