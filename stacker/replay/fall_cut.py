"""The playback speeds for one fall: the move at normal speed, the collapse in slow motion, then the rest."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from stacker.replay.timeline import Fall

SLOW_SPEED = 0.4
# The slow motion covers these seconds of the timeline before and after the median splash.
_SLOW_BEFORE, _SLOW_AFTER = 0.9, 0.3
# The parts before and after the slow motion are sped up to last no longer than this.
_LONGEST_SECONDS = 1.8


class CutSegment(NamedTuple):
    """A span of the timeline and the speed at which it is played."""

    start: float
    end: float
    speed: float

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / self.speed


@dataclass(frozen=True)
class FallCut:
    segments: tuple[CutSegment, ...]

    @classmethod
    def of(cls, fall: Fall) -> FallCut:
        timed_move = fall.timed_move
        middle = timed_move.release_time + median(splash.seconds for splash in timed_move.outcome.fallen)
        slow = CutSegment(
            max(middle - _SLOW_BEFORE, timed_move.release_time),
            min(middle + _SLOW_AFTER, timed_move.rest_time),
            SLOW_SPEED,
        )
        approach = CutSegment(timed_move.start, timed_move.release_time, 1.0)
        return cls(
            (
                approach,
                _sped_up(timed_move.release_time, slow.start),
                slow,
                _sped_up(slow.end, timed_move.rest_time),
            )
        )

    @property
    def seconds(self) -> float:
        return sum(segment.seconds for segment in self.segments)

    def time_at(self, elapsed: float) -> float:
        """The time on the timeline that is shown after `elapsed` seconds of watching."""
        for segment in self.segments:
            if elapsed < segment.seconds:
                return segment.start + max(elapsed, 0.0) * segment.speed
            elapsed -= segment.seconds
        return self.segments[-1].end


def _sped_up(start: float, end: float) -> CutSegment:
    return CutSegment(start, end, max(1.0, (end - start) / _LONGEST_SECONDS))
