"""A match at a window: slow moves and bots run in the worker, and every move is saved."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from boardgames.core.autoplay import PlanQueue
from boardgames.core.autosave import Autosave
from boardgames.core.errors import IllegalMove
from boardgames.core.game import Move, Outcome, State, View
from boardgames.core.i18n import _
from boardgames.core.match import Match, PlayedMove
from boardgames.core.worker import Finished, Progressed, Worker, WorkerLost

__all__ = ["AnyLiveMatch", "LiveMatch", "MatchEvent", "MoveApplied", "Planned", "Problem", "Progressed"]

HINT_LEVEL = "hard"


@dataclass(frozen=True)
class MoveApplied:
    """A move that is now applied and saved. `before` and `after` are states: show them through a view."""

    step: PlayedMove[Any, Any]
    before: Any
    after: Any


@dataclass(frozen=True)
class Planned:
    """What a bot means to play, or a hint. Submit `moves[0]`; `think` then gives the rest at once."""

    moves: tuple[Any, ...]
    hint: bool = False


@dataclass(frozen=True)
class Problem:
    """Something the player should know. The game goes on."""

    message: str


MatchEvent: TypeAlias = Progressed | MoveApplied | Planned | Problem


class LiveMatch(Generic[State, Move, Outcome, View]):
    """The scene sets the pace: nothing is played here until it is submitted."""

    def __init__(
        self, match: Match[State, Move, Outcome, View], *, saves: bool = True, inline: bool = False
    ) -> None:
        """`inline` does the slow work inside `poll`, with no second process. Raises InUse."""
        self.match = match
        self._autosave = Autosave(match) if saves else None
        self._worker = Worker(match.game.warm_up, inline=inline)
        self._plans = PlanQueue(match)
        self._events: list[MatchEvent] = []
        self._in_hand: Move | None = None

    @property
    def resolving(self) -> bool:
        return self._in_hand is not None

    @property
    def thinking(self) -> bool:
        return self._worker.busy and not self.resolving

    @property
    def busy(self) -> bool:
        """Whether `poll` has, or will have, something to tell."""
        return self._worker.busy or bool(self._events)

    @property
    def worker_pid(self) -> int | None:
        return self._worker.pid

    def submit(self, move: Move | str) -> None:
        """Plays a move; `poll` then tells of it. Raises a Refusal, which costs nothing."""
        self._refuse_while_resolving()
        match = self.match
        move = match.check(move)
        self._stop_thinking()
        if match.game.is_slow(match.state, move):
            self._in_hand = move
            self._worker.start(match.game.resolve, match.state, move, match.chance(), reports=True)
        else:
            self._finish(move, match.game.resolve(match.state, move, match.chance()))

    def think(self, level: str | None = None) -> None:
        """Asks for the plan of the bot that is to move. For a person it is a hint: the game is assisted."""
        player = self.match.mover
        if player is None or self._worker.busy or any(isinstance(event, Planned) for event in self._events):
            return
        if player.bot is None and not self.match.header.assisted:
            self.match.amend(assisted=True)
            self.save()
        if moves := self._plans.remaining():
            self._events.append(Planned(moves, hint=player.bot is None))
        else:
            self._worker.start(self.match.game.plan, *self._plans.question(level or player.bot or HINT_LEVEL))

    def poll(self) -> list[MatchEvent]:
        """Call once a frame."""
        for news in self._worker.poll():
            if isinstance(news, WorkerLost):
                message = _("The background process keeps stopping. The game goes on, with short pauses.")
                self._events.append(Problem(message))
            elif not isinstance(news, Finished):
                self._events.append(news)
            elif self._in_hand is not None:
                move, self._in_hand = self._in_hand, None
                self._finish(move, news.result)
            else:
                self._plans.adopt(news.result)
                mover = self.match.mover
                self._events.append(Planned(tuple(news.result), hint=mover is not None and mover.bot is None))
        events, self._events = self._events, []
        return events

    @property
    def can_undo(self) -> bool:
        return not self.resolving and self._undo_count() > 0

    def undo(self) -> None:
        """Takes back a person's last move; in practice, the bots' moves since then too."""
        self._refuse_while_resolving()
        count = self._undo_count()
        if count == 0 and self.match.can_undo:
            raise IllegalMove(_("There is nothing to undo."))
        # With nothing allowed, the match itself says why.
        for _step in range(max(count, 1)):
            self.match.undo()
        self._stop_thinking()
        self._plans.adopt(())
        self.save()

    def save(self) -> None:
        if self._autosave:
            self._events += map(Problem, self._autosave.save())

    @property
    def save_fault(self) -> str:
        """Why the record on disk lags behind the match; empty if it does not."""
        return self._autosave.fault if self._autosave else ""

    def close(self) -> None:
        """Loses at most the move in hand."""
        self._in_hand = None
        self._worker.close()
        if self._autosave:
            self._autosave.close()

    def _undo_count(self) -> int:
        match = self.match
        if not match.can_undo:
            return 0
        for count, step in enumerate(reversed(match.history), 1):
            if match.players[step.seat].bot is None:
                return count
            if not match.header.practice:
                break
        return 0

    def _refuse_while_resolving(self) -> None:
        if self.resolving:
            raise IllegalMove(_("Wait until everything has come to rest."))

    def _stop_thinking(self) -> None:
        self._worker.cancel()
        self._events = [event for event in self._events if not isinstance(event, Planned)]

    def _finish(self, move: Move, outcome: Outcome) -> None:
        before = self.match.state
        step = self.match.finish(move, outcome)
        self._plans.played(step.text)
        self._events.append(MoveApplied(step, before, self.match.state))
        self.save()


AnyLiveMatch: TypeAlias = LiveMatch[Any, Any, Any, Any]
