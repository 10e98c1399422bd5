"""Estimates, in points, what a family, a destination or a pair of ship cards is worth choosing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random
from statistics import fmean

from boardgames.cruise.bots.cast_off_search import CastOffSearch
from boardgames.cruise.bots.evaluation import Evaluator, ShipEvaluator, expected_rounds_left
from boardgames.cruise.bots.level_settings import LevelSettings
from boardgames.cruise.bots.seating_plan import SeatingPlanner
from boardgames.cruise.cards import Destination, Family, ShipCard
from boardgames.cruise.scoring import place_jokers
from boardgames.cruise.ship import card_at
from boardgames.cruise.state import BAYS, Ship, View


class Estimator:
    """Estimates by rules of thumb, from the places that the ship already has."""

    def __init__(self, view: View, settings: LevelSettings, chance: Random) -> None:
        self.view, self.settings, self.chance = view, settings, chance
        self.rounds_left = expected_rounds_left(view)

    def evaluator(self, ship: Ship, kept: Sequence[ShipCard] = ()) -> Evaluator:
        board = self.view.board
        if board.card_set.has_guest_wishes:
            return SeatingPlanner(ship, board, self.rounds_left, self.settings.weights, kept)
        return ShipEvaluator(
            ship.cabins,
            board.one_per_family,
            board.numbers.guests_a_point,
            self.rounds_left,
            self.settings.weights,
        )

    @cached_property
    def own_evaluator(self) -> Evaluator:
        return self.evaluator(self.view.ship)

    def family(self, family: Family) -> float:
        ship = self.view.ship.with_family(self.view.ship.cabins.index(None), family)
        return self._value_without_new_cards(ship, self.evaluator(ship))

    def destination(self, card: Destination) -> float:
        ship = self.view.ship.with_destination(card)
        value = self._value_without_new_cards(ship, self.own_evaluator) + self.routes(card)
        weights = self.settings.weights
        sea_day = weights.varied_sea_day if self.view.board.card_set.has_guest_wishes else weights.sea_day
        return value + sea_day * card.at_sea

    def pair(self, cards: Sequence[ShipCard]) -> float:
        return sum(self._card(card) for card in cards)

    def face_down(self) -> float:
        return 2 * fmean(self._card(card) for card in self.view.board.card_set.ship_cards[::3])

    def ended_turn(self, ship: Ship, hand: Sequence[ShipCard]) -> float:
        """The value of the ship and the hand as a cast-off has left them."""
        evaluator = self.evaluator(ship, hand)
        guests = 0 if self.rounds_left else ship.seated / self.view.board.numbers.guests_a_point
        bays = evaluator.bays(card_at(ship, spot) for spot in BAYS)
        return evaluator.guests(0)[0] + guests + bays + evaluator.hand(hand)

    def _card(self, card: ShipCard) -> float:
        if not (self.settings.bays if card.white else self.settings.purple):
            return 0.5
        now = 0.5 * card.places * (card.wish in self.own_evaluator.wanted)
        if not card.white:
            return 0.5 + now
        empty_bay = None in self.view.ship.activities[:3]
        return 0.5 + empty_bay * (now + 0.2 * card.places * self.rounds_left - 1)

    def _value_without_new_cards(self, ship: Ship, evaluator: Evaluator) -> float:
        return evaluator.guests(evaluator.capacity_of(ship))[0]

    def routes(self, card: Destination) -> float:
        """What the route collection may be expected to score in the end, with this card."""
        board = self.view.board
        cards = (*self.view.ship.visited, card)
        ports = [sum(each.route == route for each in cards) for route in board.routes]
        jokers = len(cards) - sum(ports)
        whole, part = int(self.rounds_left), self.rounds_left % 1
        shape = tuple(sorted(ports, reverse=True))
        fewer, more = (
            _expected_route_points(shape, jokers, rounds, board.route_points) for rounds in (whole, whole + 1)
        )
        return fewer + part * (more - fewer)


@lru_cache(maxsize=4096)
def _expected_route_points(
    ports: tuple[int, ...], jokers: int, rounds: int, route_points: tuple[int, ...]
) -> float:
    """The mean final route points, if each round brings a sea day or a port with fixed chances.

    `ports` has the longest route first. A new port joins the longest, the second or the shortest route.
    """
    if not rounds:
        return place_jokers(ports, jokers, route_points)[0]

    def with_port(index: int) -> float:
        grown = sorted((count + (at == index) for at, count in enumerate(ports)), reverse=True)
        return _expected_route_points(tuple(grown), jokers, rounds - 1, route_points)

    sea_day = _expected_route_points(ports, jokers + 1, rounds - 1, route_points)
    return 0.3 * sea_day + 0.25 * with_port(0) + 0.15 * with_port(1) + 0.3 * with_port(len(ports) - 1)


class LookaheadEstimator(Estimator):
    """Estimates by sampling the draws still to come in this round, and searching the cast-off for each."""

    def family(self, family: Family) -> float:
        ship = self.view.ship.with_family(self.view.ship.cabins.index(None), family)
        evaluator = self.evaluator(ship)
        return fmean(
            self._cast_off(ship.with_destination(destination), evaluator, cards[: 2 + destination.at_sea])
            for destination, cards in self._sampled_draws
        )

    def destination(self, card: Destination) -> float:
        ship, evaluator = self.view.ship.with_destination(card), self.own_evaluator
        value = fmean(
            self._cast_off(ship, evaluator, cards[: 2 + card.at_sea]) for _port, cards in self._sampled_draws
        )
        return value + self.routes(card)

    def pair(self, cards: Sequence[ShipCard]) -> float:
        return self._cast_off(self.view.ship, self.own_evaluator, cards, self.settings.width // 2)

    def face_down(self) -> float:
        return fmean(self.pair(cards[1:]) for _port, cards in self._sampled_draws)

    def _cast_off(self, ship: Ship, evaluator: Evaluator, new: Sequence[ShipCard], width: int = 1) -> float:
        return CastOffSearch(ship, evaluator, self.settings).best((*self.view.hand, *new), width).value

    @cached_property
    def _sampled_draws(self) -> list[tuple[Destination, list[ShipCard]]]:
        """The same draws serve every choice. They come from the public card list, not from the decks."""
        card_set, chance = self.view.board.card_set, self.chance
        draws = []
        for _sample in range(self.settings.samples):
            # A player picks among pairs, so the first two cards are the better of two pairs.
            pairs = [chance.sample(card_set.ship_cards, 2) for _pair in range(2)]
            pair = max(pairs, key=super().pair)
            draws.append((chance.choice(card_set.destinations), [*pair, chance.choice(card_set.ship_cards)]))
        return draws
