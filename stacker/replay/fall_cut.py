"""A fall cut for showing: the move, the collapse in slow motion, and the rings on the water."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from stacker.replay.timeline import Fall

SLOW = 0.4
# The slow part, in the game's seconds before and after the middle splash.
_SLOW_BEFORE, _SLOW_AFTER = 0.9, 0.3
# However long a raft creeps or crumbles, no more than this is spent on either side of the slow part.
_LONGEST_SECONDS = 1.8


class CutSegment(NamedTuple):
    start: float
    end: float
    speed: float

    @property
    def seconds(self) -> float:
        return (self.end - self.start) / self.speed


@dataclass(frozen=True)
class FallCut:
    stretches: tuple[CutSegment, ...]

    @classmethod
    def of(cls, fall: Fall) -> FallCut:
        timed_move = fall.timed_move
        middle = timed_move.release + median(splash.seconds for splash in timed_move.outcome.fallen)
        slow = CutSegment(
            max(middle - _SLOW_BEFORE, timed_move.release), min(middle + _SLOW_AFTER, timed_move.rest), SLOW
        )
        approach = CutSegment(timed_move.start, timed_move.release, 1.0)
        return cls(
            (approach, _brisk(timed_move.release, slow.start), slow, _brisk(slow.end, timed_move.rest))
        )

    @property
    def seconds(self) -> float:
        return sum(stretch.seconds for stretch in self.stretches)

    def time_at(self, shown: float) -> float:
        """The timeline's time after `shown` seconds of watching."""
        for stretch in self.stretches:
            if shown < stretch.seconds:
                return stretch.start + max(shown, 0.0) * stretch.speed
            shown -= stretch.seconds
        return self.stretches[-1].end


def _brisk(start: float, end: float) -> CutSegment:
    return CutSegment(start, end, max(1.0, (end - start) / _LONGEST_SECONDS))
