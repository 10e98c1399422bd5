"""The swaying hand: the piece drifts in a figure of eight, and lands where it is at the click."""

from __future__ import annotations

import math

from stacker.raft.fitting import Spot, position, tidied
from stacker.raft.placing import Ghost, ghost
from stacker.raft.state import State

# By `Handicap.sway`: how far the piece swings to each side in mm, and the seconds of a whole figure.
SWAYS = {1: (4.0, 2.6), 2: (8.0, 1.9)}
# The figure is this much less wide than long.
_ACROSS = 0.4
# A piece that was held up catches up at no more than this multiple of the swing's top speed.
_CATCH_UP = 1.5


class Sway:
    """A piece that is aimed at a legal spot stops at whatever is in its way, so it can always be placed."""

    def __init__(self, state: State, strength: int) -> None:
        self._state = state
        self._reach, self._period = SWAYS[strength]
        self._seconds, self._offset = 0.0, 0j
        # The last aim, with the spot and the ghost that it swayed to.
        self._known: tuple[Spot, Spot, Ghost] | None = None

    def advance(self, dt: float, aimed: Spot, steady: Ghost) -> None:
        """Lets time pass. `steady` is the ghost at `aimed`."""
        self._seconds += dt
        angle = math.tau * self._seconds / self._period
        step = self._reach * complex(math.sin(angle), _ACROSS * math.sin(2 * angle)) - self._offset
        longest = _CATCH_UP * self._reach * math.tau * dt / self._period
        offset = self._offset + (step if abs(step) <= longest else step * longest / abs(step))
        if self._try(aimed, steady, offset):
            self._offset = offset

    def apply(self, aimed: Spot, steady: Ghost) -> tuple[Spot, Ghost]:
        """Where the piece is at this moment, and its ghost."""
        if not (self._known and self._known[0] == aimed) and not self._try(aimed, steady, self._offset):
            self._known, self._offset = (aimed, aimed, steady), 0j
        assert self._known is not None
        return self._known[1:]

    def _try(self, aimed: Spot, steady: Ghost, offset: complex) -> bool:
        a, b = position(aimed)
        spot = tidied(type(aimed)(a + offset.real, b + offset.imag, aimed.yaw))
        preview = ghost(self._state, spot)
        if preview.fault and not steady.fault:
            return False
        self._known = aimed, spot, preview
        return True
