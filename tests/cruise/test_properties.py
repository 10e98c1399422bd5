"""What holds in every game, and the optimised algorithms checked against brute force."""

from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random

import pytest

from boardgames.core.bots import BOTS
from boardgames.core.errors import IllegalMove
from boardgames.cruise.bots.evaluation import ShipEvaluator, Weights
from boardgames.cruise.cards import WISHES, Wish
from boardgames.cruise.game import GAME
from boardgames.cruise.moves import Build, Done, Keep, Play, SeatGuest, SendCaptain, Take
from boardgames.cruise.rules import why_not_seat
from boardgames.cruise.scoring import place_jokers, route_score
from boardgames.cruise.seating import best_seating
from boardgames.cruise.ship import apply_cast_off_move
from boardgames.cruise.state import Pile, Spot
from tests.cruise.positions import CARD_SET, family, finished_match, port, ship_of, white
from tests.golden import assert_golden, transcript


@pytest.fixture(scope="module")
def games():
    setups = product((1, 2, 3, 4), ("random", "easy", "normal"), (False, True))
    return [
        finished_match(players, seed, bot, one_per_family=option)
        for seed, (players, bot, option) in enumerate(setups)
    ]


def all_cards(state):
    board = state.board
    cards = [*state.drawn, *state.face_down]
    for pile in (state.families, state.destinations, state.ship_cards):
        cards += pile.deck + pile.discards
    for group in (*state.hands, *board.market):
        cards += group
    for ship in board.ships:
        cards += [*ship.finished, *ship.visited, ship.destination]
        cards += [cabin.family for cabin in ship.cabins if cabin]
        cards += [activity.card for activity in ship.activities if activity]
    return Counter((type(card), card.id) for card in cards if card)


def test_every_game_ends_by_round_10(games):
    assert all(match.status.over and match.status.round <= 10 for match in games)


def test_every_card_is_in_exactly_one_place(games):
    for match in games:
        dealt = all_cards(match.states[0])
        assert set(dealt.values()) == {1}
        assert all(all_cards(state) == dealt for state in match.states)


def test_guests_sit_only_on_matching_places(games):
    seen = 0
    for state in (state for match in games for state in match.states[:-1]):
        for ship in state.board.ships:
            for activity in filter(None, ship.activities):
                assert len(activity.guests) <= activity.places
                assert all(activity.wish in ship.cabins[cabin].family.wishes for cabin in activity.guests)
                assert not state.board.one_per_family or len(set(activity.guests)) == len(activity.guests)
                seen += len(activity.guests)
            assert all(0 <= cabin.waiting <= cabin.family.guests for cabin in filter(None, ship.cabins))
    assert seen > 1000


def test_the_legal_moves_are_exactly_those_that_pass_the_check(games):
    chance = Random(0)
    for state in (state for match in games for state in chance.sample(match.states[:-1], 3)):
        cards = [card.id for card in state.hands[state.board.seat]] + [999]
        moves = [Done(), Take(None), *(kind(index) for kind in (Keep, Take) for index in range(5))]
        for spot in Spot:
            moves += [SeatGuest(cabin, spot) for cabin in range(3)] + [Play(card, spot) for card in cards]
            moves += [Build(card, spot, payment) for card in cards for payment in cards]
            moves += [SendCaptain(spot, wish, payment) for wish in Wish for payment in cards]
        assert Counter(GAME.legal_moves(state)) == Counter(move for move in moves if passes(state, move))


def passes(state, move):
    try:
        GAME.check(state, move)
    except IllegalMove:
        return False
    return True


def with_other_secrets(state, seat, chance):
    """The same game as far as `seat` can tell."""
    hidden_hands = [hand for other, hand in enumerate(state.hands) if other != seat]
    unseen = [*state.ship_cards.deck, *state.face_down, *(card for hand in hidden_hands for card in hand)]
    chance.shuffle(unseen)

    def redealt(cards):
        return tuple(unseen.pop() for _card in cards)

    def reshuffled(pile):
        return Pile(tuple(chance.sample(pile.deck, len(pile.deck))), pile.discards)

    hands = tuple(hand if other == seat else redealt(hand) for other, hand in enumerate(state.hands))
    return replace(
        state,
        hands=hands,
        face_down=redealt(state.face_down),
        ship_cards=Pile(tuple(unseen), state.ship_cards.discards),
        families=reshuffled(state.families),
        destinations=reshuffled(state.destinations),
        drawn=state.drawn if seat == state.board.seat else tuple(port() for _card in state.drawn),
    )


def test_no_view_and_no_bot_depends_on_a_secret(games):
    chance = Random(0)
    for state in (state for match in games for state in chance.sample(match.states[:-1], 4)):
        for seat in (None, *range(len(state.hands))):
            other = with_other_secrets(state, seat, chance)
            assert other != state
            assert GAME.view(other, seat) == GAME.view(state, seat)
            assert GAME.status(other) == GAME.status(state)
            for level in BOTS if seat == state.board.seat else ():
                plans = [GAME.plan(level, GAME.view(each, seat), Random(1)) for each in (state, other)]
                assert plans[0] == plans[1]


def test_a_hint_in_the_middle_of_a_cast_off_is_legal_to_its_end(games):
    for state in (state for match in games[::3] for state in match.states[:-1:7]):
        for move in GAME.plan("hard", GAME.view(state, state.board.seat), Random(1)):
            assert passes(state, move)
            state = GAME.apply(state, move, GAME.resolve(state, move, Random(1)))


def test_each_level_scores_more_than_the_one_below():
    totals = [sum(finished_match(1, seed, level).status.scores[0] for seed in range(16)) for level in BOTS]
    assert totals == sorted(set(totals))


def test_jokers_score_as_brute_force_does():
    route_points = CARD_SET.route_points
    for ports, jokers in product(product(range(8), range(4), range(3)), range(5)):
        with_port = [route for route, count in enumerate(ports) if count]
        ways = [Counter(way) for way in product(with_port, repeat=jokers)] or [Counter()]
        best = max(
            sum(route_score(count + way[at], route_points) for at, count in enumerate(ports)) for way in ways
        )
        points, placed = place_jokers(ports, jokers, route_points)
        assert (
            points
            == best
            == sum(route_score(a + b, route_points) for a, b in zip(ports, placed, strict=True))
        )
        assert sum(placed) == (jokers if with_port else 0)


def small_ship(chance):
    wishes = list(WISHES)[: chance.randint(3, 5)]
    families = [
        family(
            chance.randint(1, 4), *chance.sample(wishes, chance.randint(1, 3)), points=chance.randint(1, 7)
        )
        for _cabin in range(3)
    ]
    first, second, *bays = [
        (chance.choice(wishes), chance.randint(1, 3)) for _ in range(chance.randint(2, 4))
    ]
    return ship_of(families, port(0, first, second), [white(1, *bay) for bay in bays])


def every_seating(ship, one_per_family, earliest=0):
    yield ship
    for index, (cabin, spot) in list(enumerate(product(range(3), Spot)))[earliest:]:
        if not why_not_seat(ship, cabin, spot, one_per_family):
            yield from every_seating(
                apply_cast_off_move(ship, (), SeatGuest(cabin, spot))[0], one_per_family, index
            )


def rank(ship):
    return sum(cabin.family.points for cabin in ship.cabins if not cabin.waiting), ship.seated


@pytest.mark.parametrize("one_per_family", [False, True])
def test_seat_my_guests_and_the_bots_evaluation_equal_brute_force(one_per_family):
    chance = Random(7)
    for _case in range(150):
        ship = small_ship(chance)
        if chance.random() < 0.4:
            ship = chance.choice(list(every_seating(ship, one_per_family))[:8])
        merits = {rank(each) for each in every_seating(ship, one_per_family)}

        evaluator = ShipEvaluator(ship.cabins, one_per_family, 2, 0, Weights())
        capacity = sum(evaluator.capacity(each.wish, each.free) for each in ship.activities if each)
        if not ship.seated:
            assert evaluator.guests(capacity)[0] == max(points + guests / 2 for points, guests in merits)

        for move in best_seating(ship, one_per_family):
            assert not why_not_seat(ship, move.cabin, move.spot, one_per_family)
            ship = apply_cast_off_move(ship, (), move)[0]
        assert rank(ship) == max(merits)


def test_golden_transcript():
    match = finished_match(3, 2024, ["easy", "normal", "hard"])
    assert_golden(Path(__file__).with_name("golden.txt"), transcript(match))
