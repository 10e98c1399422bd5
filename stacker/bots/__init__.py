"""Raft's bots. They make the moves that people make, and the same physics judges them."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from stacker.bots.aimless import random_moves
from stacker.bots.styles import style_of
from stacker.bots.thinker import Thinker
from stacker.raft.moves import Move
from stacker.raft.state import State


def plan(level: str, state: State, chance: Random) -> Sequence[Move]:
    thought = () if level == "random" else Thinker(style_of(level, state.players), state, chance).plan()
    return thought or random_moves(state, chance)
