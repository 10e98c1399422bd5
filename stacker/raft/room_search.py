"""The fixed search for a legal place. `drop` is allowed only when it finds none."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator

import numpy as np

from stacker.raft.moves import Lay, PutChest, Stand, rounded
from stacker.raft.pile_geometry import PileGeometry, geometry_of
from stacker.raft.placing import hold, place
from stacker.raft.solids import Flags, Floats
from stacker.raft.state import Phase, State

_TURN_STEP = 15
# The new plank's middle is tried this far from each spot of an old one, as shares of its length.
_REACHES = (0.0, 0.25, 0.47)
_CHEST_STEP = 2.0
# `find_room` gives at most this many lays, whose middles are more than this many mm apart.
_MOST_LAYS, _APART = 8, 20.0

_last: list[tuple[State, bool]] = []


def must_drop(state: State) -> bool:
    """Whether there is something in hand, and no legal place for it."""
    if state.ending or state.phase in (Phase.FIGURE, Phase.PLANK):
        return False
    for known, answer in _last:
        if known is state:
            return answer
    answer = (find_chest(state) if state.phase is Phase.CHEST else find_lay(state)) is None
    remember(state, answer)
    return answer


def remember(state: State, no_place: bool) -> None:
    """What `must_drop` is to say of this very state, from whoever has been through the whole search."""
    _last[:] = [(state, no_place)]


def find_room(
    state: State, report: Callable[[Lay | PutChest], None] | None = None
) -> tuple[Lay | PutChest, ...]:
    """Legal places for the piece in hand: a few lays well apart, or one chest spot. Empty if there are none.

    Each place is also passed to `report` as soon as it is found. This is the window's worker job.
    """
    found: list[Lay | PutChest] = []
    for spot in _chest_spots(state) if state.phase is Phase.CHEST else _lays_apart(state):
        found.append(spot)
        if report:
            report(spot)
    return tuple(found)


def _chest_spots(state: State) -> Iterator[PutChest]:
    if spot := find_chest(state):
        yield spot


def _lays_apart(state: State) -> Iterator[Lay]:
    found: list[Lay] = []
    for lay in lays_to_try(state):
        if all(math.dist((lay.x, lay.y), (old.x, old.y)) > _APART for old in found) and hold(state, lay)[1]:
            found.append(lay)
            yield lay
            if len(found) == _MOST_LAYS:
                return


def find_lay(state: State) -> tuple[Lay, Stand] | None:
    for lay in lays_to_try(state):
        if spot := hold(state, lay)[1]:
            return lay, spot
    return None


def find_chest(state: State) -> PutChest | None:
    length, width, _thickness = state.kit.plank.size
    spots = (
        PutChest(u, v, yaw)
        for v in _outwards(width / 2, _CHEST_STEP)
        for u in _outwards(length / 2, _CHEST_STEP)
        for yaw in (0.0, 90.0)
    )
    return next((spot for spot in spots if place(state, spot).fault is None), None)


def _outwards(limit: float, step: float) -> list[float]:
    count = int(limit / step)
    return sorted((index * step for index in range(-count, count + 1)), key=abs)


def lays_to_try(state: State) -> Iterator[Lay]:
    """Across spots all over each plank, the highest first, or over the bare raft; in every direction."""
    if state.lay:
        yield state.lay
    pile = geometry_of(state.kit, state.poses)
    length, width, _thickness = state.kit.plank.size
    bases = [(state.poses[plank], length, width) for plank in pile.planks]
    bases = sorted(bases, key=lambda base: -base[0].z) or [
        (pose, *size[:2]) for size, pose in state.kit.base.solids
    ]
    for pose, long, wide in bases:
        for u in _outwards(long / 2, long / 10.4):
            spots = [pose.to_world(u, v, 0) for v in _outwards(wide / 2, wide / 2.4)]
            lays = [
                (
                    x + reach * length * math.cos(math.radians(yaw)),
                    y + reach * length * math.sin(math.radians(yaw)),
                    yaw,
                )
                for reach in _REACHES
                for x, y, _z in spots
                for yaw in range(0, 360 if reach else 180, _TURN_STEP)
            ]
            for (x, y, yaw), blocked in zip(lays, surely_blocked(pile, np.array(lays)), strict=True):
                if not blocked:
                    yield Lay(rounded(x), rounded(y), float(yaw))


def surely_blocked(pile: PileGeometry, lays: Floats) -> Flags:
    """For rows of x, y, yaw: whether the plank would cover the middle of a piece that no plank overtops."""
    length, width, _thickness = pile.kit.plank.size
    floor = pile.floor.corners[..., 2].max()
    rows = pile.is_chest_or_figure & (pile.centres[:, 2] > floor)
    offsets = pile.centres[rows, :2] - lays[:, None, :2]
    cos, sin = np.cos(np.radians(lays[:, 2:])), np.sin(np.radians(lays[:, 2:]))
    u, v = offsets[..., 0] * cos + offsets[..., 1] * sin, offsets[..., 1] * cos - offsets[..., 0] * sin
    girth = min(pile.kit.chest.size) / 2 - 0.5
    covered = np.hypot(np.maximum(np.abs(u) - length / 2, 0), np.maximum(np.abs(v) - width / 2, 0)) < girth
    return np.asarray(covered.any(axis=1))
