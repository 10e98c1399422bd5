"""Raft's bots. They make the same moves as people, under the same rules and physics."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from stacker.bots.level_settings import reach_settings_of, settings_of
from stacker.bots.planner import Planner
from stacker.bots.random_bot import random_moves
from stacker.bots.reach_planner import ReachPlanner
from stacker.raft.moves import Move
from stacker.raft.state import State


def plan(level: str, state: State, chance: Random) -> Sequence[Move]:
    """The next moves of a bot of this level. One that finds no move falls back on a random legal one."""
    planned: Sequence[Move] = ()
    if level != "random" and state.is_reach:
        planned = ReachPlanner(reach_settings_of(level), state, chance).plan()
    elif level != "random":
        planned = Planner(settings_of(level, state.players), state, chance).plan()
    return planned or random_moves(state, chance)
