"""Values a ship whose guests may each have a wish of their own, and plans who gets which place.

"Seat my guests" scores as much as it can now. A plan also weighs who is left waiting: how likely their
wishes are to be met in the rounds to come, what their family is worth, and how long it blocks its cabin.

Here a capacity has three bytes for each wish: the places that one, two and three families could use together.
They differ only under `one_per_family`.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from statistics import fmean
from typing import NamedTuple, TypeAlias

from boardgames.cruise.bots.evaluation import Evaluator, Weights
from boardgames.cruise.cards import ON_BOARD, ShipCard, Wish
from boardgames.cruise.moves import SeatGuest
from boardgames.cruise.ship import card_at
from boardgames.cruise.state import BAYS, Board, Cabin, Ship, Spot

# One number for each cabin.
Trio: TypeAlias = tuple[int, int, int]
_WISH_BITS = 24
# A cabin's *needs* are one integer, with this many bits for each wish. A family whose guests share their
# wishes uses only the lowest of them.
_NEED_BITS = 3
_NEED_MASK = (1 << _NEED_BITS) - 1
# Where a cabin that does not have a wish looks for its need. Nothing is ever stored there.
_NOWHERE = _NEED_BITS * len(Wish)


class _Supply(NamedTuple):
    """The places for one wish that a family may expect after this round."""

    # In each round: those that come by chance, and its share of the bays.
    by_chance: float
    in_bays: float
    # Once: those on purple cards in the hand.
    in_hand: float


class SeatingPlanner(Evaluator):
    def __init__(
        self, ship: Ship, board: Board, rounds_left: float, weights: Weights, kept: Iterable[ShipCard] = ()
    ) -> None:
        """`kept` are hand cards that will still be there in the next round."""
        super().__init__(ship.cabins, rounds_left, weights)
        self._cabins = ship.cabins
        self._one_per_family, self._guests_a_point = board.one_per_family, board.numbers.guests_a_point
        self._supplies = _supplies(ship, kept, weights, board.one_per_family)
        self._shifts = {wish: [_shift(cabin, wish) for cabin in ship.cabins] for wish in self.wanted}
        first, second, third = map(_needs, ship.cabins)
        self._start = first, second, third
        # By the number of wishes that are shared out, and then by their part of the capacity.
        self._outcomes: list[dict[int, dict[Trio, tuple[Trio, ...]]]] = [{} for _wish in self.wanted]
        self._values: tuple[dict[int, float], ...] = ({}, {}, {})
        self._cache: dict[int, tuple[float, tuple[Trio, ...]]] = {}

    def capacity(self, wish: Wish, places: int) -> int:
        if wish not in self._shifts:
            return 0
        if self._one_per_family:
            return (min(places, 1) | min(places, 2) << 8 | places << 16) << _WISH_BITS * wish
        return places * 0x010101 << _WISH_BITS * wish

    def guests(self, capacity: int) -> tuple[float, tuple[Trio, ...]]:
        """Returns the families' value after the best seating, and each wanted wish's places by cabin."""
        if (cached := self._cache.get(capacity)) is None:
            best: tuple[float, tuple[Trio, ...]] = -math.inf, ()
            value = self._value
            for (first, second, third), shares in self._seatings(len(self.wanted), capacity).items():
                if (total := value(0, first) + value(1, second) + value(2, third)) > best[0]:
                    best = total, shares
            cached = self._cache[capacity] = best
        return cached

    def _seatings(self, wishes: int, capacity: int) -> dict[Trio, tuple[Trio, ...]]:
        """The needs that can be left once the first `wishes` wanted wishes are shared out, and how."""
        if not wishes:
            return {self._start: ()}
        wish = self.wanted[wishes - 1]
        capacity &= (1 << _WISH_BITS * (wish + 1)) - 1
        if (found := self._outcomes[wishes - 1].get(capacity)) is None:
            found = self._outcomes[wishes - 1][capacity] = {}
            places, (at_first, at_second, at_third) = capacity >> _WISH_BITS * wish, self._shifts[wish]
            for (first, second, third), shares in self._seatings(wishes - 1, capacity).items():
                asked = (first >> at_first) & _NEED_MASK, (second >> at_second) & _NEED_MASK
                for share in _shares(*asked, (third >> at_third) & _NEED_MASK, places):
                    one, two, three = share
                    left = first - (one << at_first), second - (two << at_second), third - (three << at_third)
                    found[left] = (*shares, share)
        return found

    def _value(self, index: int, needs: int) -> float:
        if (value := self._values[index].get(needs)) is None:
            cabin = self._cabins[index]
            value = self._values[index][needs] = self._family(cabin, needs) if cabin else 0.0
        return value

    def _family(self, cabin: Cabin, needs: int) -> float:
        family, weights = cabin.family, self.weights
        counts = [(needs >> _NEED_BITS * wish) & _NEED_MASK for wish in Wish]
        left = sum(counts)
        if not self.rounds_left:
            return (cabin.waiting - left) / self._guests_a_point + (0 if left else family.points)
        if not left:
            return family.points
        supplies = self._supplies
        if family.guest_wishes:
            cost = sum(count * weights.later_place(wish) for wish, count in zip(Wish, counts, strict=True))
        else:
            parts = zip(*(supplies[wish] for wish in family.wishes), strict=True)
            share = weights.shared_supply ** (len(family.wishes) - 1)
            supplies = [_Supply(*(share * sum(part) for part in parts))]
            cost = left * share * fmean(map(weights.later_place, family.wishes))
        asked = [(count, supply) for count, supply in zip(counts, supplies, strict=False) if count]
        finished = blocked = always_blocked = 0.0
        for rounds in range(1, math.ceil(self.rounds_left) + 1):
            is_played = min(1.0, self.rounds_left - rounds + 1)
            is_last = is_played - max(0.0, min(1.0, self.rounds_left - rounds))
            worth = is_played + is_last * (weights.last_cabin_round - 1)
            blocked += worth * (1 - finished)
            always_blocked += worth
            by_then = math.prod(_chance_of_places(count, supply, rounds) for count, supply in asked)
            finished += is_played * (by_then - finished)
        kept = finished * (family.points - cost) - weights.cabin_round * blocked
        # The last term makes a place better taken than left, even for a family that is given up.
        return max(kept, -weights.cabin_round * always_blocked) - 0.01 * left

    def bays(self, cards: Iterable[ShipCard | None]) -> float:
        return super().bays(cards) * self.weights.varied_bays

    def card(self, card: ShipCard) -> float:
        return super().card(card) * self.weights.varied_cards

    def seating(self, ship: Ship) -> list[SeatGuest]:
        moves = []
        for wish, share in zip(self.wanted, self.guests(self.capacity_of(ship))[1], strict=True):
            left = list(share)
            for spot, activity in zip(Spot, ship.activities, strict=True):
                if activity is None or activity.wish is not wish:
                    continue
                barred = set(activity.guests if self._one_per_family else ())
                for _place in range(activity.free):
                    if asking := [cabin for cabin, count in enumerate(left) if count and cabin not in barred]:
                        cabin = max(asking, key=left.__getitem__)
                        left[cabin] -= 1
                        moves.append(SeatGuest(cabin, spot))
                        if self._one_per_family:
                            barred.add(cabin)
        return sorted(moves, key=lambda move: move.cabin)


def _shift(cabin: Cabin | None, wish: Wish) -> int:
    if cabin is None or not cabin.wanting(wish):
        return _NOWHERE
    return _NEED_BITS * wish if cabin.family.guest_wishes else 0


def _needs(cabin: Cabin | None) -> int:
    if cabin is None or not cabin.family.guest_wishes:
        return cabin.waiting if cabin else 0
    return sum(cabin.wanting(wish) << _NEED_BITS * wish for wish in cabin.family.wishes)


def _supplies(ship: Ship, kept: Iterable[ShipCard], weights: Weights, one_per_family: bool) -> list[_Supply]:
    built = [card for spot in BAYS if (card := card_at(ship, spot))]
    purple = [card for card in kept if not card.white]

    def places(cards: list[ShipCard], wish: Wish) -> int:
        return sum(1 if one_per_family else card.places for card in cards if card.wish is wish)

    def supply(wish: Wish) -> _Supply:
        on_board = weights.supply_on_board + weights.empty_bay * (len(BAYS) - len(built))
        by_chance = on_board if wish in ON_BOARD else weights.supply_ashore
        by_chance *= weights.one_per_family_supply if one_per_family else 1
        return _Supply(by_chance, weights.bay_supply * places(built, wish), places(purple, wish))

    return [supply(wish) for wish in Wish]


@cache
def _shares(first: int, second: int, third: int, places: int) -> tuple[Trio, ...]:
    """Each way to share one wish's places among cabins that ask for so many, and to leave none unused."""
    one, two, three = places.to_bytes(3, "little")
    possible = [
        share
        for share in product(range(first + 1), range(second + 1), range(third + 1))
        if max(share) <= one and sum(share) - min(share) <= two and sum(share) <= three
    ]
    most = max(map(sum, possible))
    return tuple(share for share in possible if sum(share) == most)


@lru_cache(maxsize=20_000)
def _chance_of_places(count: int, supply: _Supply, rounds: int) -> float:
    """The chance of `count` places within so many rounds. Those that are not sure follow Poisson's law."""
    sure, part = divmod(supply.in_bays * rounds + supply.in_hand, 1)
    mean = supply.by_chance * rounds + part
    return 1 - math.exp(-mean) * sum(
        mean**fewer / math.factorial(fewer) for fewer in range(count - int(sure))
    )
