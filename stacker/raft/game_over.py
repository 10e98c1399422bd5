"""Decides whether the game is over, and why. `ranking` then says who has won."""

from __future__ import annotations

from stacker.raft.state import Ending, State


def ending_after_turn(state: State, *, fell: bool, dropped: bool) -> Ending | None:
    """Why the game ends with this turn, or None. Where several reasons hold, the first listed counts."""
    goal = state.goal
    players_with_chests = sum(map(bool, state.supply))
    endings = {
        Ending.FALL: fell and state.players == 1,
        Ending.GOAL: goal is not None
        and not dropped
        and goal.is_reached(state.kit, state.poses, state.figure),
        Ending.PENALTIES: any(len(board) >= state.slots(seat) for seat, board in enumerate(state.penalties)),
        Ending.NO_CHESTS: not players_with_chests,
        Ending.NO_PLANKS: not state.sea_planks,
        Ending.DROPS: state.drops_in_a_row >= players_with_chests,
        Ending.OUT_OF_TURNS: goal is not None and state.turn == goal.turns,
        Ending.LAST_TURN: state.turn >= state.last_turn,
    }
    return next((ending for ending, reached in endings.items() if reached), None)
