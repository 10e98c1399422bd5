"""How far pieces have moved between two times."""

from __future__ import annotations

import math
from itertools import product

from stacker.raft.kit import Kit
from stacker.raft.pose import Pose, Poses

# A piece has left its place once a corner is this far from it.
DISPLACED_MM = 3.0


def corner_displacement(kit: Kit, piece: int, start: Pose, end: Pose) -> float:
    """The longest distance, in mm, that a corner of the piece moves between the two poses."""
    corners = product(*((-side / 2, side / 2) for side in kit.shape(piece).size))
    return max(math.dist(start.to_world(*corner), end.to_world(*corner)) for corner in corners)


def displaced_pieces(kit: Kit, start: Poses, end: Poses) -> frozenset[int]:
    """The pieces of `start` that have left their place in `end`, or are missing from it."""
    return frozenset(
        piece
        for piece, pose in start.items()
        if piece not in end or corner_displacement(kit, piece, pose, end[piece]) > DISPLACED_MM
    )
