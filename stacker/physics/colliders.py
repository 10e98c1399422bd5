"""The boxes that stand for a piece, or for the base, in collisions.

Bullet finds a whole contact patch in one step only between two boxes. A convex hull gains one point a step,
so a figure made of hulls would stagger in every rebuilt world.
"""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from stacker.physics.settings import DEFAULT_SETTINGS, PhysicsSettings
from stacker.raft.base import Block
from stacker.raft.kit import PieceShape
from stacker.raft.pose import Pose, Vec2, Vec3

# PyBullet's limit on the parts of one shape.
_MOST_BOXES = 16
_EPSILON = 1e-6
_GOLDEN_RATIO = (math.sqrt(5) - 1) / 2

_Edge: TypeAlias = tuple[Vec2, Vec2]


class Collider(NamedTuple):
    """A box with its half sizes, and its pose in the body's frame."""

    half: Vec3
    pose: Pose


@lru_cache(maxsize=64)
def boxes_of(shape: PieceShape, settings: PhysicsSettings = DEFAULT_SETTINGS) -> tuple[Collider, ...]:
    """One box behind each edge of the outline, as deep as fits inside it; the sole comes first."""
    if shape.parts == PieceShape.box(shape.size, shape.mass).parts:
        x, y, z = shape.size
        return (Collider((x / 2, y / 2, z / 2), Pose(0.0, 0.0, 0.0)),)
    edges = [edge for part in shape.parts for edge in zip(part, part[1:] + part[:1], strict=True)]
    edges = [(start, end) for start, end in edges if (end, start) not in edges]
    sole = min(edges, key=lambda edge: edge[0][1] + edge[1][1])
    # The boxes on either side of a short edge reach its corners, so those edges are the ones to leave out.
    sides = sorted((edge for edge in edges if edge != sole), key=lambda edge: -math.dist(*edge))
    lined = (sole, *(_clear_of(sole, edge, settings) for edge in sides[: _MOST_BOXES - 1]))
    boxes = (_box_behind(edge, edges, shape.size[1], settings) for edge in lined)
    return tuple(box for box in boxes if box)


def base_box(block: Block, water_level: float) -> tuple[Collider, Pose]:
    """A block's box and its pose. One that reaches the water goes on below it, so nothing gets under."""
    length, width, height = block.size
    underside = block.pose.to_world(0.0, 0.0, -height / 2)
    centred = Pose(0.0, 0.0, 0.0)
    if underside[2] > water_level:
        return Collider((length / 2, width / 2, height / 2), centred), block.pose
    return Collider((length / 2, width / 2, height), centred), block.pose.moved_to(underside)


def trimmed(boxes: tuple[Collider, ...], piece: int, settings: PhysicsSettings) -> tuple[Collider, ...]:
    """A plank or chest made narrower by a tiny amount that differs from piece to piece.

    Where equal boxes lie exactly in line, their edges cross anew in every step. Bullet then keeps swapping
    contact points, and that shakes a finely balanced stack down.
    """
    if len(boxes) > 1:
        return boxes
    (x, y, z), pose = boxes[0]
    trim = settings.most_trim * (piece * _GOLDEN_RATIO % 1)
    return (Collider((x - trim, y - trim, z), pose),)


def _clear_of(sole: _Edge, edge: _Edge, settings: PhysicsSettings) -> _Edge:
    """The edge, ending above the sole's skin: a standing figure then costs four contact points, not eight."""
    (ax, az), (bx, bz) = edge
    share = min(settings.box_clearance / max(math.dist(*edge), _EPSILON), 0.5)
    if edge[0] == sole[1]:
        return (ax + (bx - ax) * share, az + (bz - az) * share), edge[1]
    if edge[1] == sole[0]:
        return edge[0], (bx + (ax - bx) * share, bz + (az - bz) * share)
    return edge


def _box_behind(
    edge: _Edge, edges: list[_Edge], thickness: float, settings: PhysicsSettings
) -> Collider | None:
    (ax, az), (bx, bz) = edge
    length = math.dist(*edge)
    if length < 4 * _EPSILON:
        return None
    dx, dz = (bx - ax) / length, (bz - az) / length

    def local(point: Vec2) -> Vec2:
        x, z = point[0] - ax, point[1] - az
        return x * dx + z * dz, z * dx - x * dz

    depths = []
    for (u0, w0), (u1, w1) in (sorted(map(local, other)) for other in edges):
        low, high = max(u0, _EPSILON), min(u1, length - _EPSILON)
        if low < high:
            ends = [w0 + (w1 - w0) * (u - u0) / (u1 - u0) for u in (low, high)]
            if max(ends) > _EPSILON:
                depths.append(min(ends))
    depth = max(min(depths, default=0.0) - settings.box_clearance, settings.thinnest_box)
    centre = Pose((ax + bx - dz * depth) / 2, 0.0, (az + bz + dx * depth) / 2)
    return Collider(
        (length / 2, thickness / 2, depth / 2), centre.turned((0.0, -1.0, 0.0), math.atan2(dz, dx))
    )
