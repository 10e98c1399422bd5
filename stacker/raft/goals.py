"""What a solo puzzle asks for. A goal is judged when a turn ends without a fall."""

from __future__ import annotations

from dataclasses import dataclass

from stacker.raft.pieces import Vec2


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
