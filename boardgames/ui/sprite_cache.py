"""Rasterises art and text at the size they are shown, and keeps what the screen still needs."""

from __future__ import annotations

import math
from typing import NamedTuple

from PIL import Image

from boardgames.ui import fonts
from boardgames.ui.atlas import Atlas, Sprite, own_texture
from boardgames.ui.svg import aspect, rasterise

_LARGEST_IN_ATLAS = 512
_LARGEST_SIDE = 4096
# Flat art can be enlarged without harm, and a backdrop for a 4K window would take seconds.
_LARGEST_PIXELS = 2_400_000
_MAX_CACHED_QUADS = 6000
_OWN_TEXTURE_PIXELS = 12_000_000
_FIRST_ATLAS = 1024


class TextSprite(NamedTuple):
    """A rasterised line of text; see `fonts.render` for its measures."""

    sprite: Sprite
    left: int
    top: int
    advance: float


class SpriteCache:
    """`revision` grows whenever sprites are dropped, which makes all quads built before invalid."""

    def __init__(self) -> None:
        self.colours = Atlas(_FIRST_ATLAS, coloured=True)
        self.letters = Atlas(_FIRST_ATLAS, coloured=False)
        self.revision = 0
        self._art: dict[object, list[Sprite]] = {}
        self._lines: dict[tuple[str, str, float], TextSprite] = {}
        # Images are known by identity, so they must stay alive.
        self._images: dict[int, Image.Image] = {}
        # The painter's calls, with the quads that they gave.
        self.quads: dict[object, bytes] = {}
        self._own_pixels = 0
        self._own_budget = _OWN_TEXTURE_PIXELS

    def line(self, text: str, font: fonts.Font, size: float) -> TextSprite:
        text_sprite = self._lines.get((text, font, size))
        if text_sprite is None:
            picture, left, top, advance = fonts.render(text, font, size)
            text_sprite = self._lines[text, font, size] = TextSprite(
                self.letters.add(picture), left, top, advance
            )
        return text_sprite

    def art(self, source: str | Image.Image, width: float, moving: bool) -> Sprite:
        """Returns the picture about `width` pixels wide. While `moving`, a rougher match is accepted."""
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
        if max(picture.size) > _LARGEST_IN_ATLAS:
            self._own_pixels += picture.width * picture.height
            sprites.append(own_texture(picture))
        else:
            sprites.append(self.colours.add(picture))
        return sprites[-1]

    def clear_if_full(self, grow: bool) -> bool:
        """Clears each atlas that is full, and returns whether the frame must be drawn again.

        Pass `grow` if a single frame has filled it, so that it must become larger.
        """
        revision = self.revision
        if self.letters.full:
            self.letters.clear(self._next_size(self.letters, grow))
            self._lines.clear()
            self.revision += 1
        if self.colours.full or self._own_pixels > self._own_budget:
            if grow:
                self._own_budget = max(self._own_budget, 2 * self._own_pixels)
            self.colours.clear(self._next_size(self.colours, self.colours.full and grow))
            self._art.clear()
            self._images.clear()
            self._own_pixels = 0
            self.revision += 1
        if self.revision != revision or len(self.quads) > _MAX_CACHED_QUADS:
            self.quads.clear()
        return self.revision != revision

    @staticmethod
    def _next_size(atlas: Atlas, grow: bool) -> int:
        # The first size keeps start-up and uploads small; a game that fills it once would do so again.
        return min(2 * atlas.size, 2 * _LARGEST_SIDE) if grow or atlas.size == _FIRST_ATLAS else atlas.size
