"""Rasterises art and text at the size they are shown, and keeps what the screen still needs."""

from __future__ import annotations

import math
from typing import NamedTuple

from PIL import Image

from boardgames.ui import fonts
from boardgames.ui.atlas import Atlas, Sprite, own_texture
from boardgames.ui.svg import aspect, rasterise

_LARGEST_SHARED = 512
_LARGEST_SIDE = 4096
# Flat art bears enlarging, and a backdrop for a 4K window would take seconds.
_LARGEST_PIXELS = 2_400_000
_MOST_REMEMBERED = 6000
_OWN_TEXTURE_PIXELS = 12_000_000
_FIRST_ATLAS = 1024


class Lettering(NamedTuple):
    sprite: Sprite
    left: int
    top: int
    advance: float


class SpriteCache:
    """`edition` counts the times that sprites were dropped; geometry kept from an earlier one is stale."""

    def __init__(self) -> None:
        self.colours = Atlas(_FIRST_ATLAS, coloured=True)
        self.letters = Atlas(_FIRST_ATLAS, coloured=False)
        self.edition = 0
        self._art: dict[object, list[Sprite]] = {}
        self._lines: dict[tuple[str, str, float], Lettering] = {}
        # Images are known by identity, so they must stay alive.
        self._images: dict[int, Image.Image] = {}
        # The painter's calls, with the quads that they gave.
        self.quads: dict[object, bytes] = {}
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
            width = min(width, _LARGEST_SIDE, math.sqrt(_LARGEST_PIXELS * aspect(source)))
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
        if self.edition != edition or len(self.quads) > _MOST_REMEMBERED:
            self.quads.clear()
        return self.edition != edition

    @staticmethod
    def _next_size(atlas: Atlas, grow: bool) -> int:
        # The first size keeps start-up and uploads small; a game that fills it once would do so again.
        return min(2 * atlas.size, 2 * _LARGEST_SIDE) if grow or atlas.size == _FIRST_ATLAS else atlas.size
