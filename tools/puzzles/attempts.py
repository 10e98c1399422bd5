"""Plays a puzzle in the real physics: by its solution with small errors, or at random."""

from __future__ import annotations

import math
from random import Random

from boardgames.core.errors import IllegalMove
from boardgames.core.match import AnyMatch
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.raft.moves import Lay, Move, PutChest, Stand, numbers_of, parse_move
from stacker.raft.outcome import PartialOutcome
from stacker.raft.state import Ending
from stacker.solo.puzzles import Puzzle

ERROR_MM = 1.0


class _Splashed(Exception):
    pass


def imprecise_solution_solves(puzzle: Puzzle, seed: int) -> bool:
    """Returns whether the solution works with every piece `ERROR_MM` off, each in a random direction."""
    match, chance = puzzle.start(Player("Hand")), Random(seed)
    try:
        for text in puzzle.solution:
            _play(match, _with_error(parse_move(text), chance))
    except (_Splashed, IllegalMove):
        return False
    return match.state.ending is Ending.GOAL


def random_solves(puzzle: Puzzle, seed: int) -> bool:
    match, chance = puzzle.start(Player("Bot", "random")), Random(seed)
    try:
        while not match.status.over:
            for move in GAME.plan("random", match.state, chance):
                _play(match, move)
    except _Splashed:
        return False
    return match.state.ending is Ending.GOAL


def _with_error(move: Move, chance: Random) -> Move:
    if not isinstance(move, Lay | Stand | PutChest):
        return move
    (a, b, yaw), angle = numbers_of(move), chance.uniform(0, math.tau)
    return type(move)(a + ERROR_MM * math.cos(angle), b + ERROR_MM * math.sin(angle), yaw)


def _play(match: AnyMatch, move: Move) -> None:
    """Plays a move, and raises _Splashed at the first splash, since that loses the puzzle."""

    def watch(chunk: PartialOutcome) -> None:
        if chunk.fallen:
            raise _Splashed

    move = match.check(move)
    match.finish(move, GAME.resolve(match.state, move, match.chance(), watch))
