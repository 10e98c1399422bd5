"""The seesaw as a flat picture: a plank on an edge, with the pieces that pressed on each side."""

from __future__ import annotations

from collections import defaultdict

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.replay.screens.explanation import Explanation
from stacker.replay.seesaw import Seesaw, Weight
from stacker.view import piece_icons

HEAVY, LIGHT, EDGE = "#e0472b", "#2478d4", theme.SUN
FULCRUM = piece_icons.svg(
    f'<path d="M15 2L28 24H2z" fill="{EDGE}" stroke="{theme.INK}" stroke-width="2" stroke-linejoin="round"/>',
    "0 0 30 26",
)
_SKY, _WOOD, _WOOD_LINE = "#dff4f8", "#f6d092", "#8a5a2b"
_BASE = "#a9713d"
_TILT = 9.5
# In units for each mm.
_LARGEST_SCALE = 5.0
_BEYOND_MM = 25.0
_THICKNESS = 8.0
# Pieces stand in columns of this width, and a figure has a column to itself.
_COLUMN = 33.0
_FIGURE_SCALE, _CHEST_SIZE, _PLANK_HEIGHT = 2.1, (30.0, 24.0), 6.5
# A column that would be higher is pushed together.
_HIGHEST_COLUMN = 82.0


def draw(c: Canvas, rect: Rect, explanation: Explanation, to_the_right: bool) -> None:
    """`to_the_right` says on which side things fell in the scene."""
    c.box(rect, _SKY, 14)
    c.box(rect.cut_bottom(26)[0], theme.mix(_SKY, theme.SEA, 0.45), 13)
    side = 1 if to_the_right else -1
    if explanation.seesaw:
        _draw_seesaw(c, rect, explanation, explanation.seesaw, side)
    else:
        _draw_single_fall(c, rect, explanation, side)


def _draw_seesaw(c: Canvas, rect: Rect, explanation: Explanation, seesaw: Seesaw, side: int) -> None:
    weights = [weight for weight in explanation.weights if weight.piece != seesaw.plank]
    shown = [*weights, *filter(None, (seesaw.lifted,))]
    # A piece that acts through another plank can have an arm far beyond the end.
    arms = [
        min(max(weight.arm, seesaw.span[0] - _BEYOND_MM), seesaw.span[1] + _BEYOND_MM) for weight in shown
    ]
    light_mm, heavy_mm = -min(seesaw.span[0], *arms, -1.0), max(seesaw.span[1], *arms, 1.0)
    # The margin is for tall figures at the ends, which lean outwards.
    count = int((rect.w - 40) / _COLUMN)
    scale = min(count * _COLUMN / (light_mm + heavy_mm), _LARGEST_SCALE)
    light_count = min(max(round(light_mm * scale / _COLUMN), 2), count - 2)
    heavy_count = min(max(round(heavy_mm * scale / _COLUMN), 2), count - light_count)
    places = [(index + 0.5) * _COLUMN for index in range(-light_count, heavy_count)]
    columns = _in_columns(explanation, shown, scale, places)
    heavy_end = max([10.0, min(seesaw.span[1] * scale, places[-1]), *(at + _COLUMN / 2 for at in columns)])
    light_end = max([10.0, min(-seesaw.span[0] * scale, -places[0]), *(_COLUMN / 2 - at for at in columns)])
    x, y = rect.cx - side * (heavy_end - light_end) / 2, rect.bottom - 72
    c.box(Rect(x - 26, y + 31, 52, 33), _BASE, 4)
    c.art(FULCRUM, Rect(x - 20, y - 2, 40, 35))
    with c.at(x, y, angle=side * _TILT):
        for end, colour in ((side * heavy_end, HEAVY), (-side * light_end, LIGHT)):
            c.box(Rect(min(end, 0), -_THICKNESS, abs(end), _THICKNESS), colour, 2)
        for place, column in columns.items():
            _draw_column(c, explanation, column, side * place)
    down, up = max(heavy_end * 0.55, 48), max(light_end * 0.6, 44)
    c.arrow(x + side * down, y + 8 + down * 0.17, x + side * down, rect.bottom - 3, HEAVY, 6.5)
    c.arrow(x - side * up, y + 34 - up * 0.17, x - side * up, y + 8 - up * 0.17, LIGHT, 3.5)


def _in_columns(
    explanation: Explanation, weights: list[Weight], scale: float, all_places: list[float]
) -> dict[float, list[Weight]]:
    """Maps the middle of each column, measured from the edge, to its pieces from the bottom up."""
    kit = explanation.kit
    columns: dict[float, list[Weight]] = defaultdict(list)
    # Figures choose first and planks last, but planks lie at the bottom.
    for weight in sorted(weights, key=lambda each: (kit.is_plank(each.piece), kit.is_chest(each.piece))):
        places = [at for at in all_places if at * weight.arm > 0]
        if not kit.is_plank(weight.piece):
            free = [at for at in places if not any(kit.is_figure(w.piece) for w in columns.get(at, ()))]
            places = free or places
        columns[min(places, key=lambda at: abs(at - weight.arm * scale))].append(weight)
    return {
        place: sorted(
            column, key=lambda each: (not kit.is_plank(each.piece), each.piece == explanation.added_piece)
        )
        for place, column in columns.items()
    }


def _draw_column(c: Canvas, explanation: Explanation, column: list[Weight], x: float) -> None:
    sizes = [_size(explanation, weight.piece) for weight in column]
    below_top = sum(height for _width, height in sizes[:-1])
    squeeze = min(1.0, max(_HIGHEST_COLUMN - sizes[-1][1], 12) / below_top) if below_top else 1.0
    y = -_THICKNESS
    for weight, (width, height) in zip(column, sizes, strict=True):
        rect = Rect(x - width / 2, y - height, width, height)
        if weight.piece == explanation.timed_move.taken_figure:
            rect = rect.moved(0, -20)
            c.arrow(x, y - 3, x, rect.bottom + 1, theme.INK, 2.5)
            _draw_piece(c, explanation, weight.piece, rect, 0.4)
            _tag(c, _("Lifted"), x, rect.y + 4)
        else:
            _draw_piece(c, explanation, weight.piece, rect)
            if weight.piece == explanation.added_piece:
                _tag(c, _("New"), x, rect.y)
        y -= height * squeeze


def _size(explanation: Explanation, piece: int) -> tuple[float, float]:
    kit = explanation.kit
    if kit.is_figure(piece):
        width, _depth, height = kit.shape(piece).size
        return min(width * 1.2 * _FIGURE_SCALE, 60), min(height * _FIGURE_SCALE, _HIGHEST_COLUMN)
    return _CHEST_SIZE if kit.is_chest(piece) else (_COLUMN - 1, _PLANK_HEIGHT)


def _draw_piece(c: Canvas, explanation: Explanation, piece: int, rect: Rect, opacity: float = 1.0) -> None:
    kit = explanation.kit
    if kit.is_plank(piece):
        c.box(rect, _WOOD, 2, _WOOD_LINE, 1)
    elif kit.is_chest(piece):
        c.art(piece_icons.chest(kit.colour(piece), explanation.timed_move.before.players, c.styles), rect)
    else:
        c.art(piece_icons.figure(kit.figure_index(piece)), rect, opacity=opacity)


def _tag(c: Canvas, text: str, x: float, bottom: float) -> None:
    rect = Rect.around(x, bottom - 11, c.text_width(text, 13, "bold") + 12, 18)
    c.box(rect, theme.INK, 9)
    c.text(text, rect, 13, theme.WHITE, "bold", "centre")


def _draw_single_fall(c: Canvas, rect: Rect, explanation: Explanation, side: int) -> None:
    """One piece leaves a support that stays."""
    piece, x, y = explanation.first_piece, rect.cx + side * 30, rect.bottom - 70
    c.box(Rect(x - 90 * side - 40, y + _THICKNESS, 80, 54), _BASE, 4)
    c.box(Rect(min(x, x - 150 * side), y, 150, _THICKNESS), _WOOD, 2, _WOOD_LINE, 1)
    if explanation.kit.is_plank(piece):
        with c.at(x, y, angle=side * _TILT):
            c.box(Rect(-60 + side * 30, -_THICKNESS, 120, _THICKNESS), HEAVY, 2)
    else:
        width, height = (1.3 * length for length in _size(explanation, piece))
        with c.at(x, y, angle=side * 28):
            _draw_piece(c, explanation, piece, Rect(side * 5 - width / 2, -height, width, height))
    c.arrow(x + side * 62, y + 14, x + side * 84, rect.bottom - 8, HEAVY, 5)
