"""What a fall costs: it is charged to the player whose turn it is."""

from __future__ import annotations

from dataclasses import replace

from stacker.raft.state import State


def charge_fall(state: State, fallen: tuple[int, ...]) -> State:
    """Returns the mover's own fallen chests to their supply, and makes all other fallen chests penalties.

    `fallen` is in the order of falling. Planks and figures join the sea, those still in hand included.
    """
    chests = [piece for piece in fallen if state.kit.is_chest(piece)]
    supply, penalties = list(state.supply), list(state.penalties)
    supply[state.seat] += tuple(chest for chest in chests if state.owner(chest) == state.seat)
    penalties[state.seat] += tuple(chest for chest in chests if state.owner(chest) != state.seat)
    return replace(
        state.with_in_sea(fallen + state.in_hand),
        supply=tuple(supply),
        penalties=tuple(penalties),
        falls=state.falls + 1,
        biggest_fall=max(state.biggest_fall, len(fallen)),
    )
