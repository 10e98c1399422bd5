"""The ladder's tab: the levels at the left, and the selected level's bests and history at the right."""

from __future__ import annotations

from functools import partial

from boardgames.core.i18n import _
from boardgames.core.scores import Scores
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect
from stacker.solo import ladder
from stacker.solo.ladder import LadderLevel
from stacker.solo.medals import medals_for
from stacker.solo.menu import run_details
from stacker.solo.menu.run_widgets import draw_choice_tile, draw_medals
from stacker.solo.menu.tab import TabContext


class LadderTab:
    def __init__(self) -> None:
        self.selected = ladder.CLASSIC

    def draw(self, c: Canvas, area: Rect, context: TabContext) -> None:
        left, right = area.cut_left(400, 20)
        for level, rect in zip(ladder.LEVELS, left.rows(len(ladder.LEVELS), 10), strict=True):
            self._draw_level(c, rect, level, context.scores)
        level = self.selected
        run_details.draw(c, right, _(level.title), _(level.text), level.options, context)

    def _draw_level(self, c: Canvas, rect: Rect, level: LadderLevel, scores: Scores) -> None:
        score, selected = run_details.best_score(level.options, scores), level is self.selected
        draw_choice_tile(c, rect, _(level.title), selected, partial(setattr, self, "selected", level))
        number, rest = rect.inset(16, 10).cut_left(40, 14)
        c.circle(*number.centre, 20, theme.INK if selected else theme.DEEP)
        c.text(str(ladder.LEVELS.index(level) + 1), number, 22, theme.WHITE, "title", "centre")
        score_area, rest = rest.cut_right(56, 6)
        text, ink = ("–", theme.MUTED) if score is None else (str(score), theme.INK)
        c.text(text, score_area, 38, ink, "title", "right")
        title, medals = rest.place(rest.w, 62).cut_top(32, 2)
        c.text(_(level.title), title, 26, font="title")
        draw_medals(c, medals, medals_for(level.options), score or 0)
