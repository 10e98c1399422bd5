"""What a clip shows, and when: its shots, and the time on the timeline of each frame."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from stacker.replay import texts
from stacker.replay.fall_cut import CutSegment, FallCut
from stacker.replay.poses_at_time import scene_frame_at
from stacker.replay.timeline import Fall, TimedMove, Timeline

# The last picture is held this long, so that a viewer can tell where a loop ends.
HOLD_SECONDS = 1.0
# A shot opens when the carried pieces are this near to their places, and takes this long to set them down.
_NEAR_MM, _LEAD_IN_SECONDS = 36.0, 0.6
_LEAD_IN_STEPS = 10
# The slow motion covers these seconds of the timeline before and after a move's peak.
SLOW_BEFORE, SLOW_AFTER = 0.8, 0.3
SLOW_SPEED = 0.5
# The parts before and after the slow motion are sped up to last no longer than this.
_LONGEST_SECONDS = 1.2
# Time for the last splash to come down again.
_SPLASH_SECONDS = 0.7
# A caption stays at least this long.
_READING_SECONDS = 3.0


class Caption(NamedTuple):
    # Whose emblem it shows, if anybody's.
    seat: int | None
    sentence: str
    detail: str


@dataclass(frozen=True, eq=False)
class Shot:
    """A stretch of one game that is seen from one place."""

    timeline: Timeline
    cut: FallCut
    # The move that the camera frames. With None it takes in the whole game.
    subject: TimedMove | None
    caption_at: Callable[[float], Caption]
    # How long its last picture is held.
    pause: float = 0.0

    @property
    def seconds(self) -> float:
        return self.cut.seconds + self.pause


class ClipFrame(NamedTuple):
    shot: Shot
    # The time on the shot's timeline.
    seconds: float


def frames_of(shots: Sequence[Shot], frame_rate: int) -> list[ClipFrame]:
    """The frames of a clip, with the hold at its end."""
    frames: list[ClipFrame] = []
    start = 0.0
    for shot in shots:
        end = start + shot.seconds + HOLD_SECONDS * (shot is shots[-1])
        for number in range(len(frames), math.ceil(end * frame_rate)):
            frames.append(ClipFrame(shot, shot.cut.time_at(number / frame_rate - start)))
        start = end
    return frames


def fall_caption(timeline: Timeline, fall: Fall) -> Caption:
    return Caption(fall.timed_move.seat, texts.cause_sentence(timeline, fall), texts.cost_text(fall))


def move_shot(timeline: Timeline, timed_move: TimedMove, caption: Caption) -> Shot:
    """One move, with its peak in slow motion."""
    release, peak = timed_move.release_time, peak_time(timed_move)
    # At `rest_time` itself the next move may already show.
    end = timed_move.rest_time - 1e-6
    if fallen := timed_move.outcome.fallen:
        end = min(end, release + fallen[-1].seconds + _SPLASH_SECONDS)
    slow = CutSegment(max(peak - SLOW_BEFORE, release), min(peak + SLOW_AFTER, end), SLOW_SPEED)
    start = _opening_time(timeline, timed_move)
    lead_in = CutSegment(start, release, (release - start) / _LEAD_IN_SECONDS)
    cut = FallCut((lead_in, _sped_up(release, slow.start), slow, _sped_up(slow.end, end)))
    return Shot(timeline, cut, timed_move, lambda _seconds: caption, max(_READING_SECONDS - cut.seconds, 0.0))


def peak_time(timed_move: TimedMove) -> float:
    """The median splash, or if nothing fell the moment at which the hand let go or drew away."""
    if fallen := timed_move.outcome.fallen:
        return timed_move.release_time + median(splash.seconds for splash in fallen)
    return timed_move.hold_end_time


def _opening_time(timeline: Timeline, timed_move: TimedMove) -> float:
    """Pieces come from far out at sea. To show their whole way, the camera would have to stay far off."""
    step = (timed_move.release_time - timed_move.start) / _LEAD_IN_STEPS
    seconds = timed_move.release_time - step
    for steps in range(_LEAD_IN_STEPS - 2, -1, -1):
        earlier = timed_move.start + steps * step
        poses = scene_frame_at(timeline, earlier).poses
        places = timed_move.outcome.released.items()
        if any(math.dist(poses[piece].position, place.position) > _NEAR_MM for piece, place in places):
            break
        seconds = earlier
    return seconds


def _sped_up(start: float, end: float) -> CutSegment:
    return CutSegment(start, end, max(1.0, (end - start) / _LONGEST_SECONDS))
