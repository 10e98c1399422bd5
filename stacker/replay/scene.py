"""Where every piece is at a moment of a timeline. It depends on the time alone.

Between a release and rest these are the stored poses. Only a piece's way through a player's hand is drawn in.
"""

from __future__ import annotations

import math

from stacker.raft.moves import PutChest, Stand, TakeFigure
from stacker.raft.pieces import CHESTS, Pose
from stacker.replay.timeline import Beat, Timeline
from stacker.view.stage.tableau import Tableau, at_rest, blend, during, ease, sea_poses

HAND_MM = 32.0
_LIFT_SECONDS = 0.35
_SINK_MM = 25.0


def tableau_at(timeline: Timeline, seconds: float) -> Tableau:
    beat = timeline.beat_at(seconds)
    if beat is None:
        return at_rest(timeline.last)
    seconds = min(max(seconds, beat.start), beat.end)
    if seconds < beat.release:
        return _approach(beat, (seconds - beat.start) / (beat.release - beat.start))
    shown = _played(beat, seconds - beat.release)
    if seconds > beat.rest:
        return _tidied(beat, shown, (seconds - beat.rest) / (beat.end - beat.rest))
    return shown


def _waiting(beat: Beat) -> dict[int, Pose]:
    """Before the move. A plank that was taken still floats, and a figure that was taken hovers."""
    state = beat.before
    planks = tuple(piece for piece in state.in_hand if piece == state.plank)
    poses = {**sea_poses(state, planks), **state.poses}
    if state.figure is not None and state.figure in state.in_hand:
        poses[state.figure] = _in_hand(beat, state.figure)
    return poses


def _in_hand(beat: Beat, figure: int) -> Pose:
    standing = beat.opening.poses.get(figure)
    if standing is not None:
        return standing.moved_to((standing.x, standing.y, standing.z + HAND_MM))
    x, y, _z = sea_poses(beat.opening)[figure].position
    return beat.opening.kit.shape(figure).standing(x, y, 0.0)


def _approach(beat: Beat, share: float) -> Tableau:
    poses = _waiting(beat)
    for piece, target in beat.outcome.released.items():
        if isinstance(beat.move, PutChest):
            poses[piece] = target.moved_to((target.x, target.y, target.z + HAND_MM * (1 - share) ** 2))
        elif isinstance(beat.move, Stand) and piece == beat.before.plank:
            poses[piece] = _flown(poses[piece], target, share / 0.65)
        else:
            poses[piece] = _flown(poses[piece], target, (share - 0.35) / 0.65)
    return Tableau(poses)


def _played(beat: Beat, since: float) -> Tableau:
    outcome, move = beat.outcome, beat.move
    waiting = _waiting(beat)
    shown = during(beat.before, outcome, since)
    poses = {**waiting, **shown.poses}
    if since >= outcome.track.seconds:
        poses |= outcome.rest
    if isinstance(move, TakeFigure):
        # The hand is quick at first, so that nothing seems to tip through the figure.
        share = 1 - (1 - min(since / _LIFT_SECONDS, 1.0)) ** 3
        poses[move.piece] = _between(waiting[move.piece], _in_hand(beat, move.piece), share)
    return Tableau(poses, shown.ripples)


def _tidied(beat: Beat, wreck: Tableau, share: float) -> Tableau:
    """Planks and figures drift to their berths, and chests go under."""
    poses = dict(wreck.poses)
    for piece, berth in sea_poses(beat.after).items():
        if piece in poses and poses[piece] != berth:
            poses[piece] = _between(poses[piece], berth, ease(share))
    for splash in beat.outcome.fallen:
        if splash.piece in CHESTS:
            x, y, z = poses[splash.piece].position
            poses[splash.piece] = poses[splash.piece].moved_to((x, y, z - _SINK_MM * share**2))
    return Tableau(poses, wreck.ripples)


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return start if share <= 0 else end if share >= 1 else blend(start, end, share)


def _flown(start: Pose, end: Pose, share: float) -> Pose:
    """It gains its height first and comes down last, so that it clears the raft."""
    share = min(max(share, 0.0), 1.0)
    x, y, _z = (pose := _between(start, end, ease(share))).position
    rise = 1 - (1 - share) ** 3 if end.z > start.z else ease(share)
    return pose.moved_to((x, y, start.z + (end.z - start.z) * rise + 18 * math.sin(math.pi * share) ** 2))
