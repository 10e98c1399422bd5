"""The scene, driven in this process."""

import re
from dataclasses import replace
from random import Random

import pytest

from boardgames.core import i18n
from boardgames.core.assets import asset_path
from boardgames.core.autoplay import play_out
from boardgames.core.players import Player
from boardgames.cruise.game import GAME
from boardgames.cruise.scene import texts
from boardgames.cruise.scene.card_faces import _art
from boardgames.cruise.seating import best_seating
from boardgames.cruise.state import Phase
from boardgames.ui import prefs
from boardgames.ui.events import Pointer
from tests.cruise.clicks import await_turn, labels, play_along
from tests.cruise.positions import CARD_SET, finished_match, new_match

# Gym, Table tennis, Hammock; Surf lesson, Snorkelling.
HAND = [4, 1, 26, 37, 67]


@pytest.fixture
def open_game(direct):
    def start(match, size=(1024, 600), language="en", speed=3.0):
        window = direct(size=size)
        prefs.ANIMATION_SPEED.set(speed)
        prefs.LANGUAGE.set(language)
        window.app.navigator.play(match)
        window.idle()
        return window

    return start


def about_to_cast_off(hand=HAND):
    """Solo at Klaipeda: beach for one ashore, relaxation for three on board."""
    match = new_match(1, 3, position={"hands": [hand]})
    match.play("keep 2")
    match.play("take 1")
    assert match.view(0).ship.destination.name == "Klaipeda"
    return match


def played(match):
    return [step.text for step in match.history[2:]]


def test_the_price_is_shown_before_it_is_paid_and_can_be_declined(open_game):
    window = open_game(match := about_to_cast_off())
    assert "will cost one other hand card" in window.click("card 4")["prompt"]
    assert "Gym costs one card" in window.click("bay2")["prompt"]
    window.click("Cancel")
    assert played(match) == []
    for name in ("card 4", "bay2", "card 1"):
        window.click(name)
    assert played(match) == ["build 4 bay2 pay 1"]


def test_only_legal_targets_light_up_and_a_refusal_says_why(open_game):
    window = open_game(match := about_to_cast_off())
    assert window.click("card 4")["texts"].count("Put it here") == 3
    assert window.click("card 37")["texts"].count("Put it here") == 1
    assert window.click("bay1")["toasts"] == ["Purple cards go into a free slot of the destination."]
    assert "No free place would please the Okafor family." in window.click("Okafor family")["toasts"]
    assert played(match) == []


def test_cards_guests_and_the_captain_can_be_dragged(open_game):
    window = open_game(match := about_to_cast_off())
    window.drag("card 37", "slot1")
    window.drag("Okafor family", "slot1")
    window.drag("captain", "deck")
    window.click("city")
    window.click("card 1")
    window.drag("card 67", (500, 30))
    assert played(match) == ["play 37 slot1", "seat orange slot1", "captain deck city pay 1"]


def test_a_family_stays_in_hand_and_a_place_that_suits_one_family_needs_no_pick(open_game):
    window = open_game(match := about_to_cast_off())
    for name in ("Moreau family", "deck", "shore"):
        window.click(name)
    window.key("Escape")
    assert window.click("deck")["screen"] == "CruiseScreen"
    assert played(match) == ["seat blue deck", "seat blue shore", "seat blue deck"]


def test_losing_focus_in_a_drag_plays_nothing(open_game):
    window = open_game(match := about_to_cast_off())
    window.move("card 37")
    window.press()
    window.move("slot1")
    window.app.handle(Pointer("cancel", 0, 0))
    window.release()
    assert played(match) == []


def test_seat_my_guests_is_undone_as_one_and_undo_stops_at_the_market(open_game):
    window = open_game(match := about_to_cast_off())
    window.drag("card 37", "slot1")
    best = best_seating(match.view(0).ship, False)
    assert window.click("Seat my guests")["facts"]["seated"] == len(best) == 5
    window.click("Undo")
    assert played(match) == ["play 37 slot1"]
    window.click("Undo")
    assert "showed something new" in window.click("Undo")["toasts"][0]
    assert len(match.history) == 2


def test_ending_the_turn_with_guests_who_could_sit_asks_first(open_game):
    window = open_game(match := about_to_cast_off())
    assert window.click("End turn")["prompt"] == "Guests are still waiting"
    window.click("End without them")
    assert played(match) == ["done"]
    assert window.until(lambda dump: dump["facts"]["phase"] == "disembark")


def test_hints_lead_through_a_round_and_mark_the_game_as_assisted(open_game):
    window = open_game(match := new_match(1, 4))
    while match.status.round == 1:
        window.click("Hint")
        assert window.wait("Hint: ")["overflows"] == []
        window.click("Do it")
        window.idle()
    assert match.header.assisted and match.status.scores[0] > 0


@pytest.mark.parametrize(("size", "cards"), [((1024, 600), 10), ((1280, 1024), 28)])
def test_every_card_of_a_full_hand_can_be_picked(open_game, size, cards):
    match = new_match(1, 3, position={"hands": [list(range(37 - cards // 2, 37 + cards // 2))]})
    match.play("keep 1")
    match.play("take 1")
    window = open_game(match)
    window.resize(*size)
    for card in match.state.hands[0][:: cards // 5]:
        window.click(f"card {card.id}")
        assert window.app.top.builder.held == card
    assert window.dump()["overflows"] == []


def test_a_whole_game_with_the_keyboard_alone(open_game):
    window, reference = open_game(match := new_match(1, 8)), new_match(1, 8)
    prefs.REDUCED_MOTION.set(True)

    def press(name):
        if key := {"seat guests": "s", "end turn": "e"}.get(name):
            window.key(key)
            return
        for _tab in range(60):
            if window.thing(name)["focused"] and window.app.top.focus_state.by_keyboard:
                break
            window.key("Tab")
        window.key("Return")

    play_along(window, reference, lambda status: status.round == 2, press)
    while not match.status.over:
        window.idle()
        phase = match.state.board.phase
        if phase is Phase.CAST_OFF:
            window.key("s", "e")
        else:
            press("take 1" if phase is Phase.PREPARE else "keep 1")
    assert window.idle()["screen"] == "ScoreSheet"


def test_no_frame_shows_a_secret_to_the_wrong_person(open_game):
    hands = [[1, 40], [14, 50], [26, 60]]
    match, reference = (new_match(3, 6, position={"hands": hands}) for _copy in range(2))
    window = open_game(match)
    plain_dump, trusted, seen = window.dump, [None], set()

    def checked_dump():
        dump = plain_dump()
        shown = " ".join((*dump["texts"], *filter(None, labels(dump))))
        numbers = {int(number) for number in re.findall(r"(?:#|card )(\d+)", shown)}
        state, mover = match.state, match.status.seat
        if dump["screen"] == "Curtain":
            trusted[0] = mover
            assert not numbers
        elif dump["facts"]["my_turn"] and mover != trusted[0]:
            trusted[0] = None
        for seat, hand in enumerate(hands):
            in_hand = numbers & set(hand) & {card.id for card in state.hands[seat]}
            assert not in_hand or seat == trusted[0]
            seen.update(in_hand)
        assert not numbers & {card.id for card in state.face_down}
        if "Turn over" in labels(dump):
            assert not {texts.card_name(card) for card in state.drawn} & labels(dump)
        return dump

    window.dump = checked_dump
    assert play_along(window, reference, lambda status: status.round == 2) == 3
    await_turn(window, len(reference.history))
    assert len(seen) == 6


def test_a_hand_can_be_looked_at_in_the_market_and_is_covered_for_the_next(open_game):
    match = new_match(2, 6, position={"hands": [[1], [14]]})
    match.play("keep 1")
    match.play("keep 1")
    window = open_game(match)
    assert window.dump()["facts"]["hand"] == []
    warning = window.click("Look at my hand")
    assert "Everyone else, look away." in warning["texts"] and "card 1" not in labels(window.click("Back"))
    window.click("Look at my hand")
    assert 1 in window.click("Show my hand")["facts"]["hand"]
    assert window.click("take 1")["facts"]["hand"] == []
    assert window.idle()["facts"]["hand"] == []


def test_the_log_names_no_card_that_was_drawn_or_taken_unseen():
    match = new_match(2, 6)
    for text in ("keep 1", "keep 1", "take 1"):
        match.play(text)
    hidden = match.state.face_down
    match.play("take hidden")
    _seat, line = texts.log_lines(match, 4)[-1]
    assert line == "P1 takes the hidden pair and the hat."
    assert set(hidden) <= set(match.state.hands[1])


def test_one_person_among_bots_meets_no_curtain_and_sees_no_other_hand(open_game):
    window = open_game(match := new_match(3, 2, [None, "easy", "random"]))
    window.click("keep 1")
    window.idle()
    window.click("take 1")
    window.idle()
    assert window.click("ship 2")["facts"]["shown"] == 1
    assert window.click("Back to my ship")["facts"]["shown"] == 0
    window.key("s", "e")
    shown = set()
    while (dump := window.dump())["busy"]:
        assert dump["screen"] == "CruiseScreen"
        assert set(dump["facts"]["hand"]) <= {card.id for card in match.state.hands[0]}
        shown.add(dump["facts"]["shown"])
    assert (match.status.round, match.status.seat, shown) == (2, 0, {0, 1, 2})


def test_a_hot_seat_game_resumes_behind_the_curtain_in_the_middle_of_a_cast_off(open_game):
    match = new_match(2, 3, "normal")
    next(step for step in play_out(match) if step.text.startswith("seat"))
    match.update_header(players=(Player("Ann"), Player("Ben")))
    window = open_game(match)
    assert window.dump()["screen"] == "Curtain"
    await_turn(window, len(match.history))
    assert window.dump()["facts"]["seated"] == 1
    assert window.click("Undo")["facts"]["seated"] == 0


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_replay_the_sheet_and_the_rules_have_no_overflowing_text(open_game, language):
    match = finished_match(4, 11)
    match.update_header(
        players=tuple(
            replace(player, name=f"Maximiliane Charlotte {seat}") for seat, player in enumerate(match.players)
        )
    )
    window = open_game(match, language=language)
    assert (window.dump()["screen"], window.dump()["overflows"]) == ("ScoreSheet", [])
    window.app.navigator.review(match)
    prefs.REDUCED_MOTION.set(True)
    review = window.app.top
    for index in Random(0).sample(range(len(match.states)), 25):
        review.seek(index)
        dump = window.dump()
        assert dump["overflows"] == []
        assert dump["facts"]["scores"] == list(GAME.status(match.states[index]).scores)
    window.key("F1")
    for _page in range(6):
        assert window.dump()["overflows"] == []
        window.key("Right")


def test_a_game_can_be_taken_over_from_its_replay(open_game):
    match = finished_match(2, 11)
    match.update_header(players=(Player("Ann"), match.players[1]))
    window = open_game(match)
    window.click("Replay")
    window.key("Right", "Right")
    window.click("Take over from here")
    facts = window.idle()["facts"]
    assert (facts["moves"], facts["phase"], facts["my_turn"]) == (2, "prepare", True)


def test_every_card_has_its_own_picture_and_an_unknown_name_is_never_a_path():
    named = {("pictures", card.picture) for card in CARD_SET.ship_cards}
    named |= {(folder, route.symbol) for route in CARD_SET.routes for folder in ("routes", "landscapes")}
    assert all(_art(folder, name, "none").endswith(f"/{name}.svg") for folder, name in named)
    assert asset_path(_art("pictures", "../ship", "sails")).name == "sails.svg"


def test_a_hand_is_covered_for_the_next_round_even_if_its_owner_moves_first(open_game):
    """Everyone watches the guests go ashore."""
    match = new_match(2, 3, position={"hands": [[], list(range(37, 49))]})
    for text in ("keep 1", "keep 1", "take 1", "take 2", "done"):
        match.play(text)
    for move in GAME.plan("normal", match.view(1), Random(0))[:-2]:
        match.play(move)
    window = open_game(match)
    await_turn(window, len(match.history))
    assert window.dump()["facts"]["hand"]
    window.click("Seat my guests")
    facts = window.idle()["facts"]
    assert (facts["round"], facts["seat"], facts["hand"]) == (2, 1, [])


def test_tips_wait_for_the_cards_and_can_be_switched_off_and_on_again(open_game):
    window = open_game(new_match(2, 3))
    assert "No more tips" not in labels(window.dump())
    await_turn(window, 0)
    told = window.click("No more tips")
    assert "No more tips" not in labels(told) and "set up a game" in told["toasts"][0]
    window.app.navigator.home()
    for label in ("Cruise", "Tips for beginners", "Start"):
        window.click(label)
    assert "No more tips" in labels(window.idle())


def test_the_finished_board_announces_no_last_round_and_esc_leads_back_to_the_sheet(open_game):
    window = open_game(match := finished_match(2, 11))
    window.click("See the table")
    texts = window.idle()["texts"]
    assert f"Round {match.status.round}" in texts and not {"Last round!", "All happy!"} & set(texts)
    assert window.key("Escape")["screen"] == "ScoreSheet"


def test_people_play_on_without_the_card_files_and_the_rules_name_the_fault(open_game, break_card_files):
    match = new_match(1, 3)
    break_card_files()
    window = open_game(match)
    window.click("keep 1")
    dump = window.key("F1")
    assert dump["screen"] == "RulesScreen" and "families.json" in "".join(dump["texts"])
    assert len(match.history) == 1


def test_bots_play_on_without_the_card_files(open_game, break_card_files):
    match = new_match(2, 3, ["hard", None])
    break_card_files()
    assert open_game(match).idle()["facts"]["my_turn"] and len(match.history) == 1


def test_a_double_click_turns_the_cards_over_and_keeps_none(open_game):
    window = open_game(match := new_match(2, 3), speed=1.0)
    place = window.place("Turn over")
    window.click(place)
    window.click(place)
    assert window.idle()["facts"]["my_turn"] and match.history == []


def test_a_click_that_hurries_a_bot_takes_no_pair(open_game):
    window = open_game(match := new_match(2, 3, [None, "easy"]), speed=1.0)
    window.click("keep 1")
    window.until(lambda dump: dump["facts"]["phase"] == "prepare")
    assert window.app.top.animating
    window.press()
    window.release()
    assert window.idle()["facts"]["my_turn"] and len(match.history) == 2


def test_a_waiting_screen_is_not_drawn_again(open_game):
    window = open_game(about_to_cast_off())
    window.app.tick(0.05)
    drawn = window.app.frames
    for _tick in range(20):
        window.app.tick(0.05)
    assert window.app.frames == drawn
