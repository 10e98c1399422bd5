"""The puzzles' tab: a tile for each puzzle, with its start and its stars."""

from __future__ import annotations

import math
from functools import cache, partial

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.solo.menu import thumbnail
from stacker.solo.menu.run_widgets import GOLD
from stacker.solo.menu.tab import TabContext
from stacker.solo.puzzles import all_puzzles

_ROWS = 3
_STARS = 3


def draw(c: Canvas, area: Rect, context: TabContext) -> None:
    puzzles = all_puzzles()
    stars = [puzzle.best_stars(context.scores).earned for puzzle in puzzles]
    footer, area = area.cut_bottom(34, 10)
    columns = math.ceil(len(puzzles) / _ROWS)
    slots = [slot for row in area.rows(_ROWS, 12) for slot in row.columns(columns, 12)]
    first_unsolved = stars.index(0) if 0 in stars else None
    for index, slot in enumerate(slots[: len(puzzles)]):
        _draw_tile(c, slot, index, stars[index], index == first_unsolved, context)
    c.box(footer, theme.alpha(theme.INK, 0.72), 12)
    icon_area, text_area = footer.inset(14, 0).cut_left(20, 8)
    c.icon("star-fill", icon_area, theme.SUN)
    total, text_area = text_area.cut_left(120)
    count = _("{stars} of {total}").format(stars=sum(stars), total=_STARS * len(puzzles))
    c.text(count, total, 19, theme.WHITE, "title")
    legend = _("One star for solving it, one for no undo and no hint, one for keeping to par.")
    c.text(legend, text_area, 16, theme.WHITE, "bold", "right")


def _draw_tile(c: Canvas, rect: Rect, index: int, stars: int, is_next: bool, context: TabContext) -> None:
    puzzle = all_puzzles()[index]
    start = partial(context.start_run, puzzle.start)
    spot = c.hotspot(rect, _(puzzle.title), start, id=puzzle.id, default=is_next, radius=18)
    spot.value = stars
    rect = rect.moved(0, c.glide(puzzle.id, -4.0 if spot.hover and not spot.pressed else 0.0, 0.12))
    fill = theme.SUN if is_next else theme.mix(theme.PAPER, theme.SUN, 0.22 * spot.hover)
    c.box(rect, fill, 18, shadow=8)
    text_area, picture = rect.inset(6).cut_bottom(48, 2)
    thumbnail.draw(c, picture, _start_svg(index), 13)
    badge = picture.inset(5).place(26, 26, 0, 0)
    c.circle(*badge.centre, 13, theme.INK)
    c.text(str(index + 1), badge, 15, theme.WHITE, "title", "centre")
    title, row = text_area.cut_top(26)
    c.text(_(puzzle.title), title.inset(2, 0), 17, font="title", align="centre")
    for star, slot in enumerate(row.place(66, 20).columns(_STARS, 3)):
        c.icon("star-fill", slot, GOLD if star < stars else theme.alpha(theme.INK, 0.14))


@cache
def _start_svg(index: int) -> str:
    poses, goal = all_puzzles()[index].poses_and_goal()
    return thumbnail.svg(poses, goal.buoys)
