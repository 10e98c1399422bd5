"""The shoals and the scenery round each base on the chart, as SVG."""

from __future__ import annotations

import math
from functools import cache
from random import Random

from boardgames.ui.theme import CORAL, DEEP, INK, PAPER, SUN, WHITE
from stacker.view.piece_icons import svg

_SHOALS = ("#b5e4dd", "#c8ece2", "#def4e8")
_SAND, _SHORE, _GRASS, _LEAF, _WOOD = "#f6e2ae", "#c9a362", "#a9cf7c", "#3f9a5c", "#9a5f30"
_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
_INKED = f'stroke="{INK}" stroke-width="1.6" {_ROUND}'


def _blob(seed: int, x: float, y: float, width: float, height: float, paint: str) -> str:
    """A smooth, uneven shape with about these radii. One seed gives one outline at any size."""
    chance, corners = Random(seed), 13
    reaches = [chance.uniform(0.84, 1.12) for _corner in range(corners)]
    points = [
        complex(x + width * reach * math.cos(angle), y + height * reach * math.sin(angle))
        for reach, angle in zip(reaches, (math.tau * n / corners for n in range(corners)), strict=True)
    ]
    middles = [(a + b) / 2 for a, b in zip(points, points[1:] + points[:1], strict=True)]
    curves = (
        f"Q{a.real:.1f} {a.imag:.1f} {b.real:.1f} {b.imag:.1f}" for a, b in zip(points, middles, strict=True)
    )
    return f'<path d="M{middles[-1].real:.1f} {middles[-1].imag:.1f}{"".join(curves)}z" {paint}/>'


def _at(x: float, y: float, shapes: str, scale: float = 1.0, mirrored: bool = False) -> str:
    return f'<g transform="translate({x} {y}) scale({-scale if mirrored else scale} {scale})">{shapes}</g>'


def _land(seed: int, x: float, y: float, width: float, height: float) -> str:
    sand = _blob(seed, x, y, width, height, f'fill="{_SAND}" stroke="{_SHORE}" stroke-width="1.5"')
    return sand + _blob(seed, x, y - 1.5, width * 0.72, height * 0.62, f'fill="{_GRASS}"')


_PALM = (
    f'<path d="M0 0Q-1-13 5-23" fill="none" stroke="{_WOOD}" stroke-width="3" {_ROUND}/>'
    f'<path d="M5-23Q-5-30-10-19Q-3-24 5-23Q-2-35-7-31Q2-30 5-23Q9-35 17-30Q9-29 5-23Q17-28 19-16'
    f'Q13-22 5-23z" fill="{_LEAF}" stroke="{_LEAF}" stroke-width="2" {_ROUND}/>'
)
_ROCK = (
    f'<ellipse rx="15" ry="4" fill="{WHITE}"/>'
    f'<path d="M-11 0l4-12l5 3l4-10l6 9l3 10z" fill="#8b97a3" {_INKED}/>'
    '<path d="M2-18l6 8l2 9H3z" fill="#6d7a88"/>'
)
_HILL = (
    '<path d="M-24 0Q-10-30-2-31Q6-30 24 0z" fill="#7db568"/>'
    f'<path d="M-2-31Q6-30 24 0H6Q6-16-2-31z" fill="{_LEAF}"/>'
)


def _house(roof: str) -> str:
    return (
        f'<path d="M-8 0v-11h16V0z" fill="{PAPER}" {_INKED}/>'
        f'<path d="M-11-11L0-21L11-11z" fill="{roof}" {_INKED}/>'
        f'<path d="M-2 0v-6h4V0z" fill="{INK}"/>'
    )


_HOME = (
    _land(5, -4, -112, 76, 50)
    + _at(-18, -122, _HILL, 1.2)
    + _at(16, -120, _HILL, 0.85)
    + "".join(
        _at(x, y, _house(roof))
        for x, y, roof in ((-34, -96, CORAL), (12, -98, DEEP), (-10, -84, SUN), (32, -86, CORAL))
    )
    + _at(46, -108, _PALM)
    + _at(-58, -106, _PALM, mirrored=True)
    + _land(8, -12, 134, 44, 20)
    + _at(-22, 136, _PALM, mirrored=True)
    + _at(-4, 138, _PALM, 1.15)
    + _at(44, 118, _ROCK, 0.8)
)
# What lies round each base, about the middle of its island.
_SCENERY = {
    "box": _HOME,
    "jetty": _land(2, -56, -14, 25, 14) + _at(-60, -14, _PALM, mirrored=True),
    "barrel": _at(-52, -6, _ROCK) + _land(3, 56, -8, 21, 11) + _at(54, -8, _PALM, 0.9),
    "twins": _at(-66, -4, _ROCK, 0.75, mirrored=True) + _at(64, -12, _ROCK, 0.9),
    "steps": _land(4, 58, -14, 24, 14) + _at(60, -13, _HILL, 0.7),
    "wreck": _at(-56, -28, _ROCK, 0.8) + _at(40, -58, _ROCK, mirrored=True) + _at(-14, 78, _ROCK, 0.8),
}
SIZE = (300, 460)


@cache
def picture(base: str) -> str:
    """A picture of `SIZE`, whose middle is left free for the base."""
    width, height = (130, 204) if base == "box" else (104, 96)
    seed = list(_SCENERY).index(base) + 20
    shoals = "".join(
        _blob(seed, 0, 0, width - 13 * depth, height - 13 * depth, f'fill="{colour}"')
        for depth, colour in enumerate(_SHOALS)
    )
    return svg(shoals + _SCENERY[base], "{} {} {} {}".format(*(-side / 2 for side in SIZE), *SIZE))
