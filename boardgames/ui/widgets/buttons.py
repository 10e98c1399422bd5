"""Buttons, with a label or an icon alone."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Literal, TypeAlias

from boardgames.ui import theme
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.hotspot import Callback, Hotspot
    from boardgames.ui.keys import KeyAction

ButtonKind: TypeAlias = Literal["primary", "secondary", "danger", "quiet", "active"]

_LIP = 4
# Face, the lip below it, and the lettering.
_COLOURS = {
    "primary": (theme.SUN, "#d9961a", theme.INK),
    "secondary": (theme.WHITE, theme.LINE, theme.INK),
    "danger": (theme.BAD, "#9c2424", theme.WHITE),
    "active": (theme.DEEP, "#094a5e", theme.WHITE),
    "disabled": ("#e6e2d8", "#d3cdbf", "#8a9199"),
}


def _face(c: Canvas, rect: Rect, spot: Hotspot, kind: ButtonKind) -> tuple[Rect, theme.Colour]:
    """Draws the button's body, and returns the area and colour for its label."""
    spot.radius = radius = min(16, rect.h * 0.3)
    if kind == "quiet":
        if spot.hover and not spot.disabled:
            c.box(rect, theme.alpha(theme.SEA, 0.35 if spot.pressed else 0.2), radius)
        return rect, _COLOURS["disabled"][2] if spot.disabled else theme.DEEP
    fill, lip, ink = _COLOURS["disabled" if spot.disabled else kind]
    lift = 0
    if spot.hover and not spot.disabled:
        fill = theme.mix(fill, theme.SUN if kind == "secondary" else theme.WHITE, 0.22)
        lift = -3 if spot.pressed else 1
    face = Rect(rect.x, rect.y - lift, rect.w, rect.h - _LIP)
    c.box(Rect(rect.x, rect.y + _LIP, rect.w, rect.h - _LIP), lip, radius)
    c.box(face, fill, radius, lip if kind == "secondary" and not spot.disabled else None, 1.5)
    return face, ink


def button_width(c: Canvas, label: str, height: float = 52, icon: bool = False) -> float:
    size = _size(height)
    return c.text_width(label, size, "title") + 44 + (size * 1.1 + 8 if icon else 0)


def _size(height: float) -> float:
    return min(26, max(15, round(height * 0.39)))


def button(
    c: Canvas,
    rect: Rect,
    label: str,
    on_click: Callback | None,
    kind: ButtonKind = "secondary",
    icon: str | None = None,
    *,
    disabled: str | None = "",
    tooltip: str | None = "",
    key: KeyAction | None = None,
    id: Hashable = None,
    default: bool = False,
) -> Hotspot:
    tooltip = tooltip or (label if key else "")
    spot = c.hotspot(
        rect, label, on_click, id=id, disabled=disabled, tooltip=tooltip, key=key, default=default
    )
    face, ink = _face(c, rect, spot, kind)
    size, room = _size(rect.h), face.inset(10, 0)
    side = size * 1.1 + 8 if icon else 0
    width = min(c.text_width(label, size, "title") + 1, room.w - side)
    left = room.cx - (width + side) / 2
    if icon:
        c.icon(icon, Rect(left, face.cy - size * 0.55, size * 1.1, size * 1.1), ink)
    c.text(label, Rect(left + side, face.y, width, face.h), size, ink, "title", "centre")
    return spot


def icon_button(
    c: Canvas,
    rect: Rect,
    icon: str,
    label: str,
    on_click: Callback | None,
    kind: ButtonKind = "secondary",
    *,
    active: bool = False,
    disabled: str | None = "",
    tooltip: str | None = "",
    key: KeyAction | None = None,
    id: Hashable = None,
) -> Hotspot:
    """Draws a button with only an icon. `label` is its tooltip."""
    spot = c.hotspot(rect, label, on_click, id=id, disabled=disabled, tooltip=tooltip or label, key=key)
    spot.value = active or None
    face, ink = _face(c, rect, spot, "active" if active else kind)
    side = round(min(face.w, face.h) * 0.56)
    c.icon(icon, face.place(side, side), ink)
    return spot
