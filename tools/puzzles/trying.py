"""Tries at a puzzle in the real physics: by an unsteady hand that knows the solution, and at random."""

from __future__ import annotations

import math
from dataclasses import astuple
from random import Random

from boardgames.core.errors import IllegalMove
from boardgames.core.match import AnyMatch
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.raft.moves import Lay, Move, PutChest, Stand, parse_move
from stacker.raft.outcome import Chunk
from stacker.raft.state import Ending
from stacker.solo.puzzles import Puzzle

SLIP_MM = 1.0


class _Splashed(Exception):
    pass


def unsteady_hand_solves(puzzle: Puzzle, seed: int) -> bool:
    """Every plank, figure and chest misses its place by `SLIP_MM`, each in a direction of its own."""
    match, chance = puzzle.start(Player("Hand")), Random(seed)
    try:
        for text in puzzle.solution:
            _play(match, _slipped(parse_move(text), chance))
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


def _slipped(move: Move, chance: Random) -> Move:
    if not isinstance(move, Lay | Stand | PutChest):
        return move
    (a, b, yaw), way = astuple(move), chance.uniform(0, math.tau)
    return type(move)(a + SLIP_MM * math.cos(way), b + SLIP_MM * math.sin(way), yaw)


def _play(match: AnyMatch, move: Move) -> None:
    """The first splash loses the puzzle, so the rest of the fall is not computed."""

    def watch(chunk: Chunk) -> None:
        if chunk.fallen:
            raise _Splashed

    move = match.check(move)
    match.finish(move, GAME.resolve(match.state, move, match.chance(), watch))
