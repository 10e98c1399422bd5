"""Where things lie on the chart. The route loops round each chapter's island, with a stop for each puzzle."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from boardgames.ui.rect import Rect
from stacker.raft.pose import Vec2

# Places are given on a sheet of this size, and spread over whatever area the chart gets.
_SHEET = (1200, 560)
_SAMPLES = 90
_DOT_SPACING = 9.0


class _Loop(NamedTuple):
    """Part of an ellipse. Its angles are in degrees, clockwise from the east."""

    centre: Vec2
    radii: Vec2
    start: float
    end: float

    def at(self, share: float) -> complex:
        angle = math.radians(self.start + (self.end - self.start) * share)
        return complex(*self.centre) + complex(
            self.radii[0] * math.cos(angle), self.radii[1] * math.sin(angle)
        )


_LOOPS = (
    _Loop((186, 274), (150, 230), -4, -326),
    _Loop((502, 146), (116, 108), 160, 390),
    _Loop((548, 412), (116, 104), 222, -12),
    _Loop((790, 146), (116, 108), 160, 390),
    _Loop((838, 412), (116, 104), 222, -12),
    _Loop((1062, 176), (104, 128), 158, 404),
)
_END = (1120, 345)


@dataclass(frozen=True)
class Route:
    islands: tuple[Vec2, ...]
    stops: tuple[Vec2, ...]
    # For each stop, the dots that lead from it to the next. The last stop's lead to `end`.
    legs: tuple[tuple[Vec2, ...], ...]
    end: Vec2


def place(area: Rect, point: Vec2) -> Vec2:
    """Where a point of the sheet lies in `area`."""
    return area.x + point[0] * area.w / _SHEET[0], area.y + point[1] * area.h / _SHEET[1]


@lru_cache(maxsize=2)
def route_in(area: Rect, stop_counts: tuple[int, ...]) -> Route:
    """The route with this many stops in each loop."""

    def spread(points: Sequence[complex]) -> list[Vec2]:
        return [place(area, (point.real, point.imag)) for point in points]

    shares = [step / _SAMPLES for step in range(_SAMPLES + 1)]
    arcs = [[loop.at(share) for share in shares] for loop in _LOOPS]
    last_leg = [complex(*_END), complex(*_END) + 1 + 1j]
    stops: list[Vec2] = []
    legs: list[tuple[Vec2, ...]] = []
    for arc, following, count in zip(arcs, [*arcs[1:], last_leg], stop_counts, strict=True):
        line, crossing = _Line(spread(arc)), _Line(spread([_between(arc, following, t) for t in shares]))
        distances = [line.length * stop / (count - 1) for stop in range(count)]
        stops += map(line.at, distances)
        legs += [line.dots(*ends) for ends in pairwise(distances)]
        legs.append(crossing.dots(0, crossing.length))
    islands = tuple(place(area, loop.centre) for loop in _LOOPS)
    return Route(islands, tuple(stops), tuple(legs), place(area, _END))


def _between(before: Sequence[complex], after: Sequence[complex], t: float) -> complex:
    """A point of the Bézier curve that leaves `before` and joins `after` without a kink."""
    start, end = before[-1], after[0]
    leaving, joining = start - before[-2], after[1] - end
    handle = abs(end - start) * 0.45
    first, second = start + leaving / abs(leaving) * handle, end - joining / abs(joining) * handle
    return (1 - t) ** 3 * start + 3 * (1 - t) * t * ((1 - t) * first + t * second) + t**3 * end


class _Line:
    def __init__(self, points: Sequence[Vec2]) -> None:
        self._points = points
        self._distances = [0.0, *accumulate(math.dist(*ends) for ends in pairwise(points))]
        self.length = self._distances[-1]

    def at(self, distance: float) -> Vec2:
        index = bisect_left(self._distances, distance, 1, len(self._points) - 1)
        (x, y), (next_x, next_y) = self._points[index - 1 : index + 1]
        near, far = self._distances[index - 1 : index + 1]
        share = (distance - near) / (far - near)
        return x + (next_x - x) * share, y + (next_y - y) * share

    def dots(self, start: float, end: float) -> tuple[Vec2, ...]:
        count = round((end - start) / _DOT_SPACING)
        return tuple(self.at(start + (end - start) * dot / count) for dot in range(1, count))
