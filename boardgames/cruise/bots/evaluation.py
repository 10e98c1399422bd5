"""Values a ship at the end of a cast-off, in points.

Seating is never played out here. For each of the seven non-empty groups of cabins, an activity adds the
places that the group could use; by Hall's theorem those seven sums decide how many guests can be seated. They
are packed into one integer, the *capacity*. A ship's capacity is then the sum of its activities' capacities,
and its value is one dictionary look-up.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import permutations

from boardgames.cruise.cards import ON_BOARD, Family, ShipCard, Wish
from boardgames.cruise.moves import SeatGuest
from boardgames.cruise.seating import seat_in_order
from boardgames.cruise.state import Cabin, Ship, View

_GROUPS = range(1, 8)
_ORDERS = tuple(permutations(range(3)))
# The capacity that one place adds, by the bit set of the cabins that can use it. Each group has one byte.
_CAPACITY = [sum(1 << 8 * group for group in _GROUPS if group & cabins) for cabins in range(8)]
# The capacity of a whole activity under `one_per_family`, by its places and then by that bit set.
_CAPACITY_ONE_PER_FAMILY = [
    [sum(min(places, (group & cabins).bit_count()) << 8 * group for group in _GROUPS) for cabins in range(8)]
    for places in range(4)
]
# Cards of the family deck that a player uses in a round, without and with `one_per_family`.
_FAMILIES_A_ROUND = (3.4, 2.0)
# A game has about this many rounds in which families embark. The size of a deck is tuned to it.
_EMBARKING_ROUNDS = 4.6


@dataclass(frozen=True)
class Weights:
    """What a bot takes each thing to be worth, in points. They were tuned in games between bots."""

    # A waiting family is worth this share of its points, less `guest` for each guest and `blocked_cabin`.
    waiting_family: float = 0.9
    guest: float = 0.55
    blocked_cabin: float = 0.9
    # Added to `guest` for a family with one wish, and taken off it for one with three.
    few_wishes: float = 0.12
    # A place in a bay for each round to come, and what is left of that with each further place of one wish.
    bay_place: float = 0.4
    bay_repeat: float = 0.8
    # A hand card, each place on a purple one, and what is left of that with each further card.
    card: float = 0.7
    purple_place: float = 0.3
    card_repeat: float = 0.8
    # Each seat that the hat moves a player forward, for each of the next two markets.
    hat: float = 0.5
    varied_hat: float = 0.8
    # A sea day's ship card and second slot.
    sea_day: float = 1.5
    varied_sea_day: float = 2.1
    # The rest are for `SeatingPlanner`. A later round can bring a family so many places of each wish, and
    # more of an on-board wish for each empty bay and each place in a bay. Shared wishes count in part.
    supply_on_board: float = 3.87
    supply_ashore: float = 3.11
    empty_bay: float = 1.15
    bay_supply: float = 0.51
    shared_supply: float = 0.51
    # What is left of that supply under `one_per_family`.
    one_per_family_supply: float = 0.7
    # What a place of a later round is worth.
    later_place_on_board: float = 1.09
    later_place_ashore: float = 3.03
    # What a cabin earns in a round, and how many times as much in the last.
    cabin_round: float = 1.87
    last_cabin_round: float = 2.07
    # What bays and hand cards are worth beside the varied families, as multiples of the values above.
    varied_bays: float = 1.5
    varied_cards: float = 0.68

    def later_place(self, wish: Wish) -> float:
        return self.later_place_on_board if wish in ON_BOARD else self.later_place_ashore


def expected_rounds_left(view: View) -> float:
    """How many rounds may be expected after this one."""
    board = view.board
    card_set = board.card_set
    if view.round_is_last if card_set.has_guest_wishes else board.last_round:
        return 0.0
    if board.solo:
        return board.most_rounds - board.round
    a_round = len(board.ships) * _FAMILIES_A_ROUND[board.one_per_family]
    if card_set.has_guest_wishes:
        deck = card_set.cards_per_player_one_per_family if board.one_per_family else card_set.cards_per_player
        a_round = len(board.ships) * deck / _EMBARKING_ROUNDS
    return min(max(1.0, view.families_left / a_round + 0.5), board.most_rounds - board.round)


class Evaluator(ABC):
    """Values the activities, bays and hand of a ship that has these cabins."""

    def __init__(self, cabins: Sequence[Cabin | None], rounds_left: float, weights: Weights) -> None:
        self.rounds_left, self.weights = rounds_left, weights
        self.wanted = [wish for wish in Wish if any(cabin and cabin.wanting(wish) for cabin in cabins)]

    @abstractmethod
    def capacity(self, wish: Wish, places: int) -> int:
        """The packed capacity of an activity with this wish and this many free places."""

    @abstractmethod
    def guests(self, capacity: int) -> tuple[float, object]:
        """Returns the families' value after the best seating, and what `seating` needs to play it."""

    @abstractmethod
    def seating(self, ship: Ship) -> list[SeatGuest]:
        """The moves of the best seating."""

    def capacity_of(self, ship: Ship) -> int:
        return sum(self.capacity(each.wish, each.free) for each in ship.activities if each)

    def bays(self, cards: Iterable[ShipCard | None]) -> float:
        """The value of these built cards for the rounds to come."""
        places = [0] * len(ON_BOARD)
        for card in cards:
            if card:
                places[card.wish] += card.places
        repeat = self.weights.bay_repeat
        return (
            self.rounds_left
            * self.weights.bay_place
            * sum(1 - repeat**count for count in places)
            / (1 - repeat)
        )

    def card(self, card: ShipCard) -> float:
        """The value of keeping this card in hand for a later round."""
        if not self.rounds_left:
            return 0.0
        if card.white:
            return self.weights.card + 0.04 * card.places * min(self.rounds_left - 1, 2)
        return self.weights.card + self.weights.purple_place * (card.places - 1)

    def hand(self, cards: Iterable[ShipCard]) -> float:
        total = 0.0
        for value in sorted(map(self.card, cards)):
            total = total * self.weights.card_repeat + value
        return total


class ShipEvaluator(Evaluator):
    """For families whose guests all share their wishes."""

    def __init__(
        self,
        cabins: Sequence[Cabin | None],
        one_per_family: bool,
        guests_a_point: int,
        rounds_left: float,
        weights: Weights,
    ) -> None:
        super().__init__(cabins, rounds_left, weights)
        self._one_per_family, self._guests_a_point = one_per_family, guests_a_point
        waiting = [cabin.waiting if cabin else 0 for cabin in cabins]
        self._waiting = [
            sum(waiting[cabin] for cabin in range(3) if group >> cabin & 1) for group in range(8)
        ]
        self._cabins_with_wish = [
            sum(
                1 << index
                for index, cabin in enumerate(cabins)
                if cabin and cabin.waiting and wish in cabin.family.wishes
            )
            for wish in Wish
        ]
        self._by_seated = [
            [self._family(cabin.family, cabin.waiting, seated) for seated in range(cabin.waiting + 1)]
            if cabin
            else [0.0]
            for cabin in cabins
        ]
        self._cache: dict[int, tuple[float, tuple[int, ...]]] = {}

    def capacity(self, wish: Wish, places: int) -> int:
        cabins = self._cabins_with_wish[wish]
        return (
            _CAPACITY_ONE_PER_FAMILY[places][cabins] if self._one_per_family else places * _CAPACITY[cabins]
        )

    def guests(self, capacity: int) -> tuple[float, tuple[int, ...]]:
        """Returns the families' value after the best seating, and the order of cabins that gives it."""
        if (cached := self._cache.get(capacity)) is None:
            cached = self._cache[capacity] = self._seat(capacity)
        return cached

    def _seat(self, capacity: int) -> tuple[float, tuple[int, ...]]:
        # The most guests that each group can have seated.
        most = list(capacity.to_bytes(8, "little"))
        waiting = self._waiting
        for group in _GROUPS:
            for cabin in (1, 2, 4):
                if group & cabin and (limit := most[group ^ cabin] + waiting[cabin]) < most[group]:
                    most[group] = limit
        value = self._by_seated
        best: tuple[float, tuple[int, ...]] = (-1e9, ())
        for order in _ORDERS:
            first, second, third = order
            one, two = most[1 << first], most[7 ^ 1 << third]
            total = value[first][one] + value[second][two - one] + value[third][most[7] - two]
            if total > best[0]:
                best = total, order
        return best

    def _family(self, family: Family, waiting: int, seated: int) -> float:
        left, weights = waiting - seated, self.weights
        if not self.rounds_left:
            return seated / self._guests_a_point + (0 if left else family.points)
        if not left:
            return family.points
        guest = weights.guest + weights.few_wishes * (2 - len(family.wishes))
        return weights.waiting_family * family.points - guest * left - weights.blocked_cabin

    def seating(self, ship: Ship) -> list[SeatGuest]:
        return seat_in_order(ship, self.guests(self.capacity_of(ship))[1], self._one_per_family)
