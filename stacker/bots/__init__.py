"""Raft's bots. They make the moves that people make, and the same physics judges them."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from stacker.bots.aimless import random_moves
from stacker.raft.moves import Move
from stacker.raft.state import State


def plan(level: str, state: State, chance: Random) -> Sequence[Move]:
    return random_moves(state, chance)
