"""Which scenarios have been solved, as the scores tell, and the scenario of a game's turn."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch
from boardgames.core.players import Player
from boardgames.core.record import Summary
from stacker.codes.scenario import MODE, Scenario, at_turn
from stacker.solo import puzzles

# The tag of a game in which a puzzle's author tries to solve it.
BY_AUTHOR = "by_author"


def try_by_author(scenario: Scenario, author: Player) -> AnyMatch:
    match = scenario.start(author)
    match.update_header(tags={**match.header.tags, BY_AUTHOR: "yes"})
    return match


def fewest_turns(scenario: Scenario, runs: Iterable[Summary]) -> int | None:
    """The turns of the shortest of `runs` that solved just this scenario, or None if none did."""
    tries = (run for run in runs if run.header.tags.get(MODE) == scenario.fingerprint)
    return min((run.status.round for run in tries if puzzles.is_solved(run)), default=None)


def published(scenario: Scenario, runs: Iterable[Summary]) -> Scenario | None:
    """A scenario that was built here, with its par, or None while its author has not solved it."""
    par = fewest_turns(scenario, runs)
    return replace(scenario, par=par) if par else None


def scenario_at(match: AnyMatch, turn: int) -> Scenario:
    """Like `at_turn`, but a puzzle of the voyage has its title and its par."""
    scenario = at_turn(match, turn)
    if puzzle := puzzles.puzzle_of(match):
        return replace(
            scenario, title=scenario.title or _(puzzle.title), par=puzzle.par if turn == 1 else None
        )
    return scenario
