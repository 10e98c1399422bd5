"""Lets a ghost glide where the aiming help makes it jump."""

from __future__ import annotations

import math
from dataclasses import replace

from stacker.raft.placing import Ghost
from stacker.raft.pose import Pose

# What is left of a jump shrinks by the factor e in this time.
_SECONDS = 0.045
# Smaller jumps, in mm and degrees together, are made at once. So is the last bit of a glide.
_SMALLEST_JUMP, _ARRIVED = 2.5, 0.3


class GhostGlide:
    """`lag` is how far the drawn piece is from the aimed one, along the spot's two axes and in degrees."""

    def __init__(self) -> None:
        self.lag = 0.0, 0.0, 0.0

    @property
    def running(self) -> bool:
        return any(self.lag)

    def add_jump(self, a: float, b: float, degrees: float) -> None:
        if math.hypot(a, b, degrees) >= _SMALLEST_JUMP:
            self.lag = self.lag[0] - a, self.lag[1] - b, math.remainder(self.lag[2] - degrees, 180)

    def advance(self, dt: float) -> None:
        left = math.exp(-dt / _SECONDS) if math.hypot(*self.lag) > _ARRIVED else 0.0
        self.lag = self.lag[0] * left, self.lag[1] * left, self.lag[2] * left

    def apply(self, ghost: Ghost, piece: int, frame: Pose) -> Ghost:
        """The ghost with `piece` on its way. The spot's two axes are the x and y of `frame`."""
        if not self.running:
            return ghost
        (a, b, degrees), pose = self.lag, ghost.poses[piece]
        moved = pose.moved_to(frame.moved_to(pose.position).to_world(a, b, 0))
        poses = {**ghost.poses, piece: moved.turned((0, 0, 1), math.radians(degrees))}
        return replace(ghost, poses=poses, support=())
