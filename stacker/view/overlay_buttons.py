"""Translucent panels and small icon buttons that are drawn over the scene."""

from __future__ import annotations

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Callback
from boardgames.ui.keys import KeyAction
from boardgames.ui.rect import Rect

GLASS = "#0b3f5699"


def glass(c: Canvas, rect: Rect) -> None:
    c.box(rect, GLASS, 18)
    c.block(rect)


def pad_button(
    c: Canvas,
    rect: Rect,
    icon: str,
    label: str,
    press: Callback,
    key: KeyAction | None = None,
    active: bool = False,
    ink: theme.Colour = theme.WHITE,
) -> None:
    spot = c.hotspot(rect, label, press, tooltip=label, key=key, focusable=False)
    lit = spot.hover or active
    if lit:
        c.box(rect.inset(1), theme.SUN if spot.pressed or active else "#c9eef0", 12)
    c.icon(icon, rect.place(22, 22), theme.INK if lit else ink)
