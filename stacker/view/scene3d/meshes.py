"""Builds the meshes of the pieces at a kit's sizes, each with its centre of mass at the origin."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode

from stacker.raft.base import Base
from stacker.raft.kit import Kit, PieceShape
from stacker.raft.pose import Vec3
from stacker.raft.prisms import prisms_of
from stacker.view.scene3d import gpu
from stacker.view.scene3d.base_views import Direction, has_three_views, share_of_view
from stacker.view.scene3d.texture_layout import (
    BASE_ATLAS,
    CHEST_ATLAS,
    PLANK_ATLAS,
    UNDERSIDE_CELLS,
    TextureLayout,
)

_COLUMNS = {"vertex": 3, "normal": 3, "texcoord": 2, "outline_offset": 4}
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


def contact_shadows(shapes: Sequence[PieceShape]) -> PieceMesh:
    """A flat band around each piece's underside. Its first texture coordinate falls from 1 to 0 outwards."""
    vertices: list[tuple[float, ...]] = []
    triangles = []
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
