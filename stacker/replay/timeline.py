"""The timeline of a Raft match: when each move is shown, and where its turns and falls lie."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, wraps
from itertools import groupby
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary

from stacker.raft.kit import Kit
from stacker.raft.moves import Drop, Move, PutChest, Stand, TakeFigure, is_taken_back
from stacker.raft.outcome import Outcome
from stacker.raft.pose import Poses
from stacker.raft.state import State
from stacker.replay.loads import Loads
from stacker.turn.match_types import RaftMatch
from stacker.turn.playback import duration
from stacker.view.hand_motion import hovering_poses, is_save

_P = ParamSpec("_P")
_T = TypeVar("_T")

# For each kind of move: the seconds shown before the release, and the minimum shown after it.
# The other kinds change nothing visible, and are left out of the timeline.
_TIMING: dict[type[Move], tuple[float, float]] = {
    TakeFigure: (0.3, 0.4),
    Stand: (1.0, 0.2),
    PutChest: (0.45, 0.45),
    Drop: (0.4, 0.0),
}
_CLEAR_SEA_SECONDS = 0.8
_PAUSE_AT_REST_SECONDS = 0.1
# Time to see what was taken back hover, and to read that it was a save.
_PAUSE_AFTER_TAKE_BACK_SECONDS = 1.1
_NO_PHYSICS = Outcome({})


@dataclass(frozen=True, eq=False)
class TimedMove:
    """A move with its times on the timeline, in seconds.

    From `start` to `release_time` the pieces are carried to their places. Until `rest_time` the recorded
    physics plays, beginning with any hold of the live hand.
    Until `end` the fallen pieces drift to their slots in the sea.
    """

    # The index in `Match.history`.
    move_index: int
    move: Move
    before: State
    after: State
    # Empty for a move with no physics.
    outcome: Outcome
    # The stored forces in the pile before the move, and after it.
    loads_before: Loads
    loads_after: Loads
    turn_start_state: State
    # The pieces that were taken back in the move before, where they hover.
    hovering: Poses
    start: float
    release_time: float
    rest_time: float
    end: float

    @property
    def seat(self) -> int:
        return self.before.seat

    @property
    def kit(self) -> Kit:
        return self.before.kit

    @property
    def taken_figure(self) -> int | None:
        """The id of the figure that this move takes, or None for any other kind of move."""
        return self.kit.figure_ids[self.move.index] if isinstance(self.move, TakeFigure) else None

    @cached_property
    def is_save(self) -> bool:
        return is_save(self.move, self.outcome, self.kit)

    @property
    def hold_end_time(self) -> float:
        """When the live hand let go or began to draw away. For a plain move it is `release_time`."""
        return self.release_time + (self.outcome.hand.seconds if self.outcome.hand else 0.0)

    @property
    def still_time(self) -> float:
        """When the recorded motion ends."""
        return self.release_time + self.outcome.track.seconds


def cached_per_move(
    function: Callable[Concatenate[TimedMove, _P], _T],
) -> Callable[Concatenate[TimedMove, _P], _T]:
    """Caches a function's results for as long as its first argument lives.

    An `lru_cache` would keep the tracks of closed games in memory.
    """
    results_by_move: WeakKeyDictionary[TimedMove, dict[Hashable, _T]] = WeakKeyDictionary()

    @wraps(function)
    def cached(timed_move: TimedMove, /, *arguments: _P.args, **named: _P.kwargs) -> _T:
        results, key = results_by_move.setdefault(timed_move, {}), (arguments, *named.items())
        if key not in results:
            results[key] = function(timed_move, *arguments, **named)
        return results[key]

    return cached


@dataclass(frozen=True, eq=False)
class Fall:
    # Counted from 1.
    number: int
    timed_move: TimedMove

    @property
    def pieces(self) -> int:
        """How many pieces reached the water."""
        return len(self.timed_move.outcome.fallen)

    @property
    def penalties(self) -> int:
        before, after = self.timed_move.before, self.timed_move.after
        return len(after.penalties[before.seat]) - len(before.penalties[before.seat])

    @property
    def start_time(self) -> float:
        return self.timed_move.release_time + self.timed_move.outcome.fall_began

    @property
    def explanation_time(self) -> float:
        """The time whose forces explain the fall: just before the lift, or else as the fall starts."""
        return (
            self.timed_move.release_time - 0.05
            if isinstance(self.timed_move.move, TakeFigure)
            else self.start_time
        )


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
    def has_save(self) -> bool:
        return any(timed_move.is_save for timed_move in self.timed_moves)

    @property
    def move_index(self) -> int:
        return self.timed_moves[0].move_index

    @property
    def start(self) -> float:
        return self.timed_moves[0].start

    @property
    def end(self) -> float:
        return self.timed_moves[-1].end


class Timeline:
    """A snapshot of a match's moves, laid out in seconds from the start of the replay."""

    def __init__(self, match: RaftMatch) -> None:
        # It may have gone on since.
        self.match = match
        self.players = match.players
        self.names = tuple(player.name for player in match.players)
        # Whether the game goes on unassisted. See `hint_limits`.
        self.withholds_hints = not (match.status.over or match.header.assisted)
        self.first_state, self.last_state = match.states[0], match.state
        self.timed_moves = _time_moves(match)
        self.duration = self.timed_moves[-1].end if self.timed_moves else 0.0
        falling = (timed_move for timed_move in self.timed_moves if timed_move.outcome.fallen)
        self.falls = tuple(Fall(number, timed_move) for number, timed_move in enumerate(falling, 1))
        self.saves = tuple(timed_move for timed_move in self.timed_moves if timed_move.is_save)
        self._falls = {fall.timed_move: fall for fall in self.falls}
        turns = (
            tuple(timed_moves)
            for _turn, timed_moves in groupby(self.timed_moves, lambda timed_move: timed_move.before.turn)
        )
        self.turns = tuple(Turn(timed_moves, self.fall_of(timed_moves[-1])) for timed_moves in turns)

    def move_at(self, seconds: float) -> TimedMove | None:
        """The move shown at this time, or None if the match has no move yet."""
        return self.timed_moves[self.index_at(seconds)] if self.timed_moves else None

    def index_at(self, seconds: float) -> int:
        return max(bisect_right(self.timed_moves, seconds, key=lambda timed_move: timed_move.start) - 1, 0)

    def turn_at(self, seconds: float) -> Turn | None:
        index = max(bisect_right(self.turns, seconds, key=lambda turn: turn.start) - 1, 0)
        return self.turns[index] if self.turns else None

    def state_at(self, seconds: float) -> State:
        """The state for the player panels. A move's result counts only once its pieces are at rest."""
        timed_move = self.move_at(seconds)
        if timed_move is None or seconds >= self.duration:
            return self.last_state
        return (
            timed_move.after
            if timed_move.outcome.fallen and seconds >= timed_move.rest_time
            else timed_move.before
        )

    def fall_of(self, timed_move: TimedMove | None) -> Fall | None:
        return self._falls.get(timed_move) if timed_move else None

    @property
    def biggest_fall(self) -> Fall | None:
        """The fall with the most pieces. The earliest one wins a tie."""
        return max(self.falls, key=lambda fall: fall.pieces, default=None)

    def seat_that_laid(self, plank: int, timed_move: TimedMove) -> int | None:
        """The seat that last laid this plank, as of `timed_move`; None for a plank of the start position."""
        earlier = reversed(self.timed_moves[: self.index_at(timed_move.start) + 1])
        return next(
            (
                other.seat
                for other in earlier
                if isinstance(other.move, Stand) and other.before.plank == plank
            ),
            None,
        )


def _time_moves(match: RaftMatch) -> tuple[TimedMove, ...]:
    timed_moves: list[TimedMove] = []
    start, turn_start_state = 0.0, match.states[0]
    loads = Loads(turn_start_state.kit, turn_start_state.poses, ())
    hovering: Poses = {}
    for index, played in enumerate(match.history):
        if type(played.move) not in _TIMING:
            continue
        before, after = match.states[index : index + 2]
        if isinstance(played.move, TakeFigure):
            turn_start_state = before
        outcome, (approach_seconds, shortest) = played.outcome or _NO_PHYSICS, _TIMING[type(played.move)]
        release_time = start + approach_seconds
        came_back = is_taken_back(played.move) and not outcome.fallen
        pause = _PAUSE_AFTER_TAKE_BACK_SECONDS if came_back else _PAUSE_AT_REST_SECONDS
        if outcome.hand and outcome.hand.lifts:
            # The figure's way up begins only once it is clear.
            shortest += outcome.track.seconds
        rest_time = release_time + max(duration(outcome) + pause, shortest)
        # After the game's last fall, the pieces stay where they fell.
        clears_sea = isinstance(played.move, Drop) or (bool(outcome.fallen) and not after.ending)
        end = rest_time + _CLEAR_SEA_SECONDS * clears_sea
        earlier = loads
        if played.outcome:
            loads = Loads(after.kit, after.poses, outcome.rest_contacts)
        times = start, release_time, rest_time, end
        timed_moves.append(
            TimedMove(
                index, played.move, before, after, outcome, earlier, loads, turn_start_state, hovering, *times
            )
        )
        start, hovering = end, hovering_poses(outcome, math.inf) if came_back else {}
    return tuple(timed_moves)
