"""The pose of every piece at a time on the timeline. The result depends on the time alone.

From a release until rest these are the stored poses. The way to the release is animated.
"""

from __future__ import annotations

import math
from dataclasses import replace

from stacker.raft.moves import PutChest, Stand
from stacker.raft.pose import Pose
from stacker.raft.track import FRAME_RATE
from stacker.replay.timeline import TimedMove, Timeline
from stacker.view.figures.gestures import gestures_at
from stacker.view.hand_motion import hovering_poses
from stacker.view.scene3d.scene_frame import (
    SceneFrame,
    ease,
    frame_at_rest,
    frame_during_move,
    interpolate_pose,
    sea_poses,
)

LIFT_HEIGHT_MM = 32.0
_LIFT_SECONDS = 0.35
_SINK_MM = 25.0


def scene_frame_at(timeline: Timeline, seconds: float) -> SceneFrame:
    timed_move = timeline.move_at(seconds)
    if timed_move is None:
        return frame_at_rest(timeline.last_state)
    seconds = min(max(seconds, timed_move.start), timed_move.end)
    if seconds < timed_move.release_time:
        frame = _frame_before_release(
            timed_move, (seconds - timed_move.start) / (timed_move.release_time - timed_move.start)
        )
        # The figures are still calming down from the move before.
        last = timeline.timed_moves[max(timeline.index_at(seconds) - 1, 0)]
        if last is timed_move:
            return frame
        return replace(frame, gestures=gestures_at(last.before, last.outcome, seconds - last.release_time))
    frame = _frame_after_release(timed_move, seconds - timed_move.release_time)
    if seconds > timed_move.rest_time:
        return _frame_clearing_sea(
            timed_move, frame, (seconds - timed_move.rest_time) / (timed_move.end - timed_move.rest_time)
        )
    return frame


def _poses_before(timed_move: TimedMove) -> dict[int, Pose]:
    """The poses before the move. A plank that was taken still floats, and a taken figure hovers.

    So does whatever was taken back, unless it is a plank that has been swapped since.
    """
    state = timed_move.before
    planks = tuple(piece for piece in state.in_hand if piece == state.plank)
    poses = {**sea_poses(state, planks), **state.poses}
    if state.figure is not None and state.figure in state.in_hand:
        poses[state.figure] = _held_figure_pose(timed_move, state.figure)
    return poses | {
        piece: pose for piece, pose in timed_move.hovering.items() if piece not in state.sea_planks
    }


def _held_figure_pose(timed_move: TimedMove, figure: int) -> Pose:
    standing = timed_move.turn_start_state.poses.get(figure)
    if standing is not None:
        return standing.moved_to((standing.x, standing.y, standing.z + LIFT_HEIGHT_MM))
    x, y, _z = sea_poses(timed_move.turn_start_state)[figure].position
    return timed_move.turn_start_state.kit.shape(figure).standing(x, y, 0.0)


def _frame_before_release(timed_move: TimedMove, share: float) -> SceneFrame:
    poses = _poses_before(timed_move)
    for piece, target in timed_move.outcome.released.items():
        if piece in timed_move.hovering:
            poses[piece] = _interpolate(poses[piece], target, ease(share))
        elif isinstance(timed_move.move, PutChest):
            poses[piece] = target.moved_to((target.x, target.y, target.z + LIFT_HEIGHT_MM * (1 - share) ** 2))
        elif isinstance(timed_move.move, Stand) and piece == timed_move.before.plank:
            poses[piece] = _along_arc(poses[piece], target, share / 0.65)
        else:
            poses[piece] = _along_arc(poses[piece], target, (share - 0.35) / 0.65)
    return SceneFrame(poses)


def _frame_after_release(timed_move: TimedMove, since: float) -> SceneFrame:
    outcome, figure = timed_move.outcome, timed_move.taken_figure
    before = _poses_before(timed_move)
    frame = frame_during_move(timed_move.before, outcome, since)
    poses = {**before, **frame.poses}
    if since >= outcome.track.seconds:
        poses |= outcome.rest
    poses |= hovering_poses(outcome, since)
    hand = outcome.hand
    clear = 0.0 if hand is None else math.inf if hand.clear is None else hand.clear / FRAME_RATE
    if figure is not None and since >= clear:
        # The hand is quick at first, so that nothing seems to tip through the figure.
        share = 1 - (1 - min((since - clear) / _LIFT_SECONDS, 1.0)) ** 3
        start = poses[figure] if hand else before[figure]
        poses[figure] = _interpolate(start, _held_figure_pose(timed_move, figure), share)
    return replace(frame, poses=poses)


def _frame_clearing_sea(timed_move: TimedMove, frame: SceneFrame, share: float) -> SceneFrame:
    """Moves fallen planks and figures `share` of the way to their sea slots, and sinks chests."""
    poses = dict(frame.poses)
    for piece, slot in sea_poses(timed_move.after).items():
        if piece in poses and poses[piece] != slot:
            poses[piece] = _interpolate(poses[piece], slot, ease(share))
    for splash in timed_move.outcome.fallen:
        if timed_move.kit.is_chest(splash.piece):
            x, y, z = poses[splash.piece].position
            poses[splash.piece] = poses[splash.piece].moved_to((x, y, z - _SINK_MM * share**2))
    return replace(frame, poses=poses)


def _interpolate(start: Pose, end: Pose, share: float) -> Pose:
    return start if share <= 0 else end if share >= 1 else interpolate_pose(start, end, share)


def _along_arc(start: Pose, end: Pose, share: float) -> Pose:
    """The pose `share` of the way from `start` to `end`, on an arc that clears the pile."""
    share = min(max(share, 0.0), 1.0)
    x, y, _z = (pose := _interpolate(start, end, ease(share))).position
    rise = 1 - (1 - share) ** 3 if end.z > start.z else ease(share)
    return pose.moved_to((x, y, start.z + (end.z - start.z) * rise + 18 * math.sin(math.pi * share) ** 2))
