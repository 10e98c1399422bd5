"""The layout of each texture atlas, which `textures` paints and `meshes` refers to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TextureLayout:
    """A grid of equal cells, numbered row by row. All sizes are in pixels."""

    size: tuple[int, int]
    cell: tuple[int, int]
    gutter: int

    @property
    def inner(self) -> tuple[int, int]:
        return self.cell[0] - 2 * self.gutter, self.cell[1] - 2 * self.gutter

    def box(self, cell: int) -> tuple[int, int, int, int]:
        """Left, top, right and bottom, in pixels."""
        row, column = divmod(cell, self.size[0] // self.cell[0])
        left, top = column * self.cell[0] + self.gutter, row * self.cell[1] + self.gutter
        return left, top, left + self.inner[0], top + self.inner[1]

    def uv(self, cell: int, across: float, down: float) -> tuple[float, float]:
        """The texture coordinates of a point that is given in shares of a cell's width and height."""
        left, top, right, bottom = self.box(cell)
        return (left + (right - left) * across) / self.size[0], (top + (bottom - top) * down) / self.size[1]


# A cell for the top of each plank, and then a few undersides that the planks share.
PLANK_ATLAS = TextureLayout((2048, 1024), (512, 84), 2)
UNDERSIDE_CELLS = range(42, 48)
# Top, front and side for each colour.
CHEST_ATLAS = TextureLayout((768, 384), (128, 128), 6)
# A cell for each of a base's three views. The box has its own texture.
BASE_ATLAS = TextureLayout((1024, 1536), (1024, 512), 8)
