"""The graph of each seat's standing, round by round."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas

_MOST_GRID_STEPS = 5
_EMBLEM = 24
# Lines are drawn this far apart, so that level players do not hide one another.
_LINE_OFFSET = 3.0


def grid_values(lowest: int, highest: int) -> range:
    """Round values for the grid, from `lowest` or less to `highest` or more."""
    step = next(
        step
        for power in range(9)
        for step in (10**power, 2 * 10**power, 5 * 10**power)
        if highest - lowest <= _MOST_GRID_STEPS * step
    )
    first = lowest // step * step
    return range(first, max(highest, first + 1) + step, step)


def number_badge(c: Canvas, x: float, y: float, number: int, r: float = 13) -> None:
    """Draws a turning point's number, which is the same in the graph and on its card."""
    c.circle(x, y, r, theme.INK, theme.WHITE, 1.5)
    c.text(str(number), Rect.around(x, y, 2 * r, 2 * r), r * 1.25, theme.WHITE, "title", "centre")


def draw(
    c: Canvas, rect: Rect, standings: Sequence[Sequence[int]], names: Sequence[str], marked: Sequence[int]
) -> None:
    """`standings[n]` holds the seats' values after round n. `marked` has each turning point's round."""
    plot = Rect(rect.x + 40, rect.y + 32, rect.w - 84, rect.h - 62)
    values = [value for standing in standings for value in standing]
    grid, rounds = grid_values(min(0, *values), max(values)), max(1, len(standings) - 1)
    pitch = plot.w / rounds

    def height(value: int) -> float:
        return plot.bottom - plot.h * (value - grid[0]) / (grid[-1] - grid[0])

    for value in grid:
        c.line(plot.x, height(value), plot.right, height(value), theme.LINE, 1)
        c.text(str(value), Rect(rect.x, height(value) - 11, 32, 22), 15, theme.MUTED, "bold", "right")
    c.text(_("Round"), Rect(rect.x, plot.bottom + 8, 52, 22), 15, theme.MUTED, "bold")
    for number, standing in enumerate(standings[1:], 1):
        x = plot.x + pitch * number
        c.text(str(number), Rect.around(x, plot.bottom + 19, 24, 22), 15, theme.MUTED, "bold", "centre")
        lines = [f"{name}: {value}" for name, value in zip(names, standing, strict=True)]
        tip = "\n".join([_("After round {number}").format(number=number), *lines])
        column = Rect(x - pitch / 2, plot.y, pitch, plot.h)
        if c.hotspot(column, "", id=(draw, number), tooltip=tip, focusable=False).hover:
            c.line(x, plot.y, x, plot.bottom, theme.MUTED, 1.5)
    for index, number in enumerate(marked):
        band, earlier = (
            Rect(plot.x + pitch * (number - 1), plot.y, pitch, plot.h),
            marked[:index].count(number),
        )
        if not earlier:
            c.box(band, theme.alpha(theme.SUN, 0.22))
        number_badge(c, band.cx + 24 * (earlier - (marked.count(number) - 1) / 2), plot.y - 16, index + 1, 12)
    ends = []
    for seat in range(len(names)):
        offset, colour = _LINE_OFFSET * (seat - (len(names) - 1) / 2), c.style(seat).colour
        points = [(plot.x + pitch * n, height(each[seat]) + offset) for n, each in enumerate(standings)]
        for start, end in pairwise(points):
            c.line(*start, *end, colour, 3.5)
        for point in points[1:]:
            c.circle(*point, 4, colour)
        ends.append((points[-1][1], seat))
    _draw_emblems(c, plot, sorted(ends))


def _draw_emblems(c: Canvas, plot: Rect, ends: Sequence[tuple[float, int]]) -> None:
    """Draws each seat's emblem at the end of its line, moved apart where lines end close together."""
    free = plot.y - _EMBLEM
    for index, (end, seat) in enumerate(ends):
        y = min(max(end, free), plot.bottom - (len(ends) - 1 - index) * _EMBLEM)
        c.emblem(seat, Rect.around(plot.right + 24, y, _EMBLEM, _EMBLEM))
        free = y + _EMBLEM
