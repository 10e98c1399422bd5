"""The pieces as flat SVG pictures, for the HUD, the rules and the launcher."""

from __future__ import annotations

import re
from functools import cache

from boardgames.ui import theme
from stacker.view.chest_patterns import chest_front, chest_pattern
from stacker.view.scene3d.figure_art import all_figure_art


def svg(shapes: str, view_box: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">{shapes}</svg>'


@cache
def figure_shapes(index: int) -> str:
    """SVG elements for a figure, in millimetres, standing on the origin."""
    drawing = all_figure_art()[index]
    outline = "M" + "L".join(f"{x} {-z}" for x, z in drawing.outline) + "z"
    artwork = re.sub(r"</?svg[^>]*>", "", drawing.svg)
    return (
        f'<path d="{outline}" stroke="#1d3149" stroke-width=".9" stroke-linejoin="round"/>'
        f'<clipPath id="cut{index}"><path d="{outline}"/></clipPath>'
        f'<g clip-path="url(#cut{index})">{artwork}</g>'
    )


@cache
def figure(index: int) -> str:
    drawing = all_figure_art()[index]
    box = f"{-drawing.width / 2 - 1} {-drawing.height - 1} {drawing.width + 2} {drawing.height + 2}"
    return svg(figure_shapes(index), box)


@cache
def chest_shapes(colour: int, players: int, styles: theme.Styles = theme.PLAYERS) -> str:
    """SVG elements for a chest, in millimetres, standing on the origin."""
    shape = "M0 76V18Q0 0 18 0H82Q100 0 100 18V76Q100 80 96 80H4Q0 80 0 76z"
    return (
        f'<g transform="translate(-5 -8.2) scale(.1)"><clipPath id="lid"><path d="{shape}"/></clipPath>'
        f'<path d="{shape}" stroke="#1d3149" stroke-width="6"/>'
        f'<g clip-path="url(#lid)">{chest_front(chest_pattern(colour, players, styles))}</g></g>'
    )


@cache
def chest(colour: int, players: int, styles: theme.Styles = theme.PLAYERS) -> str:
    return svg(chest_shapes(colour, players, styles), "-5.4 -8.6 10.8 8.8")


MARKER = svg(
    '<path d="M3 4h14l-7 11z" fill="#ffc83d" stroke="#fff" stroke-width="2.4" stroke-linejoin="round"/>',
    "0 0 20 18",
)
RESTING_FILL = "#42546a"
# Marks a figure that may not be taken. It is 20 wide, about the origin.
RESTING_SHAPES = (
    f'<circle r="9" fill="{RESTING_FILL}" stroke="#fff" stroke-width="1.6"/>'
    '<path d="M-5.2-1.4h5l-5 6h5M1.6-4.8h3.4l-3.4 4h3.4" fill="none" stroke="#fff" stroke-width="1.5"'
    ' stroke-linecap="round" stroke-linejoin="round"/>'
)
RESTING = svg(RESTING_SHAPES, "-10 -10 20 20")
PLANK = svg(
    '<g transform="rotate(-24 16 12)"><rect x="1" y="7.5" width="30" height="9" rx="1.5" fill="#f6d092"'
    ' stroke="#8a5a2b" stroke-width="1.5"/>'
    '<path d="M9 10.5h12M13 13.5h13" stroke="#d9a660" stroke-width="1"/>'
    '<circle cx="5.5" cy="12" r="1.3" fill="#5c6673"/></g>',
    "0 0 32 24",
)
