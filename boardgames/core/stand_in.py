"""The stand-in, which finishes a person's turn with ordinary moves when their time has run out."""

from __future__ import annotations

from typing import Generic

from boardgames.core.autoplay import PlanQueue
from boardgames.core.game import Move, Outcome, State, View
from boardgames.core.match import Match

# Sensible, but no better than a person, so that waiting gains nothing. It is quick enough for one frame.
_BOT = "easy"


class StandIn(Generic[State, Move, Outcome, View]):
    def __init__(self, match: Match[State, Move, Outcome, View]) -> None:
        self._match, self._plans = match, PlanQueue(match)
        # The length of the history for which the plan was made or last followed.
        self._planned_at = -1

    def next_move(self) -> Move:
        """The move to play now. It follows one plan for as long as nobody else moves or undoes."""
        match, plans = self._match, self._plans
        follows = bool(match.history) and len(match.history) == self._planned_at + 1
        if follows:
            plans.played(match.history[-1].text)
        moves = plans.remaining() if follows else ()
        if not moves:
            moves = tuple(match.game.plan(*plans.plan_arguments(_BOT)))
            plans.set_plan(moves)
        self._planned_at = len(match.history)
        return moves[0]
