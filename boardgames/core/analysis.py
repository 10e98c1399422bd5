"""What a finished game can teach: the lead round by round, and the decisions that cost most."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias

from boardgames.core.bots import HINT_BOT
from boardgames.core.game import Game, Move, Progress, State
from boardgames.core.match import AnyMatch, Match

MOST_TURNING_POINTS = 3


@dataclass(frozen=True)
class Count:
    """One telling number for each seat. `label` is translated."""

    label: str
    by_seat: tuple[int, ...]


@dataclass(frozen=True)
class Decision(Generic[State, Move]):
    """The moves that one seat made in a row, from the state after `index` moves."""

    index: int
    seat: int
    state: State
    played: tuple[Move, ...]


@dataclass(frozen=True)
class TurningPoint(Generic[State, Move]):
    decision: Decision[State, Move]
    advised: tuple[Move, ...]
    loss: float


class Analyst(ABC, Generic[State, Move]):
    """What one game contributes to its analysis. It is sent to a worker, so it must be picklable."""

    # A decision that lost less than this is no turning point.
    least_loss = 0.0

    @abstractmethod
    def graph_title(self, state: State) -> str:
        """Says what `standing` counts."""

    @abstractmethod
    def standing(self, state: State) -> Sequence[int]:
        """Each seat's value in the graph, for a state in which a round begins or the game is over."""

    @abstractmethod
    def counts(self, match: Match[State, Move, Any, Any]) -> Sequence[Count]:
        """Up to five counts of a finished match."""

    @abstractmethod
    def continues(self, before: State, move: Move, after: State) -> bool:
        """Whether the same seat's next move belongs to the same decision as `move`."""

    @abstractmethod
    def loss(self, decision: Decision[State, Move], advised: Sequence[Move], chance: Random) -> float:
        """Estimates how much better `advised` was than what was played. It runs in the worker."""

    @abstractmethod
    def describe(self, state: State, moves: Sequence[Move]) -> str:
        """Names moves from `state` in a short phrase that can follow "Played:", such as "the 7"."""

    @abstractmethod
    def describe_loss(self, point: TurningPoint[State, Move]) -> str:
        """One short sentence on what the advised moves would have gained."""


AnyAnalyst: TypeAlias = Analyst[Any, Any]


def round_starts(match: AnyMatch) -> dict[int, int]:
    """Maps each round's number to the count of moves before it."""
    starts: dict[int, int] = {}
    for index, state in enumerate(match.states):
        status = match.game.status(state)
        if not status.over:
            starts.setdefault(status.round, index)
    return starts


def standings(match: AnyMatch, analyst: AnyAnalyst) -> list[Sequence[int]]:
    """The seats' values at the start, and after each round."""
    indexes = [*round_starts(match).values(), len(match.history)]
    return [analyst.standing(match.states[index]) for index in indexes]


def decisions(
    match: Match[State, Move, Any, Any], analyst: Analyst[State, Move]
) -> list[Decision[State, Move]]:
    """The people's decisions, or everybody's if only bots played."""
    seats = [seat for seat, player in enumerate(match.players) if not player.bot] or range(len(match.players))
    found, start, history, states = [], 0, match.history, match.states
    for end, step in enumerate(history, 1):
        same_seat = end < len(history) and history[end].seat == step.seat
        if not (same_seat and analyst.continues(states[end - 1], step.move, states[end])):
            if step.seat in seats:
                moves = tuple(played.move for played in history[start:end])
                found.append(Decision(start, step.seat, states[start], moves))
            start = end
    return found


def find_turning_points(
    game: Game[State, Move, Any, Any],
    analyst: Analyst[State, Move],
    candidates: Sequence[Decision[State, Move]],
    progress: Progress,
) -> list[TurningPoint[State, Move]]:
    """The decisions that lost most against the hard bot's, in the order of play. It takes seconds.

    The bot sees only what the seat saw. `progress` gets the share of the work that is done.
    """
    points = []
    for done, decision in enumerate(candidates, 1):
        chance = Random(f"analysis {decision.index}")
        advised = tuple(game.hint(HINT_BOT, game.view(decision.state, decision.seat), chance))
        if advised != decision.played:
            loss = analyst.loss(decision, advised, chance)
            if loss > analyst.least_loss:
                points.append(TurningPoint(decision, advised, loss))
        progress(done / len(candidates))
    worst = sorted(points, key=lambda point: -point.loss)[:MOST_TURNING_POINTS]
    return sorted(worst, key=lambda point: point.decision.index)
