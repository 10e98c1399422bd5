"""The cards that describe the stop or the island under the pointer."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.raft.kit import standard_kit
from stacker.solo.chapters import Chapter
from stacker.solo.menu import thumbnail
from stacker.solo.menu.run_widgets import GOLD
from stacker.solo.puzzles import STARS, all_puzzles

_WIDTH = 250


def draw_puzzle(c: Canvas, beside: Rect, within: Rect, index: int, stars: int) -> None:
    puzzle = all_puzzles()[index]
    words, picture = _draw_blank(c, beside, within, 230).inset(8).cut_bottom(58, 4)
    thumbnail.draw(c, picture, _start_svg(index), 12)
    title, row = words.inset(6, 0).cut_top(30)
    c.text(f"{index + 1} · {_(puzzle.title)}", title, 20, font="title")
    star_row, row = row.cut_left(72, 8)
    for star, slot in enumerate(star_row.inset(0, 3).columns(STARS, 3)):
        c.icon("star-fill", slot, GOLD if star < stars else theme.LINE)
    c.text(_("Par {turns}").format(turns=puzzle.par), row, 16, theme.MUTED, "bold", "right")


def draw_chapter(c: Canvas, beside: Rect, within: Rect, chapter: Chapter, stars: Sequence[int]) -> None:
    height = c.text_height(_(chapter.explanation), _WIDTH - 28, 16)
    title, room = _draw_blank(c, beside, within, height + 86).inset(14, 10).cut_top(30, 2)
    c.text(_(chapter.title), title, 20, theme.DEEP, "title")
    total, room = room.cut_bottom(26, 4)
    c.text(_(chapter.explanation), room, 16, valign="top", wrap=True)
    draw_total(c, total, stars)


def draw_total(c: Canvas, rect: Rect, stars: Sequence[int]) -> None:
    """Draws how many stars these puzzles have earned."""
    icon, words = rect.cut_left(22, 8)
    c.icon("star-fill", icon, GOLD)
    c.text(
        _("{stars} of {total}").format(stars=sum(stars), total=STARS * len(stars)), words, 19, font="title"
    )


def _draw_blank(c: Canvas, beside: Rect, within: Rect, height: float) -> Rect:
    """Draws an empty card on the side of `beside` that has room, and returns it."""
    x = beside.right + 10 if beside.right + _WIDTH + 18 < within.right else beside.x - 10 - _WIDTH
    y = min(max(beside.cy - height / 2, within.y + 8), within.bottom - 8 - height)
    card = Rect(x, y, _WIDTH, height)
    c.box(card, theme.PAPER, 18, shadow=14)
    return card


@cache
def _start_svg(index: int) -> str:
    puzzle = all_puzzles()[index]
    poses, goal = puzzle.poses_and_goal()
    return thumbnail.svg(poses, standard_kit(puzzle.base), goal)
