"""Maps where a plank can be laid on a crowded raft. It takes about a second, so run it in a worker."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

import numpy as np

from stacker.raft.free_space import RoomForPlank
from stacker.raft.lay_filter import LayFilter
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.silhouettes import Grid
from stacker.raft.solids import Floats, Ints
from stacker.raft.state import Phase, State

CELL_MM = 6.0
# A raft with fewer chests and figures than this has room nearly everywhere, and gets no map.
_CROWDED = 10
_TILE_MM = 60.0
_YAWS = np.arange(0.0, 180.0, 5.0)
# Each cell that has no legal lay yet gets so many more tries, first among the likely and then the possible.
_LIKELY_TRIES, _POSSIBLE_TRIES = (1, 2), (3, 7)


@dataclass(frozen=True, eq=False)
class RoomMap:
    """One lay, as a row of x, y, yaw, for each square cell that can hold the middle of a plank."""

    lays: Floats

    @property
    def cells(self) -> Ints:
        """For each lay, its cell's column and row. Cell 0, 0 has its middle at the origin."""
        return _cells(self.lays)


def map_room(state: State) -> RoomMap | None:
    """None unless a plank is to be laid on a crowded raft. Nothing in it says whether a lay would hold."""
    pile = geometry_of(state.kit, state.poses)
    if state.phase is not Phase.LAY or pile.is_chest_or_figure.sum() < _CROWDED:
        return None
    room, lay_filter, chance = RoomForPlank(state), LayFilter(state), np.random.default_rng(0)
    corners, margin = pile.support_faces.corners[..., :2].reshape(-1, 2), state.kit.plank.size[0] / 2
    lows, highs = corners.min(axis=0) - margin, corners.max(axis=0) + margin
    tiles = product(
        *(
            np.arange(low + _TILE_MM / 2, high + _TILE_MM / 2, _TILE_MM)
            for low, high in zip(lows, highs, strict=True)
        )
    )
    # A grid turns with the plank, so it must reach the corners of its tile.
    grids = [Grid((x, y), _YAWS, _TILE_MM / 2**0.5, rows=43) for x, y in tiles]
    found = np.empty((0, 3))
    for guess, rounds in ((room.likely, _LIKELY_TRIES), (room.possible, _POSSIBLE_TRIES)):
        lays = np.concatenate([grid.places(guess(grid), every=3) for grid in grids])
        lays = lays[~np.isin(_keys(lays), _keys(found))]
        lays = lays[chance.permutation(len(lays))]
        ranks, start = _ranks(_keys(lays)), 0
        for tries in rounds:
            tried = lays[(start <= ranks) & (ranks < start + tries)].round(2)
            tried = tried[~np.isin(_keys(tried), _keys(found))]
            legal = tried[~lay_filter.refused(tried)]
            found, start = np.concatenate((found, legal[_ranks(_keys(legal)) == 0])), start + tries
    return RoomMap(found)


def _cells(lays: Floats) -> Ints:
    return np.rint(lays[:, :2] / CELL_MM).astype(np.intp)


def _keys(lays: Floats) -> Ints:
    """One number for each lay's cell."""
    return np.asarray(_cells(lays) @ (1, 10_000))


def _ranks(keys: Ints) -> Ints:
    """For each key, how many equal ones come before it."""
    order = np.argsort(keys, kind="stable")
    ranks = np.empty_like(order)
    ranks[order] = np.arange(len(keys)) - np.searchsorted(keys[order], keys[order])
    return ranks
