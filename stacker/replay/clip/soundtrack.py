"""The sound of a clip. Each knock and splash begins with the first frame that shows it."""

from __future__ import annotations

import wave
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from random import Random

import numpy as np
from numpy.typing import NDArray

from boardgames.core.assets import asset_path
from boardgames.ui import sound
from stacker.replay.clip.shots import ClipFrame
from stacker.replay.timeline import Timeline
from stacker.view.impact_sounds import Cue, cues_between

SAMPLE_RATE = 48_000
# As in the game, a sound is a little higher or lower each time. These are shares of its `sound.VARIED`.
PITCH_STEPS = (-1.0, -0.5, 0.0, 0.5, 1.0)
_SEA_VOLUME, _EFFECTS_VOLUME = 0.12, 0.7
_FADE_SECONDS = 0.15
# A time-lapse passes many knocks in one frame, and keeps the loudest.
_MOST_AT_ONCE = 3


def soundtrack(frames: Sequence[ClipFrame], frame_rate: int) -> NDArray[np.float32]:
    """One channel at `SAMPLE_RATE`, as long as the frames."""
    mix = np.resize(samples("sea"), len(frames) * SAMPLE_RATE // frame_rate) * _SEA_VOLUME
    chance = Random(0)
    for number, (before, frame) in enumerate(pairwise(frames), 1):
        if before.shot.timeline is frame.shot.timeline and _follows(before, frame):
            cues = sorted(_cues(frame.shot.timeline, before.seconds, frame.seconds), key=_importance)
            for name, volume, pitch in cues[-_MOST_AT_ONCE:]:
                played = samples(name, pitch * (1 + chance.choice(PITCH_STEPS) * sound.VARIED.get(name, 0)))
                rest = mix[number * SAMPLE_RATE // frame_rate :][: len(played)]
                rest += played[: len(rest)] * volume * _EFFECTS_VOLUME
    from_edge = np.minimum(np.arange(len(mix)), np.arange(len(mix))[::-1])
    # A whole collapse would be too loud for the file, so its peaks are rounded off.
    limited = 0.9 * np.tanh(mix) * np.minimum(from_edge / (_FADE_SECONDS * SAMPLE_RATE), 1.0)
    return np.asarray(limited, np.float32)


@cache
def samples(name: str, pitch: float = 1.0) -> NDArray[np.float64]:
    """One of the game's sounds at `SAMPLE_RATE`, from -1 to 1."""
    with wave.open(str(asset_path("sounds", f"{name}.wav"))) as file:
        stored = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768
        step = file.getframerate() * pitch / SAMPLE_RATE
    return np.asarray(np.interp(np.arange(0, len(stored), step), np.arange(len(stored)), stored))


def _follows(before: ClipFrame, frame: ClipFrame) -> bool:
    """False at a cut that leaves a part of the game out."""
    return before.shot is frame.shot or before.shot.cut.segments[-1].end == frame.shot.cut.segments[0].start


def _cues(timeline: Timeline, start: float, end: float) -> Iterator[Cue]:
    for move in timeline.timed_moves[timeline.index_at(start) : timeline.index_at(end) + 1]:
        release = move.release_time
        if start < release <= end:
            yield Cue("place", 0.6) if move.outcome.released else Cue("whoosh", 0.25)
        if start < end and release <= end:
            yield from cues_between(move.outcome, max(start - release, 0.0), end - release, move.kit)
        if move.is_save and start < move.still_time <= end:
            yield Cue("saved")


def _importance(cue: Cue) -> tuple[bool, float]:
    return cue.name == "splash", cue.volume
