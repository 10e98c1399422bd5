"""The shots of a whole game: it runs fast, and slows for each fall and each save."""

from __future__ import annotations

from functools import partial
from itertools import groupby

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from stacker.replay import texts
from stacker.replay.clip.shots import (
    HOLD_SECONDS,
    SLOW_AFTER,
    SLOW_BEFORE,
    SLOW_SPEED,
    Caption,
    Shot,
    fall_caption,
    peak_time,
)
from stacker.replay.fall_cut import CutSegment, FallCut
from stacker.replay.timeline import TimedMove, Timeline
from stacker.view import result_texts

MOST_SECONDS = 30.0
# The result is shown this much longer than the end of another clip.
_RESULT_SECONDS = 1.0
# Whole frames and whole blocks of sound make a file a little longer than its shots.
_MOVING_SECONDS = MOST_SECONDS - HOLD_SECONDS - _RESULT_SECONDS - 0.5
# Falls and saves get at most this many of those seconds.
_SLOW_SECONDS = 16.0
# So many of them get slow motion, a camera of their own and a caption. The others play at normal speed.
_HIGHLIGHTS = 3
# What lies between them runs at least this much faster, unless the game is over in a few moves.
_LEAST_FAST_SPEED, _SHORTEST_SECONDS = 4.0, 5.0
# Time to read the badge of a save.
_BADGE_SECONDS = 0.6


def time_lapse(timeline: Timeline) -> list[Shot]:
    """Raises a Refusal for a game with no move."""
    if not timeline.timed_moves:
        raise Refusal(_("Nothing has been played in this game yet."))
    events = [move for move in timeline.timed_moves if move.outcome.fallen or move.is_save]
    highlights = _highlights(timeline)
    slow = {move: _slow_segment(move, move in highlights) for move in events}
    slow_seconds = sum(segment.seconds for segment in slow.values())
    haste = max(1.0, slow_seconds / _SLOW_SECONDS)
    between = timeline.duration - sum(segment.end - segment.start for segment in slow.values())
    least = min(max(between / _SHORTEST_SECONDS, 2.0), _LEAST_FAST_SPEED)
    fast = max(least * haste, between / (_MOVING_SECONDS - slow_seconds / haste))
    parts: list[tuple[TimedMove | None, CutSegment]] = []
    seconds = 0.0
    for move, segment in slow.items():
        parts.append((None, CutSegment(seconds, segment.start, fast)))
        parts.append((move if move in highlights else None, segment._replace(speed=segment.speed * haste)))
        seconds = segment.end
    parts.append((None, CutSegment(seconds, timeline.duration, fast)))
    shots = []
    for subject, group in groupby(parts, lambda part: part[0]):
        cut = FallCut(tuple(segment for _subject, segment in group))
        pause = _RESULT_SECONDS * (cut.segments[-1] is parts[-1][1])
        shots.append(Shot(timeline, cut, subject, partial(_caption, timeline, subject), pause))
    return shots


def _highlights(timeline: Timeline) -> list[TimedMove]:
    """The biggest falls, and the last save in place of the smallest of them."""
    falls = sorted(timeline.falls, key=lambda fall: -fall.pieces)
    return [*timeline.saves[-1:], *(fall.timed_move for fall in falls)][:_HIGHLIGHTS]


def _slow_segment(move: TimedMove, is_highlight: bool) -> CutSegment:
    peak = peak_time(move)
    start, end = peak - SLOW_BEFORE, peak + SLOW_AFTER
    if is_highlight:
        start, end = start - SLOW_AFTER, end + SLOW_AFTER
    if move.is_save:
        end = max(end, move.still_time + _BADGE_SECONDS)
    speed = SLOW_SPEED if is_highlight else 1.0
    return CutSegment(max(start, move.release_time), min(end, move.rest_time), speed)


def _caption(timeline: Timeline, subject: TimedMove | None, seconds: float) -> Caption:
    if fall := timeline.fall_of(subject):
        return fall_caption(timeline, fall)
    turn = timeline.turn_at(seconds)
    assert turn is not None
    progress = _("Turn {number} of {count}").format(number=turn.number, count=timeline.turns[-1].number)
    if subject:
        return Caption(subject.seat, texts.move_sentence(timeline, subject, subject.rest_time), progress)
    names = " · ".join(timeline.names)
    seat = 0 if len(timeline.names) == 1 else None
    if seconds >= timeline.duration and timeline.last_state.ending:
        return Caption(seat, result_texts.headline(timeline.last_state, timeline.names), names)
    return Caption(seat, names, progress)
