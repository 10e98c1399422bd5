"""Shows the badge of a save over the live game, while the player already aims again."""

from __future__ import annotations

from collections.abc import Callable

from boardgames.ui.canvas import Canvas
from stacker.raft.pose import Vec2, Vec3
from stacker.turn import events
from stacker.turn.match_types import AppliedMove
from stacker.view.hand_motion import is_save
from stacker.view.hud import hand_ring


class SaveBadge:
    def __init__(self) -> None:
        self._save: AppliedMove | None = None
        self._seconds = 0.0

    def react(self, event: events.TurnEvent) -> None:
        match event:
            case events.MoveShown(applied) if is_save(
                applied.step.move, applied.step.outcome, applied.before.kit
            ):
                self._save, self._seconds = applied, 0.0
            case events.MoveSubmitted(has_physics=True) | events.Undone():
                self._save = None

    def advance(self, dt: float) -> bool:
        """Returns whether the picture changed."""
        shown = self._save is not None
        self._seconds += dt
        if self._seconds >= hand_ring.SAVE_SECONDS:
            self._save = None
        return shown

    def draw(self, c: Canvas, project: Callable[[Vec3], Vec2]) -> None:
        if self._save and (outcome := self._save.step.outcome):
            before = self._save.before
            hand_ring.draw_save(
                c, hand_ring.place_above(before.kit, before.poses, outcome, project), self._seconds
            )
