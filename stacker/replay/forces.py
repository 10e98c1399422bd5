"""Which stored forces belong to a moment of a timeline."""

from __future__ import annotations

from stacker.raft.moves import TakeFigure
from stacker.raft.pieces import Poses
from stacker.raft.track import Track
from stacker.replay.loads import Loads
from stacker.replay.timeline import TimedMove, Timeline, per_timed_move

# The forces of a fall's first moment say nothing of the pieces once these are on their way.
_STALE_AFTER_SECONDS = 0.1
# This near to its rest pose, in mm and in parts of a quaternion, a piece is shown with its rest forces.
_NEAR_REST = (0.5,) * 3 + (0.005,) * 4


def loads_at(timeline: Timeline, seconds: float) -> Loads | None:
    """None while pieces move: forces are stored at each rest and as a fall begins, and never made up."""
    timed_move = timeline.beat_at(seconds)
    if timed_move is None:
        return None
    outcome, since = timed_move.outcome, seconds - timed_move.release
    if since < 0:
        return timed_move.loads_before
    if since >= outcome.track.seconds or (not outcome.fallen and _is_all_but_still(outcome.track, since)):
        return timed_move.loads_after
    if outcome.fallen and since <= outcome.fall_began + _STALE_AFTER_SECONDS:
        return loads_as_it_fell(timed_move)
    return None


def _is_all_but_still(track: Track, since: float) -> bool:
    return bool((abs(track.sample(since) - track.sample(track.seconds)) < _NEAR_REST).all())


@per_timed_move
def loads_as_it_fell(timed_move: TimedMove) -> Loads:
    outcome = timed_move.outcome
    return Loads(
        timed_move.before.kit, recorded(timed_move, outcome.fall_began), outcome.fall_contacts, at_rest=False
    )


def recorded(timed_move: TimedMove, since: float) -> Poses:
    """The pieces of the move's physics, this long after the release."""
    poses = {
        **timed_move.before.poses,
        **timed_move.outcome.released,
        **timed_move.outcome.track.poses_at(since),
    }
    if isinstance(timed_move.move, TakeFigure):
        poses.pop(timed_move.move.piece, None)
    return poses
