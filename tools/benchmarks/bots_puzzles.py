"""How often each puzzle is solved by `random`, and by its solution with every piece 1 mm off.

It also names the two puzzles that are most alike.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from boardgames.core.json_fields import Json
from stacker.solo.puzzles import Puzzle, all_puzzles
from tools.puzzles.attempts import Attempts
from tools.puzzles.likeness import differences
from tools.result_cache import CACHE


def _solved(puzzle: Puzzle, solves: Callable[[Attempts, int], bool], tries: int) -> int:
    name = f"puzzle-{puzzle.id}-{solves.__name__}"
    return sum(CACHE.results(name, range(tries), partial(solves, Attempts(puzzle))))


def _solved_by_random(puzzle: Puzzle, tries: int) -> int:
    """Screens the tries, and plays them all in full if any one succeeds."""
    if not _solved(puzzle, Attempts.screened_random_solves, tries):
        return 0
    return _solved(puzzle, Attempts.random_solves, tries)


def run(quick: bool) -> dict[str, Json]:
    random_tries, imprecise_tries = (5, 2) if quick else (100, 10)
    by_random = {puzzle.id: _solved_by_random(puzzle, random_tries) for puzzle in all_puzzles()}
    by_solution = {
        puzzle.id: _solved(puzzle, Attempts.imprecise_solution_solves, imprecise_tries)
        for puzzle in all_puzzles()
    }
    difference, *most_alike = min(differences(all_puzzles()))
    return {
        "puzzles": len(by_random),
        "most_alike": {"puzzles": most_alike, "difference_mm": round(difference, 1)},
        "random": {"tries_each": random_tries, "most_solved": max(by_random.values()), "solved": by_random},
        "unsteady_hand": {
            "tries_each": imprecise_tries,
            "fewest_solved": min(by_solution.values()),
            "solved": by_solution,
        },
    }
