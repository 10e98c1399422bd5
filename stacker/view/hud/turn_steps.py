"""The strip under the prompt that shows how far the turn has come: figure, plank, chest."""

from __future__ import annotations

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.state import Phase, State
from stacker.view import piece_icons
from stacker.view.overlay_buttons import GLASS

_STEP = {Phase.FIGURE: 0, Phase.PLANK: 1, Phase.LAY: 1, Phase.STAND: 1, Phase.CHEST: 2}
_WIDTH, _HEIGHT = 124, 38


def draw(c: Canvas, middle: float, top: float, state: State) -> Rect:
    """Returns the strip's place."""
    rect = Rect(middle - 1.5 * _WIDTH, top, 3 * _WIDTH, _HEIGHT)
    step, supply = _STEP[state.phase], state.supply[state.seat]
    figure = 1 if state.figure is None else state.kit.figure_index(state.figure)
    pictures = (
        piece_icons.figure(figure),
        piece_icons.PLANK,
        piece_icons.chest(state.kit.colour(supply[0]) if supply else 0, state.players, c.styles),
    )
    c.box(rect, GLASS, _HEIGHT / 2)
    c.box(
        Rect(rect.x + _WIDTH * c.glide("step", float(step), 0.18), top, _WIDTH, _HEIGHT).inset(3),
        theme.SUN,
        16,
    )

    def paint(c: Canvas) -> None:
        names = _("Figure"), _("Plank"), _("Chest")
        for index, cell in enumerate(rect.columns(3, 0)):
            c.art(pictures[index], Rect.around(cell.x + 28, cell.cy, 30 if index < 2 else 24, 28))
            colour = theme.INK if index == step else theme.WHITE
            c.text(names[index], Rect(cell.x + 48, cell.y, 58, cell.h), 16, colour, "bold")
            if index < step:
                c.icon("check", Rect(cell.right - 20, cell.cy - 7, 14, 14), theme.SUN)

    c.cached(("steps", step, pictures), paint)
    return rect
