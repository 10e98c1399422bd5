"""Ranks the players and names the winners, who are all but the last."""

from __future__ import annotations

from typing import NamedTuple

from stacker.raft.state import State


class Standing(NamedTuple):
    """The three counts are in the order in which they decide; more is worse."""

    penalties: int
    # One's own chests on other players' boards.
    lost: int
    # Chests still in one's supply.
    left: int
    # From 1; level players share a place.
    place: int


def standings(state: State) -> tuple[Standing, ...]:
    """One standing for each seat."""
    owners = [state.owner(chest) for board in state.penalties for chest in board]
    counts = [
        (len(state.penalties[seat]), owners.count(seat), len(state.supply[seat]))
        for seat in range(state.players)
    ]
    return tuple(Standing(*mine, 1 + sum(other < mine for other in counts)) for mine in counts)


def winners(state: State) -> tuple[int, ...]:
    """The winning seats. There are none before the game is over, or in a solo game."""
    if state.ending is None or state.players == 1:
        return ()
    places = [standing.place for standing in standings(state)]
    return tuple(seat for seat, place in enumerate(places) if place == 1 or place < max(places))
