"""The search for a legal place for the piece in hand. "Give up" (`drop`) needs it to find none.

The spots that are tried, and their order, are part of the rules: seeded games depend on them.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import chain, islice

import numpy as np

from stacker.raft.lay_filter import LayFilter
from stacker.raft.moves import Lay, PutChest, Stand, rounded
from stacker.raft.pile_geometry import PileGeometry, geometry_of
from stacker.raft.placing import hold, place
from stacker.raft.solids import Flags, Floats
from stacker.raft.state import Phase, State

_YAW_STEP = 15
# The new plank's middle is tried this far from each spot of an old one, as shares of its length.
_REACHES = (0.0, 0.25, 0.47)
_CHEST_STEP = 2.0
# `find_room` gives at most this many lays, whose middles are more than this many mm apart.
_MOST_LAYS, _APART = 8, 20.0
# Most searches end among their first lays, so batches start small and double up to the second size.
_FIRST_BATCH, _LARGEST_BATCH = 60, 2000


def must_drop(state: State) -> bool:
    """Whether a piece is in hand and has no legal place. It can take a second, so run it in a worker."""
    if state.ending or state.phase in (Phase.FIGURE, Phase.PLANK):
        return False
    return (find_chest(state) if state.phase is Phase.CHEST else find_lay(state)) is None


def find_room(
    state: State, report: Callable[[Lay | PutChest], None] | None = None
) -> tuple[Lay | PutChest, ...]:
    """Legal places for the piece in hand: a few lays well apart, or one chest spot. Empty if there are none.

    Each place is also passed to `report` as soon as it is found. This is the window's worker job.
    """
    spots: Iterator[Lay | PutChest]
    if state.phase is Phase.CHEST:
        spots = islice(_legal_chests(state), 1)
    else:
        spots = islice((lay for lay, _stand in _legal_lays(state)), _MOST_LAYS)
    found = []
    for spot in spots:
        found.append(spot)
        if report:
            report(spot)
    return tuple(found)


def find_lay(state: State) -> tuple[Lay, Stand] | None:
    """The first legal lay with a legal stand on it, or None."""
    return next(_legal_lays(state), None)


def find_chest(state: State) -> PutChest | None:
    """The first legal spot for the chest, from the plank's middle outwards, or None."""
    return next(_legal_chests(state), None)


def search_grid(pile: PileGeometry) -> Iterator[Floats]:
    """The lays that the search tries, as rows of x, y, yaw, in one array for each plank from the top down.

    They cross spots all over that plank in every direction. With no plank, they cross the base's solids.
    """
    length = pile.kit.plank.size[0]
    planks = sorted((pile.poses[plank] for plank in pile.planks), key=lambda pose: -pose.z)
    for (long, wide, _high), pose in [(pile.kit.plank.size, pose) for pose in planks] or pile.kit.base.solids:
        us, vs = _outwards(long / 2, long / 10.4), _outwards(wide / 2, wide / 2.4)
        spots = np.array([[(*pose.to_world(u, v, 0)[:2], 0.0) for v in vs] for u in us])
        by_reach = [
            (spots[:, :, None] + _offsets(reach * length)).reshape(len(us), -1, 3) for reach in _REACHES
        ]
        lays = np.concatenate(by_reach, axis=1).reshape(-1, 3)
        yield _rounded(lays[~_covers_tall_piece(pile, lays)])


def _legal_chests(state: State) -> Iterator[PutChest]:
    length, width, _thickness = state.kit.plank.size
    spots = (
        PutChest(u, v, yaw)
        for v in _outwards(width / 2, _CHEST_STEP)
        for u in _outwards(length / 2, _CHEST_STEP)
        for yaw in (0.0, 90.0)
    )
    return (spot for spot in spots if place(state, spot).fault is None)


def _legal_lays(state: State) -> Iterator[tuple[Lay, Stand]]:
    """Legal lays in the search's order, the held one first, leaving out any that is near an earlier one."""
    found: list[Lay] = []
    for lay in chain([state.lay] if state.lay else [], _likely_lays(state, found)):
        if all(math.dist((lay.x, lay.y), (old.x, old.y)) > _APART for old in found) and (
            spot := hold(state, lay)[1]
        ):
            found.append(lay)
            yield lay, spot


def _likely_lays(state: State, found: list[Lay]) -> Iterator[Lay]:
    """The grid's lays that pass the filter. Those near a lay that is in `found` by then are not tested."""
    lay_filter = LayFilter(state)
    for lays in _in_batches(search_grid(geometry_of(state.kit, state.poses))):
        for old in found:
            lays = lays[np.hypot(lays[:, 0] - old.x, lays[:, 1] - old.y) >= _APART]
        yield from (Lay(*row) for row in lays[~lay_filter.refused(lays)].tolist())


def _in_batches(arrays: Iterator[Floats]) -> Iterator[Floats]:
    size, waiting = _FIRST_BATCH, np.empty((0, 3))
    for rows in arrays:
        waiting = np.concatenate((waiting, rows))
        while len(waiting) >= size:
            yield waiting[:size]
            size, waiting = min(2 * size, _LARGEST_BATCH), waiting[size:]
    yield waiting


def _outwards(limit: float, step: float) -> list[float]:
    """The multiples of `step` up to `limit` on either side of zero, the nearest first."""
    count = int(limit / step)
    return sorted((index * step for index in range(-count, count + 1)), key=abs)


def _offsets(distance: float) -> Floats:
    """Rows of x, y, yaw for planks that point away from the origin, with their middles `distance` from it."""
    yaws = range(0, 360 if distance else 180, _YAW_STEP)
    angles = ((yaw, math.radians(yaw)) for yaw in yaws)
    return np.array([(distance * math.cos(angle), distance * math.sin(angle), yaw) for yaw, angle in angles])


def _rounded(numbers: Floats) -> Floats:
    """`moves.rounded` for an array. numpy alone can round the other way where a number is near a tie."""
    result = numbers.round(2) + 0.0
    ties = np.abs(numbers - result) > 0.00499
    result[ties] = [rounded(number) for number in numbers[ties]]
    return result


def _covers_tall_piece(pile: PileGeometry, lays: Floats) -> Flags:
    """For each lay, whether it covers the middle of a chest or figure that is higher than every support."""
    length, width, _thickness = pile.kit.plank.size
    tall = pile.is_chest_or_figure & (pile.centres[:, 2] > pile.support_faces.corners[..., 2].max())
    x, y = pile.centres[tall, :1] - lays[:, 0], pile.centres[tall, 1:2] - lays[:, 1]
    cos, sin = np.cos(np.radians(lays[:, 2])), np.sin(np.radians(lays[:, 2]))
    u, v = np.abs(x * cos + y * sin) - length / 2, np.abs(y * cos - x * sin) - width / 2
    radius = min(pile.kit.chest.size) / 2 - 0.5
    piece, lay = np.nonzero((u < radius) & (v < radius))
    covered = np.zeros(len(lays), bool)
    covered[lay[np.hypot(np.maximum(u[piece, lay], 0), np.maximum(v[piece, lay], 0)) < radius]] = True
    return covered
