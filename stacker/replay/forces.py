"""Which stored forces belong to a moment of a timeline."""

from __future__ import annotations

from stacker.raft.moves import TakeFigure
from stacker.raft.pieces import Poses
from stacker.raft.track import Track
from stacker.replay.loads import Loads
from stacker.replay.timeline import Beat, Timeline, per_beat

# The forces of a fall's first moment say nothing of the pieces once these are on their way.
_STALE_AFTER_SECONDS = 0.1
# This near to its rest pose, in mm and in parts of a quaternion, a piece is shown with its rest forces.
_NEAR_REST = (0.5,) * 3 + (0.005,) * 4


def loads_at(timeline: Timeline, seconds: float) -> Loads | None:
    """None while pieces move: forces are stored at each rest and as a fall begins, and never made up."""
    beat = timeline.beat_at(seconds)
    if beat is None:
        return None
    outcome, since = beat.outcome, seconds - beat.release
    if since < 0:
        return beat.loads_before
    if since >= outcome.track.seconds or (not outcome.fallen and _is_all_but_still(outcome.track, since)):
        return beat.loads_after
    if outcome.fallen and since <= outcome.fall_began + _STALE_AFTER_SECONDS:
        return loads_as_it_fell(beat)
    return None


def _is_all_but_still(track: Track, since: float) -> bool:
    return bool((abs(track.sample(since) - track.sample(track.seconds)) < _NEAR_REST).all())


@per_beat
def loads_as_it_fell(beat: Beat) -> Loads:
    outcome = beat.outcome
    return Loads(beat.before.kit, recorded(beat, outcome.fall_began), outcome.fall_contacts, at_rest=False)


def recorded(beat: Beat, since: float) -> Poses:
    """The pieces of the move's physics, this long after the release."""
    poses = {**beat.before.poses, **beat.outcome.released, **beat.outcome.track.poses_at(since)}
    if isinstance(beat.move, TakeFigure):
        poses.pop(beat.move.piece, None)
    return poses
