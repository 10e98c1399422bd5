"""A data folder as the first release wrote it. Its records carry no owner, and it has no owner.json."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames.core import record_store, scores
from boardgames.ui import prefs
from stacker.app.registry import find_game
from stacker.solo import daily, ladder
from stacker.solo.menu import page

HERE = Path(__file__).parent
RAFT_RUN, CRUISE_RUN, CRUISE_RUN_IN_TRASH = "2d5f9663953afad6", "3b010ee9e055bc43", "22256b7cb76b2768"
SCORES = {RAFT_RUN: 1, CRUISE_RUN: 11, CRUISE_RUN_IN_TRASH: 15}
UNFINISHED_CRUISE, IMPORTED_POOL = "cruise-6a647b091518e1f0.stacker", "pool-b9004fff4cc380e4.stacker"


@pytest.fixture(autouse=True)
def _first_release(home):
    shutil.copytree(HERE / "first-release-folder", home)


def scores_by_id():
    return {run.header.id: run.status.scores[0] for run in scores.load().runs if run.header.counts_for_best}


def test_it_opens_whole_and_no_file_of_it_changes(home, monkeypatch):
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    monkeypatch.setattr(prefs, "_store", None)
    assert (scores_by_id(), scores.load().notices, prefs.VOLUME.get()) == (SCORES, (), 0.5)
    entries = list(record_store.entries())
    assert len(entries) == 6
    assert [entry.path.name for entry in entries if entry.summary.header.imported] == [IMPORTED_POOL]
    for entry in entries:
        assert record_store.open_match(entry.path, find_game).summary() == entry.summary
    assert {path: path.read_bytes() for path in before} == before


def test_its_raft_run_is_the_best_of_the_same_ladder_level():
    assert scores.best(ladder.CLASSIC.runs(scores.load())).header.id == RAFT_RUN


@pytest.mark.parametrize("opened_before", [False, True])
def test_its_bests_come_back_when_the_scores_are_deleted(home, opened_before):
    if opened_before:
        scores.load()
    (home / "scores.json").unlink()
    assert scores_by_id() == SCORES


def test_its_unfinished_run_still_counts_under_another_name():
    renamed = (record_store.folder() / UNFINISHED_CRUISE).rename(record_store.folder() / "later.stacker")
    assert record_store.open_match(renamed, find_game).header.counts_for_best


def test_a_file_that_it_imported_leads_back_to_its_copy():
    match = record_store.open_match(HERE / "1" / "typed.json", find_game)
    assert (match.file.name, len(match.history)) == (IMPORTED_POOL, 6)


@pytest.mark.parametrize("opened_before", [False, True])
def test_another_players_run_of_that_release_does_not_become_a_best(home, opened_before):
    if opened_before:
        scores.load()
    shutil.copy(HERE / "1" / "cruise-solo.stacker", record_store.folder() / "from Ben.stacker")
    (home / "scores.json").unlink()
    assert scores_by_id() == SCORES


def test_a_daily_run_in_the_year_9999_is_passed_over(home, direct):
    stored = json.loads((HERE / "1" / "scores.json").read_text())
    [run] = [run for run in stored["runs"] if run["mode"] == "daily"]
    run["tags"]["day"] = "9999-12-31"
    (home / "scores.json").write_text(json.dumps(stored))
    window = direct()
    page.TAB.set("daily")
    window.app.push(page.SoloPage())
    assert window.dump()["facts"] == {"tab": "daily"}
    assert daily.bests_by_day(scores.load()) == {}
