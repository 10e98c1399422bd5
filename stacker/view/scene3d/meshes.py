"""The meshes of the pieces, at the sizes of a kit and about their centres of mass."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomNode

from stacker.raft.kit import Kit, PieceShape
from stacker.raft.pieces import CHESTS, PLANKS, Vec2, Vec3, colour_of
from stacker.view.scene3d import gpu
from stacker.view.scene3d.figures import drawing_of
from stacker.view.scene3d.texture_layout import (
    CHEST_SHEET,
    FIGURE_SHEET,
    PLANK_SHEET,
    SEA_FACES,
    TextureLayout,
)

_COLUMNS = {"vertex": 3, "normal": 3, "texcoord": 2, "swell": 4}
_BEVEL_MM = 0.45
_OUTLINE_MM = 1.1
_WHOLE = (0.0, 0.0, 1.0, 1.0)
_PLATFORM_SHEET = TextureLayout((1024, 1024), (1024, 512), 1)
# For each side of a box: the way it faces, and the way its picture runs to the right.
_TOP, _BOTTOM = ((0, 0, 1), (1, 0, 0)), ((0, 0, -1), (1, 0, 0))
_LONG_SIDES = (((0, -1, 0), (1, 0, 0)), ((0, 1, 0), (-1, 0, 0)))
_ENDS = (((1, 0, 0), (0, 1, 0)), ((-1, 0, 0), (0, -1, 0)))


class _Builder:
    def __init__(self, sheet: TextureLayout) -> None:
        self.sheet = sheet
        self.vertices: list[Sequence[float]] = []
        self.triangles: list[Sequence[int]] = []

    def side(
        self, slot: int, size: Vec3, side: tuple[Vec3, Vec3], cell: int, crop: Sequence[float] = _WHOLE
    ) -> None:
        (nx, ny, nz), (rx, ry, rz) = side
        up = (ny * rz - nz * ry, nz * rx - nx * rz, nx * ry - ny * rx)
        first = len(self.vertices)
        for across, down in ((0, 1), (1, 1), (1, 0), (0, 0)):
            signs = [n + r * (2 * across - 1) + u * (1 - 2 * down) for n, r, u in zip(*side, up, strict=True)]
            corner = [sign * length / 2 for sign, length in zip(signs, size, strict=True)]
            swell = [
                sign * min(length, 2.0) * _OUTLINE_MM * (length > 2)
                for sign, length in zip(signs, size, strict=True)
            ]
            place = self.sheet.place(cell, crop[2 * across], crop[1 + 2 * down])
            self.vertices.append((*corner, *side[0], *place, *swell, slot))
        self.triangles += [(first, first + 1, first + 2), (first, first + 2, first + 3)]

    def node(self, name: str) -> GeomNode:
        return gpu.mesh(name, _COLUMNS, self.vertices, self.triangles)


def planks(kit: Kit) -> GeomNode:
    builder = _Builder(PLANK_SHEET)
    for plank in PLANKS:
        builder.side(plank, kit.plank.size, _TOP, plank)
        builder.side(plank, kit.plank.size, _BOTTOM, SEA_FACES[plank % len(SEA_FACES)])
        for side in (*_LONG_SIDES, *_ENDS):
            builder.side(plank, kit.plank.size, side, plank, (0.5, 0.005, 0.5, 0.005))
    return builder.node("planks")


def chests(kit: Kit) -> GeomNode:
    builder = _Builder(CHEST_SHEET)
    for slot, chest in enumerate(CHESTS):
        for face, sides in enumerate(((_TOP, _BOTTOM), _LONG_SIDES, _ENDS)):
            for side in sides:
                builder.side(slot, kit.chest.size, side, 3 * colour_of(chest) + face)
    return builder.node("chests")


def platform(kit: Kit) -> GeomNode:
    """About its own middle, like a piece."""
    builder = _Builder(_PLATFORM_SHEET)
    size = (*kit.raft_size, kit.raft_height)
    builder.side(0, size, _TOP, 0)
    for side in _LONG_SIDES:
        builder.side(0, size, side, 1)
    for side in _ENDS:
        builder.side(0, size, side, 1, (0.25, 0.0, 0.75, 1.0))
    return builder.node("platform")


def figures(kit: Kit) -> GeomNode:
    builder = _Builder(FIGURE_SHEET)
    for slot, shape in enumerate(kit.figures):
        _add_figure(builder, slot, shape)
    return builder.node("figures")


def _add_figure(builder: _Builder, slot: int, shape: PieceShape) -> None:
    """Four rings of the outline, front to back; the outer two are drawn in, which makes a bevel."""
    drawing = drawing_of(shape.name, slot)
    width, depth, height = shape.size
    outline = np.array(drawing.outline) * (width / drawing.width, height / drawing.height)
    edges = np.roll(outline, -1, axis=0) - outline
    outward = edges[:, ::-1] * (1, -1) / np.linalg.norm(edges, axis=1, keepdims=True)
    outward += np.roll(outward, 1, axis=0)
    outward /= np.linalg.norm(outward, axis=1, keepdims=True)
    inset = outline - outward * _BEVEL_MM

    def paint_at(point: Vec2) -> Vec2:
        return FIGURE_SHEET.place(slot, point[0] / width + 0.5, 1 - point[1] / height)

    first, count = len(builder.vertices), len(outline)
    face, wall = depth / 2, depth / 2 - _BEVEL_MM
    for points, y, facing in ((inset, -face, -1), (outline, -wall, 0), (outline, wall, 0), (inset, face, 1)):
        for (x, z), (nx, nz), painted in zip(points.tolist(), outward.tolist(), inset.tolist(), strict=True):
            normal = (0, facing, 0) if facing else (nx, 0, nz)
            # Never 0 in z, by which the shader knows a plank.
            swell = (nx * _OUTLINE_MM, y / face * _OUTLINE_MM, nz * _OUTLINE_MM or 1e-3)
            builder.vertices.append(
                (x, y, z - shape.centre_height, *normal, *paint_at(painted), *swell, slot)
            )
    for a, b, c in drawing.triangles:
        builder.triangles += [(first + a, first + b, first + c), [first + 3 * count + i for i in (a, c, b)]]
    for ring in range(first, first + 3 * count, count):
        for i in range(count):
            a, b = ring + i, ring + (i + 1) % count
            builder.triangles += [(a, a + count, b + count), (a, b + count, b)]
