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
from stacker.view.stage.tableau import duration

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
class Beat:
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


def per_beat(work: Callable[Concatenate[Beat, _P], _T]) -> Callable[Concatenate[Beat, _P], _T]:
    """A cache that goes with the beat. An `lru_cache` would keep the tracks of games long closed."""
    known: WeakKeyDictionary[Beat, dict[Hashable, _T]] = WeakKeyDictionary()

    @wraps(work)
    def cached(beat: Beat, /, *arguments: _P.args, **named: _P.kwargs) -> _T:
        results, key = known.setdefault(beat, {}), (arguments, *named.items())
        if key not in results:
            results[key] = work(beat, *arguments, **named)
        return results[key]

    return cached


@dataclass(frozen=True, eq=False)
class Fall:
    # From 1.
    number: int
    beat: Beat

    @property
    def pieces(self) -> int:
        return len(self.beat.outcome.fallen)

    @property
    def chests(self) -> int:
        return sum(splash.piece in CHESTS for splash in self.beat.outcome.fallen)

    @property
    def penalties(self) -> int:
        beat = self.beat
        return len(beat.after.penalties[beat.seat]) - len(beat.before.penalties[beat.seat])

    @property
    def began(self) -> float:
        return self.beat.release + self.beat.outcome.fall_began

    @property
    def tipping_point(self) -> float:
        """The moment whose forces explain the fall: for a lifted figure, the last in which it still stood."""
        return self.beat.release - 0.05 if isinstance(self.beat.move, TakeFigure) else self.began


@dataclass(frozen=True, eq=False)
class Turn:
    beats: tuple[Beat, ...]
    fall: Fall | None

    @property
    def number(self) -> int:
        return self.beats[0].before.turn

    @property
    def seat(self) -> int:
        return self.beats[0].seat

    @property
    def step(self) -> int:
        return self.beats[0].step

    @property
    def start(self) -> float:
        return self.beats[0].start

    @property
    def end(self) -> float:
        return self.beats[-1].end


class Timeline:
    """Of the moves that the match has now. Times are seconds from the start."""

    def __init__(self, match: RaftMatch) -> None:
        self.names = tuple(player.name for player in match.players)
        self.first, self.last = match.states[0], match.state
        self.beats = _beats(match)
        self.seconds = self.beats[-1].end if self.beats else 0.0
        falling = (beat for beat in self.beats if beat.outcome.fallen)
        self.falls = tuple(Fall(number, beat) for number, beat in enumerate(falling, 1))
        self._falls = {fall.beat: fall for fall in self.falls}
        turns = (tuple(beats) for _turn, beats in groupby(self.beats, lambda beat: beat.before.turn))
        self.turns = tuple(Turn(beats, self.fall_of(beats[-1])) for beats in turns)

    def beat_at(self, seconds: float) -> Beat | None:
        """None in a game with no move yet."""
        return self.beats[self.index_at(seconds)] if self.beats else None

    def index_at(self, seconds: float) -> int:
        return max(bisect_right(self.beats, seconds, key=lambda beat: beat.start) - 1, 0)

    def turn_at(self, seconds: float) -> Turn | None:
        index = max(bisect_right(self.turns, seconds, key=lambda turn: turn.start) - 1, 0)
        return self.turns[index] if self.turns else None

    def state_at(self, seconds: float) -> State:
        """A move counts once all has come to rest."""
        beat = self.beat_at(seconds)
        if beat is None or seconds >= self.seconds:
            return self.last
        return beat.after if beat.outcome.fallen and seconds >= beat.rest else beat.before

    def fall_of(self, beat: Beat | None) -> Fall | None:
        return self._falls.get(beat) if beat else None

    @property
    def biggest_fall(self) -> Fall | None:
        """The one with most pieces; of equals, the first."""
        return max(self.falls, key=lambda fall: fall.pieces, default=None)

    def laid_by(self, plank: int, beat: Beat) -> int | None:
        """The seat that last laid this plank, up to and with `beat`; None for one of the start position."""
        earlier = reversed(self.beats[: self.index_at(beat.start) + 1])
        return next((b.seat for b in earlier if isinstance(b.move, Stand) and b.before.plank == plank), None)


def _beats(match: RaftMatch) -> tuple[Beat, ...]:
    beats: list[Beat] = []
    start, opening = 0.0, match.states[0]
    loads = Loads(opening.kit, opening.poses, ())
    for index, step in enumerate(match.steps):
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
        beats.append(Beat(index, step.move, before, after, outcome, earlier, loads, opening, *times))
        start = end
    return tuple(beats)
