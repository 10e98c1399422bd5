"""A rectangle with layout helpers. Each `cut_` method returns the part cut off and then the rest."""

from __future__ import annotations

from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(cx: float, cy: float, w: float, h: float) -> Rect:
        return Rect(cx - w / 2, cy - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> tuple[float, float]:
        return self.cx, self.cy

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.w and self.y <= y < self.y + self.h

    def inset(self, dx: float, dy: float | None = None) -> Rect:
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float = 0) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def place(self, w: float, h: float, ax: float = 0.5, ay: float = 0.5) -> Rect:
        """Returns a `w` by `h` rectangle in this one. The anchors run from 0 (left, top) to 1."""
        return Rect(self.x + (self.w - w) * ax, self.y + (self.h - h) * ay, w, h)

    def overlap(self, other: Rect) -> Rect:
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def cut_top(self, size: float, gap: float = 0) -> tuple[Rect, Rect]:
        x, y, w, h = self
        return Rect(x, y, w, size), Rect(x, y + size + gap, w, h - size - gap)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple[Rect, Rect]:
        x, y, w, h = self
        return Rect(x, y + h - size, w, size), Rect(x, y, w, h - size - gap)

    def cut_left(self, size: float, gap: float = 0) -> tuple[Rect, Rect]:
        x, y, w, h = self
        return Rect(x, y, size, h), Rect(x + size + gap, y, w - size - gap, h)

    def cut_right(self, size: float, gap: float = 0) -> tuple[Rect, Rect]:
        x, y, w, h = self
        return Rect(x + w - size, y, size, h), Rect(x, y, w - size - gap, h)

    def columns(self, count: int, gap: float = 0) -> list[Rect]:
        w = (self.w + gap) / max(1, count) - gap
        return [Rect(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Rect]:
        h = (self.h + gap) / max(1, count) - gap
        return [Rect(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]
