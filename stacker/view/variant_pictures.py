"""A small picture for each value of the options `base`, `figures` and `challenge`."""

from __future__ import annotations

from functools import cache

from PIL import Image

from boardgames.core.assets import asset_path
from stacker.raft.variants import Challenge, FigureRule
from stacker.view import piece_icons
from stacker.view.side_views import at, chest, figure, plank

# The colour that the pictures are meant to lie on. They have no background of their own.
WATER = "#62d0d8"


@cache
def picture(option: str, value: str) -> str | Image.Image:
    """What `Canvas.art` takes. tools/build_bases.py paints those of the bases."""
    if option == "base":
        with Image.open(asset_path("raft-art", "bases", f"{value}.png")) as file:
            return file.convert("RGBA")
    shapes = _figure_rule(FigureRule(value)) if option == "figures" else _challenge(Challenge(value))
    return piece_icons.svg(shapes, "-35 -36 70 44")


def _figure_rule(rule: FigureRule) -> str:
    """Three figures on a plank, of which those that may not be taken sleep."""
    resting = {FigureRule.ANY: (), FigureRule.FRESH: (2,), FigureRule.ROTA: (1, 2)}[rule]
    shapes = plank(0, 6, length=64)
    for index, x, height in ((1, -21, 26), (2, -2, 32), (4, 20, 36)):
        if index in resting:
            shapes += f'<g opacity=".4">{figure(index, x, 3)}</g>' + at(
                x, 6 - height, piece_icons.RESTING_SHAPES
            )
        else:
            shapes += figure(index, x, 3)
    return shapes


def _challenge(challenge: Challenge) -> str:
    if challenge is Challenge.STACK:
        rows = ((3, (-21, -7, 7, 21)), (-9, (-14, 0, 14)), (-21, (-7, 7)))
        return _base(-26, 3, 52) + "".join(
            plank(0, y, 0, "".join(chest(place, x) for place, x in enumerate(xs)), 16 * len(xs))
            for y, xs in rows
        )
    stroke = 'fill="none" stroke="#1d3149" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"'
    arrow = f'<path d="M-6-22H24m-5-5l5 5l-5 5" {stroke}/>'
    return _base(-34, 1, 26) + plank(0, 1, 0, figure(2, -22) + chest(0, 26), 66) + arrow


def _base(x: float, y: float, width: float) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{8 - y}" rx="1.5" fill="#b9783f"/>'
