"""Steps through a record of Pool. A card is shown only from its reveal on."""

from __future__ import annotations

from boardgames.core.json_fields import Json
from boardgames.pool.analysis import PoolAnalyst
from boardgames.pool.moves import Move
from boardgames.pool.scene import board_drawing, texts
from boardgames.pool.scene.move_animation import MoveAnimation
from boardgames.pool.scene.snapshot import PoolMatch
from boardgames.pool.state import State, View
from boardgames.ui import widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.review_screen import ReviewScreen


class PoolReview(ReviewScreen[State, Move, int | None, View]):
    background = board_drawing.BACKGROUND
    analyst = PoolAnalyst()

    def __init__(self, match: PoolMatch) -> None:
        super().__init__(match)
        self._animation = MoveAnimation(match, self.index, self.animate)

    def on_seek(self, earlier: int) -> None:
        self.cancel_animations()
        # The side panel shows a reveal at once.
        is_towel = self.index == earlier + 1 and self.match.states[earlier].turn is not None
        self._animation.show(self.index, animated=is_towel)

    def tick(self, dt: float) -> None:
        self._animation.play_sounds()
        super().tick(dt / 2 if self.animating else dt)

    def draw(self, c: Canvas) -> None:
        layout, snapshot = board_drawing.Layout.of(c.rect), self._animation.snapshot
        board_drawing.draw_board(c, layout, snapshot, self._animation.log_lines())
        prompt = layout.prompt._replace(w=layout.corner.right - layout.prompt.x)
        widgets.prompt_bar(
            c, prompt, texts.onlookers_prompt(snapshot.state, snapshot.names), snapshot.state.seat
        )
        self.review_bar(c, layout.tray)

    def facts(self) -> dict[str, Json]:
        status = self.match.game.status(self._animation.snapshot.state)
        return {"moves": self.index, "round": status.round, "scores": list(status.scores)}
