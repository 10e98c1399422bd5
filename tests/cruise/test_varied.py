"""The varied cards: guests with wishes of their own, the plan for seating them, hints and the look back."""

import shutil
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from boardgames.core import analysis, i18n
from boardgames.core.assets import asset_path
from boardgames.core.errors import BadData, IllegalMove, Refusal
from boardgames.core.match import Match
from boardgames.cruise.bots.evaluation import Weights
from boardgames.cruise.bots.seating_plan import SeatingPlanner
from boardgames.cruise.card_files import read_card_files, todays_card_set
from boardgames.cruise.cards import ON_BOARD, WISHES, Wish
from boardgames.cruise.game import GAME
from boardgames.cruise.moves import SeatGuest
from boardgames.cruise.rules import why_not_seat
from boardgames.cruise.scene.analyst import CruiseAnalyst
from boardgames.cruise.scene.hints import hint_for
from boardgames.cruise.scene.texts import describe_on_board
from boardgames.cruise.seating import best_seating
from boardgames.cruise.ship import after_cast_off
from boardgames.cruise.state import Spot
from boardgames.ui import prefs
from tests.cruise.positions import (
    casting_off,
    family,
    finished_match,
    new_match,
    play,
    port,
    purple,
    ship_of,
    white,
    with_board,
)
from tests.cruise.test_properties import all_cards, every_seating, rank

USUAL = GAME.recommended_options(2)


def own_wishes(*words, points=3):
    each = tuple(sorted(WISHES[word] for word in words))
    return replace(family(len(each), points=points), wishes=tuple(dict.fromkeys(each)), guest_wishes=each)


def test_a_guest_needs_their_own_wish():
    state = casting_off([own_wishes("city", "culture", "culture")], [], port(0, ("city", 2), ("culture", 2)))
    state = play(state, "seat orange shore", "seat orange deck")
    assert state.board.ships[0].cabins[0].waiting_guests == [0]
    with pytest.raises(IllegalMove, match="No waiting guest of the Test family has this wish: City"):
        play(state, "seat orange shore")
    assert GAME.status(play(state, "seat orange deck", "done", "done")).scores[0] == 3


def test_records_keep_the_classic_cards_unless_they_ask_and_a_wrong_set_is_refused():
    assert new_match().header.options == {"one_per_family": False}
    assert not new_match().state.board.card_set.has_guest_wishes
    with pytest.raises(Refusal, match=r"classic.*varied"):
        new_match(cards="golden")


def test_starter_sets_are_dealt_by_chance():
    firsts = {new_match(2, seed, cards="varied").status.details["starter_sets"][0] for seed in range(12)}
    assert firsts == set("ABCD")


@pytest.mark.parametrize(("cards", "extra"), [("varied", [0, 2, 3, 4]), ("classic", [0, 0, 0, 0])])
def test_only_the_varied_cards_give_later_seats_more_points(cards, extra):
    board = new_match(4, cards=cards).state.board
    on_board = [sum(cabin.family.points for cabin in ship.cabins) for ship in board.ships]
    printed = [
        sum(each.points for each in board.card_set.starter_sets[ship.starter_set]) for ship in board.ships
    ]
    assert [ours - theirs for ours, theirs in zip(on_board, printed, strict=True)] == extra


def test_no_wish_is_favoured_by_the_varied_cards():
    cards = todays_card_set("varied")
    asked = Counter(wish for each in cards.families for wish in each.guest_wishes or each.wishes)
    printed = [each for port in cards.destinations if port.route for each in (port.excursion, port.on_board)]
    offered = Counter(each.wish for each in (*cards.ship_cards, *printed) for _place in range(each.places))
    for group in (ON_BOARD, set(Wish) - set(ON_BOARD)):
        assert len({(asked[wish], offered[wish]) for wish in group}) == 1


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ('"guests": ["sport"], "x": [', "a list of 2 to 6 wishes"),
        ('"guests": ["golf", "sport"], "x": [', "one of sport"),
        ('"wishes": ["sport"], "guests": [', "wishes should be left out"),
    ],
)
def test_a_wrong_list_of_guests_is_refused(tmp_path, new, cause):
    path = shutil.copytree(asset_path("cruise", "varied"), tmp_path / "cards") / "families.json"
    path.write_text(path.read_text(encoding="utf-8").replace('"guests": [', new, 1), encoding="utf-8")
    with pytest.raises(BadData, match=f"families.json.*{cause}"):
        read_card_files(path.parent)


@pytest.mark.parametrize("one_per_family", [False, True])
def test_every_level_plays_a_legal_game_that_loses_no_card_and_loads_again(one_per_family):
    match = finished_match(4, 2, ["random", "easy", "normal", "hard"], one_per_family=one_per_family, **USUAL)
    assert all(all_cards(state) == all_cards(match.states[0]) for state in match.states)
    assert Match.load(GAME, match.record()).states == match.states


@pytest.mark.parametrize("one_per_family", [False, True])
def test_seat_my_guests_and_the_plan_equal_brute_force(one_per_family):
    chance, board = Random(3), replace(new_match().state.board, one_per_family=one_per_family)
    wishes = list(WISHES)[:3]
    for _case in range(60):
        families = [
            own_wishes(*chance.choices(wishes, k=3), points=chance.randint(1, 9))
            if chance.random() < 0.6
            else family(chance.randint(1, 3), *chance.sample(wishes, 2), points=chance.randint(1, 9))
            for _cabin in range(3)
        ]
        first, second, bay = [(chance.choice(wishes), chance.randint(1, 3)) for _activity in range(3)]
        ship = ship_of(families, port(0, first, second), [white(1, *bay)])
        seatings = list(every_seating(ship, one_per_family))
        assert rank(after_cast_off(ship, (), best_seating(ship, one_per_family))[0]) == max(
            map(rank, seatings)
        )

        def worth(seated):
            return SeatingPlanner(seated, board, 2.5, Weights()).guests(0)[0]

        for move in SeatingPlanner(ship, board, 2.5, Weights()).seating(ship):
            assert not why_not_seat(ship, move.cabin, move.spot, one_per_family)
            ship = after_cast_off(ship, (), [move])[0]
        assert worth(ship) == pytest.approx(max(map(worth, seatings)))


def test_the_plan_gives_a_rare_place_to_the_guest_who_needs_it():
    """The first family can use the bay next round. The second may never see another beach."""
    families = [
        family(3, "sport", "beach", points=1),
        own_wishes("beach", "sport", "sport", "city", points=10),
    ]
    ship = ship_of(families, port(0, ("beach", 1), ("culture", 1)), [white(1, "sport", 2)])
    plan = SeatingPlanner(ship, new_match().state.board, 1, Weights()).seating(ship)
    assert SeatGuest(1, Spot.SHORE) in plan and SeatGuest(0, Spot.SHORE) in best_seating(ship, False)
    assert not after_cast_off(ship, (), plan)[0].cabins[1].wanting(Wish.BEACH)


def test_a_hint_names_the_guests_and_the_family_that_a_card_pleases():
    view = casting_off([own_wishes("sport", "sport", points=4)], [white(1), white(2, "culture", 1)]).view(0)
    plan = [
        GAME.parse(text) for text in ("build 1 bay1 pay 2", "seat orange bay1", "seat orange bay1", "done")
    ]
    assert hint_for(view, plan).why == "That gives 2 guests a place. All happy then: Test (+4)."


def test_a_hint_says_when_a_family_needs_more_than_this_card():
    hand = [white(1), white(2, "culture", 1), white(3, "culture", 1), white(4, "culture", 1)]
    view = casting_off([own_wishes("sport", "culture", points=4)], hand).view(0)
    texts = "build 1 bay1 pay 2", "build 3 bay2 pay 4", "seat orange bay1", "seat orange bay2", "done"
    assert "after the next hints: Test (+4)" in hint_for(view, [GAME.parse(text) for text in texts]).why


@pytest.mark.parametrize(("hand", "guests"), [([], 3), ([purple(9, "city")], 5)])
def test_a_hint_counts_only_the_cards_of_a_pair_that_can_be_paid_for(hand, guests):
    state = casting_off([family(6, "sport", "beach")], hand)
    view = with_board(state, market=((white(1), purple(2, places=3)),)).view(0)
    assert hint_for(view, [GAME.parse("take 1")]).why.startswith(f"It has places for {guests} more")


def test_a_starter_family_names_its_seats_bonus():
    board = new_match(2, cards="varied").state.board
    said = [
        ["2 make up" in describe_on_board(board, ship, cabin.family) for cabin in ship.cabins]
        for ship in board.ships
    ]
    assert said == [[False, False, False], [True, False, False]]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_decision_of_a_game_has_a_hint_with_a_reason(language):
    i18n.set_language(language)
    reasons = set()
    for state in finished_match(2, 4, "easy", **USUAL).states[:-1]:
        view = state.view(state.board.seat)
        hint = hint_for(view, GAME.plan("normal", view, Random(0)))
        assert hint.why.endswith(".") and "{" not in hint.what + hint.why
        reasons.add(hint.why)
    assert len(reasons) > 20


def test_a_wasted_cast_off_is_a_turning_point_that_can_be_taken_over(direct):
    match = new_match(1, 2, position={"round": 5}, cards="varied")
    while not match.status.over:
        wasted = match.status.round == 5 and match.status.details["phase"] == "cast_off"
        match.play("done" if wasted else GAME.plan("hard", match.view(0), Random(0))[0])
    analyst = CruiseAnalyst()
    points = analysis.find_turning_points(
        GAME, analyst, analysis.decisions(match, analyst), lambda _share: None
    )
    assert max(points, key=lambda point: point.loss).decision.index == points[0].decision.index == 2
    assert analyst.describe(match.states[2], points[0].decision.played) == "0 guests seated (+0)"
    window = direct(size=(1024, 600))
    prefs.REDUCED_MOTION.set(True)
    window.app.navigator.play(match)
    window.idle()
    window.click("Look back")
    assert window.idle()["overflows"] == []
    window.click("take over 1")
    facts = window.idle()["facts"]
    assert (facts["moves"], facts["phase"], facts["my_turn"]) == (2, "cast_off", True)
