"""What a solo puzzle asks for. A goal is judged when a turn ends without a fall."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass, fields

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from stacker.raft.kit import CHEST_COUNT, FIGURE_COUNT, Kit
from stacker.raft.pose import FURTHEST_MM, Poses, Vec2

_MOST_TURNS = 200


@dataclass(frozen=True)
class Goal:
    """Every part that is set must be met."""

    # This many chests are on the raft, those of the start position included.
    chests: int | None = None
    # A chest's middle is within `reach` mm of this x, y, seen from above.
    buoy: Vec2 | None = None
    # A stored goal may leave this out, so the default never changes.
    reach: float = 10.0
    # The figure with this index was the one moved in the turn.
    free: int | None = None
    # The puzzle is lost when this turn ends with the goal unmet.
    turns: int | None = None
    second_buoy: Vec2 | None = None
    # `buoy` wants the figure with this index instead of a chest.
    passenger: int | None = None

    @property
    def buoys(self) -> tuple[Vec2, ...]:
        return tuple(buoy for buoy in (self.buoy, self.second_buoy) if buoy)

    def wanted_at(self, kit: Kit, buoy: Vec2) -> tuple[int, ...]:
        """The pieces of which one must be in a buoy's ring."""
        if self.passenger is not None and buoy == self.buoy:
            return (kit.figure_ids[self.passenger],)
        return kit.chest_ids

    def is_met_at(self, kit: Kit, poses: Poses, buoy: Vec2) -> bool:
        places = (poses[piece] for piece in self.wanted_at(kit, buoy) if piece in poses)
        return any(math.dist(buoy, (pose.x, pose.y)) <= self.reach for pose in places)

    def is_reached(self, kit: Kit, poses: Poses, moved_figure: int | None) -> bool:
        return (
            (self.chests is None or sum(map(kit.is_chest, poses)) >= self.chests)
            and all(self.is_met_at(kit, poses, buoy) for buoy in self.buoys)
            and (self.free is None or moved_figure == kit.figure_ids[self.free])
        )


def goal_json(goal: Goal) -> Json:
    parts = {name: value for name, value in asdict(goal).items() if value is not None}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in parts.items()}


def read_goal(field: Field) -> Goal:
    def optional_integer(key: str, low: int, high: int) -> int | None:
        return None if field.get(key).value is None else field[key].integer(low, high)

    def optional_point(key: str) -> Vec2 | None:
        if field.get(key).value is None:
            return None
        x, y = (number.number(-FURTHEST_MM, FURTHEST_MM) for number in field[key].items(2))
        return x, y

    field.warn_of_other_keys([part.name for part in fields(Goal)])
    goal = Goal(
        chests=optional_integer("chests", 1, CHEST_COUNT),
        buoy=optional_point("buoy"),
        reach=field.get("reach", Goal.reach).number(0.1, FURTHEST_MM),
        free=optional_integer("free", 0, FIGURE_COUNT - 1),
        turns=optional_integer("turns", 1, _MOST_TURNS),
        second_buoy=optional_point("second_buoy"),
        passenger=optional_integer("passenger", 0, FIGURE_COUNT - 1),
    )
    if goal.chests is None and not goal.buoys and goal.free is None:
        field.refuse(_("a goal with chests, buoy or free"))
    if goal.passenger is not None and goal.buoy is None:
        field.refuse(_("a goal with a buoy for its passenger"))
    return goal
