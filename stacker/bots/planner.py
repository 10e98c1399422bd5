"""Chooses the moves of the easy, normal and hard bots.

Rules of thumb rank candidates, statics scores the best of them, and the physics engine tries doubtful ones.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import TypeVar

import numpy as np

from stacker.bots.candidates import (
    STANDING_YAW,
    CandidateQueue,
    OpenLays,
    chest_scores,
    rounded_spot,
    spots_along,
)
from stacker.bots.evaluation import DEAD_END, SLIGHT_MOVEMENT, EvaluatedMove, MoveEvaluator
from stacker.bots.level_settings import LevelSettings
from stacker.bots.reactions import with_hand
from stacker.bots.tower_search import tower_candidates
from stacker.raft import placing, rules
from stacker.raft.moves import Lay, Move, PutChest, Stand, TakePlank, numbers_of, rounded
from stacker.raft.solids import Floats
from stacker.raft.state import Phase, State

# A move that shifts nothing by this many mm needs no trial.
_NO_TRIAL_MOVEMENT = 1.3
_TOWERS_CHECKED = 8
# If every move is unsafe, this many are compared by what would fall.
_UNSAFE_COMPARED = 6
_ATTEMPTS_AT_AIMING = 4
_SEARCHES_AFTER_TAKE_BACK = 4
_SAME_PLACE_MM, _SAME_PLACE_DEGREES = 8.0, 15.0

Aimed = TypeVar("Aimed", Lay, Stand, PutChest)


class Planner:
    def __init__(self, settings: LevelSettings, state: State, chance: Random) -> None:
        self.settings, self.state, self.chance = settings, state, chance
        self.rng = np.random.default_rng(chance.getrandbits(64))
        # Whether it expects its plan to move the pile visibly.
        self._doubtful = False

    @cached_property
    def evaluator(self) -> MoveEvaluator:
        return MoveEvaluator(self.settings, self.state, self.rng)

    def plan(self) -> Sequence[Move]:
        """The next one to three moves of the turn. Empty if no candidate is legal."""
        moves = self._plain_moves()
        if not self.state.live:
            return moves
        return with_hand(self.state, moves, self.settings.reaction_seconds, self._doubtful)

    def _plain_moves(self) -> Sequence[Move]:
        state = self.state
        if state.phase is Phase.PLANK:
            # Planks float face down, so there is nothing to choose by.
            return [TakePlank(self.chance.choice(state.sea_planks))]
        if state.phase is Phase.FIGURE:
            noises = self.rng.normal(0, self.settings.score_noise, len(state.figures_to_take)).tolist()
            return self._choose(list(map(self.evaluator.evaluate_lift, state.figures_to_take, noises)))
        if state.phase is Phase.CHEST:
            return self._choose(self._chest_options())
        return self._tower_moves() or self._choose(self._lay_options_for_hand())

    def _tower_moves(self) -> Sequence[Move]:
        """Lay, stand and chest from the tower search. Empty if this level has none, or it finds nothing."""
        # Lying flat on a plank means lying on its nails and its crack.
        if not self.settings.lookahead_turns or self.state.advanced.nails or self.state.advanced.cracks:
            return ()
        for candidate in islice(
            tower_candidates(self.state, self.evaluator.balance, self.settings, self.rng), _TOWERS_CHECKED
        ):
            option = None if self._was_taken_back(candidate.lay) else self.evaluator.evaluate_lay(candidate)
            if option and option.balance.sag < SLIGHT_MOVEMENT and option.score > -3:
                return [*self._with_aiming_error(option.moves), self._with_noise(candidate.chest)]
        return ()

    def _lay_options_for_hand(self) -> list[EvaluatedMove]:
        """With its take-back used up, a bot that finds nothing safe searches again."""
        options = self._lay_options()
        for _ in range(_SEARCHES_AFTER_TAKE_BACK if self.state.take_backs_used else 0):
            if any(self.evaluator.is_safe(option.balance) for option in options):
                break
            options += self._lay_options()
        return options

    def _lay_options(self) -> list[EvaluatedMove]:
        settings, candidates = self.settings, CandidateQueue(self.state, self.settings, self.rng)
        options: list[EvaluatedMove] = []
        found = 0
        for _ in range(4 * settings.statics_checks):
            if (
                len(options) == settings.statics_checks
                or found == settings.compared_moves
                or not (candidate := candidates.take())
            ):
                break
            option = None if self._was_taken_back(candidate.lay) else self.evaluator.evaluate_lay(candidate)
            if option is None:
                candidates.penalise_same_lay(1.0)
                continue
            options.append(option)
            if self._is_acceptable(option):
                found += 1
            else:
                candidates.penalise_risk(2.5 * (len(options) - found) / settings.statics_checks**1.5)
            candidates.penalise_same_lay(0.2)
            candidates.penalise_similar(0.5)
        return options

    def _chest_options(self) -> list[EvaluatedMove]:
        spots, scores = self._chest_spots()
        options: list[EvaluatedMove] = []
        penalties, found = np.zeros(len(spots)), 0
        while len(options) < self.settings.statics_checks and found < 2 * self.settings.compared_moves - 1:
            if np.isinf(penalties).all():
                break
            index = int((scores - penalties).argmax())
            penalties[index] = np.inf
            if option := self.evaluator.evaluate_chest(
                PutChest(*rounded_spot(spots[index]), STANDING_YAW), float(scores[index])
            ):
                options.append(option)
                found += self._is_acceptable(option)
                penalties += 0.7 * np.exp(-((spots - spots[index]) ** 2).sum(axis=1) / (2 * 10**2))
        return options

    def _chest_spots(self) -> tuple[Floats, Floats]:
        state, settings = self.state, self.settings
        assert state.plank is not None
        middle = spots_along(state, state.kit.chest, settings, 21)
        side = max(state.kit.plank.size[1] / 2 - 2.5 - 2 * settings.aim_error, 0)
        spots = np.concatenate([middle, *(middle * (1, 0) + (0, v) for v in (side, -side))])
        plank = state.poses[state.plank]
        points = spots @ np.array(plank.axes())[:2, :2] + plank.position[:2]
        lifted = replace(
            state, poses={piece: pose for piece, pose in state.poses.items() if piece != state.figure}
        )
        scores = chest_scores(state, settings.weights, OpenLays(lifted, settings, self.rng).blocking, points)
        scores += self.rng.normal(0, settings.score_noise / 2, len(scores)) - np.abs(spots[:, 1]) / 100
        allowed = (state.kit.base.distances_outside(points) < 0) | (not settings.stays_over_base)
        if tried := state.taken_back:
            allowed &= np.hypot(*(spots - (tried.u, tried.v)).T) >= _SAME_PLACE_MM
        return spots[allowed], scores[allowed]

    def _was_taken_back(self, lay: Lay) -> bool:
        """Whether the plank has just been tried about there."""
        tried = self.state.lay
        if tried is None or not self.state.taken_back:
            return False
        turn = abs((lay.yaw - tried.yaw + 90) % 180 - 90)
        return math.dist((lay.x, lay.y), (tried.x, tried.y)) < _SAME_PLACE_MM and turn < _SAME_PLACE_DEGREES

    def _is_acceptable(self, option: EvaluatedMove) -> bool:
        return self.evaluator.is_safe(option.balance) and option.score > DEAD_END / 2

    def _choose(self, options: list[EvaluatedMove]) -> Sequence[Move]:
        """The moves of the best option that is safe, or else of the least harmful one."""
        evaluator = self.evaluator
        safe = [option for option in options if evaluator.is_safe(option.balance)]
        ranked = sorted(safe, key=lambda option: -option.score)
        if not ranked:
            ranked = sorted(options, key=lambda option: option.balance.sag)[:_UNSAFE_COMPARED]
            if self.settings.sets_traps:
                ranked.sort(key=lambda option: evaluator.fall_cost(option.balance, self.state.seat))
        if not ranked:
            return ()
        trusted = (
            option
            for tried, option in enumerate(ranked if self.settings.engine_trials else ())
            if option.balance.sag < _NO_TRIAL_MOVEMENT
            or (tried < self.settings.engine_trials and self._stands_in_engine(option))
        )
        # If every tried move fell in the engine, the best untried one is played.
        untried = ranked[self.settings.engine_trials :] if evaluator.is_safe(ranked[0].balance) else []
        chosen = next(trusted, (untried or ranked)[0])
        self._doubtful = chosen.balance.sag > self.settings.doubtful_movement
        return self._with_aiming_error(chosen.moves)

    def _stands_in_engine(self, option: EvaluatedMove) -> bool:
        from stacker.physics import trial

        state, move = self.state, option.moves[-1]
        if isinstance(option.moves[0], Lay):
            state = rules.apply(state, option.moves[0], None)
        released = placing.place(state, move).poses if isinstance(move, Stand | PutChest) else {}
        return trial(state.kit, rules.left_resting(state, move), released) is not None

    def _with_aiming_error(self, moves: tuple[Move, ...]) -> Sequence[Move]:
        """Adds the level's aiming error. It aims again if that makes a move illegal, and at last exactly."""
        for _ in range(_ATTEMPTS_AT_AIMING):
            state, aimed = self.state, []
            for move in moves:
                if isinstance(move, Lay | Stand | PutChest):
                    move = self._with_noise(move)  # type: ignore[type-var]
                    if placing.place(state, move).fault:
                        break
                if isinstance(move, Lay):
                    state = rules.apply(state, move, None)
                aimed.append(move)
            else:
                return aimed
        return moves

    def _with_noise(self, move: Aimed) -> Aimed:
        a, b, yaw = self.rng.normal(numbers_of(move), self.settings.aim_error).tolist()
        return type(move)(rounded(a), rounded(b), rounded(yaw % 360))
