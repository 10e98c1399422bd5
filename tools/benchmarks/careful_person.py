"""A model of a careful person with the live hand: a bot that sees, aims and reacts as a person would."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from random import Random

import numpy as np

from stacker.bots.evaluation import MoveEvaluator
from stacker.bots.level_settings import CAREFUL, Weights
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
    # The next lift is a rival's, so a person takes no care to leave the figure free.
    weights=Weights(counterweight=0.0, near_edge_without_figure=0.0),
)
# The wash shows a person where there is room, so they seldom fail to find any.
_SEARCHES_FOR_ROOM = 5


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


class _Person(Planner):
    @cached_property
    def evaluator(self) -> MoveEvaluator:
        return _ByEye(self.settings, self.state, self.rng)


def person_moves(state: State, chance: Random) -> Sequence[Move]:
    plans = (_Person(PERSON, state, chance).plan() for _ in range(_SEARCHES_FOR_ROOM))
    return next(filter(None, plans), None) or with_hand(
        state, random_moves(state, chance), PERSON.reaction_seconds, doubtful=True
    )
