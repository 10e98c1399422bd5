"""One burst of confetti, which flies when the screen is first drawn."""

from __future__ import annotations

import math
from random import Random
from typing import TYPE_CHECKING

from boardgames.ui import theme
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas

_PIECES = 70


def draw_confetti(c: Canvas, from_x: float, from_y: float) -> None:
    flown = c.glide(draw_confetti, 1.0, 1.6, start=0.0)
    chance = Random(0)
    for index in range(_PIECES if flown < 1 else 0):
        angle, reach = chance.uniform(-math.pi, 0), chance.uniform(150, 620)
        x = from_x + math.cos(angle) * reach * flown
        y = from_y + math.sin(angle) * reach * flown * 0.7 + 260 * flown**6
        with c.at(x, y, angle=reach * flown * 2, opacity=8 * (1 - flown)):
            c.box(Rect(-7, -4, 14, 8), (theme.SUN, theme.CORAL, theme.SEA, theme.WHITE)[index % 4], 2)
