"""Ten finished games, with their scores and settings, as the code of commit c02ae02 wrote them."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames.core import people, scores
from stacker.app import cli

HERE = Path(__file__).parent


@pytest.fixture(autouse=True)
def _first_release(home):
    shutil.copytree(HERE / "first-release-people", home)


def test_stats_prints_its_people_and_changes_none_of_its_files(home, capsys):
    before = {path: path.read_bytes() for path in home.rglob("*.*")}
    assert cli.main(["stats", "--json"]) == 0
    players = json.loads(capsys.readouterr().out)["players"]
    assert {each["name"]: (each["games"], each["wins"]) for each in players} == {
        "Ann": ({"raft": 1, "pool": 4, "cruise": 2}, {"raft": 1, "pool": 0, "cruise": 0}),
        "Ben": ({"pool": 3, "cruise": 1}, {"pool": 3, "cruise": 1}),
        "Léa": ({"raft": 2, "pool": 1, "cruise": 1}, {"raft": 0, "pool": 0, "cruise": 0}),
        "Player 1": ({"cruise": 1}, {"cruise": 0}),
    }
    assert cli.main(["stats"]) == 0
    assert "Ben - 3 / 3 1 / 1" in " ".join(capsys.readouterr().out.split())
    assert {path: path.read_bytes() for path in before} == before


def test_the_page_shows_its_bests_and_rivals_and_plays_a_fall(direct):
    window = direct()
    window.click("People")
    window.idle()
    facts = window.click("Ann")["facts"]
    assert sorted(facts["bests"]) == [["cruise", 58], ["pool", 46], ["pool", 49]]
    assert facts["rivals"] == {"Ben": [0, 3], "Léa": [1, 0], "Sunny": [0, 0]}
    assert ["raft", 1] in window.click("Léa")["facts"]["bests"]
    assert window.click("7 pieces fell")["screen"] == "Viewer"
    viewer = window.app.top
    assert viewer.playhead.seconds == pytest.approx(viewer.timeline.biggest_fall.timed_move.start, abs=0.5)


def test_its_solo_name_is_the_person_who_plays_alone(direct):
    window = direct()
    window.click("Solo challenge")
    assert window.thing("Who is playing?")["value"] == "Léa"


def test_its_runs_follow_the_stored_people(home):
    shutil.copy(HERE / "1" / "people.json", home)
    known = people.load()
    anna = known.named("Anna")
    assert [each.name for each in known.present] == ["Léa", "Anna"]
    assert (anna.style, anna.aim_help, anna.two_presses) == (3, False, True)
    names = [run.header.players[0].name for run in scores.load().runs]
    assert names == ["Somebody", "Anna", "Anna", "Léa"]
