"""A base as players see it. Solids that make up one body, such as the barrel's eight, become one prism."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from stacker.raft import geometry2d
from stacker.raft.base import Base, Block
from stacker.raft.pose import Pose, Vec2, Vec3

_SAME_MM = 0.01
_FEWEST_ROUND_CORNERS = 12


@dataclass(frozen=True)
class Face:
    """Its corners run anticlockwise as seen from outside."""

    corners: tuple[Vec3, ...]
    normal: Vec3


@dataclass(frozen=True)
class Prism:
    solids: tuple[Block, ...]
    top: Face
    bottom: Face
    # Whether its top lies open, so that pieces can rest on it.
    is_deck: bool
    # Whether it reaches the water.
    is_wet: bool

    @property
    def sides(self) -> Iterator[Face]:
        tops, bottoms, (ux, uy, uz) = self.top.corners, self.bottom.corners[::-1], self.top.normal
        for index, end in enumerate(tops):
            start = tops[index - 1]
            x, y, z = ((b - a) / math.dist(start, end) for a, b in zip(start, end, strict=True))
            normal = y * uz - z * uy, z * ux - x * uz, x * uy - y * ux
            yield Face((bottoms[index - 1], bottoms[index], end, start), normal)

    @property
    def circle(self) -> tuple[Vec2, float] | None:
        """Its middle and radius, if it is round as seen from above."""
        x, y, _z = self.solids[0].pose.position
        radii = [math.hypot(a - x, b - y) for a, b, _c in self.top.corners]
        if len(radii) < _FEWEST_ROUND_CORNERS or max(radii) > min(radii) + _SAME_MM:
            return None
        return (x, y), radii[0] * (1 + math.cos(math.pi / len(radii))) / 2

    def distance_from_top(self, point: Vec3) -> float:
        distances = []
        for (length, width, height), pose in self.solids:
            u, v, w = pose.to_local(*point)
            beyond = max(abs(u) - length / 2, 0.0), max(abs(v) - width / 2, 0.0)
            distances.append(math.hypot(*beyond, w - height / 2))
        return min(distances)


@lru_cache(maxsize=8)
def prisms_of(base: Base) -> tuple[Prism, ...]:
    groups: list[list[Block]] = []
    for block in base.solids:
        if group := next((group for group in groups if _continues(group[0], block)), None):
            group.append(block)
        else:
            groups.append([block])
    return tuple(_prism(base, tuple(group)) for group in groups)


@lru_cache(maxsize=8)
def decks_of(base: Base) -> tuple[Prism, ...]:
    return tuple(prism for prism in prisms_of(base) if prism.is_deck)


def nearest_deck(base: Base, point: Vec3) -> int:
    """The index in `decks_of` of the deck whose top is nearest."""
    decks = decks_of(base)
    if len(decks) < 2:
        return 0
    return min(range(len(decks)), key=lambda index: decks[index].distance_from_top(point))


def is_level(base: Base) -> bool:
    """Whether all its decks lie flat at one height."""
    return all(z > base.highest - _SAME_MM for deck in decks_of(base) for _x, _y, z in deck.top.corners)


def top_of(block: Block) -> Pose:
    """The middle of a block's top, turned as the block is."""
    return block.pose.moved_to(block.pose.to_world(0.0, 0.0, block.size[2] / 2))


def _continues(first: Block, other: Block) -> bool:
    """Whether the two share their top and bottom planes, and `other` has its middle within `first`."""
    u, v, w = top_of(first).to_local(*top_of(other).position)
    tilt = math.dist(first.pose.axes()[2], other.pose.axes()[2])
    length, width, height = first.size
    return max(abs(u) - length / 2, abs(v) - width / 2, abs(w), abs(other.size[2] - height), tilt) < _SAME_MM


def _prism(base: Base, solids: tuple[Block, ...]) -> Prism:
    frame, height = top_of(solids[0]), solids[0].size[2]
    tops = (frame.to_local(*corner) for block in solids for corner in block.corners[1::2])
    outline: list[Vec2] = []
    for u, v, _w in geometry2d.hull(tops):
        if all(math.dist((u, v), kept) > _SAME_MM for kept in outline):
            outline.append((u, v))
    x, y, z = frame.axes()[2]
    return Prism(
        solids,
        Face(tuple(frame.to_world(u, v, 0.0) for u, v in outline), (x, y, z)),
        Face(tuple(frame.to_world(u, v, -height) for u, v in outline[::-1]), (-x, -y, -z)),
        is_deck=base.top_at(frame.x, frame.y) < frame.z + _SAME_MM,
        is_wet=min(corner[2] for block in solids for corner in block.corners) < base.water_level + 1,
    )
