"""Small labels that point at something in the scene."""

from __future__ import annotations

from dataclasses import dataclass

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.pose import Vec2

_HEIGHT, _GAP, _TEXT = 24, 4, 15


@dataclass
class Callout:
    rect: Rect
    anchor: Vec2
    text: str
    colour: theme.Colour
    ink: theme.Colour
    figure: int | None

    @classmethod
    def at(
        cls,
        c: Canvas,
        anchor: Vec2,
        text: str,
        colour: theme.Colour,
        ink: theme.Colour,
        figure: int | None = None,
    ) -> Callout:
        rect = Rect.around(*anchor, c.text_width(text, _TEXT, "bold") + 20, _HEIGHT)
        return cls(rect, anchor, text, colour, ink, figure)

    def paint(self, c: Canvas) -> None:
        c.box(self.rect, self.colour, _HEIGHT / 2)
        c.text(self.text, self.rect, _TEXT, self.ink, "bold", "centre")


def clamp_to(rect: Rect, bounds: Rect) -> Rect:
    """Moves `rect` by as little as it takes to lie within `bounds`."""
    x, y, w, h = rect
    return Rect(min(max(x, bounds.x), bounds.right - w), min(max(y, bounds.y), bounds.bottom - h), w, h)


def arrange_in_rows(callouts: list[Callout], highest: float, bounds: Rect) -> None:
    """Places the callouts side by side above their anchors and above the y of `highest`.

    They take two rows if one is too short, and stay within `bounds`.
    """
    ordered = sorted(callouts, key=lambda callout: callout.anchor[0])
    row_count = 1 if sum(callout.rect.w + _GAP for callout in callouts) <= bounds.w else 2
    lowest = min([highest, *(callout.anchor[1] for callout in callouts)]) - 14
    top = min(
        max(lowest - row_count * (_HEIGHT + _GAP), bounds.y), bounds.bottom - row_count * (_HEIGHT + _GAP)
    )
    for number in range(row_count):
        row = ordered[number::row_count]
        wanted, y = sum(callout.rect.x for callout in row), top + number * (_HEIGHT + _GAP)
        edge = -float("inf")
        for callout in row:
            callout.rect = callout.rect._replace(x=max(callout.rect.x, edge), y=y)
            edge = callout.rect.right + _GAP
        # Centre the row on its anchors again, then push it into the bounds from both ends.
        shift, edge = (sum(callout.rect.x for callout in row) - wanted) / max(len(row), 1), bounds.right
        for callout in reversed(row):
            callout.rect = callout.rect._replace(x=min(callout.rect.x - shift, edge - callout.rect.w))
            edge = callout.rect.x - _GAP
        edge = bounds.x
        for callout in row:
            callout.rect = callout.rect._replace(x=max(callout.rect.x, edge))
            edge = callout.rect.right + _GAP
