"""Widgets that show information: panels, headings, captions, progress, the prompt and key hints."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from boardgames.core.i18n import _
from boardgames.ui import keys, theme
from boardgames.ui.rect import Rect
from boardgames.ui.widgets.buttons import icon_button

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas

Keys: TypeAlias = keys.KeyAction | str | Sequence[keys.KeyAction | str]
_ARROW_ANGLES = {"→": 0, "↓": 90, "←": 180, "↑": 270}


def panel(c: Canvas, rect: Rect, fill: theme.Colour = theme.PAPER, radius: float = 20) -> None:
    """Draws a raised panel, which keeps the pointer from the scene under it."""
    c.block(rect)
    c.box(rect, fill, radius, shadow=12)


def page_heading(c: Canvas, title: str, ink: theme.Colour = theme.WHITE) -> Rect:
    """Draws a menu page's title and Back button, and returns the area below them."""
    head, rest = c.rect.place(1200, min(c.rect.h - 40, 780)).cut_top(56, 14)
    back, words = head.cut_left(56, 18)
    icon_button(c, back, "arrow-left", _("Back"), c.screen.back)
    c.text(title, words._replace(w=700), 38, ink, "title")
    return rest


def caption(c: Canvas, rect: Rect, label: str, note: str = "", ink: theme.Colour = theme.INK) -> None:
    """Draws a control's name, with a smaller `note` below it."""
    if note:
        needed = min(rect.h, 26 + c.text_height(note, rect.w, 15))
        rect, below = rect.place(rect.w, needed).cut_top(25)
        c.text(note, below, 15, theme.MUTED, valign="top", wrap=True)
    c.text(label, rect, 18, ink, "bold")


def progress_bar(c: Canvas, rect: Rect, fraction: float, colour: theme.Colour = theme.SEA) -> None:
    c.box(rect, theme.alpha(theme.INK, 0.14), rect.h / 2)
    if fraction > 0:
        c.box(rect._replace(w=max(rect.h, rect.w * min(1, fraction))), colour, rect.h / 2)


def prompt_bar(c: Canvas, rect: Rect, text: str, seat: int | None = None) -> None:
    """Draws the line that says what to do next, with the emblem of the seat that is to do it."""
    c.prompt = text
    panel(c, rect, theme.PAPER, min(28, rect.h / 2))
    words = rect.inset(20, 3)
    if seat is not None:
        side = min(rect.h - 14, 42)
        c.emblem(seat, Rect(rect.x + 8, rect.cy - side / 2, side, side))
        words = Rect(rect.x + side + 18, words.y, rect.w - side - 36, words.h)
    c.text(text, words, min(22, rect.h * 0.42), theme.INK, "title", "centre", wrap=True)


def _cap_width(c: Canvas, text: str) -> float:
    if set(text) <= _ARROW_ANGLES.keys():
        return 10 + 14 * len(text)
    return max(24, c.text_width(text, 14, "bold") + 14)


def _key_cap(c: Canvas, x: float, cy: float, text: str) -> float:
    """Draws one key, and returns its width."""
    cap = Rect(x, cy - 12, _cap_width(c, text), 24)
    c.box(cap, theme.WHITE, 6)
    if set(text) <= _ARROW_ANGLES.keys():
        for index, arrow in enumerate(text):
            c.icon("arrow-right", Rect(x + 5 + 14 * index, cy - 7, 14, 14), theme.INK, _ARROW_ANGLES[arrow])
    else:
        c.text(text, cap, 14, theme.INK, "bold", "centre")
    return cap.w


def attention_ring(c: Canvas, rect: Rect, radius: float, reach: float) -> None:
    """Rings the thing to click next, `reach` outside its `rect`, whose corners have `radius`."""
    c.box(rect.inset(-reach - 2), None, radius + reach + 2, theme.WHITE, 9)
    c.box(rect.inset(-reach), None, radius + reach, theme.CORAL, 5)


def key_hints(c: Canvas, rect: Rect, hints: Sequence[tuple[Keys, str]]) -> None:
    """Draws a centred row of keys with labels. A key is a `KeyAction`, a text, or a list of them."""
    rows = []
    for named, label in hints:
        several = [named] if isinstance(named, str | keys.KeyAction) else named
        caps = [key if isinstance(key, str) else key.hint for key in several]
        rows.append((caps, label, c.text_width(label, 15, "bold") + 2))
    total = sum(sum(_cap_width(c, cap) + 3 for cap in caps) + 22 + width for caps, _label, width in rows) + 6
    if not rows:
        return
    scale = min(1.0, rect.w / total)
    if scale < 0.7:
        c.overflows.append(" ".join(label for _keys, label in hints))
    with c.at(rect.cx - total * scale / 2, rect.cy, scale):
        c.box(Rect(0, -18, total, 36), theme.alpha(theme.INK, 0.72), 12)
        x = 10.0
        for caps, label, width in rows:
            for cap in caps:
                x += _key_cap(c, x, 0, cap) + 3
            c.text(label, Rect(x + 4, -12, width, 24), 15, theme.WHITE, "bold")
            x += width + 22
