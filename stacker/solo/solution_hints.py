"""Which move of a stored solution comes next, for a player who has followed it so far."""

from __future__ import annotations

import math
from collections.abc import Sequence

from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, TakePlank, numbers_of, parse_move

_NEAR_MM, _NEAR_DEGREES = 1.5, 1.5


def next_move(solution: Sequence[str], played: Sequence[Move], any_plank: bool) -> Move | None:
    """Returns the next move of `solution`, or None once `played` has left it for good.

    A wrong plank or a wrong place can be corrected while the plank is in hand. With `any_plank`, it does
    not matter which plank was taken.
    """
    wanted = [parse_move(text) for text in solution]
    done = _final_choices(played)
    for index, move in enumerate(wanted):
        if index == len(done):
            return move
        if not (_is_close(done[index], move) or (any_plank and isinstance(move, TakePlank))):
            in_hand = all(isinstance(later, TakePlank | Lay) for later in done[index:])
            return move if in_hand else None
    return None


def _final_choices(played: Sequence[Move]) -> list[Move]:
    """Returns `played` without the planks that were swapped and the lays that were replaced."""
    kept: list[Move] = []
    for move in played:
        replaced = (TakePlank, Lay) if isinstance(move, TakePlank) else (Lay,) * isinstance(move, Lay)
        while kept and isinstance(kept[-1], replaced):
            kept.pop()
        kept.append(move)
    return kept


def _is_close(one: Move, other: Move) -> bool:
    if type(one) is not type(other) or isinstance(one, TakeFigure | TakePlank):
        return one == other
    (*here, yaw), (*there, other_yaw) = numbers_of(one), numbers_of(other)
    turned = abs(math.remainder(yaw - other_yaw, 360))
    return math.dist(here, there) <= _NEAR_MM and (
        turned <= _NEAR_DEGREES or (isinstance(one, Stand | PutChest) and turned >= 180 - _NEAR_DEGREES)
    )
