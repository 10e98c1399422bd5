"""Geometry in the plane."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from stacker.raft.pose import Vec2

Point = TypeVar("Point", bound=Sequence[float])


def rectangle(x: float, y: float, yaw: float, half_length: float, half_width: float) -> list[Vec2]:
    """The corners, anticlockwise, of a rectangle around x, y that is turned by `yaw` degrees."""
    cos, sin = math.cos(math.radians(yaw)), math.sin(math.radians(yaw))
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    offsets = ((along * half_length, across * half_width) for along, across in corners)
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in offsets]


def hull(points: Iterable[Point]) -> list[Point]:
    """The convex hull of the first two coordinates, anticlockwise."""
    ordered = sorted(points, key=lambda point: (round(point[0], 6), point[1]))

    def chain(run: Sequence[Point]) -> list[Point]:
        kept: list[Point] = []
        for point in run:
            while len(kept) > 1 and signed_double_area(kept[-2], kept[-1], point) <= 1e-6:
                kept.pop()
            kept.append(point)
        return kept[:-1]

    return chain(ordered) + chain(ordered[::-1]) or ordered


def signed_double_area(a: Sequence[float], b: Sequence[float], c: Sequence[float]) -> float:
    """Twice the area of a triangle; positive if it runs anticlockwise."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def area(polygon: Sequence[Sequence[float]]) -> float:
    return sum(signed_double_area(polygon[0], b, c) for b, c in pairwise(polygon[1:])) / 2


def clip(polygon: Sequence[Sequence[float]], excess: Sequence[float]) -> list[tuple[float, ...]]:
    """Clips a convex polygon to where a linear function is at most zero. `excess` is its value by corner."""
    kept = []
    for index, (corner, over) in enumerate(zip(polygon, excess, strict=True)):
        before, over_before = polygon[index - 1], excess[index - 1]
        if (over > 0) != (over_before > 0):
            share = over_before / (over_before - over)
            kept.append(tuple(a + (b - a) * share for a, b in zip(before, corner, strict=True)))
        if over <= 0:
            kept.append(tuple(corner))
    return kept


def clip_to_box(polygon: Sequence[Sequence[float]], half: Vec2) -> Sequence[Sequence[float]]:
    """The part of a convex polygon, or of a segment, within `half` of the origin along each axis."""
    for axis in (0, 1):
        for sign in (1, -1):
            polygon = clip(polygon, [sign * corner[axis] - half[axis] for corner in polygon])
    return polygon


def share_along(a: Sequence[float], b: Sequence[float], point: Sequence[float]) -> float:
    """The share of the way from a to b, from 0 to 1, at which the segment is nearest to `point`."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    squared = dx * dx + dy * dy
    if squared < 1e-18:
        return 0.0
    return min(1.0, max(0.0, ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / squared))


def nearest_on_segment(a: Sequence[float], b: Sequence[float], point: Sequence[float]) -> Vec2:
    share = share_along(a, b, point)
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def segment_box_distance(a: Vec2, b: Vec2, half: Vec2) -> float:
    """The distance from a segment to the box that reaches `half` from the origin."""
    if clip_to_box((a, b), half):
        return 0.0
    from_ends = (math.hypot(max(abs(x) - half[0], 0), max(abs(y) - half[1], 0)) for x, y in (a, b))
    corners = rectangle(0, 0, 0, *half)
    return min(*from_ends, *(math.dist(corner, nearest_on_segment(a, b, corner)) for corner in corners))


def depth_inside(polygon: Sequence[Sequence[float]], point: Vec2) -> float:
    """The distance from `point` to an anticlockwise convex polygon's boundary; negative outside."""
    edges = [(polygon[index - 1], corner) for index, corner in enumerate(polygon)]
    distance = min(math.dist(point, nearest_on_segment(a, b, point)) for a, b in edges)
    return (
        distance
        if len(polygon) > 2 and all(signed_double_area(a, b, point) >= 0 for a, b in edges)
        else -distance
    )
