"""The voyage's six chapters. A chapter is the puzzles on one base, and brings one new idea."""

from __future__ import annotations

from dataclasses import dataclass

from boardgames.core.i18n import N_
from stacker.solo.puzzles import Puzzle, all_puzzles


@dataclass(frozen=True)
class Chapter:
    """Its texts are untranslated. `idea` is a word or two, and `explanation` a sentence."""

    base: str
    title: str
    idea: str
    explanation: str

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for puzzle in all_puzzles() if puzzle.base == self.base]


CHAPTERS = (
    Chapter(
        "box",
        N_("Home Harbour"),
        N_("Counterweights"),
        N_("A figure’s weight holds a plank out over the water."),
    ),
    Chapter(
        "jetty",
        N_("Seesaw Sound"),
        N_("Seesaws"),
        N_("A plank across the jetty can tip either way. Each end holds up the other."),
    ),
    Chapter(
        "barrel",
        N_("Barrel Reef"),
        N_("Passengers"),
        N_("A gold buoy wants a figure, which weighs far more than a chest."),
    ),
    Chapter(
        "twins",
        N_("Twin Lights"),
        N_("Bridges"),
        N_("A plank that rests on both ends needs no counterweight."),
    ),
    Chapter(
        "steps",
        N_("Fort Stairs"),
        N_("Ramps"),
        N_("With two levels, a plank can pass over chests or lean as a ramp."),
    ),
    Chapter(
        "wreck",
        N_("Cape Wreck"),
        N_("Taking turns"),
        N_("A figure that has moved rests until the other four have. Plan for whoever comes next."),
    ),
)


def opened_by(puzzle: Puzzle) -> Chapter | None:
    """Returns the chapter whose first puzzle this is, or None."""
    return next((chapter for chapter in CHAPTERS if chapter.puzzles[0] == puzzle), None)
