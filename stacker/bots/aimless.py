"""The `random` bot: any legal move. The others fall back on it when they see nothing better."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from stacker.raft.moves import Drop, Lay, Move, PutChest, Stand, TakeFigure, TakePlank, rounded
from stacker.raft.pieces import FIGURES, PLANKS
from stacker.raft.placing import hold, place
from stacker.raft.search import find_chest, find_lay
from stacker.raft.state import Phase, State

_TRIES = 60


def random_moves(state: State, chance: Random) -> Sequence[Move]:
    if state.phase is Phase.FIGURE:
        return [TakeFigure(FIGURES.index(chance.choice(state.figures_to_take)))]
    if state.phase is Phase.PLANK:
        return [TakePlank(chance.choice(state.sea_planks))]
    if state.phase is Phase.CHEST:
        spots = (PutChest(*_on_plank(state, chance)) for _ in range(_TRIES))
        legal = next((spot for spot in spots if not place(state, spot).fault), None)
        return [legal or find_chest(state) or Drop()]
    found = _random_lay(state, chance) or find_lay(state)
    if found is None:
        return [Drop()]
    lay, sure = found
    held = replace(state, lay=lay)
    stands = (Stand(*_on_plank(state, chance)) for _ in range(_TRIES))
    return [lay, next((spot for spot in stands if not place(held, spot).fault), sure)]


def _random_lay(state: State, chance: Random) -> tuple[Lay, Stand] | None:
    """Its middle is over the raft, or failing that near a plank; the longer it looks, the further out."""
    planks, length = state.on_raft(PLANKS), state.kit.plank.size[0]
    for attempt in range(_TRIES):
        if planks and attempt > _TRIES // 2:
            u, v, _yaw = _on_plank(state, chance)
            x, y, _z = state.poses[chance.choice(planks)].to_world(u, v, 0)
        else:
            x, y = (side * (chance.betavariate(2, 2) - 0.5) for side in state.kit.raft_size)
        yaw, out = chance.uniform(0, math.tau), chance.uniform(0, length / 2 * attempt / _TRIES)
        lay = Lay(
            rounded(x + out * math.cos(yaw)), rounded(y + out * math.sin(yaw)), rounded(math.degrees(yaw))
        )
        if spot := hold(state, lay)[1]:
            return lay, spot
    return None


def _on_plank(state: State, chance: Random) -> tuple[float, float, float]:
    """Anywhere, but more often near the middle."""
    u, v = (rounded(side * (chance.betavariate(4, 4) - 0.5)) for side in state.kit.plank.size[:2])
    return u, v, rounded(chance.uniform(0, 360))
