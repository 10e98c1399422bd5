"""Animates the moves that have no physics, such as taking a piece or clearing up after a fall."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses
from stacker.view.scene3d.piece_batch import PLAIN, Appearance
from stacker.view.scene3d.scene_frame import Ripple, SceneFrame, ease, interpolate_pose

# A piece that appears or disappears fades this high above its place.
_FADE_HEIGHT_MM = 42.0


@dataclass
class _Animation:
    # None if the piece was not drawn.
    start: Pose | None
    seconds: float
    arc: float
    share: float = 0.0


class PieceAnimations:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._animations: dict[int, _Animation] = {}
        self._shown: Poses = {}

    @property
    def running(self) -> bool:
        return bool(self._animations)

    def start(self, piece: int, seconds: float, arc: float = 0.0) -> None:
        """Moves a piece from where it was last drawn to where the coming frames have it."""
        self._animations[piece] = _Animation(self._shown.get(piece), seconds, arc)

    def start_for_changes(self, poses: Poses, seconds: float) -> None:
        for piece in {*poses, *self._shown}:
            old, new = self._shown.get(piece), poses.get(piece)
            if old is None or new is None or math.dist(old[:3], new[:3]) > 1:
                self.start(piece, seconds)

    def finish(self) -> None:
        self._animations.clear()

    def advance(self, dt: float) -> None:
        for animation in self._animations.values():
            animation.share += dt / animation.seconds
        self._animations = {
            piece: animation for piece, animation in self._animations.items() if animation.share < 1
        }

    def apply(self, frame: SceneFrame, appearances: dict[int, Appearance]) -> SceneFrame:
        """Returns the frame with animated pieces on their way, and writes their fading into `appearances`."""
        poses, ripples = dict(frame.poses), list(frame.ripples)
        for piece, animation in self._animations.items():
            start, end, share = animation.start, poses.get(piece), ease(animation.share)
            if start and end:
                poses[piece] = self._between(piece, start, end, animation)
            elif anchor := start or end:
                away = share if start else 1 - share
                lifted = anchor.moved_to((anchor.x, anchor.y, anchor.z + _FADE_HEIGHT_MM * away))
                # On its way down it turns into place.
                poses[piece] = lifted if start else lifted.turned((0, 0, 1), 1.2 * away)
                appearance = appearances.get(piece, PLAIN)
                appearances[piece] = replace(
                    appearance, opacity=appearance.opacity * min(1.0, 2.5 * (1 - away))
                )
            if start and self._afloat(start):
                ripples.append(Ripple(start.x, start.y, 0.4 + 0.6 * animation.share, 22.0))
        self._shown = {piece: pose for piece, pose in poses.items() if piece in frame.poses}
        return replace(frame, poses=poses, ripples=tuple(ripples))

    def _between(self, piece: int, start: Pose, end: Pose, animation: _Animation) -> Pose:
        share = ease(animation.share)
        hump = math.sin(math.pi * share)
        if self._afloat(start) and self._afloat(end):
            # It dives and comes up at its slot, since the straight way may lead through the platform.
            pose = start if share < 0.5 else end
            tipped = pose.turned((0, 1, 0), 0.12 * hump)
            return tipped.moved_to((pose.x, pose.y, pose.z - hump * (8 if self._kit.is_plank(piece) else 22)))
        pose = interpolate_pose(start, end, share)
        # Up first and across later, so that it clears the platform.
        low, high = sorted((start.z, end.z))
        risen = 1 - (1 - (share if end.z > start.z else 1 - share)) ** 3
        return pose.moved_to((pose.x, pose.y, low + (high - low) * risen + animation.arc * hump))

    def _afloat(self, pose: Pose) -> bool:
        return pose.z < self._kit.base.water_level + 6
