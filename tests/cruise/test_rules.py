"""The rules, sentence by sentence."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from boardgames.core.errors import IllegalMove, MalformedMove
from boardgames.cruise.cards import Wish
from boardgames.cruise.game import GAME
from boardgames.cruise.scoring import route_collection, score
from boardgames.cruise.state import Phase, Pile, Spot
from boardgames.cruise.titles import title, title_steps
from tests.cruise.positions import (
    CARD_SET,
    SEA_DAY,
    casting_off,
    family,
    in_phase,
    new_match,
    play,
    play_until,
    port,
    purple,
    white,
    with_board,
    with_ship,
)


def refused(state, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(state, text)


def embarking(deck=None, discards=(), empty=(0,)):
    """Round 2 begins with these cabins of seat 0 empty, and one of seat 1."""
    state = play(in_phase(Phase.CAST_OFF), "done")
    for seat, cabins in enumerate((empty, (2,))):
        kept = tuple(None if at in cabins else each for at, each in enumerate(state.board.ships[seat].cabins))
        state = with_ship(state, seat, cabins=kept)
    if deck is not None:
        state = replace(state, families=Pile(tuple(deck), tuple(discards)))
    return play(state, "done")


class TestSetUp:
    def test_each_player_has_a_starter_set_with_all_its_guests(self):
        for seat, ship in enumerate(new_match(4).state.board.ships):
            assert tuple(cabin.family for cabin in ship.cabins) == CARD_SET.starter_sets[seat]
            assert [cabin.waiting for cabin in ship.cabins] == [3, 3, 3]

    @pytest.mark.parametrize("players", [2, 3, 4])
    def test_the_family_deck_grows_with_the_players_and_holds_no_starter(self, players):
        deck = new_match(players).state.families.deck
        assert len(deck) == players * CARD_SET.cards_per_player
        assert set(deck) <= set(CARD_SET.families)

    @pytest.mark.parametrize(("option", "wishes"), [(False, [6, 7, 8, 9]), (True, [6, 6, 6, 6])])
    def test_later_seats_start_with_more_wishes_unless_one_per_family(self, option, wishes):
        ships = new_match(4, one_per_family=option).state.board.ships
        assert [sum(len(cabin.family.wishes) for cabin in ship.cabins) for ship in ships] == wishes

    def test_the_decks_are_shuffled(self):
        one, other = new_match(seed=1).state, new_match(seed=2).state
        assert one.families != other.families
        assert one.destinations != other.destinations
        assert one.ship_cards != other.ship_cards

    def test_seat_0_has_the_hat_and_starts_with_the_route_as_no_cabin_is_empty(self):
        board = new_match().state.board
        assert (board.hat, board.seat, board.round, board.phase) == (0, 0, 1, Phase.ROUTE)


class TestEmbark:
    def test_draw_two_keep_one_with_its_guests_and_discard_the_other(self):
        state = embarking()
        first, second = state.drawn
        state = play(state, "keep 2")
        cabin = state.board.ships[0].cabins[0]
        assert (cabin.family, cabin.waiting) == (second, second.guests)
        assert state.families.discards == (first,)
        assert state.board.seat == 1

    def test_each_empty_cabin_gets_its_own_draw(self):
        state = play(embarking(empty=(0, 2)), "keep 1")
        assert (state.board.seat, len(state.drawn)) == (0, 2)
        assert None not in play(state, "keep 1").board.ships[0].cabins

    def test_a_full_ship_is_passed_over(self):
        assert embarking(empty=()).board.seat == 1

    def test_only_a_drawn_card_can_be_kept(self):
        refused(embarking(), "keep 3", "no drawn card number 3")
        refused(embarking(), "done", "keep one of the drawn families")


class TestRoute:
    def test_draw_three_keep_one_discard_the_others(self):
        cards = (port(0), port(1), SEA_DAY)
        assert len(new_match().state.drawn) == 3
        state = play(replace(new_match().state, drawn=cards), "keep 2")
        assert state.board.ships[0].destination == cards[1]
        assert state.destinations.discards == (cards[0], cards[2])
        assert state.hands[0] == ()

    def test_a_sea_day_brings_a_ship_card(self):
        state = replace(new_match().state, drawn=(SEA_DAY,))
        assert play(state, "keep 1").hands[0] == state.ship_cards.deck[:1]


class TestPrepare:
    @pytest.mark.parametrize(("players", "face_up"), [(1, 3), (2, 3), (3, 3), (4, 4)])
    def test_one_pair_face_down_and_the_others_face_up(self, players, face_up):
        state = in_phase(Phase.PREPARE, players)
        assert [len(pair) for pair in state.board.market] == [2] * face_up
        assert len(state.face_down) == 2

    def test_a_pair_goes_into_the_hand_and_is_gone(self):
        before = in_phase(Phase.PREPARE)
        state = play(before, "take 2")
        assert state.hands[0] == before.hands[0] + before.board.market[1]
        refused(state, "take 2", "not on offer")
        refused(state, "take 4", "not on offer")

    def test_the_hat_may_not_take_the_face_down_pair(self):
        refused(in_phase(Phase.PREPARE), "take hidden", "captain’s hat")

    def test_whoever_takes_it_gets_the_hat_from_the_next_phase_on(self):
        before = in_phase(Phase.PREPARE, 3)
        state = play(before, "take 1", "take hidden")
        assert state.hands[1][-2:] == before.face_down
        assert (state.board.hat, state.board.seat) == (0, 2)
        refused(state, "take hidden", "not on offer")
        state = play(state, "take 2")
        assert (state.board.hat, state.board.phase) == (1, Phase.CAST_OFF)
        assert [play(state, *["done"] * turns).board.seat for turns in range(4)] == [1, 2, 0, 1]

    def test_pairs_left_over_are_discarded_and_the_hat_stays(self):
        before = in_phase(Phase.PREPARE)
        state = play(before, "take 1", "take 3")
        assert set(state.ship_cards.discards) == {*before.face_down, *before.board.market[1]}
        assert (state.board.market, state.board.hat) == ((), 0)

    def test_there_is_no_hand_limit(self):
        state = play_until(new_match().state, lambda board: board.seat is None)
        assert len(state.hands[0]) >= 20


class TestCastOff:
    def test_a_white_card_goes_into_a_bay_for_one_other_card(self):
        state = play(casting_off(hand=[white(1), purple(2), white(3)]), "build 1 bay2 pay 2")
        assert state.board.ships[0].activities[Spot.BAY2].card == white(1)
        assert state.hands[0] == (white(3),)
        assert state.ship_cards.discards[-1] == purple(2)

    def test_a_full_bay_is_rebuilt_at_the_same_price(self):
        state = play(casting_off(hand=[white(1), purple(2)], bays=[white(9)]), "build 1 bay1 pay 2")
        assert state.board.ships[0].activities[Spot.BAY1].card == white(1)
        assert set(state.ship_cards.discards[-2:]) == {purple(2), white(9)}

    @pytest.mark.parametrize(
        ("text", "reason"),
        [
            ("build 1 bay1 pay 1", "pay for itself"),
            ("build 1 bay1 pay 7", "Card 7 is not in your hand"),
            ("build 2 bay1 pay 1", "Purple cards go on the destination"),
            ("build 1 slot1 pay 2", "three bays"),
            ("play 1 slot1", "three bays"),
            ("play 2 bay1", "free slot"),
            ("play 2 shore", "free slot"),
            ("play 7 slot1", "not in your hand"),
            ("captain bay1 sport pay 1", "no activity"),
            ("captain deck sport pay 7", "not in your hand"),
            ("seat white shore", "No guest is waiting"),
            ("seat orange bay1", "no activity"),
            ("seat orange deck", "does not have this wish: Culture"),
            ("keep 1", "has cast off"),
            ("take 1", "has cast off"),
        ],
    )
    def test_a_refusal_says_why(self, text, reason):
        refused(casting_off(hand=[white(1), purple(2)]), text, reason)

    def test_a_port_takes_one_purple_card_for_free(self):
        state = play(casting_off(hand=[purple(1), purple(2)]), "play 1 slot1")
        assert state.hands[0] == (purple(2),)
        refused(state, "play 2 slot2", "only one purple")
        refused(state, "play 2 slot1", "already holds")

    def test_a_sea_day_takes_two(self):
        state = casting_off(hand=[purple(1), purple(2)], destination=SEA_DAY)
        assert play(state, "play 1 slot2", "play 2 slot1").hands[0] == ()

    def test_the_captain_changes_one_wish_once_a_round_for_a_card(self):
        state = casting_off([family(3, "beach", "culture")], [white(1), white(2)])
        state = play(state, "captain deck beach pay 1")
        assert state.board.ships[0].activities[Spot.DECK].wish is Wish.BEACH
        assert state.hands[0] == (white(2),)
        refused(state, "captain shore beach pay 2", "once a round")

    def test_the_captains_wish_replaces_the_printed_one(self):
        state = casting_off([family(2, "beach"), family(2, "culture")], [white(1)])
        state = play(state, "captain deck beach pay 1", "seat orange deck")
        refused(state, "seat white deck", "does not have this wish")

    def test_with_no_card_there_is_no_captain(self):
        refused(casting_off(), "captain deck beach pay 1", "you have none")

    def test_rebuilding_under_the_captain_sends_him_back_spent(self):
        state = casting_off(hand=[white(1), white(2), white(3)], bays=[white(9)])
        ship = play(state, "captain bay1 city pay 1", "build 2 bay1 pay 3").board.ships[0]
        assert (ship.captain_at, ship.captain_sent, ship.activities[0].wish) == (None, True, Wish.SPORT)

    def test_one_guest_a_place(self):
        state = play(casting_off(), "seat orange shore", "seat orange shore")
        assert state.board.ships[0].cabins[0].waiting == 1
        refused(state, "seat orange shore", "Every place there is taken")

    def test_an_activity_with_guests_cannot_be_replaced_or_changed(self):
        state = play(casting_off(hand=[white(1), white(2)], bays=[white(9)]), "seat orange bay1")
        refused(state, "build 1 bay1 pay 2", "cannot be replaced")
        refused(state, "captain bay1 city pay 2", "cannot change")

    def test_one_per_family(self):
        families = [family(3, "city"), family(3, "city")]
        state = play(casting_off(families, one_per_family=True), "seat orange shore")
        refused(state, "seat orange shore", "only one guest of each family")
        assert play(state, "seat white shore").board.ships[0].seated == 2
        assert len(state.families.deck) < len(casting_off().families.deck)

    def test_everything_can_be_undone_until_the_phase_is_ended_and_no_draw_can(self):
        match = new_match(1, position={"hands": [[1, 2, 3, 70]]})
        for text in ("keep 1", "take 1"):
            match.play(text)
            assert not match.can_undo
        start = match.state
        for text in ("build 1 bay1 pay 2", "play 70 slot1", "captain bay1 city pay 3", "seat orange bay1"):
            match.play(text)
        while match.can_undo:
            match.undo()
        assert match.state == start
        match.play("done")
        assert not match.can_undo


class TestDisembark:
    @pytest.fixture
    def before(self):
        families = [family(2, "city", points=5), family(3, "beach")]
        state = casting_off(families, [purple(1), white(2), white(3)], bays=[white(9)])
        moves = ["play 1 slot1", "captain bay1 beach pay 2", "seat white bay1", *["seat orange shore"] * 2]
        return play(state, *moves, "done")

    def test_a_finished_family_is_scored_and_others_keep_their_progress(self, before):
        ship = play(before, "done").board.ships[0]
        assert ship.finished == (before.board.ships[0].cabins[0].family,)
        assert (ship.cabins[0], ship.cabins[1].waiting) == (None, 2)
        assert GAME.status(play(before, "done")).scores[0] == 5

    def test_guests_and_captain_go_back_while_bays_and_hand_stay(self, before):
        state = play(before, "done")
        ship = state.board.ships[0]
        assert (ship.seated, ship.captain_at, ship.captain_sent) == (0, None, False)
        assert (ship.activities[0].card, ship.activities[0].wish) == (white(9), Wish.SPORT)
        assert state.hands[0] == (white(3),)

    def test_played_cards_are_discarded_and_the_destination_is_collected(self, before):
        state = play(before, "done")
        assert purple(1) in state.ship_cards.discards
        assert state.board.ships[0].visited == (before.board.ships[0].destination,)
        assert state.board.ships[0].activities[3:] == (None,) * 4


class TestEmptyDecks:
    def test_a_deck_is_reshuffled_from_its_discards(self):
        top, *discards = (port() for _ in range(4))
        state = replace(new_match().state, drawn=(port(),), destinations=Pile((top,), tuple(discards)))
        state = play(state, "keep 1")
        assert state.drawn[0] == top
        assert {*state.drawn[1:], *state.destinations.deck} == set(discards)

    def test_with_both_empty_draw_what_there_is(self):
        state = play(new_match().state, "keep 1")
        cards = tuple(white(number) for number in (101, 102, 103))
        state = play(replace(state, drawn=(port(),), ship_cards=Pile(cards)), "keep 1")
        assert (state.face_down, state.board.market) == (cards[:2], (cards[2:], (), ()))

    def test_a_player_with_nothing_to_take_is_passed_over(self):
        state = play(new_match().state, "keep 1")
        state = play(replace(state, drawn=(port(),), ship_cards=Pile((white(101),))), "keep 1")
        assert [GAME.format(move) for move in GAME.legal_moves(state)] == ["take hidden"]
        assert state.board.seat == 1


class TestTheEnd:
    def test_drawing_the_last_family_makes_this_round_the_last(self):
        assert not embarking(CARD_SET.families[:3]).board.last_round
        state = embarking(CARD_SET.families[:2], CARD_SET.families[2:6])
        assert state.board.last_round
        assert set(state.families.deck) == set(CARD_SET.families[2:6])
        state = play(state, "keep 1")
        assert (state.board.phase, state.board.seat, len(state.drawn)) == (Phase.EMBARK, 1, 2)
        assert play_until(state, lambda board: board.seat is None).board.round == 2

    def test_a_cabin_stays_empty_when_no_family_is_left(self):
        state = play(embarking(CARD_SET.families[:1]), "keep 1")
        assert (state.board.phase, state.board.ships[1].cabins[2]) == (Phase.ROUTE, None)

    def test_round_10_is_the_last_in_any_case(self):
        assert play_until(new_match().state, lambda board: board.seat is None).board.round == 10

    def test_guests_stay_in_the_last_round_and_score_one_for_two(self):
        state = with_board(casting_off([family(5, "city", "culture")]), last_round=True)
        state = play(state, "seat orange shore", "seat orange shore", "seat orange deck", "done", "done")
        assert GAME.status(state).over
        assert state.board.ships[0].seated == 3
        assert score(state.board, state.board.ships[0]).guests == 1

    def test_a_route_scores_by_its_length(self):
        board = new_match().state.board
        points = [route_collection(board, [port()] * cards).points for cards in range(9)]
        assert points == [0, 0, 2, 4, 7, 10, 14, 18, 18]

    def test_sea_days_go_where_they_score_most_but_need_a_port(self):
        board = new_match().state.board
        assert route_collection(board, [SEA_DAY] * 3).points == 0
        best = route_collection(board, [port(0), port(1), port(1), port(1), SEA_DAY])
        assert (best.points, best.jokers[:2]) == (7, (0, 1))
        assert route_collection(board, [*[port(0)] * 6, port(1), SEA_DAY, SEA_DAY]).points == 20

    @pytest.mark.parametrize(
        ("piles", "winners"), [([[2, 2], [5]], (1,)), ([[2, 2], [4]], (0,)), ([[4], [4]], (0, 1))]
    )
    def test_most_points_win_then_most_families_then_all_who_are_level(self, piles, winners):
        state = with_board(new_match().state, seat=None)
        for seat, pile in enumerate(piles):
            state = with_ship(state, seat, finished=tuple(family(2, "city", points=each) for each in pile))
        assert GAME.status(state).winners == winners


class TestSolo:
    def test_six_rounds_with_every_family_and_no_winner(self):
        state = new_match(1).state
        assert len(state.families.deck) == 72
        end = play_until(state, lambda board: board.seat is None)
        assert (end.board.round, end.board.last_round, GAME.status(end).winners) == (6, True, ())

    def test_any_pair_may_be_taken(self):
        assert len(GAME.legal_moves(in_phase(Phase.PREPARE, 1))) == 4

    @pytest.mark.parametrize("one_per_family", [False, True])
    def test_a_title_begins_at_its_step(self, one_per_family):
        board = new_match(1, one_per_family=one_per_family).state.board
        steps = title_steps(board)
        for (_low, lower), (points, name) in pairwise(steps):
            assert (title(board, points - 1), title(board, points)) == (lower, name)


class TestCardSet:
    def test_families(self):
        assert Counter(each.guests for each in CARD_SET.families) == {2: 12, 3: 18, 4: 18, 5: 15, 6: 9}
        assert all(each.points == each.guests + 2 - len(each.wishes) for each in CARD_SET.families)
        starters = [each for group in CARD_SET.starter_sets for each in group]
        assert [(each.guests, each.points) for each in starters] == [(3, 3)] * 12
        assert len({each.surname for each in (*starters, *CARD_SET.families)}) == 84

    def test_ship_cards_and_destinations(self):
        assert Counter(card.white for card in CARD_SET.ship_cards) == {True: 36, False: 36}
        routes = Counter(card.route for card in CARD_SET.destinations)
        assert routes == {None: 18, **dict.fromkeys(CARD_SET.routes, 6)}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no move of Cruise"),
        ("keep 0", "keep 2"),
        ("keep ²", "keep 2"),
        ("build 1 bay1", "build 17 bay1 pay 52"),
        ("play 1 bay4", '"bay4" should be one of bay1'),
        ("captain deck golf pay 1", '"golf" should be one of sport'),
        ("seat green deck", "orange, white, blue"),
    ],
)
def test_a_malformed_move_is_refused_with_an_example(text, reason):
    with pytest.raises(MalformedMove, match=reason):
        GAME.parse(text)
