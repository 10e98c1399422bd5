"""The course of a turn: which move is legal, and which state follows from it.

Nothing here runs the physics; `apply` is given its outcome. `placing` says where a piece may go, `falls`
what a fall costs, and `game_over` when the game ends.
"""

from __future__ import annotations

from dataclasses import replace

from boardgames.core.errors import IllegalMove
from boardgames.core.i18n import N_, _
from stacker.raft.falls import charge_fall
from stacker.raft.game_over import ending_after_turn
from stacker.raft.kit import Kind
from stacker.raft.late_turns import charge_late_turn
from stacker.raft.moves import (
    Drop,
    Hold,
    Late,
    Lay,
    Move,
    PutChest,
    Stand,
    TakeFigure,
    TakePlank,
    hold_of,
)
from stacker.raft.outcome import Handling, Outcome
from stacker.raft.placing import place
from stacker.raft.pose import Poses
from stacker.raft.reach import total_points
from stacker.raft.room_search import must_drop
from stacker.raft.state import Phase, State
from stacker.raft.variants import FigureRule

_OUT_OF_ORDER_MESSAGES = {
    Phase.FIGURE: N_("Take a figure first."),
    Phase.PLANK: N_("You have your figure: now take a plank."),
    Phase.LAY: N_("Lay your plank first."),
    Phase.STAND: N_("Stand the figure on your plank first."),
    Phase.CHEST: N_("Put a chest on your plank to end the turn."),
}
_ALLOWED_PHASES: dict[type[Move], tuple[Phase, ...]] = {
    TakeFigure: (Phase.FIGURE,),
    TakePlank: (Phase.PLANK, Phase.LAY, Phase.STAND),
    Lay: (Phase.LAY, Phase.STAND),
    Stand: (Phase.STAND,),
    PutChest: (Phase.CHEST,),
    Drop: (Phase.LAY, Phase.STAND, Phase.CHEST),
    Late: tuple(Phase),
}


def check(state: State, move: Move) -> None:
    """Raises IllegalMove with the reason. For a drop this searches the whole pile for room, which is slow."""
    check_order(state, move)
    if isinstance(move, Lay | Stand | PutChest):
        if fault := place(state, move).fault:
            raise IllegalMove(_(fault))
    elif isinstance(move, Drop) and not must_drop(state):
        raise IllegalMove(_("There is still a legal place, so you may not give up the turn."))


def check_order(state: State, move: Move) -> None:
    """The part of `check` that needs no geometry: the phase, and whether the piece may be taken."""
    if state.phase not in _ALLOWED_PHASES[type(move)]:
        raise IllegalMove(_(_OUT_OF_ORDER_MESSAGES[state.phase]))
    if isinstance(move, TakeFigure) and (fault := figure_fault(state, state.kit.figure_ids[move.index])):
        raise IllegalMove(_(fault))
    if isinstance(move, TakePlank):
        if state.plank is not None and state.advanced.no_swap:
            raise IllegalMove(_("A plank once taken may not be swapped."))
        if move.plank not in state.sea_planks:
            raise IllegalMove(_("That plank is not in the sea."))
    if isinstance(move, Late) and (state.is_late or state.players == 1):
        raise IllegalMove(_("Time runs out only once in a turn, and never in a solo game."))
    if hold := hold_of(move):
        _check_hold(state, move, hold)


def figure_fault(state: State, figure: int) -> str | None:
    """Why the figure with this id may not be taken, untranslated; None if it may."""
    if figure in state.figures_to_take:
        return None
    if state.sea_figures and figure not in state.sea_figures:
        return N_("A figure that is in the sea must be taken first.")
    if state.figure_rule is FigureRule.FRESH:
        return N_("This figure was moved in the last turn. Take another.")
    return N_("This figure rests until the other four have been taken.")


def _check_hold(state: State, move: Move, hold: Hold) -> None:
    if not state.live:
        raise IllegalMove(_("Only a game with the live hand (hand=live) allows hold and back."))
    if hold.back and isinstance(move, TakeFigure):
        raise IllegalMove(_("A figure once touched must be taken. It cannot be put back."))
    if hold.back and not state.may_take_back:
        allowed = state.take_backs_allowed
        if allowed == 1:
            raise IllegalMove(_("You may take a piece back only once in a turn."))
        raise IllegalMove(_("This game allows {count} take-backs in a turn.").format(count=allowed))


def needs_physics(state: State, move: Move) -> bool:
    if isinstance(move, TakeFigure):
        return state.kit.figure_ids[move.index] in state.poses
    return isinstance(move, Stand | PutChest)


def left_resting(state: State, move: Move) -> Poses:
    """The poses on the raft as the move's physics begins, without the pieces that it lifts or releases."""
    if isinstance(move, TakeFigure):
        lifted = state.kit.figure_ids[move.index]
        return {piece: pose for piece, pose in state.poses.items() if piece != lifted}
    return state.poses


def released_pieces(state: State, move: Move) -> tuple[int, ...]:
    if isinstance(move, PutChest):
        return (state.next_chest,)
    return state.in_hand if isinstance(move, Stand) else ()


def handling(state: State, move: Move) -> Handling | None:
    """What a move with physics asks of the live hand; None for a plain move."""
    hold = hold_of(move)
    if hold is None:
        return None
    lifted = (state.kit.figure_ids[move.index],) if isinstance(move, TakeFigure) else ()
    pieces = lifted or tuple(sorted(released_pieces(state, move)))
    return Handling(pieces, bool(lifted), state.ruleset.hand_pace, hold.frames)


def apply(state: State, move: Move, outcome: Outcome | None) -> State:
    """The state after a legal move. `outcome` is None if the move needs no physics."""
    if isinstance(move, Late):
        return charge_late_turn(state)
    if state.taken_back:
        state = replace(state, taken_back=None)
    match move:
        case TakeFigure():
            figure = state.kit.figure_ids[move.index]
            sea = _without(state.sea_figures, figure)
            moved = (*_without(state.moved, move.index), move.index)
            state = replace(state, figure=figure, sea_figures=sea, moved=moved, phase=Phase.PLANK)
        case TakePlank():
            if state.plank is not None:
                state = state.with_in_sea((state.plank,))
            sea = _without(state.sea_planks, move.plank)
            state = replace(state, plank=move.plank, sea_planks=sea, lay=None, phase=Phase.LAY)
        case Lay():
            state = replace(state, lay=move, phase=Phase.STAND)
        case Stand() | PutChest() if outcome and outcome.withdrawn:
            # After a splash the hand withdraws too, and the end of the turn resets both.
            used = state.take_backs_used + 1
            state = replace(state, take_backs_used=used, taken_back=replace(move, hold=None))
        case Stand():
            state = replace(state, lay=None, phase=Phase.CHEST)
        case PutChest():
            supply = list(state.supply)
            supply[state.seat] = supply[state.seat][1:]
            state = replace(state, supply=tuple(supply))
        case Drop():
            return _end_turn(state.with_in_sea(state.in_hand), dropped=True)
    if outcome is None:
        return state
    state = replace(state, poses=outcome.rest)
    if outcome.fallen:
        return _end_turn(charge_fall(state, tuple(splash.piece for splash in outcome.fallen)), fell=True)
    return _end_turn(state) if isinstance(move, PutChest) and not outcome.withdrawn else state


def _end_turn(state: State, fell: bool = False, dropped: bool = False) -> State:
    state = replace(
        state,
        take_backs_used=0,
        is_late=False,
        taken_back=None,
        drops_in_a_row=state.drops_in_a_row + 1 if dropped else 0,
        stacked=state.stacked if fell else len(state.on_raft(Kind.CHEST)),
    )
    if state.is_reach and not fell:
        points = total_points(state.kit, state.poses)
        state = replace(state, points=points, points_by_turn=(*state.points_by_turn, points))
    ending = ending_after_turn(state, fell=fell, dropped=dropped)
    state = replace(state, phase=Phase.FIGURE, figure=None, plank=None, lay=None, ending=ending)
    if ending:
        return state
    seats = ((state.seat + step) % state.players for step in range(1, state.players + 1))
    return replace(state, seat=next(seat for seat in seats if state.supply[seat]), turn=state.turn + 1)


def _without(pieces: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple(piece for piece in pieces if piece != gone)
