"""What a family, a destination or a pair of cards promises, before the ship casts off."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random
from statistics import fmean

from boardgames.cruise.bots.appraisal import Appraiser, rounds_ahead
from boardgames.cruise.bots.castoff import CastOffSearch
from boardgames.cruise.bots.level_settings import LevelSettings
from boardgames.cruise.cards import Destination, Family, ShipCard
from boardgames.cruise.scoring import place_jokers
from boardgames.cruise.state import Ship, View

# What a sea day's ship card and second slot are worth.
_SEA_DAY_CARD = 1.5


class Estimator:
    """Rules of thumb: each choice is judged by the places that are there already."""

    def __init__(self, view: View, style: LevelSettings, chance: Random) -> None:
        self.view, self.style, self.chance = view, style, chance
        self.ahead = rounds_ahead(view)

    def appraiser(self, ship: Ship) -> Appraiser:
        board = self.view.board
        return Appraiser(
            ship.cabins, board.one_per_family, board.numbers.guests_a_point, self.ahead, self.style.weights
        )

    @cached_property
    def on_board(self) -> Appraiser:
        return self.appraiser(self.view.ship)

    def family(self, family: Family) -> float:
        ship = self.view.ship.with_family(self.view.ship.cabins.index(None), family)
        return self._as_it_is(ship, self.appraiser(ship))

    def destination(self, card: Destination) -> float:
        worth = self._as_it_is(self.view.ship.bound_for(card), self.on_board) + self.routes(card)
        return worth + _SEA_DAY_CARD * card.at_sea

    def pair(self, cards: Sequence[ShipCard]) -> float:
        return sum(self._card(card) for card in cards)

    def face_down(self) -> float:
        return 2 * fmean(self._card(card) for card in self.view.board.box.ship_cards[::3])

    def _card(self, card: ShipCard) -> float:
        if not (self.style.bays if card.white else self.style.purple):
            return 0.5
        now = 0.5 * card.places * (card.wish in self.on_board.wanted)
        if not card.white:
            return 0.5 + now
        empty_bay = None in self.view.ship.activities[:3]
        return 0.5 + empty_bay * (now + 0.2 * card.places * self.ahead - 1)

    def _as_it_is(self, ship: Ship, appraiser: Appraiser) -> float:
        room = sum(appraiser.room(each.wish, each.free) for each in ship.activities if each)
        return appraiser.guests(room)[0]

    def routes(self, card: Destination) -> float:
        """What the route collection may be expected to score in the end, with this card."""
        board = self.view.board
        cards = (*self.view.ship.visited, card)
        ports = [sum(each.route == route for each in cards) for route in board.routes]
        jokers = len(cards) - sum(ports)
        whole, part = int(self.ahead), self.ahead % 1
        shape = tuple(sorted(ports, reverse=True))
        fewer, more = (
            _route_prospect(shape, jokers, rounds, board.route_points) for rounds in (whole, whole + 1)
        )
        return fewer + part * (more - fewer)


@lru_cache(maxsize=4096)
def _route_prospect(ports: tuple[int, ...], jokers: int, rounds: int, table: tuple[int, ...]) -> float:
    """Each round brings a sea day, a port of the longest route or of the next, or a stray port."""
    if not rounds:
        return place_jokers(ports, jokers, table)[0]

    def with_port(index: int) -> float:
        grown = sorted((count + (at == index) for at, count in enumerate(ports)), reverse=True)
        return _route_prospect(tuple(grown), jokers, rounds - 1, table)

    sea_day = _route_prospect(ports, jokers + 1, rounds - 1, table)
    return 0.3 * sea_day + 0.25 * with_port(0) + 0.15 * with_port(1) + 0.3 * with_port(len(ports) - 1)


class LookaheadEstimator(Estimator):
    """Tries each choice out: it imagines the draws still to come this round, and searches the cast-off."""

    def family(self, family: Family) -> float:
        ship = self.view.ship.with_family(self.view.ship.cabins.index(None), family)
        appraiser = self.appraiser(ship)
        return fmean(
            self._cast_off(ship.bound_for(destination), appraiser, cards[: 2 + destination.at_sea])
            for destination, cards in self._draws
        )

    def destination(self, card: Destination) -> float:
        ship, appraiser = self.view.ship.bound_for(card), self.on_board
        worth = fmean(
            self._cast_off(ship, appraiser, cards[: 2 + card.at_sea]) for _port, cards in self._draws
        )
        return worth + self.routes(card)

    def pair(self, cards: Sequence[ShipCard]) -> float:
        return self._cast_off(self.view.ship, self.on_board, cards, self.style.width // 2)

    def face_down(self) -> float:
        return fmean(self.pair(cards[1:]) for _port, cards in self._draws)

    def _cast_off(self, ship: Ship, appraiser: Appraiser, new: Sequence[ShipCard], width: int = 1) -> float:
        return CastOffSearch(ship, appraiser, self.style).best((*self.view.hand, *new), width).worth

    @cached_property
    def _draws(self) -> list[tuple[Destination, list[ShipCard]]]:
        """Every choice meets the same draws. They come from the box's card list, which anyone may read."""
        deck, chance = self.view.board.box, self.chance
        draws = []
        for _sample in range(self.style.samples):
            # A player picks among pairs, so the first two cards are the best of a few.
            pairs = [chance.sample(deck.ship_cards, 2) for _pair in range(2)]
            pair = max(pairs, key=super().pair)
            draws.append((chance.choice(deck.destinations), [*pair, chance.choice(deck.ship_cards)]))
        return draws
