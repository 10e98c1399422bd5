"""Textures that many small pictures share, so that a whole screen is one draw call."""

from __future__ import annotations

from typing import NamedTuple

from panda3d.core import SamplerState, Texture
from PIL import Image

_GAP = 2


class Sprite(NamedTuple):
    """A picture on the graphics card. `texture` is None if the picture is in an atlas."""

    w: int
    h: int
    uv: tuple[float, float, float, float]
    texture: Texture | None = None
    opaque: bool = False


def _blank(texture: Texture, w: int, h: int, coloured: bool) -> Texture:
    texture.setup_2d_texture(w, h, Texture.T_unsigned_byte, Texture.F_rgba8 if coloured else Texture.F_alpha)
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def _pixels(picture: Image.Image) -> bytes:
    """Returns bytes with premultiplied alpha; without that, filtering would draw dark fringes."""
    return picture.tobytes() if picture.mode == "L" else picture.convert("RGBa").tobytes("raw", "BGRa")


def own_texture(picture: Image.Image) -> Sprite:
    """Uploads a picture as a texture of its own, outside any atlas."""
    texture = _blank(Texture("picture"), *picture.size, coloured=True)
    texture.set_ram_image(_pixels(picture))
    return Sprite(*picture.size, (0, 0, 1, 1), texture, picture.getchannel("A").getextrema()[0] == 255)


class Atlas:
    """Packs pictures into rows of one texture. Once it is `full`, its owner clears it and draws again."""

    def __init__(self, size: int, coloured: bool) -> None:
        self.texture = Texture("atlas")
        self._depth = 4 if coloured else 1
        self.clear(size)

    def clear(self, size: int) -> None:
        self.size = size
        self.full = False
        self._rows: list[list[int]] = []
        self._used = 0
        _blank(self.texture, size, size, self._depth == 4).make_ram_image()

    def add(self, picture: Image.Image) -> Sprite:
        w, h = picture.size
        place = self._reserve(w + _GAP, h + _GAP)
        if place is None:
            self.full = True
            return Sprite(w, h, (0, 0, 0, 0))
        x, y = place
        source, target = memoryview(_pixels(picture)), memoryview(self.texture.modify_ram_image())  # type: ignore[arg-type]
        length, stride = w * self._depth, self.size * self._depth
        start = y * stride + x * self._depth
        for row in range(h):
            target[start : start + length] = source[row * length : (row + 1) * length]
            start += stride
        return Sprite(w, h, (x / self.size, y / self.size, (x + w) / self.size, (y + h) / self.size))

    def _reserve(self, w: int, h: int) -> tuple[int, int] | None:
        for atlas_row in self._rows:
            top, height, used = atlas_row
            if h <= height <= h * 1.3 + 4 and used + w <= self.size:
                atlas_row[2] += w
                return used, top
        height = h + -h % 4
        if self._used + height + _GAP > self.size or w + _GAP > self.size:
            return None
        self._rows.append([self._used + _GAP, height, w + _GAP])
        self._used += height
        return _GAP, self._rows[-1][0]
