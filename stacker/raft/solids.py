"""Pieces as convex solids in their own frames."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from stacker.raft.kit import PieceShape
from stacker.raft.pose import Polygon, Pose

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Convex:
    """A convex polyhedron: its corners, and the unit directions of its face normals and edges."""

    corners: Floats
    normals: Floats
    edges: Floats

    def at(self, pose: Pose) -> Convex:
        axes = np.array(pose.axes())
        return Convex(self.corners @ axes + pose.position, self.normals @ axes, self.edges @ axes)

    def overlap(self, other: Convex) -> float:
        """The depth of overlap in mm, by separating axes. It is zero or less if the two are apart."""
        crossed = np.cross(self.edges[:, None], other.edges[None]).reshape(-1, 3)
        lengths = np.linalg.norm(crossed, axis=1, keepdims=True)
        usable = lengths[:, 0] > 1e-6
        directions = np.concatenate((self.normals, other.normals, crossed[usable] / lengths[usable])).T
        mine, theirs = self.corners @ directions, other.corners @ directions
        return float(np.minimum(mine.max(0) - theirs.min(0), theirs.max(0) - mine.min(0)).min())


@dataclass(frozen=True, eq=False)
class Solid:
    parts: tuple[Convex, ...]
    # The surface as flat four-cornered faces, anticlockwise from outside, and their normals.
    faces: Floats
    normals: Floats
    # The middle and the half sizes of the bounding box.
    middle: Floats
    half: Floats


@lru_cache(maxsize=64)
def solid_of(shape: PieceShape) -> Solid:
    half_depth = shape.size[1] / 2
    parts = tuple(_prism(part, half_depth) for part in shape.parts)
    faces = np.array([face for part in shape.parts for face in _faces(part, half_depth)])
    normals = np.cross(faces[:, 2] - faces[:, 0], faces[:, 3] - faces[:, 1])
    lengths = np.linalg.norm(normals, axis=1, keepdims=True)
    real = lengths[:, 0] > 1e-9
    low, high = faces.min(axis=(0, 1)), faces.max(axis=(0, 1))
    return Solid(parts, faces[real], normals[real] / lengths[real], (low + high) / 2, (high - low) / 2)


def _prism(outline: Polygon, half_depth: float) -> Convex:
    corners = np.array([(x, y, z) for y in (-half_depth, half_depth) for x, z in outline])
    front = corners[: len(outline)]
    edges = np.roll(front, -1, axis=0) - front
    edges /= np.maximum(np.linalg.norm(edges, axis=1, keepdims=True), 1e-9)
    edges = edges[edges.any(axis=1)]
    across = np.array([[0.0, 1.0, 0.0]])
    return Convex(corners, np.concatenate((np.cross(across, edges), across)), np.concatenate((edges, across)))


def _faces(outline: Polygon, half_depth: float) -> list[list[tuple[float, float, float]]]:
    front, back = ([(x, y, z) for x, z in outline] for y in (-half_depth, half_depth))
    faces = [[front[index], front[index - 1], back[index - 1], back[index]] for index in range(len(outline))]
    for cap in (front, back[::-1]):
        last = len(cap) - 1
        faces += [[cap[0], cap[i], cap[i + 1], cap[min(i + 2, last)]] for i in range(1, last, 2)]
    return faces
