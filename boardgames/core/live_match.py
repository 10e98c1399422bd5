"""A match that is played in real time: slow moves and bots run in a worker, and every move is saved.

It needs no window. Call `submit` or `think`, and then `poll` until the answer comes as an event.
"""

from __future__ import annotations

import time
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeAlias

from boardgames.core import own_games
from boardgames.core.autoplay import PlanQueue
from boardgames.core.autosave import Autosave
from boardgames.core.bots import HINT_BOT
from boardgames.core.errors import IllegalMove
from boardgames.core.game import Game, Move, Outcome, Progress, State, View
from boardgames.core.i18n import _
from boardgames.core.match import Match, PlayedMove
from boardgames.core.worker import Progressed, Worker, WorkerLost

__all__ = ["LiveMatch", "MatchEvent", "MoveApplied", "MoveRefused", "Planned", "Problem", "Progressed"]

_CLOSING_WAIT_SECONDS = 0.5


@dataclass(frozen=True)
class MoveApplied(Generic[State, Move, Outcome]):
    """A move was applied and saved. The states hold every seat's secrets, so show them through a view."""

    step: PlayedMove[Move, Outcome]
    before: State
    after: State


@dataclass(frozen=True)
class MoveRefused(Generic[Move]):
    """A submitted move failed its slow check in the worker. The match is unchanged."""

    move: Move
    reason: str


@dataclass(frozen=True)
class Planned(Generic[Move]):
    """A bot's plan, or a hint. Submit `moves[0]`; `think` then gives the rest at once."""

    moves: tuple[Move, ...]
    hint: bool = False


@dataclass(frozen=True)
class Problem:
    """A warning for the players, such as a failed save. The game goes on."""

    message: str


MatchEvent: TypeAlias = (
    MoveApplied[State, Move, Outcome] | MoveRefused[Move] | Planned[Move] | Progressed | Problem
)


class LiveMatch(Generic[State, Move, Outcome, View]):
    """The caller sets the pace: no move is played until it is submitted, not even a bot's."""

    def __init__(
        self, match: Match[State, Move, Outcome, View], *, saves: bool = True, worker: Worker | None = None
    ) -> None:
        """Takes over `worker`, or starts one. Raises InUse if another program is playing the record."""
        self.match = match
        self._autosave = Autosave(match) if saves else None
        self._worker = worker or Worker(match.game.warm_up)
        self._plans = PlanQueue(match)
        self._events: list[MatchEvent[State, Move, Outcome]] = []
        self._pending_move: Move | None = None
        # Whether the pending move was begun and has yet to be concluded.
        self._is_open = False

    def replace_worker(self, worker: Worker) -> None:
        """Closes the present worker, which must be idle, and takes over `worker`."""
        assert not self._worker.busy
        self._worker.close()
        self._worker = worker

    @property
    def resolving(self) -> bool:
        """Whether the worker is checking or resolving a submitted move."""
        return self._pending_move is not None

    @property
    def thinking(self) -> bool:
        """Whether the worker is making a plan."""
        return self._worker.busy and not self.resolving

    @property
    def busy(self) -> bool:
        """Whether `poll` has an event, or will have one."""
        return self._worker.busy or bool(self._events)

    @property
    def worker_pid(self) -> int | None:
        return self._worker.pid

    def submit(self, move: Move | str) -> None:
        """Starts to play a move, or raises a Refusal and changes nothing.

        `poll` then gives `MoveApplied`, or `MoveRefused` if the move is slow to check and proves illegal.
        """
        self._refuse_while_resolving()
        match = self.match
        game, state = match.game, match.state
        move = match.check_quickly(move)
        self._stop_thinking()
        if game.is_slow_to_check(state, move):
            self._commit(move)
            self._worker.start(_check_and_resolve, game, state, move, match.chance(), reports=True)
        elif game.is_slow_to_resolve(state, move):
            self._commit(move)
            self._worker.start(game.resolve, state, move, match.chance(), reports=True)
        else:
            self._apply(move, game.resolve(state, move, match.chance()))

    def begin(self, move: Move) -> None:
        """Starts a slow move that the player is still making, or raises a Refusal and changes nothing.

        `move` is its longest form. Call `steer` as time passes, and then `conclude`. If the program ends
        before that, the move counts in this form, which begins with all that the player has seen.
        """
        self._refuse_while_resolving()
        match = self.match
        move = match.check_quickly(move)
        self._stop_thinking()
        self._commit(move, is_open=True)
        self._worker.start(
            match.game.resolve_live, match.state, match.chance(), move, reports=True, listens=True
        )

    def steer(self, frame: int) -> None:
        """Lets the worker compute the begun move up to this frame."""
        self._worker.tell(frame)

    def conclude(self, move: Move) -> None:
        """Ends the begun move as `move`, or raises a Refusal and leaves it open."""
        move = self.match.check_quickly(move)
        self._commit(move)
        self._worker.tell(move)

    def prepare(self) -> None:
        """Lets the worker, if it is idle, work ahead for the next move."""
        self._worker.run_when_idle(self.match.game.prepare, self.match.state)

    def think(self, bot_id: str | None = None) -> None:
        """Asks for a plan for the seat to move, from its own bot or from `bot_id`. `poll` gives `Planned`.

        For a person the plan is a hint, which marks the match as assisted.
        """
        player = self.match.mover
        if player is None or self._worker.busy or any(isinstance(event, Planned) for event in self._events):
            return
        if player.bot is None and not self.match.header.assisted:
            self.match.update_header(assisted=True)
            self.save()
        if moves := self._plans.remaining():
            self._events.append(Planned(moves, hint=player.bot is None))
        else:
            plan = self.match.game.plan if player.bot else self.match.game.hint
            self._worker.start(plan, *self._plans.plan_arguments(bot_id or player.bot or HINT_BOT))

    def poll(self) -> list[MatchEvent[State, Move, Outcome]]:
        """Returns the events since the last call, oldest first. Call it once a frame."""
        if self._autosave and self._autosave.postponed:
            self._events += map(Problem, self._autosave.save_without_waiting())
        for event in self._worker.poll():
            if isinstance(event, WorkerLost):
                message = _("The background process keeps stopping. The game goes on, with short pauses.")
                self._events.append(Problem(message))
            elif isinstance(event, Progressed):
                self._events.append(event)
            elif self._pending_move is not None:
                move, self._pending_move = self._pending_move, None
                if isinstance(event.result, MoveRefused):
                    self._plans.set_plan(())
                    self._events.append(event.result)
                    self._save_as_resolved()
                else:
                    self._apply(move, event.result)
            else:
                self._plans.set_plan(event.result)
                mover = self.match.mover
                is_hint = mover is not None and mover.bot is None
                self._events.append(Planned(tuple(event.result), is_hint))
        events, self._events = self._events, []
        return events

    @property
    def can_undo(self) -> bool:
        return not self.resolving and self._moves_to_undo() > 0

    def undo(self) -> None:
        """Takes back a person's last move, and in practice the bots' moves since. Raises IllegalMove."""
        self._refuse_while_resolving()
        count = self._moves_to_undo()
        if count == 0 and self.match.can_undo:
            raise IllegalMove(_("There is nothing to undo."))
        # If no move may be taken back, `Match.undo` raises the reason.
        for _move in range(max(count, 1)):
            self.match.undo()
        self._stop_thinking()
        self._plans.set_plan(())
        self.save()

    def save(self) -> None:
        """Writes the record. A failure comes as a `Problem` event."""
        if self._autosave:
            self._events += map(Problem, self._autosave.save())

    @property
    def save_error(self) -> str:
        """Why the last save failed; empty if it worked."""
        return self._autosave.error_text if self._autosave else ""

    @property
    def needs_saving(self) -> bool:
        """Whether the record on disk may be behind the match."""
        return self._autosave is not None and self._autosave.needs_saving

    def close(self) -> None:
        """Stops the worker and unlocks the record.

        A move that is being resolved gets a moment to finish. Otherwise it stays committed in the record.
        """
        try:
            if self._autosave and not self._is_open:
                deadline = time.monotonic() + _CLOSING_WAIT_SECONDS
                while self.resolving and self._worker.busy and time.monotonic() < deadline:
                    self.poll()
                    time.sleep(0.002)
        finally:
            self._pending_move = None
            self._worker.close()
            if self._autosave:
                self._autosave.close()

    def _moves_to_undo(self) -> int:
        match = self.match
        if not match.can_undo:
            return 0
        for count, played in enumerate(reversed(match.history), 1):
            if match.players[played.seat].bot is None:
                return count
            if not match.header.practice:
                break
        return 0

    def _refuse_while_resolving(self) -> None:
        if self.resolving:
            raise IllegalMove(_("Wait until everything has come to rest."))

    def _commit(self, move: Move, is_open: bool = False) -> None:
        """Makes the move final by saving it, before the worker hears of it."""
        self._pending_move, self._is_open = move, is_open
        if self._autosave:
            self._autosave.committed = self.match.game.format(move)
            self._events += map(Problem, self._autosave.save_without_waiting())

    def _save_as_resolved(self) -> None:
        if self._autosave:
            self._autosave.committed = ""
        self.save()

    def _stop_thinking(self) -> None:
        self._worker.cancel()
        self._events = [event for event in self._events if not isinstance(event, Planned)]

    def _apply(self, move: Move, outcome: Outcome) -> None:
        before = self.match.state
        played = self.match.finish(move, outcome)
        if self.match.header.imported and self.match.status.over:
            self.match.update_header(tags=own_games.tags_once_finished(self.match.header))
        self._plans.played(played.text)
        self._events.append(MoveApplied(played, before, self.match.state))
        self._save_as_resolved()


def _check_and_resolve(
    game: Game[State, Move, Outcome, View], state: State, move: Move, chance: Random, progress: Progress
) -> Outcome | MoveRefused[Move]:
    """The worker's job for a move that is slow to check."""
    try:
        game.check(state, move)
    except IllegalMove as refusal:
        return MoveRefused(move, str(refusal))
    return game.resolve(state, move, chance, progress)
