"""How a thinking bot chooses: rules of thumb propose, statics judges, the engine settles doubts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import TypeVar

import numpy as np

from stacker.bots.candidates import YAW, CandidateQueue, OpenLays, chest_worth, spots_along
from stacker.bots.evaluation import DEAD_END, QUIET, EvaluatedMove, MoveEvaluator
from stacker.bots.height_map import overhang
from stacker.bots.level_settings import LevelSettings
from stacker.bots.tower_search import tower_candidates
from stacker.raft import placing, rules
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakePlank, rounded
from stacker.raft.solids import Floats
from stacker.raft.state import Phase, State

# A move that shifts nothing by this many mm needs no trial.
_SURE = 1.3
_TOWERS_CHECKED = 8
# Of the moves that all topple, this many are compared by what would fall.
_LESSER_EVILS = 6
_ATTEMPTS_AT_AIMING = 4

Aimed = TypeVar("Aimed", Lay, Stand, PutChest)


class Planner:
    def __init__(self, style: LevelSettings, state: State, chance: Random) -> None:
        self.style, self.state, self.chance = style, state, chance
        self.dice = np.random.default_rng(chance.getrandbits(64))

    @cached_property
    def judge(self) -> MoveEvaluator:
        return MoveEvaluator(self.style, self.state, self.dice)

    def plan(self) -> Sequence[Move]:
        """Empty if it has no idea."""
        state = self.state
        if state.phase is Phase.PLANK:
            # Planks float face down, so there is nothing to choose by.
            return [TakePlank(self.chance.choice(state.sea_planks))]
        if state.phase is Phase.FIGURE:
            whims = self.dice.normal(0, self.style.whim, len(state.figures_to_take)).tolist()
            return self._best(list(map(self.judge.lift, state.figures_to_take, whims)))
        if state.phase is Phase.CHEST:
            return self._best(self._chests())
        return self._tower() or self._best(self._lays())

    def _tower(self) -> Sequence[Move]:
        # Lying flat on a plank means lying on its nails and its crack.
        if not self.style.foresight or self.state.advanced.nails or self.state.advanced.cracks:
            return ()
        for idea in islice(
            tower_candidates(self.state, self.judge.balance, self.style, self.dice), _TOWERS_CHECKED
        ):
            choice = self.judge.lay(idea)
            if choice and choice.balance.sag < QUIET and choice.worth > -3:
                return [*self._with_aiming_error(choice.moves), self._shaken(idea.chest)]
        return ()

    def _lays(self) -> list[EvaluatedMove]:
        style, ideas = self.style, CandidateQueue(self.state, self.style, self.dice)
        choices: list[EvaluatedMove] = []
        found = 0
        for _ in range(4 * style.checks):
            if len(choices) == style.checks or found == style.compares or not (idea := ideas.take()):
                break
            choice = self.judge.lay(idea)
            if choice is None:
                ideas.doubt_lay(1.0)
                continue
            choices.append(choice)
            if self._will_do(choice):
                found += 1
            else:
                ideas.be_careful(2.5 * (len(choices) - found) / style.checks**1.5)
            ideas.doubt_lay(0.2)
            ideas.doubt_weights(0.5)
        return choices

    def _chests(self) -> list[EvaluatedMove]:
        spots, worths = self._chest_spots()
        choices: list[EvaluatedMove] = []
        doubts, found = np.zeros(len(spots)), 0
        while len(choices) < self.style.checks and found < 2 * self.style.compares - 1:
            if np.isinf(doubts).all():
                break
            index = int((worths - doubts).argmax())
            doubts[index] = np.inf
            if choice := self.judge.chest(
                PutChest(*map(rounded, (*spots[index], YAW))), float(worths[index])
            ):
                choices.append(choice)
                found += self._will_do(choice)
                doubts += 0.7 * np.exp(-((spots - spots[index]) ** 2).sum(axis=1) / (2 * 10**2))
        return choices

    def _chest_spots(self) -> tuple[Floats, Floats]:
        state, style = self.state, self.style
        assert state.plank is not None
        middle = spots_along(state, state.kit.chest, style, 21)
        side = max(state.kit.plank.size[1] / 2 - 2.5 - 2 * style.aim, 0)
        spots = np.concatenate([middle, *(middle * (1, 0) + (0, v) for v in (side, -side))])
        plank = state.poses[state.plank]
        points = spots @ np.array(plank.axes())[:2, :2] + plank.position[:2]
        lifted = replace(
            state, poses={piece: pose for piece, pose in state.poses.items() if piece != state.figure}
        )
        worths = chest_worth(state, style.taste, OpenLays(lifted, style, self.dice).traffic, points)
        worths += self.dice.normal(0, style.whim / 2, len(worths)) - np.abs(spots[:, 1]) / 100
        allowed = (overhang(points, state.kit.raft_size) < 0) | (not style.stays_over_raft)
        return spots[allowed], worths[allowed]

    def _will_do(self, choice: EvaluatedMove) -> bool:
        return self.judge.is_safe(choice.balance) and choice.worth > DEAD_END / 2

    def _best(self, choices: list[EvaluatedMove]) -> Sequence[Move]:
        judge = self.judge
        ranked = sorted((c for c in choices if judge.is_safe(c.balance)), key=lambda c: -c.worth)
        if not ranked:
            ranked = sorted(choices, key=lambda choice: choice.balance.sag)[:_LESSER_EVILS]
            if self.style.traps:
                ranked.sort(key=lambda choice: judge.cost(choice.balance, self.state.seat))
        if not ranked:
            return ()
        trusted = (
            choice
            for tried, choice in enumerate(ranked if self.style.trials else ())
            if choice.balance.sag < _SURE or (tried < self.style.trials and self._stands_in_engine(choice))
        )
        # With one trial there is still a gain: a favourite that fails gives way to the next.
        untried = ranked[self.style.trials :] if judge.is_safe(ranked[0].balance) else []
        return self._with_aiming_error(next(trusted, (untried or ranked)[0]).moves)

    def _stands_in_engine(self, choice: EvaluatedMove) -> bool:
        from stacker.physics import trial

        state, move = self.state, choice.moves[-1]
        if isinstance(choice.moves[0], Lay):
            state = rules.apply(state, choice.moves[0], None)
        released = placing.place(state, move).poses if isinstance(move, Stand | PutChest) else {}
        return trial(state.kit, rules.left_resting(state, move), released) is not None

    def _with_aiming_error(self, moves: tuple[Move, ...]) -> Sequence[Move]:
        """Like anybody, it aims again when the ghost turns red."""
        for _ in range(_ATTEMPTS_AT_AIMING):
            state, aimed = self.state, []
            for move in moves:
                if isinstance(move, Lay | Stand | PutChest):
                    move = self._shaken(move)  # type: ignore[type-var]
                    if placing.place(state, move).fault:
                        break
                if isinstance(move, Lay):
                    state = rules.apply(state, move, None)
                aimed.append(move)
            else:
                return aimed
        return moves

    def _shaken(self, move: Aimed) -> Aimed:
        a, b, yaw = self.dice.normal(astuple(move), self.style.aim).tolist()
        return type(move)(rounded(a), rounded(b), rounded(yaw % 360))
