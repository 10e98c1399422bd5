"""How a bot uses the live hand. It judges by motion that it has already seen, and acts after a delay."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from stacker.raft import rules
from stacker.raft.moves import MOST_FRAMES_HELD, HandMove, Hold, Lay, Move, Stand, TakeFigure
from stacker.raft.state import State
from stacker.raft.track import FRAME_RATE

# mm. A bot takes a piece back once it has seen anything move this far.
_ALARMING_SHIFT = 3.0
# It holds on while anything has moved `_CALM_SHIFT` (mm) further within the last `_CALM_FRAMES`.
_CALM_SHIFT, _CALM_FRAMES = 0.15, 3


def with_hand(state: State, moves: Sequence[Move], reaction_seconds: float, doubtful: bool) -> Sequence[Move]:
    """The plan with a hold on its first move that has physics, where a hold is worth the time."""
    for index, move in enumerate(moves):
        if isinstance(move, Lay):
            state = rules.apply(state, move, None)
        elif isinstance(move, HandMove) and _is_worth_holding(state, move, doubtful):
            held = watched(state, move, round(reaction_seconds * FRAME_RATE))
            return [*moves[:index], held, *moves[index + 1 :]]
        else:
            break
    return moves


def watched(state: State, move: HandMove, reaction_frames: int) -> HandMove:
    """Makes the move in the physics, frame by frame, and returns it with the hold that came of it."""
    from stacker.physics import Holding, HoldStart

    holding = Holding(HoldStart.of(state, move))
    may_take_back = state.may_take_back and not isinstance(move, TakeFigure)
    hold = Hold(MOST_FRAMES_HELD)
    for frame in range(1, MOST_FRAMES_HELD + 1):
        holding.hold_until(frame)
        seen = holding.shifts[: max(frame - reaction_frames, 0) + 1]
        take_back = may_take_back and seen[-1] > _ALARMING_SHIFT
        if holding.splashed or take_back or _has_settled(seen, state.ruleset.hand_pace):
            hold = Hold(frame, take_back)
            break
    holding.set_aside()
    return replace(move, hold=hold)


def _is_worth_holding(state: State, move: HandMove, doubtful: bool) -> bool:
    if isinstance(move, TakeFigure):
        return doubtful and rules.needs_physics(state, move)
    return state.may_take_back and (doubtful or isinstance(move, Stand))


def _has_settled(seen: Sequence[float], pace: int) -> bool:
    """Whether the whole weight was seen to change hands, and the pile to be calm."""
    return len(seen) > max(pace, _CALM_FRAMES) and seen[-1] - seen[-1 - _CALM_FRAMES] < _CALM_SHIFT
