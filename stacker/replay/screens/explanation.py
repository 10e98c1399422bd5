"""A fall's explanation as the screens need it: its seesaw, and the alternative once that has been tried."""

from __future__ import annotations

import math
from functools import cached_property

from boardgames.core.i18n import _
from stacker.raft.moves import PutChest, Stand
from stacker.raft.pose import Poses, Vec3
from stacker.replay import hint_limits, why_texts
from stacker.replay.auto_camera import FreeArea, angle_between
from stacker.replay.fall_cause import explain
from stacker.replay.loads_at_time import recorded_poses
from stacker.replay.poses_at_time import scene_frame_at
from stacker.replay.screens.trial_results import TrialResults
from stacker.replay.seesaw import Weight, outward_of, seesaw_of
from stacker.replay.timeline import Fall, Timeline
from stacker.trials.alternatives import Alternative
from stacker.view.scene3d.camera import CameraPose, bounding_points, home_yaw

# The camera looks along the edge, turned by this many degrees towards the side that went down.
_TURN, _PITCH = 12.0, 26.0
# So much of the base, and of the space around the first piece, is always in view.
_CONTEXT_MM = 32.0
# With no seesaw, the fall is shown this long after it began.
_SHOWN_AFTER_SECONDS = 0.1
# A piece that presses with less than this share of its side is left out of the pictures and lists.
_LEAST_SHARE = 0.04


class Explanation:
    def __init__(self, timeline: Timeline, fall: Fall, trials: TrialResults) -> None:
        self.timeline, self.fall, self._trials = timeline, fall, trials
        self.timed_move = timed_move = fall.timed_move
        self.kit, self.seesaw = timed_move.kit, seesaw_of(timed_move)
        self.first_piece = explain(timed_move).first_piece
        self._is_withheld = hint_limits.any_alternative_is_a_hint(timeline, timed_move)
        self.alternative: Alternative | None = None
        # Whether the search for an alternative has not ended yet.
        self.pending = not self._is_withheld

    def update(self) -> bool:
        """Call it on every tick, after polling the trials. Returns whether the search has just ended."""
        if not self.pending:
            return False
        self._trials.ask_alternative(self.timed_move)
        if not self._trials.has(self.timed_move):
            return False
        found = self._trials.alternative(self.timed_move)
        if found and hint_limits.alternative_is_a_hint(self.timeline, self.timed_move, found):
            self._is_withheld = True
        else:
            self.alternative = found
        self.pending = False
        return True

    @property
    def alternative_sentence(self) -> str:
        if self.alternative:
            return why_texts.alternative_sentence(self.timed_move, self.alternative)
        if self.pending:
            return _("Trying what would have stood…")
        # That nothing stood would be a hint too.
        if self._is_withheld or self.timeline.withholds_hints:
            return _("What would have stood is shown when the game is over.")
        return _("Nothing else that was tried would have stood.")

    @property
    def shown_time(self) -> float:
        return self.seesaw.shown_time if self.seesaw else self.fall.start_time + _SHOWN_AFTER_SECONDS

    @property
    def added_piece(self) -> int | None:
        """The figure or chest that this move put down."""
        state, move = self.timed_move.before, self.timed_move.move
        return (
            state.figure
            if isinstance(move, Stand)
            else state.next_chest
            if isinstance(move, PutChest)
            else None
        )

    @cached_property
    def weights(self) -> tuple[Weight, ...]:
        """The weights that matter. The plank itself and the new piece always do."""
        if self.seesaw is None:
            return ()
        always = self.seesaw.plank, self.added_piece
        return tuple(
            weight
            for side in (self.seesaw.heavy, self.seesaw.light)
            for weight in side
            if weight.piece in always or weight.press >= _LEAST_SHARE * sum(each.press for each in side)
        )

    @property
    def ghost(self) -> Poses:
        """Where the alternative lets its pieces go."""
        outcome = self.alternative.outcome if self.alternative else None
        return outcome.released if outcome else {}

    @property
    def shifts(self) -> dict[int, float]:
        """For each piece that the alternative puts elsewhere, how far that is as seen from above."""
        released = self.timed_move.outcome.released
        shifts = {piece: math.dist(pose[:2], released[piece][:2]) for piece, pose in self.ghost.items()}
        # A plank only tilts a little when its figure stands elsewhere.
        return {piece: shift for piece, shift in shifts.items() if shift > 1}

    def falls_to_the_right(self, camera_pose: CameraPose) -> bool:
        (x, y), right = outward_of(self.timed_move), camera_pose.axes[0]
        return x * right[0] + y * right[1] >= 0

    def camera(self, area: FreeArea, more: Poses | None = None) -> CameraPose:
        """Shows the seesaw from the side, with the alternative and the pieces in `more`."""
        state, poses = self.timed_move.before, {**(more or {}), **self.ghost}
        if self.alternative and (safe := self.alternative.lifted_figure(state)) is not None:
            poses[safe] = state.poses[safe]
        x, y = outward_of(self.timed_move)
        angle = math.degrees(math.atan2(y, x))
        yaws = angle + _TURN, angle + 180 - _TURN
        yaw = min(yaws, key=lambda yaw: angle_between(yaw, home_yaw(self.kit)))
        return area.fit([*self._framed_points, *self._corners(poses)], yaw, _PITCH)

    @cached_property
    def _framed_points(self) -> list[Vec3]:
        timed_move = self.timed_move
        pieces = {self.first_piece, self.added_piece, timed_move.taken_figure}
        pieces.update(weight.piece for weight in self.weights)
        start, shown = recorded_poses(timed_move, 0), scene_frame_at(self.timeline, self.shown_time).poses
        points = []
        for poses in (start, shown):
            points += self._corners({piece: pose for piece, pose in poses.items() if piece in pieces})
        x, y, z = self.seesaw.pivot if self.seesaw else shown[self.first_piece].position
        around = (-_CONTEXT_MM, _CONTEXT_MM)
        return points + [(x + dx, y + dy, z) for dx in around for dy in around] + [(x, y, z - _CONTEXT_MM)]

    def _corners(self, poses: Poses) -> list[Vec3]:
        return bounding_points(self.kit, poses)[len(self.kit.base.corners) :]
