"""The voyage as a whole: its chapters, its chart, and that no puzzle repeats another."""

import hashlib
import json
import math
from dataclasses import replace
from itertools import combinations

import pytest

from boardgames.core import scores
from boardgames.core.game import Status
from boardgames.core.i18n import _
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from boardgames.ui import prefs
from boardgames.ui.rect import Rect
from stacker.raft.variants import BASES
from stacker.solo import puzzles
from stacker.solo.chapters import CHAPTERS
from stacker.solo.menu.chart.route import route_in
from tests.solo.playing import play
from tools.puzzles.building import build
from tools.puzzles.designs import DESIGNS
from tools.puzzles.likeness import SAME_MM, differences

VOYAGE = puzzles.all_puzzles()
PUZZLES = {puzzle.id: puzzle for puzzle in VOYAGE}


def finish(puzzle, solved=True, practice=False):
    header = Header(
        "raft", (Player("Ann"),), {}, 1, mode="puzzle", tags={"puzzle": puzzle.id}, practice=practice
    )
    status = Status(None, puzzle.par, (1,), details={"ending": "goal" if solved else "fall"})
    scores.add_run(Summary(header, 0, status))


def mirrored(puzzle, shift=0):
    """The puzzle with east and west exchanged, and then moved `shift` mm north."""

    def pose(x, y, z, qx, qy, qz, qw):
        return [-x, y + shift, z, qx, -qy, -qz, qw]

    def move(word, *numbers):
        if word == "lay":
            x, y, yaw = map(float, numbers)
            numbers = -x, y + shift, 180 - yaw
        return " ".join(map(str, (word, *numbers)))

    pieces, goal = puzzle.position["pieces"], puzzle.position["goal"]
    buoys = {key: [-value[0], value[1] + shift] for key, value in goal.items() if key.endswith("buoy")}
    position = {"pieces": {piece: pose(*old) for piece, old in pieces.items()}, "goal": goal | buoys}
    return replace(puzzle, position=position, solution=tuple(move(*text.split()) for text in puzzle.solution))


def test_the_first_21_keep_their_ids_pars_and_starts():
    """Stars are found by the id and the par, and a record finds its puzzle by the start."""
    kept = json.dumps([(puzzle.id, puzzle.par, puzzle.position) for puzzle in VOYAGE[:21]], sort_keys=True)
    assert hashlib.sha256(kept.encode()).hexdigest()[:16] == "bb201a338799bffa"


def test_a_rebuild_keeps_a_stored_start_unless_the_design_has_changed():
    design, stored = DESIGNS[0], VOYAGE[0].position
    assert build(design, stored)["position"] is stored
    first, *others = design.deck
    for changed in (replace(first, u=first.u + 1), replace(first, yaw=5)):
        assert build(replace(design, deck=[changed, *others]), stored)["position"] != stored


def test_each_base_has_a_chapter_and_they_follow_one_another():
    assert [chapter.base for chapter in CHAPTERS] == list(BASES)
    assert [puzzle for chapter in CHAPTERS for puzzle in chapter.puzzles] == list(VOYAGE)


@pytest.mark.parametrize("chapter", CHAPTERS[1:], ids=lambda chapter: chapter.base)
def test_a_later_chapters_solutions_grow_longer(chapter):
    pars = [puzzle.par for puzzle in chapter.puzzles]
    assert pars == sorted(pars) and pars[-1] >= pars[0] + 2


def test_no_two_puzzles_are_the_same_trick():
    assert [pair for difference, *pair in differences(VOYAGE) if difference < SAME_MM] == []


def test_a_mirrored_copy_of_any_puzzle_would_be_found():
    for puzzle in VOYAGE:
        ((difference, _one, _other),) = differences([puzzle, mirrored(puzzle, shift=5)])
        assert difference < 5.1, puzzle.id


def test_the_ship_goes_on_from_the_last_puzzle_played_and_then_to_missing_stars():
    def ship():
        return puzzles.suggested(scores.load())

    assert ship() is VOYAGE[0]
    finish(VOYAGE[30], solved=False)
    assert ship() is VOYAGE[30]
    finish(VOYAGE[30], practice=True)
    assert ship() is VOYAGE[31]
    finish(VOYAGE[-1])
    assert ship() is VOYAGE[0]
    for puzzle in (*VOYAGE[:30], *VOYAGE[31:]):
        finish(puzzle)
    assert ship() is VOYAGE[30]
    finish(VOYAGE[30])
    assert ship() is None


@pytest.mark.parametrize("size", [(1176, 534), (1176, 774), (1616, 534)])
def test_the_stops_lie_on_the_chart_and_apart(size):
    sea = Rect(0, 0, *size)
    stops = route_in(sea, tuple(len(chapter.puzzles) for chapter in CHAPTERS)).stops
    assert all(25 < x < sea.w - 25 and 25 < y < sea.h - 25 for x, y in stops)
    assert min(math.dist(*pair) for pair in combinations(stops, 2)) > 44


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_charts_cards_fit_their_texts(brisk, language):
    window = brisk(size=(1024, 600))
    prefs.LANGUAGE.set(language)
    window.click(_("Solo challenge"))
    window.click(_("Puzzles"))
    for chapter in CHAPTERS:
        dump = window.move(_(chapter.title))
        assert _(chapter.explanation) in dump["texts"] and dump["overflows"] == []
        puzzle = max(chapter.puzzles, key=lambda puzzle: len(_(puzzle.title)))
        dump = window.move(puzzle.id)
        assert f"{VOYAGE.index(puzzle) + 1} · {_(puzzle.title)}" in dump["texts"] and dump["overflows"] == []


def test_an_island_starts_its_first_unsolved_puzzle_and_the_next_chapter_introduces_itself(brisk):
    *solved, last = CHAPTERS[2].puzzles
    for puzzle in solved:
        finish(puzzle)
    window = brisk()
    window.click("Solo challenge")
    window.click("Puzzles")
    window.click(CHAPTERS[2].title)
    assert CHAPTERS[2].explanation not in window.wait(last.title)["texts"]
    play(window, *last.solution)
    window.click("Next puzzle")
    window.wait(CHAPTERS[3].explanation)
