"""The library's filters, its search, and its folds."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from boardgames.core import people, record_store
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.ui import prefs
from stacker.app.library.entries import Filter
from stacker.app.library.record_list import NEWEST, Fold, RecordList
from stacker.app.registry import find_game
from stacker.codes.scenario import at_turn
from stacker.solo import puzzles

FIRST_RELEASE = Path(__file__).parents[1] / "formats" / "first-release-people"
PUZZLE, OTHER_PUZZLE = puzzles.all_puzzles()[:2]


def saved(match, year=2020, **header):
    match.update_header(date=datetime(year, 6, 15, 12, tzinfo=UTC), **header)
    return record_store.save(match).name


def game(game_id, *names, bot=None):
    return Match.new(find_game(game_id), [Player(name, bot) for name in names], seed=1)


def listed(**filter):
    records = RecordList()
    records.read(60)
    records.arrange(NEWEST, Filter(**filter))
    return records


def names(**filter):
    return {row.path.name for row in listed(**filter).rows}


def test_the_filters_and_the_search_narrow_the_list_together(library):
    wanted = saved(game("raft", "Ann", "Ben"), title="Großer Sturz")
    saved(game("raft", "Ann", "Ben"))
    saved(game("raft", "Ann"))
    saved(game("raft", "Ben", "Cleo"))
    saved(game("pool", "Ann", "Ben"))
    window = library()
    assert window.click("Raft")["facts"]["count"] == 4
    window.click("Everybody")
    assert window.click("Ann")["facts"]["count"] == 3
    window.click("All modes")
    assert window.click("At a table")["facts"]["count"] == 2
    window.click("Search")
    dump = window.type("STURZ gross")
    assert dump["facts"]["in_view"] == [wanted] and "1 of 5 games" in dump["texts"]
    assert "No game matches." in window.type(" .*")["texts"]
    dump = window.click("Show all games")
    assert {"5 games", "Everybody", "All modes"} <= set(dump["texts"])


def test_a_click_beside_a_drop_down_only_closes_it(library):
    name = saved(game("pool", "Ann", "Ben"))
    window = library()
    row = window.place(name)
    window.click("All modes")
    assert window.click(200, row[1])["screen"] == "Library"


def test_typing_a_search_does_not_undo_a_deletion(library):
    saved(game("pool", "Ann", "Ben"))
    window = library()
    window.click("Delete")
    window.click("Search")
    window.key("u")
    assert not list(record_store.folder().iterdir())


def test_the_search_passes_over_accents_and_finds_names_and_puzzles():
    zoe, puzzle = saved(game("pool", "Zoë", "Иван")), saved(PUZZLE.start(Player("Ann")), title="At last")
    assert names(search=" zoe ") == names(search="иВАН") == names(search="Zoe\u0308") == {zoe}
    assert names(search=PUZZLE.title) == names(search="last") == {puzzle}


def test_a_person_keeps_their_games_when_renamed_or_merged():
    old, misspelt = saved(game("pool", "Ann", "Ben")), saved(game("pool", "Anne", "Ben"))
    saved(game("pool", "Ann", "Ben", bot="easy"))
    ann, anne = (people.load().named(name).id for name in ("Ann", "Anne"))
    people.update(lambda known: known.merged(anne, ann).renamed(ann, "Mum"))
    assert names(person_id=ann) == names(search="mum") == {old, misspelt}
    assert len(names(mode="Bots only")) == 1


def test_tries_at_one_puzzle_fold_into_one_row(library):
    solved = PUZZLE.start(Player("Ben"))
    for move in PUZZLE.solution:
        solved.play(move)
    first, second = saved(solved, 2001), saved(PUZZLE.start(Player("Ann")), 2003)
    between = saved(OTHER_PUZZLE.start(Player("Ann")), 2002)
    window = library()
    dump = window.dump()
    assert (dump["facts"]["count"], dump["facts"]["rows"]) == (3, 2)
    assert {PUZZLE.title, OTHER_PUZZLE.title, "2 tries", "Solved", "Ann, Ben"} <= set(dump["texts"])
    dump = window.click(PUZZLE.title)
    assert dump["facts"]["in_view"] == [second, first, between] and dump["facts"]["rows"] == 4
    assert window.thing("Try 1")["id"] == first
    assert window.click("Delete")["facts"]["rows"] == 2
    assert window.click("Undo")["facts"]["rows"] == 4
    assert window.click(PUZZLE.title)["facts"]["rows"] == 2
    assert window.click("Continue")["screen"] == "RaftScreen"


def test_tries_from_the_workshop_fold_under_the_puzzles_name_and_not_under_a_tries():
    source = PUZZLE.start(Player("Ann"))
    source.update_header(title="Dad's")
    scenario = at_turn(source)
    saved(scenario.start(Player("Ann")), 2001)
    saved(scenario.start(Player("Ben")), 2002, title="Nearly")
    (fold,) = listed().rows
    assert isinstance(fold, Fold) and (fold.puzzle.title, len(fold.tries)) == ("Dad's", 2)


def test_records_of_the_first_release_are_found_by_person_before_people_are_stored(home):
    shutil.copytree(FIRST_RELEASE, home)
    entries = listed().entries
    persons = {person for entry in entries for person in entry.persons}
    assert persons and all(entry.mode for entry in entries) and not people.path().exists()
    found = {person.id: names(person_id=person.id) for person in persons}
    people.load()
    assert all(found.values()) and found == {person_id: names(person_id=person_id) for person_id in found}


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_filter_and_no_fold_is_clipped(library, language):
    for number in range(12):
        saved(PUZZLE.start(Player(f"{'W' * 38}{number}")), starred=True)
    window = library(size=(1024, 600))
    prefs.LANGUAGE.set(language)
    for label in (f"puzzle {PUZZLE.id}", "mode", "Puzzles", "person_id", f"{'W' * 38}0"):
        window.dump()
        assert window.click(_(label))["overflows"] == []
