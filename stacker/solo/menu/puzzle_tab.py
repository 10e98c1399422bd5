"""All the puzzles, the easiest first, each with its raft and its stars. None is locked."""

from __future__ import annotations

import math
from functools import cache, partial

from boardgames.core.i18n import _
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.solo.menu import thumbnail
from stacker.solo.menu.tab import GOLD, Tab
from stacker.solo.puzzles import Puzzle, all_puzzles

_ROWS = 3
_STARS = 3


class PuzzleTab(Tab):
    def draw(self, c: Canvas, room: Rect) -> None:
        puzzles = all_puzzles()
        stars = [puzzle.best_stars(self.page.scores).earned for puzzle in puzzles]
        foot, room = room.cut_bottom(34, 10)
        columns = math.ceil(len(puzzles) / _ROWS)
        places = [place for row in room.rows(_ROWS, 12) for place in row.columns(columns, 12)]
        due = stars.index(0) if 0 in stars else None
        for index, (puzzle, place) in enumerate(zip(puzzles, places, strict=False)):
            self._draw_tile(c, place, index, puzzle, stars[index], index == due)
        c.box(foot, theme.alpha(theme.INK, 0.72), 12)
        mark, words = foot.inset(14, 0).cut_left(20, 8)
        c.icon("star-fill", mark, theme.SUN)
        total, words = words.cut_left(120)
        count = _("{stars} of {total}").format(stars=sum(stars), total=_STARS * len(puzzles))
        c.text(count, total, 19, theme.WHITE, "title")
        how = _("One star for solving it, one for no undo and no hint, one for keeping to par.")
        c.text(how, words, 16, theme.WHITE, "bold", "right")

    def _draw_tile(self, c: Canvas, rect: Rect, index: int, puzzle: Puzzle, stars: int, due: bool) -> None:
        start = partial(self._start, puzzle)
        spot = c.hotspot(rect, _(puzzle.title), start, id=puzzle.id, default=due, radius=18)
        spot.value = stars
        rect = rect.moved(0, c.glide(puzzle.id, -4.0 if spot.hover and not spot.pressed else 0.0, 0.12))
        fill = theme.SUN if due else theme.mix(theme.PAPER, theme.SUN, 0.22 * spot.hover)
        c.box(rect, fill, 18, shadow=8)
        words, picture = rect.inset(6).cut_bottom(48, 2)
        thumbnail.draw(c, picture, _picture(index), 13)
        badge = picture.inset(5).place(26, 26, 0, 0)
        c.circle(*badge.centre, 13, theme.INK)
        c.text(str(index + 1), badge, 15, theme.WHITE, "title", "centre")
        title, row = words.cut_top(26)
        c.text(_(puzzle.title), title.inset(2, 0), 17, font="title", align="centre")
        for order, place in enumerate(row.place(66, 20).columns(_STARS, 3)):
            c.icon("star-fill", place, GOLD if order < stars else theme.alpha(theme.INK, 0.14))

    def _start(self, puzzle: Puzzle) -> None:
        self.play(puzzle.start(self.page.player))


@cache
def _picture(index: int) -> str:
    poses, goal = all_puzzles()[index].scene()
    return thumbnail.picture(poses, goal.buoys)
