"""Rasterises art and text at the size they are shown, and keeps what the screen still needs."""

from __future__ import annotations

import io
import re
from functools import lru_cache
from typing import NamedTuple

import resvg_py
from PIL import Image

from boardgames.core.assets import asset_path
from boardgames.ui import fonts
from boardgames.ui.atlas import Atlas, Sprite, own_texture

_LARGEST_SHARED = 512
_LARGEST_SIDE = 4096
_OWN_TEXTURE_PIXELS = 12_000_000
_FIRST_ATLAS = 1024
_ROOT = re.compile(r"<svg\b[^>]*>")
_NUMBER = re.compile(r"-?[\d.]+")


class Lettering(NamedTuple):
    sprite: Sprite
    left: int
    top: int
    advance: float


@lru_cache(maxsize=1024)
def _drawing(source: str) -> str:
    return source if "<" in source else asset_path(source).read_text(encoding="utf-8")


@lru_cache(maxsize=1024)
def aspect(source: str) -> float:
    """Width over height of SVG text or an SVG asset."""
    root = _ROOT.search(_drawing(source))
    attributes = dict(re.findall(r"""([\w-]+)=["']([^"']*)""", root[0] if root else ""))
    w, h = _NUMBER.findall(attributes.get("viewBox") or f"{attributes['width']} {attributes['height']}")[-2:]
    return float(w) / float(h)


def rasterise(source: str, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=_drawing(source), width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(png)), formats=["PNG"]).convert("RGBA")


class Pictures:
    """`edition` counts the times that sprites were dropped; geometry kept from an earlier one is stale."""

    def __init__(self) -> None:
        self.colours = Atlas(_FIRST_ATLAS, coloured=True)
        self.letters = Atlas(_FIRST_ATLAS, coloured=False)
        self.edition = 0
        self._art: dict[object, list[Sprite]] = {}
        self._lines: dict[tuple[str, str, float], Lettering] = {}
        # Images are known by identity, so they must stay alive.
        self._images: dict[int, Image.Image] = {}
        self._own_pixels = 0
        self._own_budget = _OWN_TEXTURE_PIXELS

    def line(self, text: str, font: fonts.Font, size: float) -> Lettering:
        lettering = self._lines.get((text, font, size))
        if lettering is None:
            picture, left, top, advance = fonts.render(text, font, size)
            lettering = self._lines[text, font, size] = Lettering(
                self.letters.add(picture), left, top, advance
            )
        return lettering

    def art(self, source: str | Image.Image, width: float, moving: bool) -> Sprite:
        """While things move, a raster of roughly the right size will do."""
        if isinstance(source, str):
            width = min(width, _LARGEST_SIDE, _LARGEST_SIDE * aspect(source))
        else:
            width = min(width, source.width)
        wanted = max(1, round(width))
        sprites = self._art.setdefault(source if isinstance(source, str) else id(source), [])
        low, high = (0.75 * wanted, 2 * wanted + 8) if moving else (wanted - 1, 1.1 * wanted + 1)
        if len(sprites) == 1 and low <= sprites[0].w <= high:
            return sprites[0]
        if near := [sprite for sprite in sprites if low <= sprite.w <= high]:
            return min(near, key=lambda sprite: abs(sprite.w - wanted))
        if isinstance(source, str):
            picture = rasterise(source, wanted)
        else:
            self._images[id(source)] = source
            size = wanted, max(1, round(wanted * source.height / source.width))
            picture = source.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
        if max(picture.size) > _LARGEST_SHARED:
            self._own_pixels += picture.width * picture.height
            sprites.append(own_texture(picture))
        else:
            sprites.append(self.colours.add(picture))
        return sprites[-1]

    def make_room(self, grow: bool) -> bool:
        """Drops whatever ran out of room, and says whether the frame must be drawn again.

        `grow` says that one frame alone needs more than there is.
        """
        edition = self.edition
        if self.letters.full:
            self.letters.clear(self._next_size(self.letters, grow))
            self._lines.clear()
            self.edition += 1
        if self.colours.full or self._own_pixels > self._own_budget:
            if grow:
                self._own_budget = max(self._own_budget, 2 * self._own_pixels)
            self.colours.clear(self._next_size(self.colours, self.colours.full and grow))
            self._art.clear()
            self._images.clear()
            self._own_pixels = 0
            self.edition += 1
        return self.edition != edition

    @staticmethod
    def _next_size(atlas: Atlas, grow: bool) -> int:
        # The first size keeps start-up and uploads small; a game that fills it once would do so again.
        return min(2 * atlas.size, 2 * _LARGEST_SIDE) if grow or atlas.size == _FIRST_ATLAS else atlas.size
