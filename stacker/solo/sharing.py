"""Shows a line of text to share, with a button that copies it to the clipboard."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect


def draw_share_line(c: Canvas, rect: Rect, line: str, toast: Callable[[str], None]) -> None:
    c.box(rect, theme.WHITE, 14, theme.LINE, 1.5)
    button, text_area = rect.inset(10, 0).cut_right(widgets.button_width(c, _("Copy"), 44, icon=True), 10)
    c.text(line, text_area.inset(6, 4), 17, theme.INK, "bold", wrap=True)
    widgets.button(c, button.place(button.w, 44), _("Copy"), partial(_copy, line, toast), icon="copy")


def _copy(line: str, toast: Callable[[str], None]) -> None:
    import copykitten

    try:
        copykitten.copy(line)
    except copykitten.CopykittenError:
        toast(_("This system has no clipboard that Stacker can reach. Copy the line from the screen."))
    else:
        toast(_("Copied. Paste it wherever you like."))
