"""The button that saves a game for a friend."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import widgets

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.hotspot import Callback
    from boardgames.ui.rect import Rect

_ICON = "paper-plane-tilt"


def draw(
    c: Canvas, rect: Rect, on_click: Callback, kind: widgets.ButtonKind = "secondary", id: Hashable = None
) -> None:
    """A square `rect` has room for the icon alone."""
    tooltip = _("Send to a friend: saves this game as a file, and shows it in its folder")
    if rect.w < 2 * rect.h:
        widgets.icon_button(c, rect, _ICON, _("Send"), on_click, kind, tooltip=tooltip, id=id)
    else:
        widgets.button(c, rect, _("Send"), on_click, kind, _ICON, tooltip=tooltip, id=id)
