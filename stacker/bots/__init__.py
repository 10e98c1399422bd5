"""Raft's bots. They make the moves that people make, and the same physics judges them."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from stacker.bots.level_settings import settings_of
from stacker.bots.planner import Planner
from stacker.bots.random_bot import random_moves
from stacker.raft.moves import Move
from stacker.raft.state import State


def plan(level: str, state: State, chance: Random) -> Sequence[Move]:
    thought = () if level == "random" else Planner(settings_of(level, state.players), state, chance).plan()
    return thought or random_moves(state, chance)
