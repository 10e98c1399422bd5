"""Finds a legal spot near the one that a player aims at, by sliding the piece and turning a plank.

Spots are handled as rows of three numbers: x, y, yaw for a plank, and u, v, yaw for a figure or chest.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeAlias

import numpy as np

from stacker.raft.free_space import CLEARANCE, RoomForPlank, RoomOnPlank
from stacker.raft.lay_filter import LayFilter
from stacker.raft.moves import Lay, PutChest, Stand, rounded
from stacker.raft.placing import Ghost, ghost
from stacker.raft.pose import Vec2
from stacker.raft.silhouettes import Grid
from stacker.raft.solids import Floats
from stacker.raft.state import Phase, State

Spot: TypeAlias = Lay | Stand | PutChest
Fit: TypeAlias = tuple[Spot, Ghost]

# A piece is moved at most this many mm to a new place. The thorough search goes a little further, because a
# gap that only just comes within reach is too small a target there. A piece keeps a place for longer still,
# or a trembling pointer would make it come and go.
REACH, SEARCH_REACH, KEPT_REACH = 12.0, 15.0, 17.0
# A spot's cost is its squared distance from the wanted one in mm², plus these for a turn by so many degrees.
# The first degrees cost most, so that a plank slides well before it turns.
_TURN_COST = (0, 10, 90), (0, 110, 250)
# And these for a jump by so many mm from where the piece is shown. A move up to the first is no jump.
_JUMP_COST = (3, 10), (0, 60)
_MM_PER_DEGREE = 0.7
_NEAR_YAWS = np.arange(-3.0, 4.0)
_ALL_YAWS = np.arange(-87.0, 91.0, 3.0)
# The thorough search tests this many batches of so many lays over low chests, or else so many single spots.
_BATCHES, _BATCH_SIZE, _SINGLE_SPOTS = 8, 120, 12
# The first spot of a plank has its middle at least this many mm inside the base's outline.
_WELL_INSIDE = 5.0


@dataclass(frozen=True)
class Request:
    """What the player aims at, and the legal spot at which the piece is shown now, if there is one."""

    wanted: Spot
    may_turn: bool
    shown: Fit | None = None
    # How far `wanted` has moved since `shown` was chosen, in mm.
    travel: float = 0.0


class Fitter:
    """Fits the piece in hand. Make one for a state, and use it as often as needed."""

    def __init__(self, state: State) -> None:
        self._state = state
        # Lays that are known to be legal, such as those of a room map. They are tried along with the rest.
        self.known: Floats = np.empty((0, 3))

    def fit(self, request: Request) -> Fit | None:
        """The nearest legal spot that can be found within a frame, or None."""
        known = self._allowed(request, self.known)
        shown = self._allowed(request, np.array([_row(request.shown[0])])) if request.shown else known[:0]
        spots = np.concatenate((self._guess(request), shown, known))
        # Of the spots only the guess can fail, and then the next best is tried.
        for row in spots[np.argsort(_costs(request, spots))[:2]]:
            if found := self._checked(request, row):
                return found
        return None

    def search(self, request: Request) -> Iterator[Fit | None]:
        """Looks harder than `fit`, in steps that each take about a frame and yield a legal spot or None."""
        wanted, room, chance = request.wanted, self._room, np.random.default_rng(0)
        within_reach = partial(self._allowed, request, reach=SEARCH_REACH)
        yaws = wanted.yaw + (np.arange(-89.0, 91.0) if request.may_turn else np.zeros(1))
        grid = Grid(position(wanted), yaws, SEARCH_REACH, rows=81)
        spots = within_reach(grid.nearest_places(room.likely(grid, -CLEARANCE)))
        if isinstance(room, RoomOnPlank):
            spots = within_reach(grid.places(room.likely(grid)))
            spots = spots[chance.permutation(len(spots))[:_SINGLE_SPOTS]]
            yield from (self._checked(request, row) for row in spots[np.argsort(_costs(request, spots))])
            return
        yield None
        batches = [np.concatenate((within_reach(self.known), chance.permutation(spots)[:_BATCH_SIZE]))]
        grid = Grid(position(wanted), yaws[::2], SEARCH_REACH, rows=17)
        spots = within_reach(grid.places(room.possible(grid), every=3))
        batches += np.array_split(spots[chance.permutation(len(spots))[: _BATCHES * _BATCH_SIZE]], _BATCHES)
        for batch in filter(len, batches):
            yield None
            passed = batch.round(2)[~self._filter.refused(batch.round(2))]
            yield from (
                self._checked(request, row) for row in passed[np.argsort(_costs(request, passed))[:2]]
            )

    def first_lay(self) -> Fit | None:
        """The legal lay nearest to the raft's middle, if one has its own middle well over the base."""
        base, request = self._state.kit.base, Request(Lay(0, 0, 0), may_turn=True)
        reach = max(base.half_extent)
        # Steps of 15° first, which are those that the player turns by.
        grids = (Grid((0, 0), yaws, reach, rows=61) for yaws in (_ALL_YAWS[4::5], _ALL_YAWS))
        for grid in grids:
            lays = np.concatenate((grid.nearest_places(self._room.likely(grid)), self.known))
            lays = lays[base.distances_outside(lays) < -_WELL_INSIDE]
            for row in lays[np.argsort(_costs(request, lays))[:3]]:
                if found := self._checked(request, row):
                    return found
        return None

    @cached_property
    def _room(self) -> RoomForPlank | RoomOnPlank:
        return (RoomForPlank if self._state.phase is Phase.LAY else RoomOnPlank)(self._state)

    @cached_property
    def _filter(self) -> LayFilter:
        return LayFilter(self._state)

    def _guess(self, request: Request) -> Floats:
        """The best spot by outlines alone, as one row or none."""
        wanted, shown = request.wanted, request.shown
        stages = [np.array([wanted.yaw])]
        if request.may_turn:
            # A plank that can stay about as it is turned looks no further.
            near = [np.append(wanted.yaw, shown[0].yaw + _NEAR_YAWS)] if shown else []
            stages = [*near, wanted.yaw + _ALL_YAWS]
        for yaws in stages:
            grid = Grid(position(wanted), yaws, KEPT_REACH if shown else REACH)
            best = self._best(request, grid.nearest_places(self._room.likely(grid)))
            if len(best):
                # The same again on a fine grid, so that the piece slides and does not step.
                fine = Grid((best[0, 0], best[0, 1]), best[:, 2], reach=1.0, rows=21)
                return self._best(request, np.concatenate((best, fine.places(self._room.likely(fine)))))
        return np.empty((0, 3))

    def _best(self, request: Request, spots: Floats) -> Floats:
        spots = self._allowed(request, spots)
        return spots[[int(_costs(request, spots).argmin())]] if len(spots) else spots

    def _allowed(self, request: Request, spots: Floats, reach: float = REACH) -> Floats:
        x, y = position(request.wanted)
        distances = np.hypot(spots[:, 0] - x, spots[:, 1] - y)
        allowed = distances <= reach - 0.01
        if request.shown:
            allowed |= (distances <= KEPT_REACH) & (_jumps(request, spots) <= _JUMP_COST[0][0])
        if not request.may_turn:
            allowed &= _degrees_between(spots[:, 2], request.wanted.yaw) < 0.01
        room = self._room
        return room.kept_on_plank(spots[allowed], (x, y)) if isinstance(room, RoomOnPlank) else spots[allowed]

    def _checked(self, request: Request, row: Floats) -> Fit | None:
        a, b, yaw = row.tolist()
        wanted, shown = request.wanted, request.shown
        # A plank fits either way round, so it takes the shorter turn.
        spot = tidied(type(wanted)(a, b, wanted.yaw + math.remainder(yaw - wanted.yaw, 180)))
        if shown and spot == shown[0]:
            return shown
        preview = ghost(self._state, spot)
        return None if preview.reason else (spot, preview)


def position(spot: Spot) -> Vec2:
    return (spot.x, spot.y) if isinstance(spot, Lay) else (spot.u, spot.v)


def tidied(spot: Spot) -> Spot:
    """Rounded as its move will be, so that the ghost is exactly the pose that is let go."""
    a, b = position(spot)
    return type(spot)(rounded(a), rounded(b), rounded((spot.yaw + 180) % 360 - 180))


def _row(spot: Spot) -> tuple[float, float, float]:
    return *position(spot), spot.yaw


def _costs(request: Request, spots: Floats) -> Floats:
    x, y, yaw = _row(request.wanted)
    costs = (spots[:, 0] - x) ** 2 + (spots[:, 1] - y) ** 2
    costs += np.interp(_degrees_between(spots[:, 2], yaw), *_TURN_COST)
    return costs + np.interp(_jumps(request, spots), *_JUMP_COST) if request.shown else costs


def _jumps(request: Request, spots: Floats) -> Floats:
    """How much further each spot is from the shown one than the pointer has moved, turning included."""
    assert request.shown is not None
    x, y, yaw = _row(request.shown[0])
    turns = _MM_PER_DEGREE * _degrees_between(spots[:, 2], yaw)
    return np.asarray(np.hypot(spots[:, 0] - x, spots[:, 1] - y) + turns - request.travel)


def _degrees_between(yaws: Floats, other: float) -> Floats:
    """From 0 to 90, since a half turn leaves a rectangle as it was."""
    return np.abs((yaws - other + 90) % 180 - 90)
