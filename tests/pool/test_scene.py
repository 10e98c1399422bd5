import pytest

from boardgames.core import analysis, record_store
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.pool.game import GAME
from boardgames.pool.scene import texts
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.pool.state import Ending
from boardgames.ui import prefs
from stacker.app.registry import find_game
from tests.pool.positions import NAMES, in_turn, lock_rows, new_match, random_match, start, with_towels


def after_moves(match, *texts):
    for text in texts:
        match.play(text)
    return match


def with_bot(*texts):
    return after_moves(Match.new(GAME, [Player("Ann"), Player("Bo", "easy")], seed=1), *texts)


def moves(match):
    return [step.text for step in match.history]


def enabled_labels(dump, kind):
    return [thing["label"] for thing in dump["things"] if kind in thing["label"] and not thing["disabled"]]


def pixels(window):
    return b"".join(quad for batch in window.app.canvas.batches for quad in batch.quads)


def lift_curtain(window, name):
    window.wait(f"Pass to {name}")
    window.idle()
    window.click("I’m ready")
    return window.idle()


def test_the_first_reveal_explains_whose_number_one_gets_and_waits(direct):
    window = direct(after_moves(new_match(3), "card 7", "card 11"))
    lift_curtain(window, "Cleo")
    window.click("Card 3")
    window.click("Lay it face down")
    text = "\n".join(window.idle()["texts"])
    assert "Ben laid the 11, but gets the next card’s 7." in text
    assert "Cleo goes last, and so gets the highest number: 11." in text
    window.click("Got it")
    assert "7 + 0 stored" in window.idle()["texts"]


def test_reveals_wait_until_one_has_shown_unequal_cards(direct):
    window, waited = direct(new_match()), []
    for cards in ((5, 5), (7, 3), (9, 2)):
        for name, card in zip(NAMES, cards, strict=False):
            lift_curtain(window, name)
            window.click(f"Card {card}")
            window.click("Lay it face down")
        waited.append(window.idle()["facts"]["phase"] == "reveal")
        for label in ["Got it"] * waited[-1] + ["End turn"] * 2:
            window.click(label)
            window.idle()
    assert waited == [True, True, False]


@pytest.mark.parametrize("by_keyboard", [False, True])
def test_no_frame_after_a_card_is_laid_depends_on_it(direct, by_keyboard):
    def frames(card):
        window = direct(new_match())
        lift_curtain(window, "Ann")
        if by_keyboard:
            window.key("right", *["right"] * (card - 1), "return")
            seen = [window.key("return")]
        else:
            window.click(f"Card {card}")
            seen = [window.click("Lay it face down")]
        assert moves(window.app.screens[1].match) == [f"card {card}"]
        while (dump := window.dump())["screen"] != "Curtain":
            seen += dump, len(pixels(window))
        window.idle()
        window.key("return")
        return [*seen, window.idle()]

    assert frames(2) == frames(9)


def test_a_single_person_gets_no_curtain_and_lays_with_one_click(direct):
    match = with_bot()
    window = direct(match)
    assert window.idle()["screen"] == "PoolScreen"
    window.click("Card 12")
    assert window.idle()["facts"]["phase"] == "reveal"
    assert moves(match)[0] == "card 12"


def test_loungers_within_the_budget_are_offered_and_the_others_say_why(direct):
    match = with_bot("card 12", "card 3")
    window = direct(match)
    assert enabled_labels(window.idle(), "Lounger") == [
        f"Lounger {row}{column}" for row in (1, 2) for column in "abcde"
    ]
    assert window.thing("Lounger 2a")["tooltip"] == "Reserve it for 2, which leaves 1."
    assert window.click("Lounger 4a")["toasts"] == ["That lounger costs 4, and you have only 3."]
    assert len(match.history) == 2


def test_undo_takes_back_a_towel_but_no_card_and_no_ended_turn(direct):
    match = after_moves(new_match(), "card 12", "card 3")
    window = direct(match)
    window.click("Lounger 2a")
    assert window.key("ctrl+z")["facts"]["budget"] == 3
    assert "Only a towel" in window.key("ctrl+z")["toasts"][0]
    window.idle()
    window.click("End turn")
    window.key("ctrl+z")
    assert moves(match) == ["card 12", "card 3", "done"]


def test_practice_takes_a_reveal_back_and_the_bots_card_with_it(direct):
    match = with_bot()
    match.update_header(practice=True)
    window = direct(match)
    window.click("Card 12")
    window.idle()
    window.key("ctrl+z")
    assert (len(enabled_labels(window.idle(), "Card")), match.history) == (12, [])


def test_bots_alone_play_to_the_result_with_no_click(direct):
    played = random_match(4, players=2)
    match = played.branch(len(played.history) - 8)
    match.update_header(players=(Player("Al", "easy"), Player("Bo", "normal")))
    window = direct(match)
    prefs.ANIMATION_SPEED.set(3)
    assert window.idle()["screen"] == "ResultDialog"


def test_a_double_click_ends_only_ones_own_turn(direct):
    match = after_moves(new_match(), "card 12", "card 3")
    window = direct(match)
    window.idle()
    window.click("End turn")
    window.press()
    window.release()
    assert window.idle()["facts"]["seat"] == 1


def test_a_hint_names_a_move_and_plays_nothing(direct):
    match = with_bot("card 12", "card 1")
    window = direct(match)
    window.idle()
    window.key("h")
    assert window.idle()["prompt"] == "Take only 1a: every towel counts the same, and no lounger is cheaper."
    assert (len(match.history), match.header.assisted) == (2, True)
    assert window.click("Lounger 1a")["prompt"] == "That is your turn, Ann."


def test_a_whole_game_with_the_keyboard_alone(direct):
    match = with_bot()
    window = direct(match)
    prefs.ANIMATION_SPEED.set(3)
    window.idle()
    window.key("tab")
    for _press in range(200):
        if window.idle()["screen"] == "ResultDialog":
            break
        window.key("return")
    assert match.status.over
    assert match.state.supply[0] < 10
    window.key("return")
    assert window.idle()["facts"]["round"] == 1


def test_a_game_that_is_left_goes_on_where_it_was(direct):
    window = direct(with_bot("card 12", "card 3"))
    window.click("Lounger 2a")
    window.key("esc")
    window.click("Save and leave")
    (entry,) = record_store.unfinished()
    window.app.navigator.play(record_store.load(entry.path, find_game))
    assert window.idle()["prompt"] == "Ann, lay one more towel, or end your turn."


def test_the_review_of_an_unfinished_game_shows_no_face_down_card(direct):
    def seen(card):
        window = direct()
        window.app.navigator.review(after_moves(new_match(3), f"card {card}", f"card {card + 1}"))
        return [(window.key("right"), pixels(window)) for _step in range(2)]

    assert seen(2) == seen(9)


def test_a_finished_game_is_stepped_through_and_taken_over(direct):
    match, window = random_match(5), direct()
    window.app.navigator.review(match)
    assert window.key("end")["facts"]["scores"] == list(match.status.scores)
    window.key("home", *["right"] * 5)
    window.click("Take over from here")
    assert window.app.screens[1].match.states == match.states[:6]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("players", [2, 5])
def test_no_text_overflows_at_any_point_in_the_smallest_window(direct, monkeypatch, language, players):
    every_decision = analysis.decisions
    monkeypatch.setattr(analysis, "decisions", lambda *arguments: every_decision(*arguments)[-12:-6])
    played = random_match(3, players, scoring="value", columns=True, neutral=True, lawn="fitted")
    played.update_header(
        players=tuple(Player(f"{name} Maximiliane von Österreich-Ungarn") for name in NAMES[:players])
    )
    window, overflows = direct(size=(1024, 600)), set()
    prefs.LANGUAGE.set(language)
    prefs.ANIMATION_SPEED.set(3)
    total = len(played.history)
    for number in (0, players - 1, players, total // 2, total - 1):
        window.app.navigator.play(played.branch(number))
        if window.idle()["screen"] == "Curtain":
            window.key("return")
        overflows |= {*window.idle()["overflows"]}
        if len(window.app.screens[1].match.history) == number:
            window.app.top.submit(played.history[number].move)
        overflows |= {*window.idle()["overflows"]}
    assert window.dump()["screen"] == "ResultDialog"
    window.click(_("Look back"))
    overflows |= {*window.idle()["overflows"]}
    window.app.navigator.rules("pool")
    for _page in range(6):
        overflows |= {*window.dump()["overflows"]}
        window.key("right")
    assert overflows == set()


def test_a_waiting_screen_is_not_drawn_again(direct):
    window = direct(with_bot("card 12", "card 3"))
    window.idle()
    canvas = window.app.canvas
    window.app.tick(1, render=False)
    assert window.app.canvas is canvas


def test_a_swap_that_will_end_the_game_says_so():
    state = in_turn(with_towels(lock_rows(start(), 15, 12), (1, "1a 1b 1c 1d 1e"), (0, "1a")))._replace(
        supply=(5, 5)
    )
    assert texts.towel_tooltip(state, 1, NAMES).splitlines() == [
        "Swap it for 1, which leaves 11.",
        "Ben loses that towel to the pool.",
        "Luigi locks row 1.",
        "This ends the game after this round!",
    ]
    assert not texts.ends_game(state, 5)


@pytest.mark.parametrize(
    ("towels", "stores", "cause"),
    [("2a", (0, 0), "sum of row values breaks"), ("1b", (1, 0), "store breaks"), ("1b 1c", (0, 0), "last.")],
)
def test_the_result_explains_a_tie_break(towels, stores, cause):
    state = with_towels(start(), (0, towels), (1, "1a"))._replace(stores=stores, ending=Ending.ROUNDS)
    assert texts.result_note(state).removesuffix(" the tie.").endswith(cause)


def test_every_lost_towel_is_shown_in_the_pool():
    match = random_match(7)
    towels_in_pool = Snapshot.of(match, len(match.history)).towels_in_pool
    assert towels_in_pool
    assert [towels_in_pool.count(seat) for seat in range(len(match.players))] == match.status.details[
        "in_pool"
    ]


def test_e_ends_the_turn_as_in_cruise(direct):
    match = after_moves(new_match(), "card 12", "card 3")
    window = direct(match)
    window.idle()
    window.key("e")
    assert moves(match)[2:] == ["done"]
