"""A game of Raft laid out in time: when each move is shown, and where its turns and falls are."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from itertools import groupby
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar
from weakref import WeakKeyDictionary

from boardgames.core.match import Match
from stacker.raft.moves import Drop, Move, PutChest, Stand, TakeFigure
from stacker.raft.outcome import Outcome
from stacker.raft.pieces import CHESTS
from stacker.raft.state import State
from stacker.replay.loads import Loads
from stacker.view.scene3d.scene_frame import duration

RaftMatch: TypeAlias = Match[State, Move, Outcome | None, State]
_P = ParamSpec("_P")
_T = TypeVar("_T")

# Seconds before the release, and the fewest after it. Other moves change nothing that can be seen.
_PACE: dict[type[Move], tuple[float, float]] = {
    TakeFigure: (0.3, 0.4),
    Stand: (1.0, 0.2),
    PutChest: (0.45, 0.45),
    Drop: (0.4, 0.0),
}
_TIDY_SECONDS = 0.8
# Every rest is seen for at least this long.
_BREATH_SECONDS = 0.1
_NO_PHYSICS = Outcome({})


@dataclass(frozen=True, eq=False)
class TimedMove:
    """One move as shown: pieces travel until `release`, the record plays until `rest`, the sea is tidied."""

    # How many of the match's moves come before this one.
    step: int
    move: Move
    before: State
    after: State
    # Empty for a move with no physics.
    outcome: Outcome
    # The stored forces in the raft before the move, and after it.
    loads_before: Loads
    loads_after: Loads
    # The state in which the turn began.
    opening: State
    start: float
    release: float
    rest: float
    end: float

    @property
    def seat(self) -> int:
        return self.before.seat


def per_timed_move(
    work: Callable[Concatenate[TimedMove, _P], _T],
) -> Callable[Concatenate[TimedMove, _P], _T]:
    """A cache that goes with the beat. An `lru_cache` would keep the tracks of games long closed."""
    known: WeakKeyDictionary[TimedMove, dict[Hashable, _T]] = WeakKeyDictionary()

    @wraps(work)
    def cached(timed_move: TimedMove, /, *arguments: _P.args, **named: _P.kwargs) -> _T:
        results, key = known.setdefault(timed_move, {}), (arguments, *named.items())
        if key not in results:
            results[key] = work(timed_move, *arguments, **named)
        return results[key]

    return cached


@dataclass(frozen=True, eq=False)
class Fall:
    # From 1.
    number: int
    timed_move: TimedMove

    @property
    def pieces(self) -> int:
        return len(self.timed_move.outcome.fallen)

    @property
    def chests(self) -> int:
        return sum(splash.piece in CHESTS for splash in self.timed_move.outcome.fallen)

    @property
    def penalties(self) -> int:
        timed_move = self.timed_move
        return len(timed_move.after.penalties[timed_move.seat]) - len(
            timed_move.before.penalties[timed_move.seat]
        )

    @property
    def began(self) -> float:
        return self.timed_move.release + self.timed_move.outcome.fall_began

    @property
    def tipping_point(self) -> float:
        """The moment whose forces explain the fall: for a lifted figure, the last in which it still stood."""
        return self.timed_move.release - 0.05 if isinstance(self.timed_move.move, TakeFigure) else self.began


@dataclass(frozen=True, eq=False)
class Turn:
    timed_moves: tuple[TimedMove, ...]
    fall: Fall | None

    @property
    def number(self) -> int:
        return self.timed_moves[0].before.turn

    @property
    def seat(self) -> int:
        return self.timed_moves[0].seat

    @property
    def step(self) -> int:
        return self.timed_moves[0].step

    @property
    def start(self) -> float:
        return self.timed_moves[0].start

    @property
    def end(self) -> float:
        return self.timed_moves[-1].end


class Timeline:
    """Of the moves that the match has now. Times are seconds from the start."""

    def __init__(self, match: RaftMatch) -> None:
        self.names = tuple(player.name for player in match.players)
        self.first, self.last = match.states[0], match.state
        self.timed_moves = _beats(match)
        self.seconds = self.timed_moves[-1].end if self.timed_moves else 0.0
        falling = (timed_move for timed_move in self.timed_moves if timed_move.outcome.fallen)
        self.falls = tuple(Fall(number, timed_move) for number, timed_move in enumerate(falling, 1))
        self._falls = {fall.timed_move: fall for fall in self.falls}
        turns = (
            tuple(timed_moves)
            for _turn, timed_moves in groupby(self.timed_moves, lambda timed_move: timed_move.before.turn)
        )
        self.turns = tuple(Turn(timed_moves, self.fall_of(timed_moves[-1])) for timed_moves in turns)

    def beat_at(self, seconds: float) -> TimedMove | None:
        """None in a game with no move yet."""
        return self.timed_moves[self.index_at(seconds)] if self.timed_moves else None

    def index_at(self, seconds: float) -> int:
        return max(bisect_right(self.timed_moves, seconds, key=lambda timed_move: timed_move.start) - 1, 0)

    def turn_at(self, seconds: float) -> Turn | None:
        index = max(bisect_right(self.turns, seconds, key=lambda turn: turn.start) - 1, 0)
        return self.turns[index] if self.turns else None

    def state_at(self, seconds: float) -> State:
        """A move counts once all has come to rest."""
        timed_move = self.beat_at(seconds)
        if timed_move is None or seconds >= self.seconds:
            return self.last
        return (
            timed_move.after
            if timed_move.outcome.fallen and seconds >= timed_move.rest
            else timed_move.before
        )

    def fall_of(self, timed_move: TimedMove | None) -> Fall | None:
        return self._falls.get(timed_move) if timed_move else None

    @property
    def biggest_fall(self) -> Fall | None:
        """The one with most pieces; of equals, the first."""
        return max(self.falls, key=lambda fall: fall.pieces, default=None)

    def laid_by(self, plank: int, timed_move: TimedMove) -> int | None:
        """The seat that last laid this plank, as of `timed_move`; None for a plank of the start position."""
        earlier = reversed(self.timed_moves[: self.index_at(timed_move.start) + 1])
        return next((b.seat for b in earlier if isinstance(b.move, Stand) and b.before.plank == plank), None)


def _beats(match: RaftMatch) -> tuple[TimedMove, ...]:
    timed_moves: list[TimedMove] = []
    start, opening = 0.0, match.states[0]
    loads = Loads(opening.kit, opening.poses, ())
    for index, step in enumerate(match.history):
        if type(step.move) not in _PACE:
            continue
        before, after = match.states[index : index + 2]
        if isinstance(step.move, TakeFigure):
            opening = before
        outcome, (lead, shortest) = step.outcome or _NO_PHYSICS, _PACE[type(step.move)]
        release = start + lead
        rest = release + max(duration(outcome) + _BREATH_SECONDS, shortest)
        # The last wreck stays afloat for all to see.
        tidies = isinstance(step.move, Drop) or (bool(outcome.fallen) and not after.ending)
        end = rest + _TIDY_SECONDS * tidies
        earlier, loads = (
            loads,
            Loads(after.kit, after.poses, outcome.rest_contacts) if step.outcome else loads,
        )
        times = start, release, rest, end
        timed_moves.append(
            TimedMove(index, step.move, before, after, outcome, earlier, loads, opening, *times)
        )
        start = end
    return tuple(timed_moves)
