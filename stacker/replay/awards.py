"""The awards of a match. They are read from its stored moves and tracks, so every record has them."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from stacker.raft.displacement import corner_displacement
from stacker.raft.moves import PutChest, Stand
from stacker.raft.track import FRAME_RATE, UNITS
from stacker.replay.timeline import TimedMove, Timeline

# Less than this is not worth an award.
_LEAST_REACH_MM, _LEAST_WOBBLE_MM = 5.0, 2.0


class AwardKind(Enum):
    SPLASH = auto()
    SAVE = auto()
    # It stands in for the save in a match that has none, as is so for all that lack the live hand.
    WOBBLE = auto()
    REACH = auto()
    TRAP = auto()


@dataclass(frozen=True)
class Award:
    kind: AwardKind
    seat: int
    # The move that shows it. For a trap, that is the lift that sprang it.
    timed_move: TimedMove
    # Pieces for a splash and a trap, and otherwise millimetres.
    amount: float


def awards_of(timeline: Timeline) -> list[Award]:
    """At most four awards. One that nobody earned is left out, and the earliest move wins a tie."""
    contests = (
        _splashes(timeline),
        list(_saves(timeline)) or _wobbles(timeline),
        _reaches(timeline),
        _traps(timeline),
    )
    best = (max(entries, key=lambda award: award.amount, default=None) for entries in contests)
    return [award for award in best if award]


def _splashes(timeline: Timeline) -> Iterator[Award]:
    for fall in timeline.falls:
        yield Award(AwardKind.SPLASH, fall.timed_move.seat, fall.timed_move, fall.pieces)


def _saves(timeline: Timeline) -> Iterator[Award]:
    for save in timeline.saves:
        hand = save.outcome.hand
        assert hand is not None
        pieces = {*save.outcome.track.pieces} - {*(hand.pieces if hand.lifts else ())}
        yield Award(AwardKind.SAVE, save.seat, save, max(_furthest_shift(save, pieces, hand.seconds), 1.0))


def _wobbles(timeline: Timeline) -> Iterator[Award]:
    for timed_move in timeline.timed_moves:
        if not timed_move.outcome.fallen:
            pile = {*timed_move.before.poses} - {timed_move.taken_figure}
            shift = _furthest_shift(timed_move, pile, timed_move.outcome.track.seconds)
            if shift >= _LEAST_WOBBLE_MM:
                yield Award(AwardKind.WOBBLE, timed_move.seat, timed_move, shift)


def _reaches(timeline: Timeline) -> Iterator[Award]:
    for timed_move in timeline.timed_moves:
        if isinstance(timed_move.move, PutChest) and not timed_move.outcome.fallen:
            # A chest that was taken back has no pose.
            pose = timed_move.after.poses.get(timed_move.before.next_chest)
            if pose and (reach := timed_move.kit.base.distance_outside(pose.x, pose.y)) >= _LEAST_REACH_MM:
                yield Award(AwardKind.REACH, timed_move.seat, timed_move, reach)


def _traps(timeline: Timeline) -> Iterator[Award]:
    """A trap is a figure that one seat stood, and whose lift by another made something fall."""
    stood_by: dict[int | None, int] = {}
    for timed_move in timeline.timed_moves:
        if isinstance(timed_move.move, Stand):
            stood_by[timed_move.before.figure] = timed_move.seat
        elif timed_move.taken_figure in timed_move.before.poses and timed_move.outcome.fallen:
            setter = stood_by.get(timed_move.taken_figure, timed_move.seat)
            if setter != timed_move.seat:
                yield Award(AwardKind.TRAP, setter, timed_move, len(timed_move.outcome.fallen))


def _furthest_shift(timed_move: TimedMove, pieces: set[int], seconds: float) -> float:
    """How far a corner of one of `pieces` got from where it began, within the move's first `seconds`."""
    track, kit = timed_move.outcome.track, timed_move.kit
    columns = [index for index, piece in enumerate(track.pieces) if piece in pieces]
    if not columns:
        return 0.0
    rows = track.grid()[: math.floor(seconds * FRAME_RATE + 0.5) + 1, columns] * UNITS
    # A rough measure finds the frame and the piece, and only that one is measured exactly.
    moves, turns = (np.linalg.norm(part, axis=-1) for part in np.split(rows - rows[0], [3], axis=-1))
    rough = moves + turns * [max(kit.shape(track.pieces[index]).size) for index in columns]
    frame, column = divmod(int(rough.argmax()), len(columns))
    piece = track.pieces[columns[column]]
    return corner_displacement(
        kit, piece, track.poses_at(0)[piece], track.poses_at(frame / FRAME_RATE)[piece]
    )
