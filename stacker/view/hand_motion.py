"""What really moved while the live hand held, and where the pieces are that it drew away."""

from __future__ import annotations

from typing import NamedTuple

from stacker.raft.kit import Kit
from stacker.raft.moves import Move, is_taken_back
from stacker.raft.outcome import Outcome
from stacker.raft.pose import Pose
from stacker.raft.track import FRAME_RATE
from stacker.view.scene3d.scene_frame import interpolate_pose

# A take-back counts as a save in words and sound only if something had moved this far.
_CLOSE_CALL_MM = 1.0
_HOVER_MM, _RISE_SECONDS = 15.0, 0.3


class Shift(NamedTuple):
    """The piece that is furthest from where it was as the move began. It is None if nothing moved."""

    piece: int | None
    millimetres: float


def largest_shift(outcome: Outcome, seconds: float, kit: Kit) -> Shift:
    """The shift at this time, which depends on nothing later. What the hand itself raises is left out."""
    shifts, hand = outcome.track.shifts(0.0, seconds, kit.plank.size[0]), outcome.hand
    if hand and (hand.lifts or (hand.clear is not None and seconds > hand.seconds)):
        shifts = {piece: distance for piece, distance in shifts.items() if piece not in hand.pieces}
    piece = max(shifts, key=shifts.__getitem__, default=None)
    return Shift(None, 0.0) if piece is None else Shift(piece, shifts[piece])


def is_save(move: Move, outcome: Outcome | None, kit: Kit) -> bool:
    """Whether the pile had begun to move, the pieces were taken back, and nothing fell."""
    if not (is_taken_back(move) and outcome and outcome.hand) or outcome.fallen:
        return False
    return largest_shift(outcome, outcome.hand.seconds, kit).millimetres >= _CLOSE_CALL_MM


def hovering_poses(outcome: Outcome, seconds: float) -> dict[int, Pose]:
    """The poses of placed pieces that the hand has drawn clear by now. It rights them above their place."""
    hand = outcome.hand
    if hand is None or hand.lifts or hand.clear is None:
        return {}
    share = min(max(seconds - hand.clear / FRAME_RATE, 0.0) / _RISE_SECONDS, 1.0)
    last, poses = outcome.track.poses_at(seconds), {}
    for piece in hand.gone(seconds):
        held = outcome.released[piece]
        above = held.moved_to((held.x, held.y, held.z + _HOVER_MM))
        poses[piece] = interpolate_pose(last.get(piece, held), above, 1 - (1 - share) ** 2)
    return poses
