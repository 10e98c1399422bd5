"""Where every piece is at a moment of a timeline. It depends on the time alone.

Between a release and rest these are the stored poses. Only a piece's way through a player's hand is drawn in.
"""

from __future__ import annotations

import math

from stacker.raft.moves import PutChest, Stand, TakeFigure
from stacker.raft.pieces import CHESTS, Pose
from stacker.replay.timeline import TimedMove, Timeline
from stacker.view.scene3d.scene_frame import SceneFrame, at_rest, blend, during, ease, sea_poses

HAND_MM = 32.0
_LIFT_SECONDS = 0.35
_SINK_MM = 25.0


def scene_frame_at(timeline: Timeline, seconds: float) -> SceneFrame:
    timed_move = timeline.beat_at(seconds)
    if timed_move is None:
        return at_rest(timeline.last)
    seconds = min(max(seconds, timed_move.start), timed_move.end)
    if seconds < timed_move.release:
        return _approach(timed_move, (seconds - timed_move.start) / (timed_move.release - timed_move.start))
    shown = _played(timed_move, seconds - timed_move.release)
    if seconds > timed_move.rest:
        return _tidied(timed_move, shown, (seconds - timed_move.rest) / (timed_move.end - timed_move.rest))
    return shown


def _waiting(timed_move: TimedMove) -> dict[int, Pose]:
    """Before the move. A plank that was taken still floats, and a figure that was taken hovers."""
    state = timed_move.before
    planks = tuple(piece for piece in state.in_hand if piece == state.plank)
    poses = {**sea_poses(state, planks), **state.poses}
    if state.figure is not None and state.figure in state.in_hand:
        poses[state.figure] = _in_hand(timed_move, state.figure)
    return poses


def _in_hand(timed_move: TimedMove, figure: int) -> Pose:
    standing = timed_move.opening.poses.get(figure)
    if standing is not None:
        return standing.moved_to((standing.x, standing.y, standing.z + HAND_MM))
    x, y, _z = sea_poses(timed_move.opening)[figure].position
    return timed_move.opening.kit.shape(figure).standing(x, y, 0.0)


def _approach(timed_move: TimedMove, share: float) -> SceneFrame:
    poses = _waiting(timed_move)
    for piece, target in timed_move.outcome.released.items():
        if isinstance(timed_move.move, PutChest):
            poses[piece] = target.moved_to((target.x, target.y, target.z + HAND_MM * (1 - share) ** 2))
        elif isinstance(timed_move.move, Stand) and piece == timed_move.before.plank:
            poses[piece] = _flown(poses[piece], target, share / 0.65)
        else:
            poses[piece] = _flown(poses[piece], target, (share - 0.35) / 0.65)
    return SceneFrame(poses)


def _played(timed_move: TimedMove, since: float) -> SceneFrame:
    outcome, move = timed_move.outcome, timed_move.move
    waiting = _waiting(timed_move)
    shown = during(timed_move.before, outcome, since)
    poses = {**waiting, **shown.poses}
    if since >= outcome.track.seconds:
        poses |= outcome.rest
    if isinstance(move, TakeFigure):
        # The hand is quick at first, so that nothing seems to tip through the figure.
        share = 1 - (1 - min(since / _LIFT_SECONDS, 1.0)) ** 3
        poses[move.piece] = _between(waiting[move.piece], _in_hand(timed_move, move.piece), share)
    return SceneFrame(poses, shown.ripples)


def _tidied(timed_move: TimedMove, wreck: SceneFrame, share: float) -> SceneFrame:
    """Planks and figures drift to their berths, and chests go under."""
    poses = dict(wreck.poses)
    for piece, berth in sea_poses(timed_move.after).items():
        if piece in poses and poses[piece] != berth:
            poses[piece] = _between(poses[piece], berth, ease(share))
    for splash in timed_move.outcome.fallen:
        if splash.piece in CHESTS:
            x, y, z = poses[splash.piece].position
            poses[splash.piece] = poses[splash.piece].moved_to((x, y, z - _SINK_MM * share**2))
    return SceneFrame(poses, wreck.ripples)


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return start if share <= 0 else end if share >= 1 else blend(start, end, share)


def _flown(start: Pose, end: Pose, share: float) -> Pose:
    """It gains its height first and comes down last, so that it clears the raft."""
    share = min(max(share, 0.0), 1.0)
    x, y, _z = (pose := _between(start, end, ease(share))).position
    rise = 1 - (1 - share) ** 3 if end.z > start.z else ease(share)
    return pose.moved_to((x, y, start.z + (end.z - start.z) * rise + 18 * math.sin(math.pi * share) ** 2))
