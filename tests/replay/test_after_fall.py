"""The buttons "Watch again" and "Save clip" during a game."""

from pathlib import Path

import pytest

from boardgames.core import record_store
from boardgames.core.players import Player
from boardgames.ui import prefs
from stacker.app.registry import find_game
from stacker.replay.timeline import Timeline
from stacker.solo import puzzles
from stacker.view import key_actions
from tests.replay.games import TRAP, overhanging_plank, played
from tests.solo.playing import splash
from tests.solo.reach_run import new_run
from tests.view.playing import spring_the_trap

FIRST_RELEASE = Path(__file__).parents[1] / "formats" / "first-release-people" / "records"
SAFE_TURN = (*overhanging_plank(4, -40, -20), "chest 20 0 0")


def is_offered(window):
    return {"Watch again", "Save clip"} <= {thing["label"] for thing in window.idle()["things"]}


@pytest.fixture
def after_a_fall(direct):
    window = direct(played(*TRAP, practice=True))
    prefs.INSTANT_REPLAY.set(False)
    assert not is_offered(window)
    spring_the_trap(window)
    assert is_offered(window)
    return window


def test_a_fall_is_watched_again_and_saved_while_the_turn_waits(after_a_fall):
    window = after_a_fall
    before = window.idle()
    assert window.click("Watch again")["screen"] == "InstantReplay"
    assert window.key("Return")["screen"] == "RaftScreen"
    assert window.click("Save clip")["screen"] == "ExportDialog"
    window.click("Cancel")
    assert window.key("v")["screen"] == "InstantReplay"
    window.key("Escape")
    assert window.idle()["prompt"] == before["prompt"] and len(window.app.top.match.history) == len(TRAP) + 1
    # Enter is the turn's again, and does not press the button that was clicked last.
    window.key("Tab")
    assert window.key("Return")["screen"] == "RaftScreen"


@pytest.mark.parametrize("start", [new_run, lambda: puzzles.all_puzzles()[0].start(Player("Ann"))])
def test_a_fall_that_ends_a_solo_game_is_offered_beside_its_result(direct, start):
    window = direct(start())
    prefs.INSTANT_REPLAY.set(False)
    renderer = window.app.top.viewport.renderer
    assert splash(window)["screen"] == "RunResultDialog" and is_offered(window)
    camera_pose = renderer.camera_pose
    assert window.click("Watch again")["screen"] == "InstantReplay" and renderer.camera_pose != camera_pose
    assert window.key("Return")["screen"] == "RunResultDialog" and renderer.camera_pose == camera_pose
    assert window.click("Save clip")["screen"] == "ExportDialog"
    assert window.click("Cancel")["screen"] == "RunResultDialog"


def test_a_failed_puzzle_points_to_the_explanation(direct):
    window = direct(puzzles.all_puzzles()[0].start(Player("Ann")))
    prefs.INSTANT_REPLAY.set(False)
    assert "The puzzle is not solved yet. The replay shows why it fell." in splash(window)["texts"]
    window.click("Replay")
    assert window.click("Why did it fall?")["facts"]["explained"]


def test_an_undone_fall_is_not_offered(after_a_fall):
    after_a_fall.click("Undo")
    assert not is_offered(after_a_fall)


@pytest.mark.parametrize(("moves", "offered"), [(0, True), (2, True), (5, False)])
def test_the_offer_lasts_until_a_person_has_played_a_turn(direct, moves, offered):
    assert is_offered(direct(played(*TRAP, "figure 4", *SAFE_TURN[:moves]))) is offered


def test_the_offer_outlasts_a_bots_turn(direct):
    match = played(*TRAP, "figure 4", *SAFE_TURN, names="Ann Ben Bot:easy")
    assert is_offered(direct(match))


def test_a_key_that_the_player_gave_to_something_else_stays_with_that(direct):
    window = direct(played(*TRAP, "figure 4"))
    prefs.KEYS.set({key_actions.SWAP.id: "c"})
    assert is_offered(window) and window.key("c")["screen"] == "RaftScreen"


def test_a_game_of_the_first_release_offers_its_fall(direct):
    whole = record_store.load(next(FIRST_RELEASE.glob("raft-eebf*")), find_game)
    window = direct(whole.branch(Timeline(whole).falls[0].timed_move.move_index + 1))
    dump = window.click("Watch again")
    assert (dump["screen"], dump["facts"]["fall"]) == ("InstantReplay", 1)
