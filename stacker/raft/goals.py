"""What a solo puzzle asks for. A goal is judged when a turn ends without a fall."""

from __future__ import annotations

import math
from dataclasses import dataclass

from stacker.raft.pieces import CHESTS, FIGURES, Poses, Vec2


@dataclass(frozen=True)
class Goal:
    """Every part that is set must be met."""

    # This many chests are on the raft, those of the start position included.
    chests: int | None = None
    # A chest's middle is within `reach` mm of this x, y, seen from above.
    buoy: Vec2 | None = None
    reach: float = 10.0
    # This figure (0-4) was the one moved in the turn.
    free: int | None = None
    # The puzzle is lost when this turn ends with the goal unmet.
    turns: int | None = None

    def is_met(self, poses: Poses, moved_figure: int | None) -> bool:
        chests = [pose for piece, pose in poses.items() if piece in CHESTS]
        buoy = self.buoy
        return (
            (self.chests is None or len(chests) >= self.chests)
            and (buoy is None or any(math.dist(buoy, (pose.x, pose.y)) <= self.reach for pose in chests))
            and (self.free is None or moved_figure == FIGURES[self.free])
        )
