"""Draws towels, cards, coins and Luigi."""

from __future__ import annotations

import math
from functools import cache

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

TOWEL_SIZE = 72, 34
_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}">{}</svg>'
_NEUTRAL = theme.PlayerStyle("#8496a6", theme.WHITE, "dice-five-fill", '<path d="M0 0h3v20H0z"/>')


def style_of(c: Canvas, seat: int | None) -> theme.PlayerStyle:
    return _NEUTRAL if seat is None else c.style(seat)


def name_of(seat: int | None, names: tuple[str, ...]) -> str:
    return _("Neutral card") if seat is None else names[seat]


@cache
def _towel_art(style: theme.PlayerStyle) -> str:
    return _SVG.format(
        *TOWEL_SIZE,
        f'<path d="M3 2v30M69 2v30" stroke="{style.colour}" stroke-width="6" '
        f'stroke-dasharray="2.4 2.2"/><g transform="translate(4 1)">{style.pattern(64, 32, 10.67)}</g>'
        f'<path d="M9 1v32M63 1v32" stroke="#fff" stroke-width="2.5"/>'
        f'<circle cx="36" cy="17" r="12" fill="{style.colour}" stroke="#fff" stroke-width="1.6"/>',
    )


@cache
def _card_art(style: theme.PlayerStyle, face_up: bool) -> str:
    middle = (
        f'<rect x="7" y="7" width="46" height="70" rx="5" fill="{theme.PAPER}"/>'
        if face_up
        else f'<circle cx="30" cy="42" r="17" fill="{style.colour}" stroke="#fff" stroke-width="2.5"/>'
    )
    return _SVG.format(
        60,
        84,
        '<rect width="60" height="84" rx="8" fill="#fff"/>'
        '<clipPath id="c"><rect x="2" y="2" width="56" height="80" rx="6.5"/></clipPath>'
        f'<g clip-path="url(#c)">{style.pattern(60, 84, 12)}</g>{middle}',
    )


def towel(
    c: Canvas, seat: int, x: float, y: float, scale: float = 1, angle: float = 0, opacity: float = 1
) -> None:
    style = c.style(seat)
    with c.at(x, y, scale, angle, opacity):
        c.art(_towel_art(style), Rect.around(0, 0, *TOWEL_SIZE))
        c.icon(style.emblem, Rect.around(0, 0, 15, 15), style.ink)


def card(c: Canvas, rect: Rect, seat: int | None, number: int | None, turned: float = 1) -> None:
    """Draws a card, face down if `number` is None. Otherwise `turned` flips it from 0 (down) to 1 (up)."""
    style, face_up = style_of(c, seat), number is not None and turned > 0.5
    squeeze = 1 if number is None else abs(math.cos(math.pi * turned))
    outline = Rect.around(*rect.centre, max(2, rect.w * squeeze), rect.h)
    c.box(outline, theme.WHITE, min(outline.w / 2, rect.w * 0.13), shadow=rect.w * 0.09)
    c.art(_card_art(style, face_up), outline, fit="stretch")
    with c.at(*rect.centre, opacity=max(0, squeeze * 2.5 - 1.5)):
        w = rect.w
        if face_up:
            c.text(str(number), Rect.around(0, -w * 0.1, w, w), w * 0.56, theme.INK, "title", "centre")
            c.icon(
                style.emblem,
                Rect.around(0, w * 0.39, w * 0.24, w * 0.24),
                theme.mix(style.colour, theme.INK, 0.15),
            )
        else:
            c.icon(style.emblem, Rect.around(0, 0, w * 0.36, w * 0.36), style.ink)


def card_slot(c: Canvas, rect: Rect, text: str = "") -> None:
    c.box(rect, theme.alpha(theme.LINE, 0.25), rect.w * 0.13, theme.LINE)
    c.text(text, rect, rect.w * 0.36, theme.alpha(theme.MUTED, 0.55), "title", "centre")


def coin(c: Canvas, x: float, y: float, r: float, number: int, fill: str = theme.SUN) -> None:
    """Draws a number of points, or a price, on a coin."""
    c.circle(x, y, r, fill, theme.mix(fill, "#8a4b00", 0.35), max(1.5, r * 0.1), shadow=r * 0.2)
    c.text(str(number), Rect.around(x, y, 2 * r, 2 * r), r * 1.15, theme.INK, "title", "centre")


def luigi(c: Canvas, x: float, y: float, height: float, stern: bool = False, stride: float = 0) -> None:
    """Draws Luigi with his feet at `x, y`. `stride` counts his steps; at a whole number he stands still."""
    swing = math.sin(stride * math.pi)
    with c.at(x, y - abs(swing) * height * 0.08, angle=swing * 9):
        c.art(
            "pool/luigi-stern.svg" if stern else "pool/luigi.svg", Rect(-height / 2, -height, height, height)
        )
