"""Ranks the players and names the winners, who are all but the last."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from stacker.raft.state import State


class Standing(NamedTuple):
    """The first three fields are in the order in which they decide; more is worse."""

    # The share of one's penalty slots that is taken. Boards can differ in size, and a full one always loses.
    filled: Fraction
    # One's own chests on other players' boards.
    lost: int
    # Chests still in one's supply.
    left: int
    # From 1; level players share a place.
    place: int
    penalties: int


def standings(state: State) -> tuple[Standing, ...]:
    """One standing for each seat."""
    owners = [state.owner(chest) for board in state.penalties for chest in board]
    counts = [
        (Fraction(len(state.penalties[seat]), state.slots(seat)), owners.count(seat), len(state.supply[seat]))
        for seat in range(state.players)
    ]
    return tuple(
        Standing(*mine, 1 + sum(other < mine for other in counts), len(board))
        for mine, board in zip(counts, state.penalties, strict=True)
    )


def winners(state: State) -> tuple[int, ...]:
    """The winning seats. There are none before the game is over, or in a solo game."""
    if state.ending is None or state.players == 1:
        return ()
    places = [standing.place for standing in standings(state)]
    return tuple(seat for seat, place in enumerate(places) if place == 1 or place < max(places))
