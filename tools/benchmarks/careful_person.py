"""Models of a careful person with the live hand: bots that see, aim and react as a person would."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

import numpy as np

from stacker.bots.evaluation import EvaluatedMove, MoveEvaluator
from stacker.bots.level_settings import CAREFUL, HARD, LevelSettings, Weights
from stacker.bots.planner import Planner
from stacker.bots.random_bot import random_moves
from stacker.bots.reactions import with_hand
from stacker.raft.moves import Move
from stacker.raft.state import State
from stacker.raft.track import FRAME_RATE
from stacker.statics import Balance
from stacker.turn.live_hold import FEWEST_FRAMES_AHEAD

PERSON = replace(
    CAREFUL,
    aim_error=1.0,
    # A person's decision takes effect after the frames that the window has asked for ahead.
    reaction_seconds=0.3 + FEWEST_FRAMES_AHEAD / FRAME_RATE,
    doubtful_movement=3.0,
    # The next lift is another player's, so a person takes no care to leave the figure free.
    weights=Weights(counterweight=0.0, near_edge_without_figure=0.0),
)
# The wash shows a person where there is room, so they seldom fail to find any.
_SEARCHES_FOR_ROOM = 5
# It outweighs all other reasons to choose a figure.
_FEAR_OF_A_TRAP = 10.0


def own_plank_only(balance: Balance, plank: int) -> Balance:
    """The model in which only `plank` can move."""
    if plank not in balance.planks:
        return balance
    index = balance.planks.index(plank)
    opening = balance.opening[:, 3 * index : 3 * index + 3]
    touching = opening.any(axis=1)
    return replace(
        balance,
        planks=(plank,),
        middles=balance.middles[index : index + 1],
        headings=balance.headings[index : index + 1],
        opening=opening[touching],
        gaps=balance.gaps[touching],
        guess=np.zeros(3),
    )


class _ByEye(MoveEvaluator):
    def balance_after_lift(self, figure: int) -> Balance:
        """A person sees whether a figure holds its own plank down, but not what it holds further down."""
        return own_plank_only(self.balance, self.balance.loads[figure].plank).without(figure)


class _Wary(_ByEye):
    def evaluate_lift(self, figure: int, noise: float) -> EvaluatedMove:
        """A figure that stands on no plank cannot be a trap, so it is taken first."""
        load = self.balance.loads.get(figure)
        on_a_plank = load is not None and load.plank in self.balance.planks
        return super().evaluate_lift(figure, noise - _FEAR_OF_A_TRAP * on_a_plank)


class _Person(Planner):
    def __init__(
        self, settings: LevelSettings, judge: type[MoveEvaluator], state: State, chance: Random
    ) -> None:
        super().__init__(settings, state, chance)
        self._judge = judge

    @cached_property
    def evaluator(self) -> MoveEvaluator:
        return self._judge(self.settings, self.state, self.rng)


def _moves(
    settings: LevelSettings, judge: type[MoveEvaluator], state: State, chance: Random
) -> Sequence[Move]:
    plans = (_Person(settings, judge, state, chance).plan() for _ in range(_SEARCHES_FOR_ROOM))
    return next(filter(None, plans), None) or with_hand(
        state, random_moves(state, chance), settings.reaction_seconds, doubtful=True
    )


def peaceful_moves(state: State, chance: Random) -> Sequence[Move]:
    """A person who only wants their own turn to stand."""
    return _moves(PERSON, _ByEye, state, chance)


def rival_moves(state: State, chance: Random) -> Sequence[Move]:
    """A person who plays to win: like `hard`, they prefer a place where their figure holds its plank down."""
    weights = replace(PERSON.weights, counterweight=HARD.weights.counterweight)
    return _moves(replace(PERSON, weights=weights), _Wary, state, chance)


def statics_moves(state: State, chance: Random) -> Sequence[Move]:
    """A person who works out the whole pile's statics, and keeps every figure free to be lifted."""
    return Planner(replace(PERSON, weights=Weights()), state, chance).plan() or random_moves(state, chance)
