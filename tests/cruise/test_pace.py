"""Hand-overs, open hands, turns that end by themselves, the last round's warning and all ships."""

from itertools import groupby, pairwise

import pytest

from boardgames.core.match import Match
from boardgames.cruise.game import GAME
from boardgames.cruise.rules import nothing_left_to_do
from boardgames.cruise.state import Phase
from boardgames.ui import prefs
from tests.cruise.clicks import await_turn, labels, play_along
from tests.cruise.positions import casting_off, family, finished_match, new_match, play, port, purple, white

USUAL = GAME.recommended_options(2)


@pytest.fixture
def open_game(direct):
    def start(match):
        window = direct(size=(1024, 600))
        prefs.ANIMATION_SPEED.set(3.0)
        prefs.REDUCED_MOTION.set(True)
        window.app.navigator.play(match)
        window.idle()
        return window

    return start


@pytest.mark.parametrize("players", [2, 4])
def test_joined_phases_give_each_player_two_turns_a_round(players):
    match = finished_match(players, 5, **USUAL)
    steps = [(state.board.round, step.seat) for state, step in zip(match.states, match.history, strict=False)]
    turns = [turn for turn, _moves in groupby(steps)]
    assert len(turns) == 2 * players * match.status.round
    assert len({state.board.hat for state in match.states}) > 1


def test_two_people_meet_four_curtains_a_round_and_see_only_their_own_cards(open_game):
    hands = [[1, 40], [14, 50]]
    match, reference = (new_match(2, 6, position={"hands": hands}, **USUAL) for _copy in range(2))
    window = open_game(match)
    plain_dump, trusted, seen = window.dump, [None], set()

    def checked_dump():
        dump = plain_dump()
        if dump["screen"] == "Curtain":
            trusted[0] = match.status.seat
        assert "Turn over" not in labels(dump)
        assert "keep 1" not in labels(dump) or trusted[0] == match.status.seat
        for seat, hand in enumerate(hands):
            shown = {f"card {number}" for number in hand} & labels(dump)
            assert not shown or seat == trusted[0]
            seen.update(shown)
        return dump

    window.dump = checked_dump
    assert play_along(window, reference, lambda status: status.round == 2) == 4
    assert len(seen) == 4


@pytest.mark.parametrize("options", [{}, USUAL])
def test_open_hands_need_no_curtain_and_leave_a_bots_hand_hidden(open_game, options):
    position = {"hands": [[1], [14], [26]]}
    match, reference = (new_match(3, 6, [None, None, "easy"], position, **options) for _copy in range(2))
    match.update_header(open_hands=True)
    window = open_game(match)
    assert window.dump()["facts"]["hand"] == [1] and "keep 1" in labels(window.dump())
    assert window.click("All ships")["facts"]["hands"] == {"0": [1], "1": [14]}
    window.key("a")
    assert play_along(window, reference, lambda status: status.seat == 2) == 0
    assert Match.load(GAME, match.record()).header.open_hands and match.rematch().header.open_hands


def test_set_up_opens_with_the_varied_cards_and_offers_open_hands_to_several_people(direct):
    window = direct(size=(1024, 600))
    assert "Open hands" not in labels(window.click("Cruise"))
    screen = window.app.top
    screen.change(screen.setup.with_seat(1, screen.setup.seats[0]))
    screen.invalidate()
    assert window.click("Open hands")["overflows"] == []
    window.click("Start")
    header = window.app.top.match.header
    assert header.open_hands and header.options == {"one_per_family": False, **USUAL}


def test_all_ships_shows_no_hand_but_the_viewers(open_game):
    window = open_game(new_match(4, 6, position={"hands": [[1], [14], [26], [40]]}, **USUAL))
    await_turn(window, 0)
    dump = window.click("All ships")
    assert (dump["facts"]["hands"], dump["overflows"]) == ({"0": [1]}, [])
    assert {"P0", "P1", "P2", "P3", "Okafor", "Tanaka", "Haddad", "Patel"} <= set(dump["texts"])


@pytest.mark.parametrize(
    ("hand", "moves", "ends"),
    [
        ([], [], False),
        ([], ["seat orange shore"], True),
        ([white(1)], ["seat orange shore"], False),
        ([white(1), purple(2, "beach")], ["seat orange shore", "captain deck sport pay 1"], True),
        ([white(1), purple(2, "city")], ["seat orange shore", "captain deck sport pay 1"], False),
        ([white(1)], ["captain deck city pay 1", "seat orange deck", "seat orange deck"], True),
        ([purple(1, "city"), white(2)], ["play 1 slot1", "seat orange slot1", "seat orange slot1"], True),
        ([white(1), white(2)], ["seat orange shore"], False),
    ],
)
def test_when_nothing_is_left_to_do(hand, moves, ends):
    state = casting_off([family(2, "city")], hand, port(0, ("city", 1), ("culture", 2)))
    assert nothing_left_to_do(play(state, *moves).view(0)) == ends


def one_click_from_the_end(open_game, speed=3.0, **header):
    match = new_match(1, 3)
    for text in ("keep 2", "take 1"):
        match.play(text)
    first, second = (card.id for card in match.state.hands[0])
    match.play(f"captain shore city pay {first}")
    match.play(next(move for move in GAME.legal_moves(match.state) if getattr(move, "card", 0) == second))
    match.update_header(**header)
    window = open_game(match)
    prefs.ANIMATION_SPEED.set(speed)
    assert "Wait" in labels(window.click("Seat my guests"))
    return window, match


def test_a_turn_with_nothing_left_ends_by_itself_but_not_again_after_an_undo(open_game):
    window, match = one_click_from_the_end(open_game, practice=True)
    assert window.idle()["facts"]["round"] == 2
    window.click("Undo")
    assert window.idle()["facts"]["round"] == 1 and nothing_left_to_do(match.view(0))


@pytest.mark.parametrize("button", ["Wait", "Undo"])
def test_the_end_of_the_turn_can_be_stopped(open_game, button):
    window, _match = one_click_from_the_end(open_game, speed=1.0)
    window.click(button)
    assert window.idle()["facts"]["round"] == 1


@pytest.mark.parametrize("options", [{}, USUAL, {"one_per_family": True}])
def test_the_last_round_is_known_from_its_first_decision_on(options):
    for seed in range(3):
        match = finished_match(2 + seed % 3, seed, "easy", **options)
        for state in match.states:
            assert state.view(None).round_is_last == (state.board.round == match.status.round)


def test_the_first_family_pick_of_the_last_round_is_warned(open_game):
    played = finished_match(2, 3)
    index = next(at for at, state in enumerate(played.states) if state.board.round == played.status.round)
    match = played.branch(index)
    assert match.state.board.phase is Phase.EMBARK and not match.state.board.last_round
    match.update_header(players=new_match(2).players, open_hands=True)
    dump = open_game(match).dump()
    assert "Last round!" in dump["texts"] and dump["prompt"].startswith("Last round, P")


@pytest.mark.parametrize("cards", [7, 12])
def test_a_long_hand_does_not_overlap_while_another_ship_is_shown(open_game, cards):
    window = open_game(new_match(2, 3, [None, "easy"], {"hands": [list(range(30, 30 + cards)), []]}))
    assert window.click("ship 2")["overflows"] == []
    spots = window.app.hotspots
    rects = sorted(spot.rect for spot in spots if str(spot.id).startswith("card "))
    assert len(rects) == cards and all(left.right <= right.x for left, right in pairwise(rects))
