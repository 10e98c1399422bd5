"""Rows of picture tiles with which the base, the figure rule and the challenge are chosen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from boardgames.core.game import Options
from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.variants import DESCRIPTIONS, FIGURE_RULES
from stacker.view import variant_pictures

_GAP = 4
_RESTING_FILL = theme.mix(variant_pictures.WATER, theme.PAPER, 0.72)


def draw(c: Canvas, rect: Rect, options: Options, players: int, choose: Callable[[str, str], object]) -> None:
    """Set-up's chooser. `choose` is given an option's name and its new value."""
    bases, below = rect.rows(2, _GAP + 1)
    figures, beside = below.cut_left((below.w + _GAP) / 2 - _GAP, 3 * _GAP)
    rows = {"base": bases, "figures": figures} | ({"challenge": beside} if players == 1 else {})
    for option, row in rows.items():
        draw_choices(c, row, option, str(options[option]), partial(choose, option))
    if players > 1:
        c.text(_(FIGURE_RULES[str(options["figures"])].explanation), beside, 15, theme.MUTED, wrap=True)


def draw_choices(
    c: Canvas, rect: Rect, option: str, value: str, choose: Callable[[str], object], rows: int = 1
) -> None:
    """One tile for each value of `option`. Tiles look best between 56 by 58 and 130 by 120 units."""
    choices = DESCRIPTIONS[option]
    tiles = [tile for row in rect.rows(rows, _GAP) for tile in row.columns(len(choices) // rows, _GAP)]
    for (choice, description), tile in zip(choices.items(), tiles, strict=True):
        label, explanation = map(_, description)
        spot = c.hotspot(
            tile, label, partial(choose, choice), id=(option, choice), tooltip=explanation, radius=10
        )
        spot.value = chosen = choice == value
        fill = (
            variant_pictures.WATER
            if chosen
            else theme.mix(_RESTING_FILL, variant_pictures.WATER, 0.4 * spot.hover)
        )
        size = min(max(tile.h / 4.4, 13), 17)
        words, picture = tile.cut_bottom(size + 4)
        c.box(tile, theme.DEEP if chosen else fill, 10)
        if chosen:
            c.box(picture.inset(2, 1).moved(0, 1), fill, 8)
        c.art(variant_pictures.picture(option, choice), picture.inset(3, 2).moved(0, 1))
        c.text(label, words.inset(2, 0), size, theme.WHITE if chosen else theme.INK, "bold", "centre")
