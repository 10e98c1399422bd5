"""The controls of the editor's panel: tiles with a picture, and a number with two buttons."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial

from boardgames.core.i18n import _
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect


def tile(
    c: Canvas,
    rect: Rect,
    id: Hashable,
    label: str,
    press: Callback,
    chosen: bool,
    *,
    art: str = "",
    icon: str = "",
    captioned: bool = False,
    disabled: str = "",
    tooltip: str = "",
) -> None:
    """Shows `art`, which is SVG, or else `icon`. A label that is no caption is the tooltip."""
    tooltip = tooltip or ("" if captioned else label)
    spot = c.hotspot(rect, label, press, id=id, disabled=disabled, tooltip=tooltip, radius=10)
    spot.value = chosen
    fill = theme.SUN if chosen else theme.mix(theme.SAND, theme.SUN, 0.35 * spot.hover)
    with c.at(opacity=0.4 if disabled else 1):
        c.box(rect, fill, 10, theme.INK if chosen else None, 2)
        picture = rect.inset(4, 5)
        if captioned:
            caption, picture = rect.inset(6).cut_bottom(22, 4)
            c.text(label, caption, 16, font="bold", align="centre")
            picture = picture.place(picture.w, min(picture.h, 38))
        if art:
            c.art(art, picture)
        else:
            side = min(picture.w, picture.h, 32 if captioned else 20)
            c.icon(icon, picture.place(side, side), theme.DEEP)


def heading(c: Canvas, room: Rect, text: str) -> Rect:
    """Draws a heading at the top of `room`, and returns the rest."""
    line, room = room.cut_top(24, 3)
    c.text(text, line, 17, theme.DEEP, "title")
    return room


def stepper(
    c: Canvas,
    rect: Rect,
    label: str,
    value: int,
    most: int,
    change: Callable[[int], object],
    disabled: str = "",
) -> None:
    """A number from 0, which is shown as a dash, to `most`."""
    controls, words = rect.cut_right(116, 6)
    c.text(label, words, 17, theme.MUTED if disabled else theme.DEEP, "title")
    less, number, more = controls.columns(3, 1)
    c.text(str(value or "–"), number, 20, font="title", align="centre")
    for button, icon, text, wanted, limit in (
        (less, "caret-down", _("Fewer"), value - 1, "" if value else _("This is switched off.")),
        (more, "caret-up", _("More"), value + 1, "" if value < most else _("There are no more pieces.")),
    ):
        press = partial(change, wanted)
        widgets.icon_button(c, button, icon, text, press, disabled=disabled or limit, id=f"{label}: {text}")
