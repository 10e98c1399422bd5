"""How often each puzzle is solved by `random`, and by a hand that follows the solution 1 mm astray."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from boardgames.core.json_fields import Json
from stacker.solo.puzzles import Puzzle, all_puzzles
from tools.benchmarks.ladder import results
from tools.puzzles.trying import random_solves, unsteady_hand_solves

ROOT = Path(__file__).resolve().parents[2]
SOURCES = [
    *ROOT.glob("stacker/physics/*.py"),
    *ROOT.glob("stacker/raft/*.py"),
    ROOT / "stacker/bots/random_bot.py",
    ROOT / "assets/raft/sizes.json",
    ROOT / "tools/puzzles/trying.py",
]


def _solved(puzzle: Puzzle, solves: Callable[[Puzzle, int], bool], tries: int) -> int:
    content = json.dumps([puzzle.position, puzzle.advanced, puzzle.solution]).encode()
    name = f"puzzle-{puzzle.id}-{solves.__name__}-{hashlib.sha256(content).hexdigest()[:8]}"
    return sum(results(name, range(tries), SOURCES, partial(solves, puzzle)))


def run(quick: bool) -> dict[str, Json]:
    random_tries, unsteady_tries = (5, 2) if quick else (100, 10)
    by_random = {puzzle.id: _solved(puzzle, random_solves, random_tries) for puzzle in all_puzzles()}
    by_hand = {puzzle.id: _solved(puzzle, unsteady_hand_solves, unsteady_tries) for puzzle in all_puzzles()}
    return {
        "puzzles": len(by_random),
        "random": {"tries_each": random_tries, "most_solved": max(by_random.values()), "solved": by_random},
        "unsteady_hand": {
            "tries_each": unsteady_tries,
            "fewest_solved": min(by_hand.values()),
            "solved": by_hand,
        },
    }
