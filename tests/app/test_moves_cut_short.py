"""Raft's committed moves, through the window and the command line."""

import json
from contextlib import closing
from dataclasses import replace

import pytest

from boardgames.core import record_file, record_store, scores
from boardgames.core.live_match import LiveMatch
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.worker import Worker
from boardgames.ui import prefs
from stacker.app import cli
from stacker.app.registry import find_game
from stacker.game import GAME
from stacker.solo.tutorial_offer import OFFERED
from stacker.turn import intents
from stacker.view import texts
from tools.kills import PLANK_IN_HAND, counterweight_position


def counterweight():
    return Match.new(GAME, [Player("Ann")], {}, 1, counterweight_position())


@pytest.fixture
def killed():
    """The record that a kill leaves while figure 4 is being lifted."""
    match = counterweight()
    path = record_store.save(match)
    committed = {"committed": "figure 4"}
    record_file.write(path, replace(match.record(), **committed), replace(match.summary(), **committed))
    return path


@pytest.fixture
def window(direct):
    window = direct()
    OFFERED.set(True)
    prefs.INSTANT_REPLAY.set(False)
    return window


def test_save_and_leave_in_mid_collapse_keeps_the_fall(window):
    match = counterweight()
    window.app.navigator.play(match)
    window.app.top.send(intents.Play(GAME.parse("figure 4")))
    window.app.top.open_menu()
    window.click("Save and leave")
    [run] = scores.load().runs
    assert (run.header.id, run.status.details["falls"]) == (match.header.id, 1)


def test_continue_tells_how_an_unseen_fall_ended(window):
    match = Match.new(GAME, [Player("Ann"), Player("Ben")], {}, 1)
    for move in (*PLANK_IN_HAND[:-1], "lay 0 -48 90"):
        match.play(move)
    assert texts.last_fall(match) == ""
    window.app.navigator.play(match)
    window.app.top.send(intents.Play(GAME.parse("stand -30 0 0")))
    window.app.top.open_menu()
    window.click("Save and leave")
    told = "Where you left off: Splash! The turn is over, but it costs Ann nothing."
    assert told in window.click("Continue")["toasts"]


def test_inspect_plays_the_fall_out(killed, capsys):
    assert cli.main(["inspect", str(killed), "--json"]) == 0
    told = json.loads(capsys.readouterr().out)
    assert (told["moves"], told["over"], told["details"]["falls"]) == (1, True, 1)


def test_export_finds_the_fall(killed, tmp_path):
    assert cli.main(["export", str(killed), str(tmp_path / "fall.png")]) == 0


def test_continue_plays_the_fall_out_and_shows_the_result(killed, window):
    assert "cut short" in window.click("Continue")["toasts"][0]
    assert window.idle()["screen"] == "RunResultDialog"
    assert [run.moves for run in scores.load().runs] == [1]


def test_the_library_plays_the_fall_out(killed, window):
    window.click("Replays")
    assert "Continue" not in window.idle()["texts"]
    assert record_file.read_summary(killed).status.over


@pytest.mark.parametrize(
    ("decision", "counts_as"), [(None, "hold 90"), ("hold 3", "hold 3"), ("back 3", "back 3")]
)
def test_a_hold_that_is_cut_off_counts_as_let_go_unless_it_was_taken_back(decision, counts_as):
    match = Match.new(GAME, [Player("Ann")], {"hand": "live"}, 1)
    for move in PLANK_IN_HAND:
        match.play(move)
    path = record_store.path_for(match.header)
    with closing(LiveMatch(match, worker=Worker(inline=True))) as live:
        live.begin(GAME.parse("stand 0 0 0 hold 90"))
        live.steer(3)
        live.poll()
        if decision:
            live.conclude(GAME.parse(f"stand 0 0 0 {decision}"))
        after_a_kill = record_store.load(path, find_game)
    assert after_a_kill.history[-1].text == f"stand 0 0 0 {counts_as}"
    assert record_store.load(path, find_game).states == after_a_kill.states
