"""The live hand on the play screen, in this process."""

import pytest

from boardgames.core.i18n import set_language
from boardgames.ui import prefs, sound
from tests.view.holding import ACROSS_THE_LEDGE, OVER_THE_EDGE, hold_until, last_words, ledge, live_match


@pytest.fixture
def game(direct):
    """Opens a game in which the Cook is about to be stood at `spot`."""

    def start(spot="plank -30", moves=OVER_THE_EDGE, poses=None, size=(1280, 720)):
        window = direct(live_match(moves, poses), size)
        window.idle()
        window.move(spot)
        return window

    return start


def hold_for(window, seconds):
    window.press()
    return hold_until(window, lambda hand: hand["seconds"] >= seconds)


def drag_away(window):
    x, y = window.app.pointer
    return window.move(x - 90, y)


def tick(window, count):
    return [window.dump() for _tick in range(count)][-1]


def test_a_short_click_plays_the_plain_move_even_if_the_pointer_hurries_on(game):
    window = game()
    meant = window.dump()["facts"]["aim"]
    assert "Take back" not in window.press()["texts"]
    drag_away(window)
    window.release()
    assert last_words(window) == meant.split()


def test_the_ring_empties_while_the_button_is_down_and_a_release_lets_go(game):
    window = game()
    early = hold_for(window, 0.3)
    assert "drag away to take it back" in early["prompt"] and "1 take-back" in early["texts"]
    later = hold_until(window, lambda hand: hand["seconds"] >= 0.6)
    assert 1 > early["facts"]["hand"]["share"] > later["facts"]["hand"]["share"] > 0
    window.release()
    assert last_words(window)[-2] == "hold"
    assert window.dump()["facts"]["phase"] == "chest"


def test_no_take_back_is_promised_for_a_lift(direct):
    assert "1 take-back" not in direct(live_match()).idle()["texts"]


@pytest.mark.parametrize(
    "take_back",
    [
        drag_away,
        lambda window: window.press("right"),
        lambda window: window.key("Escape", "Escape"),
    ],
)
def test_each_way_takes_back_and_the_release_after_it_plays_nothing(game, take_back):
    window = game()
    meant = window.dump()["facts"]["aim"]
    hold_for(window, 0.3)
    take_back(window)
    dump = window.idle()
    assert "Take-back used" in dump["texts"] and "Saved!" not in dump["texts"]
    assert dump["facts"]["aim"] == meant
    window.release()
    assert last_words(window)[-2] == "back"


def test_a_second_take_back_says_why_and_the_hold_goes_on(game):
    window = game(moves=(*OVER_THE_EDGE, "stand -30 0 0 back 3"))
    assert "Your take-back is used" in hold_for(window, 0.3)["prompt"]
    assert window.thing("Take back")["disabled"]
    dump = drag_away(window)
    assert "only once in a turn" in dump["toasts"][-1] and dump["facts"]["hand"]
    window.release()
    assert last_words(window)[-2] == "hold"


def test_with_two_presses_nothing_is_kept_down_and_moving_takes_nothing_back(game, settle_on):
    settle_on(TWO_PRESSES=True)
    window = game()
    window.click("plank -30")
    assert "Press again" in hold_until(window, lambda hand: hand["seconds"] > 0.3)["prompt"]
    assert drag_away(window)["facts"]["hand"]
    window.key("Return")
    assert last_words(window)[-2] == "hold"


def test_the_buttons_alone_hold_take_back_and_let_go(game):
    window = game()
    for button, word in (("Take back", "back"), ("Let go", "hold")):
        window.click("Ease on")
        hold_until(window, lambda hand: hand["seconds"] > 0.3)
        window.click(window.thing(button)["at"])
        assert last_words(window)[-2] == word


@pytest.mark.parametrize(
    ("leave", "come_back"),
    [
        (lambda window: window.focus(False), lambda window: window.focus()),
        (lambda window: window.key("F1"), lambda window: window.key("Escape")),
    ],
)
def test_a_hold_pauses_and_neither_the_missed_release_nor_a_click_drops_the_piece(game, leave, come_back):
    window = game()
    hold_for(window, 0.3)
    leave(window)
    window.release()
    paused = come_back(window)
    assert paused["prompt"].startswith("Paused")
    window.idle()
    assert tick(window, 70)["facts"]["hand"] == paused["facts"]["hand"]
    window.click(window.app.pointer)
    assert tick(window, 3)["facts"]["hand"]["seconds"] > paused["facts"]["hand"]["seconds"]
    window.click(window.app.pointer)
    assert last_words(window)[-2] == "hold"


@pytest.mark.parametrize(
    ("spot", "moves", "reduced_motion"),
    [("plank -30", False, False), ("plank +20", True, False), ("plank +20", True, True)],
)
def test_creaks_and_the_lean_come_only_with_real_motion(
    game, settle_on, monkeypatch, spot, moves, reduced_motion
):
    settle_on(REDUCED_MOTION=reduced_motion)
    window, heard = game(spot), []
    monkeypatch.setattr(sound, "play", lambda name, *_how: heard.append(name))
    still = window.dump()["facts"]["camera"]

    def watch(hand):
        if hand["shift"] < 0.5:
            assert "creak" not in heard and window.app.top.facts()["camera"] == still
        return hand["shift"] > 4 or hand["seconds"] > 1.4

    window.press()
    leaned = hold_until(window, watch)["facts"]["camera"]["distance"] < still["distance"]
    assert ("creak" in heard, leaned) == (moves, moves and not reduced_motion)
    window.key("Escape")
    assert window.until(lambda dump: dump["facts"]["aim"])["facts"]["camera"] == still
    assert ("saved" in heard, "Saved!" in window.dump()["texts"]) == (moves, moves)


def test_a_take_back_that_comes_too_late_says_so(game):
    window = game("plank +0", ACROSS_THE_LEDGE, ledge())
    window.press()
    hold_until(window, lambda hand: hand["shift"] > 55)
    window.key("Escape")
    assert "Saved!" not in window.wait("Too late!")["texts"]
    assert last_words(window)[-2] == "back"
    assert window.dump()["facts"]["scores"] == [1, 0]


def test_an_escape_after_the_hold_has_ended_opens_no_menu_while_the_button_is_down(game):
    window = game("plank +0", ACROSS_THE_LEDGE, ledge())
    window.press()
    window.until(lambda dump: dump["facts"]["splashed"] > 1 and not dump["facts"]["hand"])
    assert window.key("Escape")["screen"] == "RaftScreen"


def test_the_prompt_warns_before_the_hand_lets_go(game):
    window = game()
    assert "Release to let go" in hold_for(window, 1.7)["prompt"]
    assert "the hand lets go" in hold_until(window, lambda hand: hand["seconds"] > 2.2)["prompt"]


def test_a_refusal_goes_with_the_next_move(game):
    window = game(moves=(*OVER_THE_EDGE, "stand -30 0 0 back 3"))
    hold_for(window, 0.3)
    window.key("Escape")
    window.release()
    assert window.idle()["toasts"]
    window.click("plank +30")
    assert not window.idle()["toasts"]


def test_a_bots_hold_has_the_ring_and_ignores_the_players_buttons(direct):
    window = direct(live_match(OVER_THE_EDGE, names="Bot:easy Ann"))
    dump = window.until(lambda dump: dump["facts"]["hand"])
    assert dump["prompt"] == "Bot passes the weight over…" and "Take back" not in dump["texts"]
    assert window.click(640, 400, button="right")["facts"]["hand"]["share"] < dump["facts"]["hand"]["share"]


def test_leaving_as_the_plank_tips_does_not_unplay_the_move(game):
    window = game("plank +30")
    window.press()
    hold_until(window, lambda hand: hand["shift"] > 3)
    window.focus(False)
    window.focus()
    window.click("Menu")
    window.click("Save and leave")
    window.click("Continue")
    assert last_words(window)[-2:] == ["hold", "90"]
    assert window.dump()["facts"]["seat"] == 1


def test_a_double_click_on_the_pads_place_button_lets_go_of_nothing(game):
    window = game("raft", OVER_THE_EDGE[:2])
    window.double_click("Place")
    assert window.idle()["facts"]["phase"] == "stand"


def test_tab_never_takes_enter_from_the_plank(game):
    window = game("raft", OVER_THE_EDGE[:2])
    window.move("raft")
    window.key("Tab", "Return")
    assert window.idle()["facts"]["phase"] == "stand"
    window.key("Tab", "Return")
    assert last_words(window)[0] == "stand"


def test_no_text_of_a_hold_is_cut_in_german_in_a_small_window(game, settle_on):
    settle_on(LANGUAGE="de", SCALE=prefs.SCALE.high)
    try:
        window = game(size=(1024, 600))
        dumps = [window.dump(), hold_for(window, 0.3), window.focus(False), window.focus()]
        window.key("Escape")
        dumps += [window.idle(), window.key("Tab"), window.hold("Return"), tick(window, 6)]
        assert [dump["overflows"] for dump in dumps] == [[]] * len(dumps)
    finally:
        set_language("en")
