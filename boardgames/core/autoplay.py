"""Follows a bot's plan move by move, and plays bots' games with no window."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Generic

from boardgames.core.game import Move, Outcome, State, View
from boardgames.core.match import Match, PlayedMove


class PlanQueue(Generic[State, Move, Outcome, View]):
    """The unplayed moves of the last plan that a bot made."""

    def __init__(self, match: Match[State, Move, Outcome, View]) -> None:
        self._match = match
        self._moves: tuple[Move, ...] = ()
        self._seat: int | None = None

    def plan_arguments(self, bot_id: str) -> tuple[str, View, Random]:
        """Returns the arguments for `Game.plan`: the bot's id, the seat's view and a random generator."""
        # Seeded with drawn bits, so that the bot cannot work out the game's seed.
        chance = Random(self._match.chance("bot").getrandbits(64))
        return bot_id, self._match.view(self._match.status.seat), chance

    def set_plan(self, moves: Sequence[Move]) -> None:
        """Replaces the queue with a new plan for the seat to move."""
        self._moves, self._seat = tuple(moves), self._match.status.seat

    def played(self, text: str) -> None:
        """Notes a played move. The plan is dropped if it had another move, or if the seat changed."""
        followed = bool(self._moves) and self._match.game.format(self._moves[0]) == text
        same_seat = self._match.status.seat == self._seat
        self._moves = self._moves[1:] if followed and same_seat else ()

    def remaining(self) -> tuple[Move, ...]:
        """The unplayed moves; empty if the next is illegal or slow to check, which calls for a new plan."""
        match = self._match
        if not self._moves or not match.allows(self._moves[0]):
            return ()
        return () if match.game.is_slow_to_check(match.state, self._moves[0]) else self._moves


def play_out(match: Match[State, Move, Outcome, View]) -> Iterator[PlayedMove[Move, Outcome]]:
    """Lets the bots play until the game is over or a person is to move, and yields each move."""
    plans = PlanQueue(match)
    while (player := match.mover) and player.bot:
        moves: Sequence[Move] = plans.remaining()
        if not moves:
            moves = match.game.plan(*plans.plan_arguments(player.bot))
            plans.set_plan(moves)
        played = match.play(moves[0])
        plans.played(played.text)
        yield played
