"""Builds the meshes of the pieces at a kit's sizes, each with its centre of mass at the origin."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode

from stacker.raft.base import Base
from stacker.raft.kit import Kit, PieceShape
from stacker.raft.pose import Vec2, Vec3
from stacker.raft.prisms import prisms_of
from stacker.view.scene3d import gpu
from stacker.view.scene3d.base_views import Direction, has_three_views, share_of_view
from stacker.view.scene3d.figure_art import art_of
from stacker.view.scene3d.texture_layout import (
    BASE_ATLAS,
    CHEST_ATLAS,
    FIGURE_ATLAS,
    PLANK_ATLAS,
    UNDERSIDE_CELLS,
    TextureLayout,
)

_COLUMNS = {"vertex": 3, "normal": 3, "texcoord": 2, "outline_offset": 4}
_BEVEL_MM = 0.45
_OUTLINE_MM = 1.1
_CONTACT_SHADOW_MM = 3.2
_WHOLE = (0.0, 0.0, 1.0, 1.0)
_BOX_ATLAS = TextureLayout((1024, 1024), (1024, 512), 1)
# For each side of a box: its normal, and the direction in which its texture runs to the right.
_TOP, _BOTTOM = ((0, 0, 1), (1, 0, 0)), ((0, 0, -1), (1, 0, 0))
_LONG_SIDES = (((0, -1, 0), (1, 0, 0)), ((0, 1, 0), (-1, 0, 0)))
_ENDS = (((1, 0, 0), (0, 1, 0)), ((-1, 0, 0), (0, -1, 0)))


@dataclass(frozen=True, eq=False)
class PieceMesh:
    """Several pieces in one mesh. The last number of each vertex says which piece it belongs to."""

    name: str
    vertices: NDArray[np.float32]
    triangles: NDArray[np.uint16]

    def node(self) -> GeomNode:
        return gpu.mesh(self.name, _COLUMNS, self.vertices, self.triangles)


class _MeshBuilder:
    def __init__(self, atlas: TextureLayout) -> None:
        self.atlas = atlas
        self.vertices: list[Sequence[float]] = []
        self.triangles: list[Sequence[int]] = []

    def add_box_side(
        self, slot: int, size: Vec3, side: tuple[Vec3, Vec3], cell: int, crop: Sequence[float] = _WHOLE
    ) -> None:
        (nx, ny, nz), (rx, ry, rz) = side
        up = (ny * rz - nz * ry, nz * rx - nx * rz, nx * ry - ny * rx)
        first = len(self.vertices)
        for across, down in ((0, 1), (1, 1), (1, 0), (0, 0)):
            signs = [n + r * (2 * across - 1) + u * (1 - 2 * down) for n, r, u in zip(*side, up, strict=True)]
            corner = [sign * length / 2 for sign, length in zip(signs, size, strict=True)]
            outline_offset = [
                sign * min(length, 2.0) * _OUTLINE_MM * (length > 2)
                for sign, length in zip(signs, size, strict=True)
            ]
            uv = self.atlas.uv(cell, crop[2 * across], crop[1 + 2 * down])
            self.vertices.append((*corner, *side[0], *uv, *outline_offset, slot))
        self.triangles += [(first, first + 1, first + 2), (first, first + 2, first + 3)]

    def finish(self, name: str) -> PieceMesh:
        return PieceMesh(name, np.array(self.vertices, np.float32), np.array(self.triangles, np.uint16))


def planks(kit: Kit) -> PieceMesh:
    builder = _MeshBuilder(PLANK_ATLAS)
    for slot in range(len(kit.plank_ids)):
        builder.add_box_side(slot, kit.plank.size, _TOP, slot)
        builder.add_box_side(slot, kit.plank.size, _BOTTOM, UNDERSIDE_CELLS[slot % len(UNDERSIDE_CELLS)])
        for side in (*_LONG_SIDES, *_ENDS):
            builder.add_box_side(slot, kit.plank.size, side, slot, (0.5, 0.005, 0.5, 0.005))
    return builder.finish("planks")


def chests(kit: Kit) -> PieceMesh:
    builder = _MeshBuilder(CHEST_ATLAS)
    for slot, chest in enumerate(kit.chest_ids):
        for face, sides in enumerate(((_TOP, _BOTTOM), _LONG_SIDES, _ENDS)):
            for side in sides:
                builder.add_box_side(slot, kit.chest.size, side, 3 * kit.colour(chest) + face)
    return builder.finish("chests")


def base(base: Base) -> PieceMesh:
    """The whole base as one piece, in the scene's own coordinates."""
    builder = _MeshBuilder(BASE_ATLAS if has_three_views(base) else _BOX_ATLAS)
    for prism in prisms_of(base):
        for face in (prism.top, *prism.sides, prism.bottom):
            direction, first = Direction.facing(face.normal), len(builder.vertices)
            for corner in face.corners:
                cell, (across, down) = int(direction), share_of_view(base, direction, corner)
                if not has_three_views(base) and direction is Direction.END:
                    # The box's ends show the middle half of its front.
                    cell, across = Direction.FRONT, 0.25 + across / 2
                builder.vertices.append(
                    (*corner, *face.normal, *builder.atlas.uv(cell, across, down), 0, 0, 1, 0)
                )
            builder.triangles += [(first, last - 1, last) for last in range(first + 2, len(builder.vertices))]
    return builder.finish("base")


def figures(kit: Kit) -> PieceMesh:
    builder = _MeshBuilder(FIGURE_ATLAS)
    for slot, shape in enumerate(kit.figures):
        _add_figure(builder, slot, shape)
    return builder.finish("figures")


def contact_shadows(shapes: Sequence[PieceShape]) -> PieceMesh:
    """A flat band around each piece's underside. Its first texture coordinate falls from 1 to 0 outwards."""
    vertices, triangles = [], []
    for slot, shape in enumerate(shapes):
        (left, right), depth = shape.foot, shape.size[1] / 2
        level, first = 0.25 - shape.centre_height, len(vertices)
        for x, dx, dy in ((left, -1, -1), (right, 1, -1), (right, 1, 1), (left, -1, 1)):
            for out, darkness in ((0.0, 1.0), (_CONTACT_SHADOW_MM, 0.0)):
                vertices.append(
                    (x + dx * out, dy * (depth + out), level, 0, 0, 1, darkness, 0, 0, 0, 0, slot)
                )
        triangles += [[first + (i + step) % 8 for step in range(3)] for i in range(8)]
    return PieceMesh("contact shadows", np.array(vertices, np.float32), np.array(triangles, np.uint16))


def _add_figure(builder: _MeshBuilder, slot: int, shape: PieceShape) -> None:
    """Extrudes a figure's outline as four rings, front to back. The outer two are inset to form a bevel."""
    art = art_of(shape.name, slot)
    width, depth, height = shape.size
    outline = np.array(art.outline) * (width / art.width, height / art.height)
    edges = np.roll(outline, -1, axis=0) - outline
    outward = edges[:, ::-1] * (1, -1) / np.linalg.norm(edges, axis=1, keepdims=True)
    outward += np.roll(outward, 1, axis=0)
    outward /= np.linalg.norm(outward, axis=1, keepdims=True)
    inset = outline - outward * _BEVEL_MM

    def uv_at(point: Vec2) -> Vec2:
        return FIGURE_ATLAS.uv(slot, point[0] / width + 0.5, 1 - point[1] / height)

    first, count = len(builder.vertices), len(outline)
    face, wall = depth / 2, depth / 2 - _BEVEL_MM
    for points, y, facing in ((inset, -face, -1), (outline, -wall, 0), (outline, wall, 0), (inset, face, 1)):
        for (x, z), (nx, nz), inner in zip(points.tolist(), outward.tolist(), inset.tolist(), strict=True):
            normal = (0, facing, 0) if facing else (nx, 0, nz)
            # Never 0 in z, because that is how the shader recognises a plank.
            outline_offset = (nx * _OUTLINE_MM, y / face * _OUTLINE_MM, nz * _OUTLINE_MM or 1e-3)
            builder.vertices.append(
                (x, y, z - shape.centre_height, *normal, *uv_at(inner), *outline_offset, slot)
            )
    for a, b, c in art.triangles:
        builder.triangles += [(first + a, first + b, first + c), [first + 3 * count + i for i in (a, c, b)]]
    for ring in range(first, first + 3 * count, count):
        for i in range(count):
            a, b = ring + i, ring + (i + 1) % count
            builder.triangles += [(a, a + count, b + count), (a, b + count, b)]
