"""The `random` bot: any legal move. The others fall back on it when they see nothing better."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from stacker.raft.kit import Kind
from stacker.raft.moves import Drop, Lay, Move, PutChest, Stand, TakeFigure, TakePlank, rounded
from stacker.raft.placing import hold, place
from stacker.raft.pose import Vec2
from stacker.raft.room_search import find_chest, find_lay
from stacker.raft.state import Phase, State

_TRIES = 40
# The figure stands within about this many mm of where the plank is supported. If it stood anywhere, most
# planks would slip off a crowded raft by themselves, and the game would drag on to its last turn.
_STAND_SPREAD = 3.0


def random_moves(state: State, chance: Random) -> Sequence[Move]:
    if state.phase is Phase.FIGURE:
        return [TakeFigure(state.kit.figure_index(chance.choice(state.figures_to_take)))]
    if state.phase is Phase.PLANK:
        return [TakePlank(chance.choice(state.sea_planks))]
    if state.phase is Phase.CHEST:
        spots = (PutChest(*_anywhere(state, chance), _any_yaw(chance)) for _ in range(_TRIES))
        legal = next((spot for spot in spots if not place(state, spot).fault), None)
        return [legal or find_chest(state) or Drop()]
    found = _random_lay(state, chance) or find_lay(state)
    if found is None:
        return [Drop()]
    lay, fallback = found
    held, (u, v) = replace(state, lay=lay), _supported_spot(state, lay)
    stands = (
        Stand(rounded(chance.gauss(u, spread)), rounded(chance.gauss(v, _STAND_SPREAD)), _any_yaw(chance))
        for spread in (_STAND_SPREAD + attempt for attempt in range(_TRIES))
    )
    return [lay, next((spot for spot in stands if not place(held, spot).fault), fallback)]


def _random_lay(state: State, chance: Random) -> tuple[Lay, Stand] | None:
    """A legal lay across a random spot of a plank, or of the bare base, and a stand; None if no try fits."""
    planks, length = state.on_raft(Kind.PLANK), state.kit.plank.size[0]
    for _ in range(_TRIES):
        if planks:
            x, y, _z = state.poses[chance.choice(planks)].to_world(*_anywhere(state, chance), 0)
        else:
            x, y = (2 * half * (chance.random() - 0.5) for half in state.kit.base.half_extent)
        yaw, out = _any_yaw(chance), chance.uniform(0, 0.4 * length)
        x, y = x + out * math.cos(math.radians(yaw)), y + out * math.sin(math.radians(yaw))
        lay = Lay(rounded(x), rounded(y), yaw)
        if spot := hold(state, lay)[1]:
            return lay, spot
    return None


def _supported_spot(state: State, lay: Lay) -> Vec2:
    plank_pose = hold(state, lay)[0].plank_pose
    assert plank_pose is not None
    supports = plank_pose.points[state.kit.are(plank_pose.owners, Kind.BASE, Kind.PLANK)]
    u, v, _w = plank_pose.pose.to_local(*supports.mean(axis=0))
    return u, v


def _anywhere(state: State, chance: Random) -> Vec2:
    u, v = (rounded(side * (chance.random() - 0.5)) for side in state.kit.plank.size[:2])
    return u, v


def _any_yaw(chance: Random) -> float:
    return rounded(chance.uniform(0, 360))
