"""The camera's own moves during play: between turns, with real motion under the hand, and in a fall."""

from __future__ import annotations

from collections.abc import Callable

from boardgames.ui import prefs
from stacker.raft.moves import is_taken_back
from stacker.raft.pose import Vec3
from stacker.raft.state import State
from stacker.turn import events
from stacker.turn.playback import Playback
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.camera_controller import CameraController
from stacker.view.hand_motion import largest_shift
from stacker.view.scene3d.scene_frame import ease, sea_poses

# The glide to the next view: before a step, and while the cost of a fall is shown.
_BEFORE_STEP_SECONDS, _AFTER_FALL_SECONDS = 0.3, 1.1
# The camera begins to lean in at the first shift, and leans fully at the second.
_FIRST_LEAN_MM, _FULL_LEAN_MM = 1.0, 6.0


class TurnCamera:
    def __init__(self, camera: CameraController, landmarks: Callable[[], list[Vec3]]) -> None:
        """`landmarks` returns the points to keep in frame besides the raft."""
        self._camera, self._landmarks = camera, landmarks
        self._framed_turn: int | None = None
        self._takes_back = False

    def react(self, event: events.TurnEvent, turn: TurnSnapshot) -> None:
        playback = turn.playback
        match event:
            case events.StepBegan(state):
                self._settle_on(state, _BEFORE_STEP_SECONDS)
            case events.MoveSubmitted(move=move) | events.HoldEnded(move):
                self._takes_back = is_taken_back(move)
            case events.PlaybackAdvanced(falling=falling) if playback:
                if playback.applied and turn.penalty_progress is not None:
                    self._settle_on(playback.applied.after, _AFTER_FALL_SECONDS)
                elif not prefs.REDUCED_MOTION.get():
                    self._follow(playback, falling)

    def _settle_on(self, state: State, seconds: float) -> None:
        if state.turn != self._framed_turn:
            self._framed_turn = state.turn
            afloat = sea_poses(state)
            figures = [afloat[figure].position for figure in state.sea_figures]
            self._camera.keep_in_frame(state.poses, [*figures, *self._landmarks()])
        self._camera.settle(seconds)

    def _follow(self, playback: Playback, falling: Vec3 | None) -> None:
        outcome, seconds = playback.outcome, playback.seconds
        hand = outcome.hand
        # What dips below the deck in the hand may yet be saved, so the camera does not swing round for it.
        in_hand = hand is not None and (hand.holds(seconds) or self._takes_back)
        if falling and (playback.splashes or not in_hand):
            self._camera.follow_fall(falling)
        elif hand and hand.holds(seconds) and not playback.splashes:
            piece, millimetres = largest_shift(outcome, seconds, playback.before.kit)
            if piece is not None and millimetres > _FIRST_LEAN_MM:
                share = ease((millimetres - _FIRST_LEAN_MM) / (_FULL_LEAN_MM - _FIRST_LEAN_MM))
                self._camera.lean(outcome.track.poses_at(seconds)[piece].position, share)
