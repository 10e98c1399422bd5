import pytest

from boardgames.core import record_store, scores
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.solo.lessons import all_lessons
from tests.solo.playing import play, splash, suggested, turn


def table():
    return Match.new(GAME, [Player("Ann"), Player("Ben")], seed=1)


def labels(window):
    return {thing["label"] for thing in window.idle()["things"]}


def test_it_is_offered_once_and_leads_back_to_the_waiting_game(direct):
    match = table()
    window = direct(match)
    assert window.click("Tutorial")["facts"]["lesson"] == 1
    for _lesson in all_lessons():
        window.click("Skip")
    assert window.app.top.match is match
    assert "Tutorial" not in labels(window)
    window.app.navigator.play(table())
    assert "Tutorial" not in labels(window)


def test_the_offer_goes_with_the_first_move(direct):
    window = direct(table())
    assert "Tutorial" in labels(window)
    play(window, "figure 0")
    assert "Tutorial" not in labels(window)


def test_every_mishap_leads_on_and_nothing_is_saved(brisk):
    window = brisk()
    window.click("Learn Raft")
    assert splash(window)["prompt"] == "Splash!"
    assert window.key("Escape") and window.wait("Try again")["screen"] == "RunResultDialog"
    window.click("Try again")
    assert play(window, *turn(3, "0 0 0", "10 0 0", "-10 0 0"))["facts"]["good"]
    window.click("Next lesson")
    dump = play(window, *turn(1, "45 0 0", "-30 0 0", "-10 0 0"))
    assert (dump["prompt"], dump["facts"]["good"]) == ("Not far enough", False)
    window.click("Skip")
    window.idle()
    assert "lift the Cook" in window.click("figure 0")["toasts"][-1]
    assert window.idle()["facts"]["phase"] == "figure"
    assert play(window, "figure 4")["prompt"] == "Whoever topples it pays"
    assert window.click("Ready to play")["screen"] == "Launcher"
    assert not list(record_store.entries()) and not scores.load().runs


@pytest.mark.parametrize("index", [0, 1])
def test_the_suggested_turn_passes_its_lesson(index):
    lesson = all_lessons()[index]
    match = lesson.start()
    for move in suggested(lesson):
        match.play(move)
    assert match.state.turn == 2 and lesson.failure(match.state) is None


def test_the_last_lesson_costs_what_it_says():
    match = all_lessons()[-1].start()
    match.play("figure 4")
    state = match.state
    assert [state.owner(chest) for chest in state.penalties[0]] == [1, 1]
    assert len(state.supply[0]) == 21
