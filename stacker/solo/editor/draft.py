"""A draft: a puzzle as it is being built. Every change gives a new one, which can be started as it is."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from boardgames.core.game import Options
from boardgames.core.i18n import _
from stacker.codes.scenario import Scenario, chosen_options, rounded
from stacker.game import GAME
from stacker.raft.goals import Goal
from stacker.raft.pose import Poses
from stacker.raft.start import start_position
from stacker.raft.state import State
from stacker.raft.variants import base_of

# The other options belong to a game that is played for a score, or to whoever plays it.
_PUZZLE_OPTIONS = ("base", "figures", "nails", "cracks", "no_swap")


@dataclass(frozen=True)
class Draft:
    """`state` is the first state of `scenario`, which has neither a title nor a par."""

    scenario: Scenario
    state: State

    @staticmethod
    def new(options: Options) -> Draft:
        """The five figures on a bare base."""
        setup = GAME.deal(1, options, Random(0))
        dealt = Scenario(chosen_options(options), setup, {})
        return Draft.of(dealt)

    @staticmethod
    def of(scenario: Scenario) -> Draft:
        state = scenario.first_state
        options = {name: value for name, value in scenario.options.items() if name in _PUZZLE_OPTIONS}
        setup = {"kit": scenario.setup["kit"], "ruleset": state.ruleset.to_json(False)}
        plain = Scenario(options, setup, start_position(rounded(state.poses), state.goal, state.moved))
        return Draft(plain, plain.first_state)

    @property
    def base(self) -> str:
        return base_of(self.scenario.options)

    @property
    def goal(self) -> Goal:
        """It has no parts while none is set."""
        return self.state.goal or Goal()

    @property
    def chests_to_add(self) -> int:
        return max(0, (self.goal.chests or 0) - self.state.stacked)

    @property
    def most_turns(self) -> int:
        """Each turn uses a plank and a chest."""
        return min(len(self.state.sea_planks), len(self.state.supply[0]))

    @property
    def is_bare(self) -> bool:
        return self.state.goal is None and all(map(self.state.kit.is_figure, self.state.poses))

    @property
    def why_not_playable(self) -> str:
        """Why it is no use trying to solve it, or ""."""
        state, goal = self.state, self.state.goal
        if goal is None:
            return _("Set a goal first.")
        if goal.is_reached(state.kit, state.poses, None):
            return _("The goal is met before the first turn. Change it, or the raft.")
        if goal.turns and goal.turns < self.chests_to_add:
            return _("A turn adds one chest, so there are too few turns for this goal.")
        return ""

    def with_poses(self, poses: Poses) -> Draft:
        """The goal goes on asking for as many more chests, as far as there are any."""
        changed = self._with_position(rounded(poses), self.state.goal)
        return changed.with_chests_to_add(self.chests_to_add)

    def with_chests_to_add(self, count: int) -> Draft:
        total = self.state.stacked + min(count, self.most_turns) if count else None
        return self.with_goal(replace(self.goal, chests=total))

    def with_goal(self, goal: Goal) -> Draft:
        """A goal that asks for nothing is no goal, whatever its limit."""
        asks = replace(goal, turns=None, reach=Goal.reach) != Goal()
        return self._with_position(self.state.poses, goal if asks else None)

    def with_option(self, name: str, value: str | bool) -> Draft:
        """Another base begins bare. Any other option leaves the raft as it is."""
        options = chosen_options({**self.scenario.options, name: value})
        if options == self.scenario.options:
            return self
        return Draft.new(options) if name == "base" else self._with(replace(self.scenario, options=options))

    def _with_position(self, poses: Poses, goal: Goal | None) -> Draft:
        return self._with(replace(self.scenario, position=start_position(poses, goal, self.state.moved)))

    def _with(self, scenario: Scenario) -> Draft:
        # The renderer and several caches know a kit by its identity.
        return Draft(scenario, replace(scenario.first_state, kit=self.state.kit))
