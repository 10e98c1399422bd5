"""The base class of full-window menus, and their sea background."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.ui import theme
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas

_WAVE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 28">'
    '<path d="M0 14C20 14 20 3 40 3S60 14 80 14 100 3 120 3 140 14 160 14V28H0z" fill="#fff"/></svg>'
)
_CRESTS = ((0.47, "#1583a0", 30), (0.66, "#1a9bb3", 90), (0.85, theme.SEA, 60))


def draw_sea(c: Canvas) -> None:
    """Draws bands of water. They hardly overlap, since overlap slows a software renderer."""
    tops = [round(c.rect.h * share * c.unit) / c.unit for share, _colour, _shift in _CRESTS]
    for (_share, colour, shift), top, bottom in zip(_CRESTS, tops, [*tops[1:], c.rect.h], strict=True):
        for x in range(-shift, int(c.rect.w) + 1, 160):
            c.art(_WAVE, Rect(x - 2, top - 26, 164, 28), tint=colour, fit="stretch")
        c.box(Rect(0, top - 2, c.rect.w, bottom - top + 2), colour)


class MenuPage(Screen):
    """A full-window menu. Its `draw` starts with `backdrop`."""

    background = theme.DEEP

    def backdrop(self, c: Canvas) -> None:
        c.cached(draw_sea, draw_sea)
