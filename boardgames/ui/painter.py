"""Turns shapes, art and text into quads."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, TypeAlias

from boardgames.ui import fonts, text_fitting, theme
from boardgames.ui.fonts import Font
from boardgames.ui.quad_renderer import QuadBatch
from boardgames.ui.quads import IDENTITY, picture_quad, shape_quads
from boardgames.ui.rect import Rect
from boardgames.ui.sprite_cache import SpriteCache
from boardgames.ui.svg import aspect
from boardgames.ui.theme import Colour

if TYPE_CHECKING:
    from PIL.Image import Image

    from boardgames.core.players import Player

Fit: TypeAlias = Literal["contain", "cover", "stretch"]
Align: TypeAlias = Literal["left", "centre", "right"]
VerticalAlign: TypeAlias = Literal["top", "middle", "bottom"]

DESIGN_SIZE = 1280, 720
# From this area on, two more draw calls cost a software renderer less than shading a box's inside.
_LARGE_BOX = 60_000
# A bot's face cannot be made out on a smaller disc.
_SMALLEST_FACE = 26
_ANCHORS = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_ARROWHEAD = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><path d="M3 3l14 7-14 7z" fill="#fff" stroke="#fff" stroke-width="3" stroke-linejoin="round"/></svg>'  # noqa: E501


def pixels_per_unit(size: tuple[int, int], scale: float) -> float:
    """Returns pixels per design unit. `scale` counts up to 1, so the canvas is at least `DESIGN_SIZE`."""
    return min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1]) * min(1.0, scale)


@lru_cache(maxsize=256)
def _stepped(zoom: float) -> float:
    """Rounds a zoom up to one of six steps per doubling, so growing text is rasterised less often."""
    return float(2 ** (math.ceil(6 * math.log2(max(zoom, 0.25)) - 0.1) / 6))


class Painter:
    """Collects one frame's quads. `texts` lists the texts drawn, and `overflows` those that were cut."""

    def __init__(self, sprites: SpriteCache, size: tuple[int, int], scale: float = 1) -> None:
        self.unit = pixels_per_unit(size, scale)
        self.rect = Rect(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.batches = [QuadBatch([])]
        self.texts: list[str] = []
        self.overflows: list[str] = []
        self.moving = False
        self.styles: theme.Styles = theme.PLAYERS
        self._sprites = sprites
        self._text_scale = max(1.0, scale)
        self._transform = IDENTITY.inside(0, 0, self.unit, 0, 1)
        self._clip: Rect | None = None

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0, opacity: float = 1
    ) -> Iterator[None]:
        """Moves, scales, turns (degrees, clockwise) and fades everything drawn inside the context."""
        outer = self._transform
        self._transform = outer.inside(x, y, scale, angle, opacity)
        try:
            yield
        finally:
            self._transform = outer

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        outer, pixels = self._clip, self._transform.bounds(rect)
        self._clip = pixels.overlap(outer) if outer else pixels
        self.batches.append(QuadBatch([], self._clip))
        try:
            yield
        finally:
            self._clip = outer
            self.batches.append(QuadBatch([], outer))

    def box(
        self,
        rect: Rect,
        fill: Colour | None,
        radius: float = 0,
        outline: Colour | None = None,
        width: float = 2,
        shadow: float = 0,
        fade_to: Colour | None = None,
    ) -> None:
        """Draws a rounded rectangle. `shadow` is the shadow's blur, and `fade_to` the bottom's colour."""
        large = rect[2] * rect[3] > _LARGE_BOX
        shape = shape_quads(self._transform, rect, fill, radius, outline, width, shadow, fade_to, large)
        self.batches[-1].quads.append(shape.quads)
        if shape.middle:
            self.batches.append(QuadBatch([shape.middle], self._clip, opaque=shape.opaque, flat=True))
            self.batches.append(QuadBatch([shape.outline] if shape.outline else [], self._clip))

    def circle(
        self,
        x: float,
        y: float,
        r: float,
        fill: Colour | None,
        outline: Colour | None = None,
        width: float = 2,
        shadow: float = 0,
    ) -> None:
        self.box(Rect(x - r, y - r, 2 * r, 2 * r), fill, r, outline, width, shadow)

    def ring(
        self, x: float, y: float, r: float, colour: Colour, width: float = 3, fraction: float = 1
    ) -> None:
        """Draws `fraction` of a circle's outline, clockwise from the top."""
        if fraction >= 1:
            self.circle(x, y, r + width / 2, None, colour, width)
        elif fraction > 0:
            steps = math.ceil(fraction * 28)
            turns = [math.tau * fraction * step / steps for step in range(steps + 1)]
            for start, end in pairwise((x + r * math.sin(turn), y - r * math.cos(turn)) for turn in turns):
                self.line(*start, *end, colour, width)

    def line(self, x1: float, y1: float, x2: float, y2: float, colour: Colour, width: float = 2) -> None:
        along = self._transform.inside(x1, y1, 1, math.degrees(math.atan2(y2 - y1, x2 - x1)), 1)
        rect = Rect(-width / 2, -width / 2, math.hypot(x2 - x1, y2 - y1) + width, width)
        self.batches[-1].quads.append(shape_quads(along, rect, colour, width / 2, None, 0, 0, None).quads)

    def arrow(
        self, x1: float, y1: float, x2: float, y2: float, colour: Colour, width: float = 4, bend: float = 0
    ) -> None:
        """`bend` moves the arrow's middle that far to its left."""
        length, head = math.hypot(x2 - x1, y2 - y1) or 1, width * 4
        side = 2 * bend / length
        mx, my = (x1 + x2) / 2 + (y2 - y1) * side, (y1 + y2) / 2 - (x2 - x1) * side
        heading = math.atan2(y2 - my, x2 - mx)
        x2, y2 = x2 - math.cos(heading) * head / 2, y2 - math.sin(heading) * head / 2
        steps = 14 if bend else 1
        shares = [(step / steps, 1 - step / steps) for step in range(steps + 1)]
        points = [
            (s * s * x1 + 2 * s * t * mx + t * t * x2, s * s * y1 + 2 * s * t * my + t * t * y2)
            for t, s in shares
        ]
        for start, end in pairwise(points):
            self.line(*start, *end, colour, width)
        self.art(_ARROWHEAD, Rect.around(x2, y2, head, head), math.degrees(heading), tint=colour)

    def art(
        self,
        source: str | Image,
        rect: Rect,
        angle: float = 0,
        opacity: float = 1,
        tint: Colour | None = None,
        fit: Fit = "contain",
    ) -> None:
        """Draws a picture: SVG text, the path of an SVG under assets/, or a Pillow image."""
        transform, known = self._transform, self._sprites.quads
        call = (
            (source, rect, angle, opacity, tint, fit, transform, self.moving) if type(source) is str else None
        )
        if quad := known.get(call):
            self.batches[-1].quads.append(quad)
            return
        x, y, w, h = rect
        if w <= 0 or h <= 0 or opacity * transform.opacity <= 0:
            return
        ratio = aspect(source) if isinstance(source, str) else source.width / source.height
        full = min(w, h * ratio) if fit == "contain" else max(w, h * ratio)
        sprite = self._sprites.art(source, full * transform.scale, self.moving)
        uv = sprite.uv
        if fit == "contain":
            w, h = full, full / ratio
        elif fit == "cover":
            du, dv = (uv[2] - uv[0]) * (1 - w / full) / 2, (uv[3] - uv[1]) * (1 - h * ratio / full) / 2
            uv = uv[0] + du, uv[1] + dv, uv[2] - du, uv[3] - dv
        quad = picture_quad(
            transform, x + rect[2] / 2, y + rect[3] / 2, w, h, angle, uv, tint, opacity, False
        )
        if sprite.texture is None:
            self.batches[-1].quads.append(quad)
            if call:
                known[call] = quad
        else:
            opaque = sprite.opaque and tint is None and opacity * transform.opacity >= 1
            exact = (
                not (angle or transform.sin)
                and fit != "stretch"
                and abs(sprite.w - full * transform.scale) < 0.51
            )
            self.batches += (
                QuadBatch([quad], self._clip, sprite.texture, opaque, exact),
                QuadBatch([], self._clip),
            )

    def icon(self, name: str, rect: Rect, colour: Colour = theme.INK, angle: float = 0) -> None:
        self.art(f"icons/{name}.svg", rect, angle, tint=colour)

    @contextmanager
    def seated(self, players: Sequence[Player]) -> Iterator[None]:
        """Gives the seats the styles of these players inside the context."""
        outer, self.styles = self.styles, theme.seat_styles(players)
        try:
            yield
        finally:
            self.styles = outer

    def style(self, seat: int) -> theme.PlayerStyle:
        return self.styles[seat]

    def emblem(self, seat: int, rect: Rect) -> None:
        """Draws the seat's emblem on a disc of its colour. A bot's is set beside its face."""
        self.style_emblem(self.styles[seat], rect)

    def style_emblem(self, style: theme.PlayerStyle, rect: Rect) -> None:
        (x, y), r = rect.centre, min(rect.w, rect.h) / 2
        self.circle(x, y, r, style.colour)
        if style.face and 2 * r >= _SMALLEST_FACE:
            self.art(style.face, Rect.around(x, y, r * 1.8, r * 1.8))
            x, y, r = x + r * 0.72, y + r * 0.68, r * 0.42
            self.circle(x, y, r * 1.14, style.colour, theme.WHITE, r * 0.14)
        self.icon(style.emblem, Rect.around(x, y, r * 1.24, r * 1.24), style.ink)

    def text(
        self,
        text: str,
        rect: Rect,
        size: float = 18,
        colour: Colour = theme.INK,
        font: Font = "body",
        align: Align = "left",
        valign: VerticalAlign = "middle",
        wrap: bool = False,
        ellipsis: bool = False,
    ) -> None:
        """Draws text, shrunk to fit `rect`. Text that is cut counts as an overflow, unless `ellipsis`."""
        transform = self._transform
        if not text or size <= 0 or transform.opacity <= 0 or transform.scale <= 0:
            return
        block = text_fitting.fit(text, font, size, max(1, rect[2]), rect[3], wrap, self._text_scale)
        self.texts.append(text)
        if block.cut and not ellipsis:
            self.overflows.append(text)
        call = block, rect, colour, font, _ANCHORS[align], _ANCHORS[valign]
        key = call, transform, self.moving
        if (quads := self._sprites.quads.get(key)) is None:
            quads = self._sprites.quads[key] = b"".join(self._lines(*call))
        self.batches[-1].quads.append(quads)

    def _lines(
        self,
        block: text_fitting.TextBlock,
        rect: Rect,
        colour: Colour,
        font: Font,
        across: float,
        down: float,
    ) -> Iterator[bytes]:
        x, y, w, h = rect
        transform = self._transform
        zoom = transform.scale / self.unit
        pixels = block.size * self.unit * (_stepped(zoom) if self.moving else zoom)
        pixels = max(2.0, round(pixels * 2) / 2)
        # Text that is shown as large as it was rasterised lies pixel on pixel, and so stays sharp.
        crisp = abs(pixels - block.size * transform.scale) <= 0.26
        texel = 1 / transform.scale if crisp else block.size / pixels
        baseline = y + (h - text_fitting.height(len(block.lines), block.size)) * down + block.size * 0.9
        for line in block.lines:
            if line:
                sprite, left, top, advance = self._sprites.line(line, font, pixels)
                cx = x + (w - advance * texel) * across + (left + sprite.w / 2) * texel
                cy = baseline + (top + sprite.h / 2) * texel
                yield picture_quad(
                    transform, cx, cy, sprite.w * texel, sprite.h * texel, 0, sprite.uv, colour, 1, True
                )
            baseline += block.size * text_fitting.LINE_HEIGHT

    def text_width(self, text: str, size: float = 18, font: Font = "body") -> float:
        return max(fonts.width(line, font) for line in text.split("\n")) * size * self._text_scale

    def text_height(self, text: str, width: float, size: float = 18, font: Font = "body") -> float:
        size *= self._text_scale
        return text_fitting.height(len(text_fitting.wrap(text, font, max(1, width) / size)), size)
