"""Plays a puzzle in the real physics: by its solution with small errors, or at random."""

from __future__ import annotations

import math
from dataclasses import replace
from random import Random

from boardgames.core.errors import IllegalMove
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.raft import placing, rules
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakeFigure, format_move, numbers_of, parse_move
from stacker.raft.outcome import Outcome, PartialOutcome
from stacker.raft.state import Ending, State
from stacker.solo.puzzles import Puzzle

ERROR_MM = 1.0
# No piece is expected to slide further than this towards a buoy and come to rest there.
_SLIDE_MM = 20.0
# How far outside a ring a piece may be let go for its try to pass the screening.
_SETTLING_MM = 8.0


class _Splashed(Exception):
    pass


class Attempts:
    """Tries at one puzzle. They share its start and each first lift, whose physics is always the same."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._solution = [parse_move(text) for text in puzzle.solution]
        self._start: State = puzzle.start(Player("Bot", "random")).state
        self._after_lift: dict[Move, State | None] = {}

    def imprecise_solution_solves(self, seed: int) -> bool:
        """Returns whether the solution works with every piece `ERROR_MM` off, each in a random direction."""
        chance = Random(seed)
        state: State | None = self._start
        try:
            for move in self._solution:
                state = state and self._after(state, _with_error(move, chance))
        except IllegalMove:
            return False
        return state is not None and state.ending is Ending.GOAL

    def random_solves(self, seed: int) -> bool:
        state, chance = self._start, Random(seed)
        while not state.ending:
            for move in GAME.plan("random", state, chance):
                following = None if is_hopeless(state, move) else self._after(state, move)
                if following is None:
                    return False
                state = following
        return state.ending is Ending.GOAL

    def screened_random_solves(self, seed: int) -> bool:
        """A quicker `random_solves`, which misses a try that succeeds only because the pile has shifted."""
        return self._might_solve(seed) and self.random_solves(seed)

    def _might_solve(self, seed: int) -> bool:
        """Returns whether the try would come near its goal if every piece stayed where it was let go."""
        goal, chance = self._start.goal, Random(seed)
        assert goal is not None
        state = replace(self._start, goal=replace(goal, reach=goal.reach + _SETTLING_MM))
        while not state.ending:
            for move in GAME.plan("random", state, chance):
                if _takes_wrong_figure(state, move):
                    return False
                released = placing.place(state, move).poses if isinstance(move, Stand | PutChest) else {}
                rest = {**rules.left_resting(state, move), **released}
                state = rules.apply(state, move, Outcome(rest) if rules.needs_physics(state, move) else None)
        return state.ending is Ending.GOAL

    def _after(self, state: State, move: Move) -> State | None:
        if state is not self._start:
            return after(state, move)
        if move not in self._after_lift:
            self._after_lift[move] = after(state, move)
        return self._after_lift[move]


def after(state: State, move: Move) -> State | None:
    """Plays a move, or returns None at its first splash, since that loses the puzzle."""

    def watch(chunk: PartialOutcome) -> None:
        if chunk.fallen:
            raise _Splashed

    move = parse_move(format_move(move))
    GAME.check(state, move)
    try:
        state = GAME.apply(state, move, GAME.resolve(state, move, Random(0), watch))
    except _Splashed:
        return None
    return None if state.falls else state


def is_hopeless(state: State, move: Move) -> bool:
    """Returns whether `move` gives up the last turn, which saves computing its physics.

    It does if it takes the wrong figure, or if no piece that a buoy wants will start anywhere near it.
    """
    goal, kit = state.goal, state.kit
    assert goal is not None
    if state.turn != goal.turns:
        return False
    if not isinstance(move, Stand | PutChest):
        return _takes_wrong_figure(state, move)
    poses = {**state.poses, **placing.place(state, move).poses}
    near = replace(goal, reach=goal.reach + _SLIDE_MM)
    missed = [buoy for buoy in goal.buoys if not near.is_met_at(kit, poses, buoy)]
    if isinstance(move, PutChest):
        return bool(missed)
    assert state.plank is not None
    length, width, _thickness = kit.plank.size
    for buoy in missed:
        u, v, _w = poses[state.plank].to_local(*buoy, poses[state.plank].z)
        beside = math.hypot(max(abs(u) - length / 2, 0), max(abs(v) - width / 2, 0))
        if beside > near.reach or state.next_chest not in goal.wanted_at(kit, buoy):
            return True
    return False


def _takes_wrong_figure(state: State, move: Move) -> bool:
    goal = state.goal
    assert goal is not None
    return state.turn == goal.turns and isinstance(move, TakeFigure) and goal.free not in (None, move.index)


def _with_error(move: Move, chance: Random) -> Move:
    if not isinstance(move, Lay | Stand | PutChest):
        return move
    (a, b, yaw), angle = numbers_of(move), chance.uniform(0, math.tau)
    return type(move)(a + ERROR_MM * math.cos(angle), b + ERROR_MM * math.sin(angle), yaw)
