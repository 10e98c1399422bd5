"""The current time in a replay, and the commands that move it."""

from __future__ import annotations

import math
from collections.abc import Iterable

from stacker.raft.state import State
from stacker.raft.track import FRAME_RATE
from stacker.replay.timeline import Fall, TimedMove, Timeline, Turn

SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0, 4.0)
# During playback, "previous" skips a fall or turn that began less than this long ago.
_JUST_PASSED_SECONDS = 0.6
_SAME_SECONDS = 1e-6


class Playhead:
    """`direction` is 1 while playing, -1 in reverse and 0 when paused."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.seconds = 0.0
        self.speed = 1.0
        self.direction = 0

    @property
    def state(self) -> State:
        return self.timeline.state_at(self.seconds)

    @property
    def turn(self) -> Turn | None:
        return self.timeline.turn_at(self.seconds)

    def play_fall(self, fall: Fall | None) -> None:
        """Plays from the start of the move that caused `fall`. With None it does nothing."""
        if fall:
            self.play_move(fall.timed_move)

    def play_move(self, timed_move: TimedMove) -> None:
        self.seek(timed_move.start)
        self.direction = 1

    def seek(self, seconds: float) -> None:
        self.seconds = min(max(seconds, 0.0), self.timeline.duration)

    def pause(self) -> None:
        self.direction = 0

    def toggle(self, direction: int = 1) -> None:
        """Plays in `direction`, or pauses if it already does. At one end it starts from the other."""
        self.direction = 0 if self.direction == direction else direction
        if self._at_end():
            self.seconds = self.timeline.duration - self.seconds

    def advance(self, dt: float) -> None:
        self.seek(self.seconds + dt * self.speed * self.direction)
        if self._at_end():
            self.pause()

    def step(self, frames: int) -> None:
        """Pauses, and moves by this many stored frames. Frames are counted from each move's release."""
        self.pause()
        timed_move = self.timeline.move_at(self.seconds + frames * _SAME_SECONDS)
        if timed_move is None:
            return
        place = (self.seconds - timed_move.release_time) * FRAME_RATE
        frame = math.floor(place + 1e-3) if frames > 0 else math.ceil(place - 1e-3)
        self.seek(
            min(
                max(timed_move.release_time + (frame + frames) / FRAME_RATE, timed_move.start), timed_move.end
            )
        )

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]

    def fall_towards(self, direction: int) -> Fall | None:
        """The next fall (`direction` 1) or the previous one (-1), if there is one."""
        falls = {fall.timed_move.start: fall for fall in self.timeline.falls}
        start = self._mark_towards(falls, direction)
        return None if start is None else falls[start]

    def skip_turn(self, direction: int) -> None:
        marks = (*(turn.start for turn in self.timeline.turns), self.timeline.duration)
        mark = self._mark_towards(marks, direction)
        self.seek(self.seconds + direction * self.timeline.duration if mark is None else mark)

    def _mark_towards(self, marks: Iterable[float], direction: int) -> float | None:
        if direction > 0:
            return min((mark for mark in marks if mark > self.seconds + _SAME_SECONDS), default=None)
        slack = _JUST_PASSED_SECONDS * self.speed if self.direction > 0 else _SAME_SECONDS
        return max((mark for mark in marks if mark < self.seconds - slack), default=None)

    def _at_end(self) -> bool:
        return (
            self.seconds >= self.timeline.duration
            if self.direction > 0
            else self.direction < 0 >= self.seconds
        )
