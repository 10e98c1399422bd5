"""What it costs to run out of time. The turn goes on, so nothing falls and nobody gets out of a bad spot."""

from __future__ import annotations

from dataclasses import replace

from stacker.raft.state import State


def charge_late_turn(state: State) -> State:
    """A first late turn is a warning. The next closes a free penalty slot, but never the last one."""
    seat = state.seat
    if seat not in state.warned:
        return replace(state, is_late=True, warned=(*state.warned, seat))
    if state.slots(seat) - len(state.penalties[seat]) <= 1:
        return replace(state, is_late=True)
    warned = tuple(other for other in state.warned if other != seat)
    return replace(state, is_late=True, warned=warned, closed_slots=(*state.closed_slots, seat))
