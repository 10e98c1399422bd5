"""Small labels that point at something in the scene."""

from __future__ import annotations

from dataclasses import dataclass

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.pieces import Vec2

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


def within(rect: Rect, room: Rect) -> Rect:
    x, y, w, h = rect
    return Rect(min(max(x, room.x), room.right - w), min(max(y, room.y), room.bottom - h), w, h)


def line_up(tags: list[Callout], highest: float, room: Rect) -> None:
    """Moves the tags above `highest` and their anchors, side by side: in two rows if one is too short."""
    ordered = sorted(tags, key=lambda tag: tag.anchor[0])
    count = 1 if sum(tag.rect.w + _GAP for tag in tags) <= room.w else 2
    lowest = min([highest, *(tag.anchor[1] for tag in tags)]) - 14
    top = min(max(lowest - count * (_HEIGHT + _GAP), room.y), room.bottom - count * (_HEIGHT + _GAP))
    for number in range(count):
        row = ordered[number::count]
        wanted, y = sum(tag.rect.x for tag in row), top + number * (_HEIGHT + _GAP)
        edge = -float("inf")
        for tag in row:
            tag.rect = tag.rect._replace(x=max(tag.rect.x, edge), y=y)
            edge = tag.rect.right + _GAP
        # Back by as much as they were pushed, and then into the room from both ends.
        shift, edge = (sum(tag.rect.x for tag in row) - wanted) / max(len(row), 1), room.right
        for tag in reversed(row):
            tag.rect = tag.rect._replace(x=min(tag.rect.x - shift, edge - tag.rect.w))
            edge = tag.rect.x - _GAP
        edge = room.x
        for tag in row:
            tag.rect = tag.rect._replace(x=max(tag.rect.x, edge))
            edge = tag.rect.right + _GAP
