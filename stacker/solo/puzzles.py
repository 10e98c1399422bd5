"""The puzzles, as tools/build_puzzles.py stores them, and the stars that a run earns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from boardgames.core.assets import asset_path
from boardgames.core.game import Options
from boardgames.core.json_fields import Field, Json, parse_json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from boardgames.core.scores import Scores
from stacker.game import GAME
from stacker.raft.goals import Goal, read_goal
from stacker.raft.pose import Pose, Poses
from stacker.raft.state import Ending

MODE = "puzzle"
# Every puzzle has the same deal, so that its planks have the same nails and cracks for everyone.
SEED = 1
# The most that one puzzle earns.
STARS = 3


class Stars(NamedTuple):
    solved: bool = False
    unaided: bool = False
    on_par: bool = False

    @property
    def earned(self) -> int:
        return sum(self)


@dataclass(frozen=True)
class Puzzle:
    """A start position with a goal and a solution.

    `title` and `tip` are untranslated. `options` holds those that differ from the defaults. `solution`
    holds move texts, and `par` is its number of turns.
    """

    id: str
    title: str
    tip: str
    options: Options
    position: Json
    par: int
    solution: tuple[str, ...]

    @property
    def base(self) -> str:
        return str(self.options.get("base", "box"))

    def start(self, player: Player) -> AnyMatch:
        return Match.new(GAME, [player], self.options, SEED, self.position, mode=MODE, tags={MODE: self.id})

    def poses_and_goal(self) -> tuple[Poses, Goal]:
        """Returns the start poses and the goal. This is much quicker than starting a match."""
        poses = {int(piece): Pose(*pose) for piece, pose in self.position["pieces"].items()}
        return poses, read_goal(Field(self.position["goal"]))

    def stars(self, run: Summary) -> Stars:
        if not is_solved(run):
            return Stars()
        return Stars(True, run.header.counts_for_best, run.status.round <= self.par)


@cache
def all_puzzles() -> Sequence[Puzzle]:
    stored = Field(parse_json(asset_path("solo", "puzzles.json").read_bytes()))
    return tuple(read_puzzle(item) for item in stored.items())


def read_puzzle(field: Field) -> Puzzle:
    return Puzzle(
        id=field["id"].text(),
        title=field["title"].text(),
        tip=field["text"].text(),
        options=field["options"].value,
        position=field["position"].value,
        par=field["par"].integer(1),
        solution=tuple(item.text() for item in field["solution"].items()),
    )


def puzzle_of(match: AnyMatch) -> Puzzle | None:
    """Returns the puzzle that `match` plays, or None if its start differs from the stored puzzle's."""
    puzzle = named_in(match.header)
    return puzzle if puzzle and puzzle.position == match.position else None


def named_in(header: Header) -> Puzzle | None:
    """Returns the puzzle whose id a record names, or None."""
    return _by_id().get(header.tags.get(MODE, "")) if header.mode == MODE else None


@cache
def _by_id() -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for puzzle in all_puzzles()}


def stars_by_id(scores: Scores) -> Counter[str]:
    """Returns how many stars each puzzle's best single run has earned."""
    best: Counter[str] = Counter()
    for run in scores.history(GAME.info.id, MODE):
        if puzzle := named_in(run.header):
            best[puzzle.id] = max(best[puzzle.id], puzzle.stars(run).earned)
    return best


def suggested(scores: Scores) -> Puzzle | None:
    """Returns the puzzle to play next: the first unsolved one, counting from the one that was played last.

    Once all are solved it is one that lacks a star, and None if none does.
    """
    voyage, stars = all_puzzles(), stars_by_id(scores)
    played = (named_in(run.header) for run in reversed(scores.history(GAME.info.id, MODE)))
    start = voyage.index(next(filter(None, played), voyage[0]))
    lacking = [puzzle for puzzle in (*voyage[start:], *voyage[:start]) if stars[puzzle.id] < STARS]
    return min(lacking, key=lambda puzzle: stars[puzzle.id] > 0, default=None)


def is_solved(run: Summary) -> bool:
    return run.status.details.get("ending") == Ending.GOAL.value


def next_puzzle(puzzle: Puzzle) -> Puzzle | None:
    """Returns the puzzle that follows on the voyage. The last has none, nor has one from elsewhere."""
    return next((later for earlier, later in pairwise(all_puzzles()) if earlier == puzzle), None)
