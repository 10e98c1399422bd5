"""Where the live hand is preselected, and where it is not."""

from boardgames.core import scores
from boardgames.ui import prefs
from stacker.app.game_setup import GameSetup, SeatSetup, last_setup_pref
from stacker.game import GAME
from stacker.solo import ladder
from tests.solo.playing import finished_run


def test_set_up_preselects_it_on_one_screen_even_for_a_table_that_was_remembered_without_it(direct):
    window = direct()
    last_setup_pref(GAME).set(GameSetup((SeatSetup("Ann"), SeatSetup("Ben")), {"nails": True}))
    prefs.store().save()
    prefs.reload()
    assert "Scroll" not in [thing["label"] for thing in window.click("Raft")["things"]]
    window.click("Start")
    state = window.app.top.state
    assert state.live and state.advanced.nails


def test_a_double_click_on_remove_removes_one_player(direct):
    window = direct()
    last_setup_pref(GAME).set(GameSetup((SeatSetup("Ann"), SeatSetup("Ben"), SeatSetup("Cy"))))
    window.click("Raft")
    window.double_click("remove 0")
    assert [seat.name for seat in window.app.top.setup.seats] == ["Ben", "Cy"]


def test_the_ladder_plays_it_only_when_asked_and_keeps_its_bests_apart(direct):
    finished_run(7)
    finished_run(13, options={"hand": "live"})
    assert [run.status.scores for run in ladder.CLASSIC.runs(scores.load())] == [(7,)]
    window = direct()
    window.click("Solo challenge")
    texts = window.click("Ladder")["texts"]
    assert "7" in texts and "13" not in texts
    texts = window.click("Live hand")["texts"]
    assert "13" in texts and "7" not in texts
    texts = window.click("Play")["texts"]
    assert window.app.top.state.live and {"Classic, live", "To beat: 13"} <= set(texts)
