"""How strongly each figure reacts at a moment of a move. Only the motion up to that moment is read."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from stacker.raft.outcome import Outcome
from stacker.raft.pose import Pose
from stacker.raft.state import State
from stacker.raft.track import FRAME_RATE, UNITS, Track
from stacker.view.scene3d.camera import CameraPose

# Motion is measured over the first number of frames, and a reaction to it fades over the second.
_MEASURED_FRAMES, _FADING_FRAMES = 9, 11
# No reaction outlasts its motion by more than this.
FADING_SECONDS = (_MEASURED_FRAMES + _FADING_FRAMES) / FRAME_RATE
# The millimetres of motion at which a reaction begins, and at which it is full.
_BRACE_MM, _FLAIL_MM, _WATCH_MM = (0.4, 1.6), (7.0, 16.0), (1.5, 9.0)
# After a splash: how long a figure thrashes in the water, and how long those on the raft cannot look.
_THRASH_SECONDS, _WINCE_SECONDS = 1.05, 1.0
_TURN_FRAMES, _TURN_OVER_SECONDS = 7, 0.6
_TO_HOME_VIEW = -np.array(CameraPose().axes[2])


class Gesture(NamedTuple):
    """Each strength runs from 0 to 1."""

    # It is moving itself, a little or a lot.
    brace: float
    flail: float
    # Something else is sinking or tipping, or has just splashed.
    watch: float
    wince: float
    # How far it has turned round to face the home view. See `faces_away`.
    turned: float
    # The time in the move, which paces its limbs.
    seconds: float


def faces_away(pose: Pose) -> bool:
    """Whether a figure with this pose would turn its back on the home view.

    A figure's front and back are alike in the physics, so it is then drawn the other way round.
    """
    return float(np.dot(pose.axes()[1], _TO_HOME_VIEW)) > 0


def gestures_at(before: State, outcome: Outcome, seconds: float) -> dict[int, Gesture]:
    """The gestures `seconds` after the release. A figure that has nothing to react to has none."""
    kit, track = before.kit, outcome.track
    if not track.pieces:
        return {}
    rows = _recent_rows(track, seconds)
    changes = rows[:_FADING_FRAMES] - rows[_MEASURED_FRAMES:]
    lengths = [max(kit.shape(piece).size) for piece in track.pieces]
    turning = np.linalg.norm(changes[..., 3:], axis=-1) * lengths
    # Rising does not count as falling, since that is what the hand does with a piece.
    sinking = turning + np.maximum(-changes[..., 2], 0)
    brace = _strength(turning + np.linalg.norm(changes[..., :3], axis=-1), _BRACE_MM)
    flail, watch = _strength(sinking, _FLAIL_MM), max(_strength(sinking, _WATCH_MM))
    splashed = {each.piece: seconds - each.seconds for each in outcome.fallen if each.seconds <= seconds}
    wince = max((min(8 * since, 4 * (_WINCE_SECONDS - since), 1.0) for since in splashed.values()), default=0)
    gestures = {}
    for figure in kit.figure_ids:
        pose = outcome.released.get(figure) or before.poses.get(figure)
        if pose is None:
            continue
        gesture = Gesture(0.0, 0.0, watch, max(wince, 0.0), float(faces_away(pose)), seconds)
        if figure in track.pieces:
            index = track.pieces.index(figure)
            turned = _turned(rows[:_TURN_FRAMES, index])
            gesture = gesture._replace(brace=brace[index], flail=flail[index], turned=turned)
        if (since := splashed.get(figure)) is not None:
            thrash = min(max(3 * (_THRASH_SECONDS - since), 0.0), 1.0)
            turned = gesture.turned * max(1 - since / _TURN_OVER_SECONDS, 0.0)
            gesture = Gesture(0.0, thrash, 0.0, 0.0, turned, seconds)
        if any(gesture[:4]) or 0 < gesture.turned < 1:
            gestures[figure] = gesture
    return gestures


def _recent_rows(track: Track, seconds: float) -> NDArray[np.float64]:
    """The poses at this time and at each frame's length before it, as [age, piece, number of the pose]."""
    ages = np.arange(_MEASURED_FRAMES + _FADING_FRAMES)
    places = np.clip(seconds * FRAME_RATE - track.first - ages, 0, track.frames - 1)
    frames, grid = places.astype(int), track.grid()
    early, late = grid[frames] * UNITS, grid[np.minimum(frames + 1, track.frames - 1)] * UNITS
    return np.asarray(early + (late - early) * (places - frames)[:, None, None])


def _strength(motion: NDArray[np.float64], limits: tuple[float, float]) -> list[float]:
    """For each piece, the strongest reaction to its `motion` by age, of which the older counts less."""
    begins, full = limits
    fading = 1 - np.arange(_FADING_FRAMES)[:, None] / _FADING_FRAMES
    strengths: list[float] = (
        (np.clip((motion - begins) / (full - begins), 0, 1) * fading).max(axis=0).tolist()
    )
    return strengths


def _turned(rows: NDArray[np.float64]) -> float:
    """The share of these poses that face away, so that turning round takes a few frames."""
    return sum(faces_away(Pose(*row)) for row in rows.tolist()) / len(rows)
