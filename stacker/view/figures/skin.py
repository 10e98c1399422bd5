"""Joins models into one mesh, and paints the one texture that it needs."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from stacker.view.figures.faces import Face, band
from stacker.view.figures.model import Model, Part
from stacker.view.figures.shapes import Picture, Shape
from stacker.view.scene3d.meshes import PieceMesh
from stacker.view.scene3d.textures import rasterise

# The texture is a grid of square cells. The first holds the plain colours, as a finer grid.
_CELL_PIXELS, _CELLS_ACROSS, _COLOURS_ACROSS = 128, 8, 8
# A picture goes on for this share of its size beyond each side, so that no mipmap mixes in its neighbour.
_MARGIN = 0.07
_OUTLINE_MM = 0.9


class Skin:
    """`slots` gives the model and the part that each of the mesh's slots holds, part by part."""

    def __init__(self, models: Sequence[Model]) -> None:
        self._cells: list[str] = []
        self._colours: list[str] = []
        # For each model that has a face: the model, its vertices, and the cell of the first `Face`.
        self._faces: list[tuple[int, slice, int]] = []
        self.slots = [
            (number, part) for part in Part for number, each in enumerate(models) if part in each.parts
        ]
        blocks, triangles, count = [], [], 0
        for number, model in enumerate(models):
            for part, shapes in model.parts.items():
                for shape in shapes:
                    size = len(shape.points)
                    if isinstance(shape.paint, Picture) and len(shape.paint.fronts) > 1:
                        self._faces.append((number, slice(count, count + size // 2), len(self._cells) + 1))
                    points, normals = model.in_own_frame(shape)
                    # Never 0 in z, because that is how the shader recognises a plank.
                    outline = normals * _OUTLINE_MM + (0, 0, 1e-3)
                    slot = np.full(size, self.slots.index((number, part)))
                    blocks.append(np.column_stack((points, normals, self._paint(shape), outline, slot)))
                    triangles.append(shape.triangles + count)
                    count += size
        self._vertices = np.concatenate(blocks).astype(np.float32)
        self._triangles = np.concatenate(triangles).astype(np.uint16)

    def mesh(self, faces: Sequence[Face]) -> PieceMesh:
        """The mesh in which each model makes its one of `faces`."""
        vertices = self._vertices.copy()
        for number, front, cell in self._faces:
            vertices[front, 6:8] += _corner(cell + faces[number]) - _corner(cell)
        return PieceMesh("models", vertices, self._triangles)

    def texture(self) -> Image.Image:
        swatches = Image.new("RGB", (_COLOURS_ACROSS, _COLOURS_ACROSS))
        for index, colour in enumerate(self._colours):
            row, column = divmod(index, _COLOURS_ACROSS)
            swatches.putpixel((column, row), ImageColor.getrgb(colour))
        first = swatches.resize((_CELL_PIXELS, _CELL_PIXELS), Image.Resampling.NEAREST)
        side = _CELL_PIXELS * _CELLS_ACROSS
        texture = Image.new("RGB", (side, side))
        for cell, image in enumerate((first, *map(_painted, self._cells))):
            x, y = (_corner(cell) * side).round().astype(int).tolist()
            texture.paste(image, (x, y))
        return texture

    def _paint(self, shape: Shape) -> NDArray[np.float64]:
        """Gives the shape's paint a place in the texture, and returns its texture coordinates."""
        paint = shape.paint
        if isinstance(paint, str):
            if paint not in self._colours:
                self._colours.append(paint)
            row, column = divmod(self._colours.index(paint), _COLOURS_ACROSS)
            assert row < _COLOURS_ACROSS
            middle = np.array([column + 0.5, row + 0.5]) / _COLOURS_ACROSS / _CELLS_ACROSS
            return np.tile(middle, (len(shape.points), 1))
        places = shape.points[:, ::2]
        size = np.ptp(places, axis=0) * (1 + 2 * _MARGIN)
        low = (places.min(axis=0) + places.max(axis=0) - size) / 2
        front, back = len(self._cells) + 1, len(self._cells) + 1 + len(paint.fronts)
        assert back < _CELLS_ACROSS**2
        self._cells += [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{low[0]} {low[1]} {size[0]} {size[1]}"'
            f' stroke-linecap="round" stroke-linejoin="round">{band(-60, 60, paint.colour)}{elements}</svg>'
            for elements in (*paint.fronts, paint.back)
        ]
        corners = np.repeat([_corner(front), _corner(back)], len(places) // 2, axis=0)
        return np.asarray(corners + (places - low) / size / _CELLS_ACROSS)


@lru_cache(maxsize=_CELLS_ACROSS**2)
def _painted(svg: str) -> Image.Image:
    """Each cell is rasterised alone. As clipped parts of one drawing they take a hundred times as long."""
    return rasterise(svg, _CELL_PIXELS, _CELL_PIXELS).convert("RGB")


def _corner(cell: int) -> NDArray[np.float64]:
    row, column = divmod(cell, _CELLS_ACROSS)
    return np.array([column / _CELLS_ACROSS, row / _CELLS_ACROSS])
