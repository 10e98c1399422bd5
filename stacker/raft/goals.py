"""What a solo puzzle asks for. A goal is judged when a turn ends without a fall."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from stacker.raft.pieces import CHESTS, FIGURES, Poses, Vec2

_FURTHEST_MM = 2000.0
_MOST_TURNS = 200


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
    second_buoy: Vec2 | None = None

    @property
    def buoys(self) -> tuple[Vec2, ...]:
        return tuple(buoy for buoy in (self.buoy, self.second_buoy) if buoy)

    def reaches(self, poses: Poses, buoy: Vec2) -> bool:
        chests = (pose for piece, pose in poses.items() if piece in CHESTS)
        return any(math.dist(buoy, (pose.x, pose.y)) <= self.reach for pose in chests)

    def is_met(self, poses: Poses, moved_figure: int | None) -> bool:
        return (
            (self.chests is None or sum(piece in CHESTS for piece in poses) >= self.chests)
            and all(self.reaches(poses, buoy) for buoy in self.buoys)
            and (self.free is None or moved_figure == FIGURES[self.free])
        )


def goal_json(goal: Goal) -> Json:
    parts = {name: value for name, value in asdict(goal).items() if value is not None}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in parts.items()}


def read_goal(field: Field) -> Goal:
    def whole(key: str, low: int, high: int) -> int | None:
        return None if field.get(key).value is None else field[key].integer(low, high)

    def spot(key: str) -> Vec2 | None:
        if field.get(key).value is None:
            return None
        x, y = (number.number(-_FURTHEST_MM, _FURTHEST_MM) for number in field[key].items(2))
        return x, y

    goal = Goal(
        chests=whole("chests", 1, len(CHESTS)),
        buoy=spot("buoy"),
        reach=field.get("reach", Goal.reach).number(0.1, _FURTHEST_MM),
        free=whole("free", 0, len(FIGURES) - 1),
        turns=whole("turns", 1, _MOST_TURNS),
        second_buoy=spot("second_buoy"),
    )
    if goal.chests is None and not goal.buoys and goal.free is None:
        field.refuse(_("a goal with chests, buoy or free"))
    return goal
