import pytest

from boardgames.core import record_store, scores
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.solo.lessons import all_lessons
from stacker.solo.tutorial import lesson_screen
from tests.solo.playing import play, splash, suggested, turn
from tests.view.holding import hold_until
from tests.view.playing import pixel, take_plank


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
    window.click("Next lesson")
    assert play(window, *turn(4, "0 0 0", "10 0 0", "-10 0 0"))["prompt"] == "Nothing was taken back"
    assert window.click("Skip")["screens"] == ["Launcher", "SetupScreen"]
    assert not list(record_store.entries()) and not scores.load().runs


@pytest.mark.parametrize("index", [0, 1])
def test_the_suggested_turn_passes_its_lesson(index):
    lesson = all_lessons()[index]
    match = lesson.start()
    for move in suggested(lesson):
        match.play(move)
    assert match.state.turn == 2 and lesson.failure(match) is None


def test_the_live_hands_lesson_is_passed_by_doing_what_it_says_and_leads_to_set_up(brisk):
    window = brisk()
    window.app.push(lesson_screen(all_lessons(), 3))
    play(window, "figure 4 hold 10")
    take_plank(window)
    window.click(pixel(window, (40, 0, 0)))
    assert "drag away" in window.idle()["prompt"]
    window.move(pixel(window, (56, 0, 1)))
    window.hold("Return")
    hold_until(window, lambda hand: hand["shift"] > 3)
    window.key("Escape")
    window.hold("Return", down=False)
    window.wait("Saved!")
    for _piece in ("figure", "chest"):
        window.idle()
        window.key("Return")
    window.wait("That is a steady hand")
    dump = window.click("Ready to play")
    assert dump["screens"] == ["Launcher", "SetupScreen"] and "Raft" in dump["texts"]


def test_the_lesson_of_the_fall_costs_what_it_says():
    match = all_lessons()[2].start()
    match.play("figure 4")
    state = match.state
    assert [state.owner(chest) for chest in state.penalties[0]] == [1, 1]
    assert len(state.supply[0]) == 21
