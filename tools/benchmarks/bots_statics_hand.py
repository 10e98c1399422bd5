"""The balance of the live hand for a player with a person's hands who works out the whole pile's statics."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from boardgames.core.json_fields import Json
from stacker.bots.level_settings import Weights
from stacker.bots.planner import Planner
from stacker.bots.random_bot import random_moves
from stacker.raft.moves import Move
from stacker.raft.state import State
from tools.benchmarks.bots_hand import balance_with
from tools.benchmarks.careful_person import PERSON


def statics_moves(state: State, chance: Random) -> Sequence[Move]:
    return Planner(replace(PERSON, weights=Weights()), state, chance).plan() or random_moves(state, chance)


def run(quick: bool) -> dict[str, Json]:
    return balance_with(statics_moves, quick)
