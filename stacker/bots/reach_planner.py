"""Chooses the moves of the easy, normal and hard bots in Reach."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np

from stacker.bots.candidates import Candidate
from stacker.bots.evaluation import DEAD_END, SLIGHT_MOVEMENT
from stacker.bots.level_settings import LevelSettings
from stacker.bots.planner import Planner
from stacker.bots.reach_search import reach_candidates
from stacker.raft import rules
from stacker.raft.moves import Move, TakeFigure, TakePlank
from stacker.raft.solids import Floats
from stacker.raft.state import Phase, State

# A placement that shifts something by this many mm is tried in the engine first, while trials are left.
_TRIAL_MOVEMENT = 1.3


class ReachPlanner(Planner):
    """Plays the best turn of the search that statics confirms. If there is none, it plays as in Classic."""

    def __init__(self, settings: LevelSettings, state: State, chance: Random) -> None:
        super().__init__(settings, state, chance)
        self._trials_left = settings.engine_trials

    def _plain_moves(self) -> Sequence[Move]:
        if self.state.phase in (Phase.PLANK, Phase.CHEST):
            return super()._plain_moves()
        usual = self.settings
        bolder = replace(
            usual,
            lay_samples=3 * usual.lay_samples,
            lookahead_turns=min(usual.lookahead_turns, 2),
            search_margin=0.6 * usual.search_margin,
        )
        return self._searched_moves(usual) or self._searched_moves(bolder) or super()._plain_moves()

    def _searched_moves(self, search: LevelSettings) -> Sequence[Move]:
        if self.state.figure is None:
            return self._whole_turn(search)
        return self._placement(candidate for _figure, candidate in self._search([self.state.figure], search))

    def _search(self, figures: Sequence[int], search: LevelSettings) -> list[tuple[int, Candidate]]:
        found = reach_candidates(self.state, figures, self.evaluator.balance, search, self.rng)
        return list(islice(found, search.statics_checks))

    def _whole_turn(self, search: LevelSettings) -> Sequence[Move]:
        """The lift, and the rest of the turn too unless the lift or the plank may change it."""
        state, evaluator = self.state, self.evaluator
        lifts = {figure: evaluator.evaluate_lift(figure, 0.0) for figure in state.figures_to_take}
        safe = [figure for figure, lift in lifts.items() if evaluator.is_safe(lift.balance)]
        found = self._search(safe, search)
        # Lifts that move the pile are tried last.
        found.sort(key=lambda pair: lifts[pair[0]].balance.sag > self.settings.doubtful_movement)
        if found and state.advanced.planks_differ:
            return self._choose([lifts[found[0][0]]])
        plank, planners = TakePlank(self.chance.choice(state.sea_planks)), {}
        for figure, candidate in found:
            if figure not in planners:
                planners[figure] = self._after(TakeFigure(state.kit.figure_index(figure)), plank)
            if placement := planners[figure]._placement([candidate]):
                lift = self._choose([lifts[figure]])
                is_final = lifts[figure].balance.sag < SLIGHT_MOVEMENT and not state.live
                return [*lift, plank, *placement] if is_final else lift
        return ()

    def _after(self, lift: TakeFigure, plank: TakePlank) -> ReachPlanner:
        """The planner for the lay, if nothing moves meanwhile."""
        state = replace(rules.apply(self.state, lift, None), poses=rules.left_resting(self.state, lift))
        return ReachPlanner(self.settings, rules.apply(state, plank, None), self.chance)

    def _placement(self, candidates: Iterable[Candidate]) -> Sequence[Move]:
        """Lay, stand and chest of the first candidate that is legal, stands, and leaves a figure to lift."""
        for candidate in candidates:
            option = None if self._was_taken_back(candidate.lay) else self.evaluator.evaluate_lay(candidate)
            if not option or not self.evaluator.is_safe(option.balance) or option.score < DEAD_END / 2:
                continue
            if option.balance.sag > _TRIAL_MOVEMENT and self._trials_left:
                self._trials_left -= 1
                if not self._stands_in_engine(option):
                    continue
            self._doubtful = option.balance.sag > self.settings.doubtful_movement
            return [*self._with_aiming_error(option.moves), self._with_noise(candidate.chest)]
        return ()

    def _chest_spots(self) -> tuple[Floats, Floats]:
        """Leaves out the spots from which an aiming error would put the chest in the sea."""
        spots, scores = super()._chest_spots()
        room = np.array(self.state.kit.plank.size[:2]) / 2 - 1 - 3 * self.settings.aim_error
        safe = (np.abs(spots) <= room).all(axis=1)
        return spots[safe], scores[safe]
