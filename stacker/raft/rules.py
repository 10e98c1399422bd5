"""What may be done, and what follows from it. Physics comes in as a stated outcome."""

from __future__ import annotations

from dataclasses import replace

from boardgames.core.errors import IllegalMove
from boardgames.core.i18n import N_, _
from stacker.raft.moves import Drop, Lay, Move, PutChest, Stand, TakeFigure, TakePlank
from stacker.raft.outcome import Outcome
from stacker.raft.pieces import CHESTS, FIGURES, PLANKS, Poses
from stacker.raft.placing import place
from stacker.raft.room_search import must_drop
from stacker.raft.state import Ending, Phase, State

_DUE = {
    Phase.FIGURE: N_("Take a figure first."),
    Phase.PLANK: N_("You have your figure: now take a plank."),
    Phase.LAY: N_("Lay your plank first."),
    Phase.STAND: N_("Stand the figure on your plank first."),
    Phase.CHEST: N_("Put a chest on your plank to end the turn."),
}
_PHASES: dict[type[Move], tuple[Phase, ...]] = {
    TakeFigure: (Phase.FIGURE,),
    TakePlank: (Phase.PLANK, Phase.LAY, Phase.STAND),
    Lay: (Phase.LAY, Phase.STAND),
    Stand: (Phase.STAND,),
    PutChest: (Phase.CHEST,),
    Drop: (Phase.LAY, Phase.STAND, Phase.CHEST),
}


def check(state: State, move: Move) -> None:
    check_order(state, move)
    if isinstance(move, Lay | Stand | PutChest):
        if fault := place(state, move).fault:
            raise IllegalMove(_(fault))
    elif isinstance(move, Drop) and not must_drop(state):
        raise IllegalMove(_("There is still a legal place, so you may not give up the turn."))


def check_order(state: State, move: Move) -> None:
    """The rules that need no geometry."""
    if state.phase not in _PHASES[type(move)]:
        raise IllegalMove(_(_DUE[state.phase]))
    if isinstance(move, TakeFigure) and move.piece not in state.figures_to_take:
        raise IllegalMove(_("A figure that is in the sea must be taken first."))
    if isinstance(move, TakePlank):
        if state.plank is not None and state.advanced.no_swap:
            raise IllegalMove(_("A plank once taken may not be swapped."))
        if move.plank not in state.sea_planks:
            raise IllegalMove(_("That plank is not in the sea."))


def needs_physics(state: State, move: Move) -> bool:
    return isinstance(move, Stand | PutChest) or (isinstance(move, TakeFigure) and move.piece in state.poses)


def left_resting(state: State, move: Move) -> Poses:
    """What is on the raft as the move's physics begins, without what is let go."""
    if isinstance(move, TakeFigure):
        return {piece: pose for piece, pose in state.poses.items() if piece != move.piece}
    return state.poses


def let_go(state: State, move: Move) -> tuple[int, ...]:
    if isinstance(move, PutChest):
        return (state.next_chest,)
    return state.in_hand if isinstance(move, Stand) else ()


def apply(state: State, move: Move, outcome: Outcome | None) -> State:
    match move:
        case TakeFigure():
            state = replace(state, figure=move.piece, sea_figures=_without(state.sea_figures, move.piece))
            state = replace(state, phase=Phase.PLANK)
        case TakePlank():
            sea = _with(_without(state.sea_planks, move.plank), *_planks(state.in_hand))
            state = replace(state, plank=move.plank, sea_planks=sea, lay=None, phase=Phase.LAY)
        case Lay():
            state = replace(state, lay=move, phase=Phase.STAND)
        case Stand():
            state = replace(state, lay=None, phase=Phase.CHEST)
        case PutChest():
            state = replace(state, supply=_for_seat(state.supply, state.seat, state.supply[state.seat][1:]))
        case Drop():
            return _end_turn(_into_sea(state, state.in_hand), dropped=True)
    if outcome is None:
        return state
    state = replace(state, poses=outcome.rest)
    if outcome.fallen:
        return _end_turn(_settle_fall(state, tuple(splash.piece for splash in outcome.fallen)), fell=True)
    return _end_turn(state) if isinstance(move, PutChest) else state


def _settle_fall(state: State, fallen: tuple[int, ...]) -> State:
    seat = state.seat
    own = tuple(piece for piece in fallen if piece in CHESTS and state.owner(piece) == seat)
    others = tuple(piece for piece in fallen if piece in CHESTS and piece not in own)
    return replace(
        _into_sea(state, fallen + state.in_hand),
        supply=_for_seat(state.supply, seat, state.supply[seat] + own),
        penalties=_for_seat(state.penalties, seat, state.penalties[seat] + others),
        falls=state.falls + 1,
        biggest_fall=max(state.biggest_fall, len(fallen)),
    )


def _into_sea(state: State, pieces: tuple[int, ...]) -> State:
    figures = _with(state.sea_figures, *(piece for piece in pieces if piece in FIGURES))
    return replace(state, sea_planks=_with(state.sea_planks, *_planks(pieces)), sea_figures=figures)


def _end_turn(state: State, fell: bool = False, dropped: bool = False) -> State:
    state = replace(
        state,
        drops_in_a_row=state.drops_in_a_row + 1 if dropped else 0,
        stacked=state.stacked if fell else len(state.on_raft(CHESTS)),
    )
    ending = _ending(state, fell, dropped)
    state = replace(state, phase=Phase.FIGURE, figure=None, plank=None, lay=None, ending=ending)
    if ending:
        return state
    seats = ((state.seat + step) % state.players for step in range(1, state.players + 1))
    return replace(state, seat=next(seat for seat in seats if state.supply[seat]), turn=state.turn + 1)


def _ending(state: State, fell: bool, dropped: bool) -> Ending | None:
    goal, still_playing = state.goal, sum(map(bool, state.supply))
    endings = {
        Ending.FALL: fell and state.players == 1,
        Ending.GOAL: goal is not None and not dropped and goal.is_met(state.poses, state.figure),
        Ending.PENALTIES: max(map(len, state.penalties)) >= state.ruleset.penalty_limit,
        Ending.NO_CHESTS: not still_playing,
        Ending.NO_PLANKS: not state.sea_planks,
        Ending.DROPS: state.drops_in_a_row >= still_playing,
        Ending.OUT_OF_TURNS: goal is not None and state.turn == goal.turns,
        Ending.LAST_TURN: state.turn >= state.ruleset.last_turn,
    }
    return next((ending for ending, reached in endings.items() if reached), None)


def _planks(pieces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(piece for piece in pieces if piece in PLANKS)


def _with(pieces: tuple[int, ...], *more: int) -> tuple[int, ...]:
    return tuple(sorted({*pieces, *more}))


def _without(pieces: tuple[int, ...], gone: int) -> tuple[int, ...]:
    return tuple(piece for piece in pieces if piece != gone)


def _for_seat(
    rows: tuple[tuple[int, ...], ...], seat: int, row: tuple[int, ...]
) -> tuple[tuple[int, ...], ...]:
    return (*rows[:seat], row, *rows[seat + 1 :])
