"""The parts of the chart that never change: the sea, its frame, the islands and the ornaments."""

from __future__ import annotations

import math

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.pose import Vec2
from stacker.solo.chapters import CHAPTERS, Chapter
from stacker.solo.menu.chart import islands
from stacker.solo.menu.chart.route import Route, place
from stacker.view import variant_pictures

_SEA = "#a5dcd8"
_COMPASS = (1092, 470)
_ORNAMENTS = (
    ("solo/chart/compass.svg", _COMPASS, 150),
    ("solo/chart/whale.svg", (362, 505), 84),
    ("solo/chart/serpent.svg", (690, 530), 74),
)
_WAVES = ((40, 30), (345, 36), (646, 34), (935, 30), (1160, 34), (36, 530), (1020, 340), (480, 276))
_RHUMB_LINES = 32
_BORDER, _BORDER_STEP = 4, 40


def draw(c: Canvas, sea: Rect, route: Route) -> None:
    c.box(sea, _SEA)
    _draw_rhumb_lines(c, sea)
    _draw_border(c, sea)
    for point in _WAVES:
        c.art("solo/chart/wave.svg", Rect.around(*place(sea, point), 36, 10), opacity=0.8)
    for picture, point, size in _ORNAMENTS:
        c.art(picture, Rect.around(*place(sea, point), size, size))
    c.art("solo/chart/treasure.svg", Rect.around(*route.end, 104, 68))
    for chapter, centre in zip(CHAPTERS, route.islands, strict=True):
        _draw_island(c, chapter, centre)


def _draw_rhumb_lines(c: Canvas, sea: Rect) -> None:
    """The lines of bearing, from the compass to the frame."""
    x, y = place(sea, _COMPASS)
    for line in range(_RHUMB_LINES):
        angle = math.tau * line / _RHUMB_LINES
        dx, dy = math.cos(angle) or 1e-9, math.sin(angle) or 1e-9
        length = min(
            ((sea.right if dx > 0 else sea.x) - x) / dx, ((sea.bottom if dy > 0 else sea.y) - y) / dy
        )
        c.line(x, y, x + dx * length, y + dy * length, theme.alpha(theme.DEEP, 0.11), 1)


def _draw_border(c: Canvas, sea: Rect) -> None:
    """A scale of dark and light bars round the sea."""
    outer = sea.inset(-_BORDER)
    for side in (outer.cut_top(_BORDER)[0], outer.cut_bottom(_BORDER)[0]):
        for bar in side.columns(round(side.w / _BORDER_STEP) | 1, 0)[::2]:
            c.box(bar, theme.DEEP)
    for side in (outer.cut_left(_BORDER)[0], outer.cut_right(_BORDER)[0]):
        for bar in side.rows(round(side.h / _BORDER_STEP) | 1, 0)[::2]:
            c.box(bar, theme.DEEP)
    for frame in (sea, outer):
        c.box(frame, None, 0, theme.DEEP, 1)


def _draw_island(c: Canvas, chapter: Chapter, centre: Vec2) -> None:
    x, y = centre
    c.art(islands.picture(chapter.base), Rect.around(x, y, *islands.SIZE))
    c.art(variant_pictures.picture("base", chapter.base), Rect.around(x, y - 26, 96, 66))
    ribbon = Rect.around(x, y + 23, min(146, c.text_width(_(chapter.title), 17, "title") + 22), 26)
    c.box(ribbon, theme.DEEP, 8, shadow=3)
    c.text(_(chapter.title), ribbon.inset(6, 0), 17, theme.WHITE, "title", "centre")
    c.text(_(chapter.idea), Rect.around(x, y + 48, 124, 20), 15, theme.DEEP, "bold", "centre")
