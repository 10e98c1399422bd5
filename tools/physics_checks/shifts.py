"""How far pieces moved, measured at the corners of their bounding boxes."""

from __future__ import annotations

import math
from collections.abc import Iterable

import numpy as np

from stacker.physics.kinematics import Array, Extents, corners_of
from stacker.raft.kit import Kit
from stacker.raft.outcome import Outcome
from stacker.raft.pose import Pose


def corner_shifts(kit: Kit, piece: int, before: Pose, after: Pose) -> Array:
    """The vector by which each corner moved."""
    corners = corners_of(np.array([before, after]), Extents(kit, [piece, piece]).halves)
    result: Array = corners[1] - corners[0]
    return result


def longest_shift(shifts: Iterable[Array]) -> float:
    return max((float(np.linalg.norm(corners, axis=1).max()) for corners in shifts), default=0.0)


def distance_from_ghost(kit: Kit, outcome: Outcome) -> float:
    """How far the released pieces came to rest from where they were let go; infinite after a fall."""
    if outcome.fallen:
        return math.inf
    released = outcome.released.items()
    return longest_shift(corner_shifts(kit, piece, ghost, outcome.rest[piece]) for piece, ghost in released)
