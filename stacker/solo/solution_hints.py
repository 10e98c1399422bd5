"""Which move of a stored solution comes next, for a player who has followed it so far."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import astuple

from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, TakePlank, parse_move

_NEAR_MM, _NEAR_DEGREES = 1.5, 1.5


def next_move(solution: Sequence[str], played: Sequence[Move], any_plank: bool) -> Move | None:
    """None once a figure is lifted or a piece let go in another way. A plank in hand can be put right."""
    wanted = [parse_move(text) for text in solution]
    done = _without_second_thoughts(played)
    for index, move in enumerate(wanted):
        if index == len(done):
            return move
        if not (_is_like(done[index], move) or (any_plank and isinstance(move, TakePlank))):
            in_hand = all(isinstance(later, TakePlank | Lay) for later in done[index:])
            return move if in_hand else None
    return None


def _without_second_thoughts(played: Sequence[Move]) -> list[Move]:
    """Leaves out planks that were swapped and places that a plank was moved from."""
    kept: list[Move] = []
    for move in played:
        replaced = (TakePlank, Lay) if isinstance(move, TakePlank) else (Lay,) * isinstance(move, Lay)
        while kept and isinstance(kept[-1], replaced):
            kept.pop()
        kept.append(move)
    return kept


def _is_like(one: Move, other: Move) -> bool:
    if type(one) is not type(other) or isinstance(one, TakeFigure | TakePlank):
        return one == other
    (*here, yaw), (*there, other_yaw) = astuple(one), astuple(other)
    turned = abs(math.remainder(yaw - other_yaw, 360))
    return math.dist(here, there) <= _NEAR_MM and (
        turned <= _NEAR_DEGREES or (isinstance(one, Stand | PutChest) and turned >= 180 - _NEAR_DEGREES)
    )
