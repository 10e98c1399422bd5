"""Picks the stored forces that belong to a time on the timeline."""

from __future__ import annotations

from stacker.raft.pose import Poses
from stacker.raft.track import Track
from stacker.replay.loads import Loads
from stacker.replay.timeline import TimedMove, Timeline, cached_per_move

# The forces stored at the start of a fall are out of date this soon after it.
_STALE_AFTER_SECONDS = 0.1
# This near to its rest pose, in mm and in parts of a quaternion, a piece is shown with its rest forces.
_NEAR_REST = (0.5,) * 3 + (0.005,) * 4


def loads_at(timeline: Timeline, seconds: float) -> Loads | None:
    """The forces at this time, or None while pieces move: only rests and the starts of falls store any."""
    timed_move = timeline.move_at(seconds)
    if timed_move is None:
        return None
    outcome, since = timed_move.outcome, seconds - timed_move.release_time
    if since < 0:
        return timed_move.loads_before
    is_plain_and_safe = not (outcome.fallen or outcome.hand)
    if since >= outcome.track.seconds or (is_plain_and_safe and _is_nearly_at_rest(outcome.track, since)):
        return timed_move.loads_after
    # A hand bears another share of the weight in every frame, so the forces are not those of earlier ones.
    earliest = outcome.fall_began - _STALE_AFTER_SECONDS if outcome.hand else 0.0
    if outcome.fallen and earliest <= since <= outcome.fall_began + _STALE_AFTER_SECONDS:
        return loads_at_fall_start(timed_move)
    return None


def _is_nearly_at_rest(track: Track, since: float) -> bool:
    return bool((abs(track.sample(since) - track.sample(track.seconds)) < _NEAR_REST).all())


@cached_per_move
def loads_at_fall_start(timed_move: TimedMove) -> Loads:
    outcome = timed_move.outcome
    return Loads(
        timed_move.kit,
        recorded_poses(timed_move, outcome.fall_began),
        outcome.fall_contacts,
        at_rest=False,
    )


def recorded_poses(timed_move: TimedMove, since: float) -> Poses:
    """The poses of the simulated pieces, `since` seconds after the release."""
    poses = {
        **timed_move.before.poses,
        **timed_move.outcome.released,
        **timed_move.outcome.track.poses_at(since),
    }
    hand = timed_move.outcome.hand
    gone = hand.gone(since) if hand else (timed_move.taken_figure,)
    return {piece: pose for piece, pose in poses.items() if piece not in gone}
