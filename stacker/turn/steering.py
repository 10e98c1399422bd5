"""Keeps what a player aims at apart from where the piece is shown, and lets the aiming help close the gap."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from stacker.raft.fitting import Fit, Fitter, Request, Spot, position, tidied
from stacker.raft.moves import Lay
from stacker.raft.placing import OFF_THE_PLANK, ghost
from stacker.raft.pose import Vec2
from stacker.raft.state import State
from stacker.turn.ghost_glide import GhostGlide

_FURTHEST_MM = 400.0
# After the player has turned a plank, the help does not turn it until it has been moved this far.
_OWN_TURN_MM = 25.0
# The thorough search begins once the aim has stayed this long within this distance.
_STILL_SECONDS, _STILL_MM = 0.06, 1.0


@dataclass(frozen=True)
class AimHelp:
    """The player's settings."""

    fits: bool = True
    glides: bool = True


class Steering:
    """`spot` is where the piece is shown and would be placed, and `ghost` is its preview."""

    def __init__(self, state: State, spot: Spot, settings: Callable[[], AimHelp]) -> None:
        self._state, self._settings = state, settings
        self.fitter, self.glide = Fitter(state), GhostGlide()
        # Where the player aims, with the yaw that they chose.
        self._wanted = self.spot = tidied(spot)
        self.ghost = ghost(state, self.spot)
        # Whether the player points so far from the pile that only the help could give the piece a support.
        self.points_past_the_pile = False
        self._turned_at: Vec2 | None = None
        self._search: Iterator[Fit | None] | None = None
        self._search_at, self._search_in = position(spot), 0.0

    @property
    def busy(self) -> bool:
        """Whether the picture may change without any input."""
        return self.glide.running or self._search is not None

    def put(self, spot: Spot) -> None:
        """Shows the piece exactly there, with no help."""
        self._wanted = self.spot = tidied(spot)
        self.ghost, self.glide, self._search = ghost(self._state, self.spot), GhostGlide(), None
        self.points_past_the_pile = False

    def point(self, at: Vec2) -> None:
        if (wanted := self._at(at, self._wanted.yaw)) != self._wanted:
            self._aim(wanted)

    def nudge(self, step: Vec2) -> None:
        """Moves the shown piece by `step`. What is in its way makes it slide, as under a pointer."""
        yaw, (a, b) = self._wanted.yaw, position(self.spot)
        moved = self._at((a + step[0], b + step[1]), self.spot.yaw)
        preview = ghost(self._state, moved)
        if preview.reason and self._settings().fits:
            a, b = position(self._wanted)
            self._aim(self._at((a + step[0], b + step[1]), self.spot.yaw))
        else:
            self._wanted, self.spot, self.ghost, self._search = moved, moved, preview, None
        self._wanted = replace(self._wanted, yaw=yaw)

    def rotate(self, degrees: float) -> None:
        """Turns on from the shown yaw, to the next one that is whole steps from the player's own."""
        if degrees:
            helped = math.remainder(self.spot.yaw - self._wanted.yaw, 360)
            steps = math.floor(round(helped / degrees, 3)) + 1
            self._turned_at, self._search = position(self._wanted), None
            self._aim(tidied(replace(self._wanted, yaw=self._wanted.yaw + steps * degrees)), by_turning=True)

    def advance(self, dt: float) -> None:
        self.glide.advance(dt)
        self._search_in -= dt
        if self._search is not None and self._search_in <= 0:
            try:
                found = next(self._search)
            except StopIteration:
                self._search = None
                return
            if found:
                self._show(found, self._wanted)

    def _at(self, at: Vec2, yaw: float) -> Spot:
        a, b = (min(max(value, -_FURTHEST_MM), _FURTHEST_MM) for value in at)
        return tidied(type(self._wanted)(a, b, yaw))

    def _aim(self, wanted: Spot, by_turning: bool = False) -> None:
        here, preview = position(wanted), ghost(self._state, wanted)
        self.points_past_the_pile = bool(preview.fault and not preview.support)
        if self._turned_at and math.dist(here, self._turned_at) > _OWN_TURN_MM:
            self._turned_at = None
        # A piece that is held beside its plank is not pulled back: on the very edge it would topple.
        if preview.fault in (None, *OFF_THE_PLANK) or not self._settings().fits:
            self._search = None
            self._show((wanted, preview), wanted, by_turning)
            return
        request = Request(
            wanted,
            may_turn=isinstance(wanted, Lay) and self._turned_at is None,
            shown=None if self.ghost.fault else (self.spot, self.ghost),
            travel=math.dist(here, position(self._wanted)),
        )
        found = self.fitter.fit(request)
        self._show(found or (wanted, preview), wanted, by_turning)
        if not found and (self._search is None or math.dist(here, self._search_at) > _STILL_MM):
            self._search = self.fitter.search(replace(request, shown=None))
            self._search_at, self._search_in = here, _STILL_SECONDS

    def _show(self, fit: Fit, wanted: Spot, by_turning: bool = False) -> None:
        spot, preview = fit
        # The pointer's own motion shows at once. Only what the help adds to it, or takes away, is a jump.
        moved, aimed = (
            complex(*position(new)) - complex(*position(old))
            for new, old in ((spot, self.spot), (wanted, self._wanted))
        )
        jump = moved - aimed if abs(moved) > abs(moved - aimed) else 0j
        if self._settings().glides:
            turned = 0.0 if by_turning else math.remainder(spot.yaw - self.spot.yaw, 180)
            self.glide.add_jump(jump.real, jump.imag, turned)
        self._wanted, self.spot, self.ghost = wanted, spot, preview
        if not preview.fault:
            self._search = None
