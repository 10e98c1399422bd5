"""The SVG elements that the bases are painted with. Units are millimetres, with y down."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from random import Random

CREAM, RED, BRASS, IRON, ROPE = "#fffaf0", "#e8412f", "#f2b93b", "#39414d", "#f6e6bd"


def rect(x: float, y: float, w: float, h: float, fill: str, radius: float = 0) -> str:
    return f'<rect x="{x:.2f}" y="{y:.2f}" width="{w:.2f}" height="{h:.2f}" rx="{radius}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius}" fill="{fill}"/>'


def ring(x: float, y: float, radius: float, colour: str, width: float, dash: float = 0) -> str:
    dashes = f' stroke-dasharray="{dash}"' * bool(dash)
    stroke = f'stroke="{colour}" stroke-width="{width}"{dashes}'
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="none" {stroke}/>'


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def line(path: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>'


def placed(x: float, y: float, shapes: str, angle: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({angle}) scale({scale})">{shapes}</g>'


def boards(edges: Sequence[float], top: float, height: float, tones: Sequence[str]) -> str:
    """Upright boards between neighbouring `edges`, with a gap through which the background shows."""
    return "".join(
        rect(left + 0.22, top, right - left - 0.44, height, tones[index * 3 % len(tones)])
        for index, (left, right) in enumerate(pairwise(edges))
    )


def stones(
    left: float, top: float, columns: int, rows: int, size: tuple[float, float], tones: Sequence[str]
) -> str:
    """Courses of stones, every other one shifted by half a stone."""
    chance, (width, height), shapes = Random(columns * rows), size, ""
    for row in range(rows):
        for column in range(columns + row % 2):
            x = max(left + (column - row % 2 / 2) * width, left)
            right = min(left + (column + 1 - row % 2 / 2) * width, left + columns * width)
            y = top + row * height
            shapes += rect(x + 0.3, y + 0.3, right - x - 0.6, height - 0.6, chance.choice(tones), 0.9)
            shapes += rect(x + 1, y + 0.6, right - x - 2, 0.7, "#ffffff24", 0.35)
    return shapes


def waterline(water: float) -> str:
    """Wet, then green, then white with foam down to the water, which is at y = `water`."""
    chance, shapes = Random(4), ""
    for above, fill in ((12, "#27413a4d"), (6.5, "#2f8f6cb3"), (2, "#fffffff2")):
        waves = "".join(f"q3.5 {(-1) ** i * chance.uniform(1, 3):.1f} 7 0" for i in range(24))
        shapes += shape(f"M-84 {water - above}{waves}V{water + 9}H-84z", fill)
    return shapes


def anchor(colour: str) -> str:
    """It is 20 high, about the origin."""
    arms = "M0-6V9M-4-3H4M-7.5 3Q-6 9 0 9.5Q6 9 7.5 3M-8.6 5.4L-7.5 3L-5 4.2M8.6 5.4L7.5 3L5 4.2"
    return ring(0, -8, 1.9, colour, 1.3) + line(arms, colour, 1.7)


def porthole(x: float, y: float, radius: float = 3.6) -> str:
    glint = line(
        f"M{x - radius * 0.45} {y}q0 {-radius * 0.45} {radius * 0.45} {-radius * 0.45}", "#c9f3f7", 0.6
    )
    return (
        disc(x, y + 0.5, radius + 1.2, "#00000040")
        + disc(x, y, radius + 1, BRASS)
        + disc(x, y, radius, "#17465e")
        + glint
    )


def lifebuoy(x: float, y: float) -> str:
    return placed(
        x, y, ring(0, 1, 6, "#00000050", 3.8) + ring(0, 0, 6, CREAM, 3.8) + ring(0, 0, 6, RED, 3.8, 4.712)
    )


def starfish(x: float, y: float, angle: float) -> str:
    arms = "".join(placed(0, 0, line("M0 0V-3.2", "#ff8a5c", 1.7), 72 * arm) for arm in range(5))
    return placed(x, y, arms + disc(0, 0, 0.5, CREAM), angle)


def barnacles(x: float, y: float) -> str:
    spots = ((0, 0, 1.2), (2.6, 1, 0.9), (-2, 1.8, 1.0), (0.8, 2.9, 0.7))
    return "".join(
        disc(x + a, y + b, r, "#e9e4d2") + disc(x + a, y + b, r / 3, "#6b6a5c") for a, b, r in spots
    )
