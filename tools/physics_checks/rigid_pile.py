"""A copy of a pile that cannot give way, on which the ghost's own error shows."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from stacker.physics.colliders import boxes_of
from stacker.raft.base import Block
from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses

# Pieces whose bounding spheres are further than this from those let go are left out of the copy.
_REACH_MM = 10.0


def with_rigid_pile(kit: Kit, pile: Poses, released: Poses) -> Kit:
    """The kit with the pieces of `pile` as further solids of its base."""

    def radius(piece: int) -> float:
        return math.hypot(*kit.shape(piece).size) / 2

    blocks = [
        Block((2 * x, 2 * y, 2 * z), _within(pose, inner))
        for piece, pose in pile.items()
        if any(
            math.dist(pose.position, at.position) < radius(piece) + radius(other) + _REACH_MM
            for other, at in released.items()
        )
        for (x, y, z), inner in boxes_of(kit.shape(piece))
    ]
    return replace(kit, base=replace(kit.base, solids=(*kit.base.solids, *blocks)))


def _within(outer: Pose, inner: Pose) -> Pose:
    """The pose `inner`, which is given in the frame of `outer`."""
    axis = np.array(inner.quaternion[:3])
    sine = float(np.linalg.norm(axis))
    x, y, z = (axis / sine).tolist() if sine else (1.0, 0.0, 0.0)
    return outer.turned((x, y, z), 2 * math.atan2(sine, inner.qw)).moved_to(outer.to_world(*inner.position))
