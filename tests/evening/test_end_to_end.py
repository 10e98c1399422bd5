"""An evening as a table plays it. The middle of each game is played outside the window, to save time."""

import json

import pytest

from boardgames.core import record_store
from boardgames.core.handicaps import Handicap
from boardgames.core.settings import Settings
from boardgames.ui import prefs
from stacker.app import cli
from stacker.app.registry import find_game
from tests.evening.tables import finish, first_game, next_game, play_on, wins_by_name

# What a person clicks in the last turn of Pool or Cruise, in order of preference.
_LAST_CLICKS = ("I’m ready", "Got it", "End without them", "End turn")


def latest_match():
    return record_store.load(next(iter(record_store.entries())).path, find_game)


def play_the_last_turn(window):
    """Continues the game that was left, and returns it with the dump of its result."""
    play_on(latest_match(), leave=1)
    window.click("Continue")
    while "wins" not in (dump := window.idle())["facts"]:
        usable = {thing["label"] for thing in dump["things"] if not thing["disabled"]}
        window.click(next(label for label in _LAST_CLICKS if label in usable))
    return latest_match(), dump


def save_and_leave(window):
    window.key("Escape")
    window.click("Save and leave")


@pytest.mark.window
def test_a_series_of_different_games_goes_on_after_a_restart(drive, capsys):
    settings = Settings()
    settings.set(prefs.ANIMATION_SPEED.setting, 3.0)
    settings.set(prefs.REDUCED_MOTION.setting, True)
    window = drive(size=(1024, 600))
    for label in ("Pool", "kind 1", "Series", "All games", "Done"):
        window.click(label)
    for seat, name in enumerate(("Ann", "Ben")):
        window.click(f"name {seat}")
        window.type(name)
    for label in ("Start", "I’m ready", "Card 1", "Lay it face down"):
        window.click(label)
    window.wait("Pass to Ben")
    save_and_leave(window)
    pool, result = play_the_last_turn(window)
    assert result["facts"]["wins"] == wins_by_name(pool)
    assert window.quit() == 0

    window = drive(size=(1024, 600))
    scoreboard = window.click("Continue")
    assert (scoreboard["prompt"], scoreboard["facts"]["wins"]) == ("Next: Cruise", wins_by_name(pool))
    window.click("Play game 2")
    window.click("I’m ready")
    window.click("keep 1")
    save_and_leave(window)
    cruise, _result = play_the_last_turn(window)
    assert [player.name for player in cruise.players] == ["Ben", "Ann"]
    window.click("Scoreboard")
    assert window.wait("Next: Raft")["facts"] == {
        "wins": wins_by_name(pool, cruise),
        "played": 2,
        "champions": [],
    }
    assert (window.quit(), "Traceback" in window.stderr) == (0, False)

    assert cli.main(["stats", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["players"] == [
        {
            "name": name,
            "games": {"pool": 1, "cruise": 1},
            "wins": {"pool": wins_by_name(pool)[name], "cruise": wins_by_name(cruise)[name]},
        }
        for name in ("Ann", "Ben")
    ]


def test_the_last_game_leads_to_the_champion_and_to_another_series(direct):
    matches = [first_game(games=["pool"] * 3)]
    while len(matches) < 3:
        matches.append(next_game(finish(matches[-1])))
    play_on(matches[-1], leave=1)
    window = direct()
    matches[-1], _result = play_the_last_turn(window)
    dump, wins = window.click("Scoreboard"), wins_by_name(*matches)
    assert dump["facts"]["wins"] == wins
    assert dump["facts"]["champions"] == [name for name in wins if wins[name] == max(wins.values())]
    window.click("Another series")
    header = window.app.screens[1].match.header
    assert (header.series.number, header.series.games, header.players[0].name) == (1, ("pool",) * 3, "Ben")


def test_a_rematch_moves_the_starting_seat_and_its_result_has_the_tally(direct):
    first = first_game()
    play_on(first)
    window = direct(first)
    window.click("Rematch")
    second = window.app.screens[1].match
    window.app.navigator.home()
    assert [player.name for player in second.players] == ["Ben", "Ann"]
    play_on(second, leave=1)
    second, result = play_the_last_turn(window)
    assert result["facts"]["wins"] == wins_by_name(first, second)
    for label in ("Leave", "Continue", "Enough for today"):
        dump = window.click(label)
    assert "Continue" not in [thing["label"] for thing in dump["things"]]


def test_what_is_chosen_at_set_up_is_in_the_record_and_on_the_table(direct):
    window = direct(size=(1024, 600))
    for label in ("Raft", "Clock", "1:00", "Done", "Handicaps", "+4", "Yes"):
        assert window.click(label)["overflows"] == []
    window.click([thing for thing in window.dump()["things"] if thing["label"] == "Strong"][1]["at"])
    window.click("Done")
    window.click("Start")
    header = window.app.top.match.header
    assert (header.clock, header.handicaps) == (60, (Handicap(slots=4, hints=True), Handicap(sway=2)))
    assert {"Hints", "Strong sway", "1:00"} <= set(window.dump()["texts"])
