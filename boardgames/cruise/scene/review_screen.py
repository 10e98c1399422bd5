"""Steps through a record of Cruise."""

from __future__ import annotations

from collections.abc import Mapping

from boardgames.core.json_fields import Json
from boardgames.cruise.game import Shuffles
from boardgames.cruise.moves import Move
from boardgames.cruise.scene import layout, texts
from boardgames.cruise.scene.analyst import CruiseAnalyst
from boardgames.cruise.scene.board_drawing import SKY, draw_board
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.moving_pieces import MovingPieces
from boardgames.cruise.scene.snapshot import snapshot_of
from boardgames.cruise.state import State, View
from boardgames.ui import widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.review_screen import ReviewScreen

_SCALE = 0.91


class CruiseReview(ReviewScreen[State, Move, Shuffles, View]):
    """Hands and drawn cards lie open only once the game is over."""

    background = SKY
    analyst = CruiseAnalyst()
    _chosen: int | None = None

    def on_seek(self, earlier: int) -> None:
        self._chosen = None

    def _show_ship(self, seat: int) -> None:
        self._chosen = seat

    def draw(self, c: Canvas) -> None:
        match, state = self.match, self.match.states[self.index]
        seat = next(
            seat for seat in (self._chosen, state.board.seat, *match.status.winners, 0) if seat is not None
        )
        view = state.view(seat if match.status.over else None)
        snapshot = snapshot_of(match, self.index, view, seat, seat, texts.log_lines(match, self.index))
        bar, area = c.rect.place(layout.AREA.w * _SCALE, layout.AREA.h).cut_bottom(
            layout.AREA.h * (1 - _SCALE)
        )
        with c.at(area.x, area.y, _SCALE):
            draw_board(
                DrawContext(c, area, snapshot, c.remember(MovingPieces, MovingPieces)), self._show_ship
            )
            prompt = layout.PROMPT._replace(w=layout.SIDE.right - layout.PROMPT.x)
            widgets.prompt_bar(c, prompt, texts.onlookers_prompt(view.board, snapshot.names), view.board.seat)
        self.review_bar(c, bar.inset(9, 3).moved(0, -2))

    def facts(self) -> Mapping[str, Json]:
        status = self.match.game.status(self.match.states[self.index])
        return {"index": self.index, "round": status.round, "scores": list(status.scores)}
