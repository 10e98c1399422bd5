"""Turns that end by themselves, open hands, and what the screen shows at every moment."""

import pytest

from boardgames.pool.scene import player_panels
from boardgames.ui import prefs
from tests.pool.positions import new_match
from tests.pool.test_scene import after_moves, enabled_labels, moves, with_bot


def test_a_turn_ends_by_itself_after_the_second_towel_and_offers_no_button_to_misclick(direct):
    match = after_moves(new_match(), "card 12", "card 7", "towel 1a")
    window = direct(match)
    window.idle()
    assert enabled_labels(window.click("Lounger 1b"), "End turn") == []
    assert window.idle()["facts"]["seat"] == 1
    assert moves(match)[3:] == ["towel 1b", "done"]


def test_the_last_towel_can_be_undone_while_the_turn_is_ending(direct):
    match = after_moves(new_match(), "card 12", "card 7", "towel 1a", "towel 1b")
    window = direct(match)
    for _tick in range(12):
        window.dump()
    window.click(window.thing("Undo")["at"])
    assert window.idle()["facts"]["budget"] == 6
    assert moves(match)[2:] == ["towel 1a"]


def test_a_turn_with_no_lounger_in_reach_says_so_and_ends(direct):
    full_row = "towel 1a", "towel 1b", "done", "towel 1c", "towel 1d", "done", "card 11", "card 4"
    match = after_moves(new_match(lawn="fitted"), "card 12", "card 2", *full_row)
    after_moves(match, "towel 1c", "towel 1d", "done", "done", "card 10", "card 1")
    match.states[-1] = match.state._replace(turn=match.state.turn._replace(budget=1))
    window = direct(match)
    assert window.dump()["prompt"] == "Ann, no lounger is within reach this time."
    assert window.idle()["facts"]["seat"] == 1


def test_in_practice_undo_goes_back_through_a_turn_that_ended_by_itself(direct):
    match = after_moves(new_match(), "card 12", "card 7", "towel 1a", "towel 1b", "done")
    match.update_header(practice=True)
    window = direct(match)
    window.key("ctrl+z")
    assert window.idle()["facts"]["seat"] == 0
    assert moves(match)[2:] == ["towel 1a"]


def test_the_last_card_of_a_hand_is_laid_with_no_curtain(direct):
    match = new_match()
    for card in range(1, 12):
        after_moves(match, f"card {card}", f"card {card}", "done", "done")
    window = direct(match)
    prefs.ANIMATION_SPEED.set(3)
    assert window.idle()["facts"]["phase"] == "reveal"
    assert moves(match)[-2:] == ["card 12", "card 12"]


def test_with_open_hands_each_card_takes_one_click_and_a_double_click_lays_only_one(direct):
    match = new_match()
    match.update_header(open_hands=True)
    window = direct(match)
    prefs.REDUCED_MOTION.set(True)
    window.idle()
    window.double_click("Card 5")
    assert window.idle()["prompt"] == "Ben, choose a card to lay face down."
    window.click("Card 9")
    assert moves(match) == ["card 5", "card 9"]


def test_the_side_panels_keep_the_cards_until_the_reveal_is_over(direct, monkeypatch):
    painted = set()
    monkeypatch.setattr(
        player_panels,
        "_paint",
        lambda _c, _rect, state, seat, _name, active: painted.add((len(state.hands[seat]), active)),
    )
    window = direct(with_bot())
    window.idle()
    window.click("Card 12")
    window.until(lambda dump: dump["facts"]["phase"] == "reveal")
    window.idle()
    assert {cards for cards, _active in painted} == {12}
    window.click("Got it")
    window.idle()
    assert (11, True) in painted


@pytest.mark.parametrize(
    ("scoring", "goal"), [("towels", "Most towels wins"), ("value", "Highest sum of row values wins")]
)
def test_the_game_and_its_replay_say_what_wins(direct, scoring, goal):
    match = after_moves(new_match(scoring=scoring), "card 12", "card 7")
    window = direct(match)
    assert goal in window.idle()["texts"]
    window.app.navigator.review(match)
    assert goal in window.dump()["texts"]
