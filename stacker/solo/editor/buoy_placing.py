"""Sets and moves the buoys of a draft's goal."""

from __future__ import annotations

import math
from dataclasses import replace

from boardgames.core.i18n import _
from boardgames.ui import sound
from stacker.raft.goals import Goal
from stacker.raft.pose import Vec2
from stacker.solo.editor.draft_file import DraftFile

# In mm: how far a buoy keeps from the base and from the other buoy, and the furthest from the middle.
_CLEARANCE, _APART, _FURTHEST = 10.0, 20.0, 260.0
# A new buoy floats this far beyond the base, which one plank reaches.
_FIRST_DISTANCE = 30.0


class BuoyPlacer:
    """`carried` is the index of the buoy that follows the pointer, and `place` is where it is."""

    def __init__(self, file: DraftFile) -> None:
        self._file = file
        self.carried: int | None = None
        self.place: Vec2 = 0.0, 0.0

    @property
    def goal(self) -> Goal:
        """The draft's goal, with the carried buoy where it is aimed."""
        goal = self._file.draft.goal
        if self.carried is None:
            return goal
        is_first = self.carried == 0 and goal.buoy is not None
        return replace(goal, buoy=self.place) if is_first else replace(goal, second_buoy=self.place)

    @property
    def refusal(self) -> str:
        return "" if self.carried is None else self._fault(self.place, self.carried)

    def ask_for(self, passenger: int | None) -> None:
        """Lets the first buoy want a figure, or with None a chest. It is set afloat if there is none."""
        goal = self._file.draft.goal
        self._set(replace(goal, buoy=goal.buoy or self._free_place(), passenger=passenger))
        if goal.buoy is None:
            self.take(0)

    def remove_all(self) -> None:
        self._set(replace(self._file.draft.goal, buoy=None, second_buoy=None, passenger=None))

    def set_second(self, wanted: bool) -> None:
        self._set(replace(self._file.draft.goal, second_buoy=self._free_place() if wanted else None))
        if wanted:
            self.take(1)

    def take(self, index: int) -> None:
        self.carried, self.place = index, self._file.draft.goal.buoys[index]

    def aim(self, x: float, y: float) -> None:
        scale = _FURTHEST / max(math.hypot(x, y), _FURTHEST)
        # Adding zero keeps "-0.0" out of a code.
        self.place = round(x * scale, 1) + 0.0, round(y * scale, 1) + 0.0

    def drop(self) -> None:
        sound.play("refuse" if self.refusal else "splash", 0.4)
        if not self.refusal:
            self._set(self.goal)

    def _set(self, goal: Goal) -> None:
        self.carried = None
        self._file.change(self._file.draft.with_goal(goal))

    def _free_place(self) -> Vec2:
        x = float(round(self._file.draft.state.kit.base.half_extent[0] + _FIRST_DISTANCE))
        return (-x, 0.0) if self._fault((x, 0.0), None) else (x, 0.0)

    def _fault(self, place: Vec2, index: int | None) -> str:
        draft = self._file.draft
        if draft.state.kit.base.distance_outside(*place) < _CLEARANCE:
            return _("A buoy must float in the water.")
        others = (buoy for other, buoy in enumerate(draft.goal.buoys) if other != index)
        if any(math.dist(place, buoy) < _APART for buoy in others):
            return _("The other buoy is in the way.")
        return ""
