"""Looks for an alternative to a move that ended in a fall: the nearest one that stands in the engine.

The statics only chooses what to try. An alternative is played through the game's own `check`, `resolve` and
`apply`, as it would be after taking the game over.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice, product
from random import Random
from typing import NamedTuple

from boardgames.core.errors import IllegalMove
from stacker.game import GAME
from stacker.raft import rules
from stacker.raft.moves import HandMove, Hold, Lay, Move, PutChest, Stand, TakeFigure, rounded
from stacker.raft.outcome import Outcome
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import place
from stacker.raft.pose import Poses, Vec2
from stacker.raft.state import Phase, State
from stacker.statics import Balance

_SHIFTS_MM = (3, 6, 10, 15, 21, 28, 36, 46, 58, 72)
# A plank is shifted in these directions, in degrees from straight in. Each 45° counts as this many mm more.
_TURNS, _TURN_COST_MM = (0, 45, -45, 90, -90), 5.0
# A shift is "further in" if at least this share of it leads away from the side that went down.
_INWARD_SHARE = 0.5
_MOST_TRIALS = 10
_FALLBACK_BOTS = "easy", "normal"


class Change(Enum):
    """How an alternative differs from the move that was made."""

    OTHER_FIGURE = auto()
    # Every other figure that could be taken was tried, and something fell.
    NO_SAFE_FIGURE = auto()
    # The plank is shifted together with its figure.
    PLANK_SHIFTED = auto()
    FIGURE_SHIFTED = auto()
    CHEST_SHIFTED = auto()
    # Nothing near stood, and a bot found another place for the plank.
    OTHER_PLACE = auto()


class Step(NamedTuple):
    move: Move
    outcome: Outcome | None


@dataclass(frozen=True)
class Alternative:
    change: Change
    # To be played in place of the move that fell. NO_SAFE_FIGURE has none.
    steps: tuple[Step, ...] = ()
    shift_mm: float = 0.0
    is_further_in: bool = False

    @property
    def outcome(self) -> Outcome | None:
        return self.steps[-1].outcome if self.steps else None

    def lifted_figure(self, state: State) -> int | None:
        move = self.steps[0].move if self.steps else None
        return state.kit.figure_ids[move.index] if isinstance(move, TakeFigure) else None


class _Candidate(NamedTuple):
    cost: float
    change: Change
    moves: tuple[Move, ...]
    # As seen from above.
    shift: Vec2


def find_alternative(state: State, move: HandMove, outward: Vec2) -> Alternative | None:
    """`move` fell in `state`, towards the unit direction `outward`. None means that nothing was found."""
    if isinstance(move, TakeFigure):
        return _other_figure(state, move)
    candidates = sorted(_shifts(state, move, outward), key=lambda candidate: candidate.cost)
    # The statics knows no sideways force, so it loses a leaning plank whatever is done.
    lost_anyway = _falling(state, {})
    promising = (
        candidate
        for candidate in candidates
        if (released := _released(state, candidate.moves)) and _falling(state, released) <= lost_anyway
    )
    for _cost, change, moves, (x, y) in islice(promising, _MOST_TRIALS):
        if _stays_still(state, moves) and (steps := _played_safely(state, moves)):
            length = math.hypot(x, y)
            inward = -(x * outward[0] + y * outward[1]) >= _INWARD_SHARE * length
            return Alternative(change, steps, length, inward)
    return _other_place(state) if isinstance(move, Stand) else None


def _other_figure(state: State, move: TakeFigure) -> Alternative | None:
    indexes = (state.kit.figure_index(figure) for figure in state.figures_to_take)
    lifts = [(TakeFigure(index),) for index in indexes if index != move.index]
    # A lift that disturbs nothing is a better example than one after which the pile only just holds.
    for moves in (*(lift for lift in lifts if _stays_still(state, lift)), *lifts):
        if steps := _played_safely(state, moves):
            return Alternative(Change.OTHER_FIGURE, steps)
    # With the live hand, another way of holding might have saved one.
    return Alternative(Change.NO_SAFE_FIGURE) if lifts and not state.live else None


def _other_place(state: State) -> Alternative | None:
    for bot in _FALLBACK_BOTS:
        plan = GAME.hint(bot, replace(state, lay=None, phase=Phase.LAY), Random(0))
        moves = tuple(move for move in plan if isinstance(move, Lay | Stand))
        if moves and isinstance(moves[-1], Stand) and (steps := _played_safely(state, moves)):
            return Alternative(Change.OTHER_PLACE, steps)
    return None


def _shifts(state: State, move: Stand | PutChest, outward: Vec2) -> Iterator[_Candidate]:
    assert state.plank is not None
    move = replace(move, hold=None)
    plank = {**state.poses, **place(state, move).poses}[state.plank]
    along, across, _up = plank.axes()
    change = Change.FIGURE_SHIFTED if isinstance(move, Stand) else Change.CHEST_SHIFTED
    offsets = (0, *_SHIFTS_MM, *(-shift for shift in _SHIFTS_MM))
    side = state.kit.plank.size[1] / 4
    for du, v in product(offsets, dict.fromkeys((move.v, 0.0, side, -side))):
        dv = v - move.v
        if math.hypot(du, dv) >= _SHIFTS_MM[0]:
            shift = du * along[0] + dv * across[0], du * along[1] + dv * across[1]
            shifted = replace(move, u=rounded(move.u + du), v=rounded(v))
            yield _Candidate(math.hypot(du, dv), change, (shifted,), shift)
    if state.lay is None:
        return
    inward = math.atan2(-outward[1], -outward[0])
    for length, turn in product(_SHIFTS_MM, _TURNS):
        x, y = (length * part(inward + math.radians(turn)) for part in (math.cos, math.sin))
        lay = replace(state.lay, x=rounded(state.lay.x + x), y=rounded(state.lay.y + y))
        yield _Candidate(length + _TURN_COST_MM * abs(turn) / 45, Change.PLANK_SHIFTED, (lay, move), (x, y))


def _released(state: State, moves: Sequence[Move]) -> Poses | None:
    """Where the last of the moves lets its pieces go, or None if it may not."""
    *first, last = moves
    for move in first:
        state = rules.apply(state, move, None)
    if not isinstance(last, Stand | PutChest):
        return {}
    placement = place(state, last)
    return None if placement.fault else placement.poses


def _falling(state: State, released: Poses) -> set[int]:
    return set(Balance.of(geometry_of(state.kit, {**state.poses, **released})).falling_pieces())


def _stays_still(state: State, moves: Sequence[Move]) -> bool:
    """A trial ends as soon as something topples, so it refuses a move sooner than playing it would."""
    from stacker.physics import trial

    return trial(state.kit, rules.left_resting(state, moves[-1]), _released(state, moves) or {}) is not None


def _played_safely(state: State, moves: Sequence[Move]) -> tuple[Step, ...]:
    """The moves with their outcomes, or nothing if one is illegal or something falls."""
    steps = []
    for move in moves:
        try:
            GAME.check(state, move)
        except IllegalMove:
            return ()
        outcome = GAME.resolve(state, move, Random(0))
        if outcome and (outcome.fallen or _falls_with_live_hand(state, move)):
            return ()
        steps.append(Step(move, outcome))
        state = GAME.apply(state, move, outcome)
    return tuple(steps)


def _falls_with_live_hand(state: State, move: Move) -> bool:
    """Whether something falls if the hand passes the whole weight over slowly, in a game that allows it."""
    if not (state.live and isinstance(move, HandMove)):
        return False
    outcome = GAME.resolve(state, replace(move, hold=Hold(state.ruleset.hand_pace)), Random(0))
    return bool(outcome and outcome.fallen)
