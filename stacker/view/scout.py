"""The rules' search for a legal place for the plank, a little in each frame: whole, it can take seconds."""

from __future__ import annotations

import math
import time

from stacker.raft import room_search
from stacker.raft.moves import Lay
from stacker.raft.placing import hold
from stacker.raft.state import State

# A place nearer than this to one that was found before is no other place.
_APART_MM = 20.0


class Scout:
    """Rests at each place that it finds, until it is told to `go_on`."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._lays = room_search.lays_to_try(state)
        self.found: list[Lay] = []
        self.looking = True
        self.exhausted = False

    @property
    def in_vain(self) -> bool:
        return self.exhausted and not self.found

    def go_on(self) -> None:
        self.looking = not self.exhausted

    def look(self, seconds: float, tries: int = 1) -> None:
        """For about this long, but at least at this many places."""
        deadline = time.perf_counter() + seconds
        while self.looking and (tries > 0 or time.perf_counter() < deadline):
            tries -= 1
            lay = next(self._lays, None)
            if lay is None:
                self.looking, self.exhausted = False, True
                if not self.found:
                    # Or the rules would search it all again, in one frame, as the turn is given up.
                    room_search.remember(self._state, no_place=True)
            elif self._is_new(lay) and hold(self._state, lay)[1]:
                self.found.append(lay)
                self.looking = False

    def _is_new(self, lay: Lay) -> bool:
        return all(math.dist((lay.x, lay.y), (known.x, known.y)) > _APART_MM for known in self.found)
