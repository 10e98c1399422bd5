"""Builds the vertex bytes of shapes and pictures for `QuadRenderer`'s shader."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from boardgames.ui import theme
from boardgames.ui.motion import blend
from boardgames.ui.quad_renderer import ART, LETTERS, QUAD
from boardgames.ui.rect import Rect
from boardgames.ui.theme import Colour

_Four: TypeAlias = tuple[float, float, float, float]
# The middle of an outline or a shadow is left out once it has this many pixels.
_HOLLOW_FROM_PIXELS = 6000


class Transform(NamedTuple):
    """Maps design units to pixels. `cos` and `sin` include the scale."""

    x: float
    y: float
    cos: float
    sin: float
    scale: float
    opacity: float

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.cos - y * self.sin, self.y + x * self.sin + y * self.cos

    def inside(self, x: float, y: float, scale: float, angle: float, opacity: float) -> Transform:
        """Returns the transform of a child that is placed, scaled and turned within this one."""
        cos, sin = self.cos * scale, self.sin * scale
        if angle:
            turn_cos, turn_sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            cos, sin = cos * turn_cos - sin * turn_sin, sin * turn_cos + cos * turn_sin
        return Transform(
            *self.point(x, y), cos, sin, self.scale * scale, self.opacity * min(1, max(0, opacity))
        )

    def bounds(self, rect: Rect) -> Rect:
        """Returns the bounding box of `rect` in pixels."""
        x, y, w, h = rect
        cos, sin = abs(self.cos), abs(self.sin)
        return Rect.around(*self.point(x + w / 2, y + h / 2), w * cos + h * sin, w * sin + h * cos)


IDENTITY = Transform(0, 0, 1, 0, 1, 1)


def _premultiplied(colour: Colour, opacity: float) -> _Four:
    red, green, blue, own = theme.rgba(colour)
    opacity *= own
    return red * opacity, green * opacity, blue * opacity, opacity


def _quad(
    pose: _Four, span: _Four, uv: _Four, stroke: float, shape: _Four, top: _Four, bottom: _Four
) -> bytes:
    x, y, cos, sin = pose
    x0, y0, x1, y1 = span
    u0, v0, u1, v1 = uv
    # fmt: off
    return QUAD.pack(
        x + x0 * cos - y0 * sin, y + x0 * sin + y0 * cos, stroke, u0, v0, *shape, *top,
        x + x1 * cos - y0 * sin, y + x1 * sin + y0 * cos, stroke, u1, v0, *shape, *top,
        x + x1 * cos - y1 * sin, y + x1 * sin + y1 * cos, stroke, u1, v1, *shape, *bottom,
        x + x0 * cos - y1 * sin, y + x0 * sin + y1 * cos, stroke, u0, v1, *shape, *bottom,
    )
    # fmt: on


def _band(shape: _Four, reach: float, depth: float) -> list[_Four]:
    """Returns the rectangles that cover from `reach` outside a shape's edge to `depth` inside it."""
    w, h = shape[0] + reach, shape[1] + reach
    inner_w, inner_h = shape[0] - depth, shape[1] - depth
    if inner_w <= 0 or 4 * inner_w * inner_h < _HOLLOW_FROM_PIXELS:
        return [(-w, -h, w, h)]
    sides = [(-w, -inner_h, -inner_w, inner_h), (inner_w, -inner_h, w, inner_h)]
    return [(-w, -h, w, -inner_h), (-w, inner_h, w, h), *sides]


def _frame(pose: _Four, shape: _Four, reach: float, depth: float, stroke: float, paint: _Four) -> bytes:
    return b"".join(
        _quad(pose, span, span, stroke, shape, paint, paint) for span in _band(shape, reach, depth)
    )


def _fill(pose: _Four, shape: _Four, span: _Four, top: _Four, bottom: _Four) -> bytes:
    """Returns the quad for one rectangle of a shape that fades from `top` to `bottom`."""
    if top != bottom:
        shares = (min(1, max(0, 0.5 + y / (2 * shape[1]))) for y in (span[1], span[3]))
        top, bottom = [blend(top, bottom, share) for share in shares]
    return _quad(pose, span, span, 0, shape, top, bottom)


class ShapeQuads(NamedTuple):
    """`middle` is the inside of a large box, which needs no shading; `outline` then comes after it."""

    quads: bytes
    middle: bytes = b""
    opaque: bool = False
    outline: bytes = b""


@lru_cache(maxsize=4096)
def shape_quads(
    transform: Transform,
    rect: Rect,
    fill: Colour | None,
    radius: float,
    outline: Colour | None,
    width: float,
    shadow: float,
    fade_to: Colour | None,
    large: bool = False,
) -> ShapeQuads:
    scale, opacity = transform.scale, transform.opacity
    if rect[2] <= 0 or rect[3] <= 0 or scale <= 0 or opacity <= 0:
        return ShapeQuads(b"")
    x, y = transform.point(rect[0] + rect[2] / 2, rect[1] + rect[3] / 2)
    w, h = rect[2] * scale / 2, rect[3] * scale / 2
    radius = max(0, min(radius * scale, w, h))
    if not transform.sin and radius < min(w, h) and min(w, h) > 1:
        left, right, top, bottom = round(x - w), round(x + w), round(y - h), round(y + h)
        x, y, w, h = (left + right) / 2, (top + bottom) / 2, (right - left) / 2, (bottom - top) / 2
        radius = min(radius, w, h)
    pose = x, y, transform.cos / scale, transform.sin / scale
    shape = w, h, radius, 1.0 if radius == 0 and not transform.sin else 0.75
    quads = b""
    if shadow > 0:
        blur = shadow * scale
        below = x, y + blur * 0.4, pose[2], pose[3]
        soft = w, h, min(radius + blur / 2, w, h), 0.5 / blur
        hidden = fill is not None and theme.rgba(fill)[3] * opacity > 0.85
        quads += _frame(
            below, soft, blur, radius * 0.3 + blur if hidden else w, 0, _premultiplied(theme.SHADOW, opacity)
        )
    rim = b""
    if outline is not None and width > 0:
        stroke = max(1.0, width * scale)
        rim = _frame(pose, shape, 1, radius * 0.3 + stroke + 1, stroke / 2, _premultiplied(outline, opacity))
    if fill is None:
        return ShapeQuads(quads + rim)
    if outline is not None and theme.rgba(outline)[3] == 1 and min(width * scale, w, h) >= 1.5:
        # Out to the same soft edge as its outline, the fill would show there as a fringe.
        shape = w - 0.7, h - 0.7, max(0, radius - 0.7), shape[3]
    paints = _premultiplied(fill, opacity), _premultiplied(fade_to or fill, opacity)
    depth = math.ceil(radius * 0.3) + 2
    spans = _band(shape, 1, depth) if large and not transform.sin else [(-w - 1, -h - 1, w + 1, h + 1)]
    quads += b"".join(_fill(pose, shape, span, *paints) for span in spans)
    if len(spans) == 1:
        return ShapeQuads(quads + rim)
    w, h = shape[0] - depth, shape[1] - depth
    middle = _fill(pose, shape, (-w, -h, w, h), *paints)
    return ShapeQuads(quads, middle, min(paints[0][3], paints[1][3]) >= 1, rim)


def picture_quad(
    transform: Transform,
    cx: float,
    cy: float,
    w: float,
    h: float,
    angle: float,
    uv: _Four,
    tint: Colour | None,
    opacity: float,
    letters: bool,
) -> bytes:
    x, y, cos, sin, scale, opacity = transform.inside(cx, cy, 1, angle, opacity)
    w, h = w * scale / 2, h * scale / 2
    if not sin:
        w, h = max(1, round(2 * w)) / 2, max(1, round(2 * h)) / 2
        x, y = math.floor(x - w + 0.501) + w, math.floor(y - h + 0.501) + h
    paint = _premultiplied(tint or theme.WHITE, opacity)
    shape = 0, 0, LETTERS if letters else ART, 0
    return _quad((x, y, cos / scale, sin / scale), (-w, -h, w, h), uv, 0, shape, paint, paint)
