"""The line that says how many can play a game, and for how long."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import theme

if TYPE_CHECKING:
    from boardgames.core.game import GameInfo
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.rect import Rect


def draw_badges(c: Canvas, rect: Rect, info: GameInfo) -> None:
    players = _("{low}–{high} players").format(low=info.players[0], high=info.players[-1])
    for icon, text in (("users", players), ("clock", _("{minutes} min").format(minutes=info.minutes))):
        icon_area, rect = rect.cut_left(20, 6)
        c.icon(icon, icon_area, theme.DEEP)
        text_area, rect = rect.cut_left(c.text_width(text, 16, "bold") + 1, 16)
        c.text(text, text_area, 16, theme.DEEP, "bold")
