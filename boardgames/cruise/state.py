"""The state of a game. `Board` is public, `State` adds the secrets, and `View` is what one seat knows."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Generic, TypeVar

from boardgames.cruise.cards import CardSet, Destination, Family, Route, ShipCard, Wish
from boardgames.cruise.numbers import Numbers

CABINS = ("orange", "white", "blue")

Item = TypeVar("Item")


class Phase(IntEnum):
    EMBARK = 1
    ROUTE = 2
    PREPARE = 3
    CAST_OFF = 4
    # Nobody decides anything here, so a state is in this phase only when the game is over.
    DISEMBARK = 5


class Spot(IntEnum):
    """Where an activity can be: in a bay, printed on the port, or in a slot of the destination."""

    BAY1 = 0
    BAY2 = 1
    BAY3 = 2
    SHORE = 3
    DECK = 4
    SLOT1 = 5
    SLOT2 = 6


BAYS = (Spot.BAY1, Spot.BAY2, Spot.BAY3)
SLOTS = (Spot.SLOT1, Spot.SLOT2)


def with_item(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    """`with_item((1, 2, 3), 0, 9)` is `(9, 2, 3)`."""
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True, slots=True)
class Cabin:
    family: Family
    waiting: int  # guests who have not had a place yet
    # If each guest has a wish: those of the guests who have had a place, in order.
    granted: tuple[Wish, ...] = ()

    def wanting(self, wish: Wish) -> int:
        """The number of waiting guests whom a place for `wish` would please."""
        if self.family.guest_wishes:
            return self.family.guest_wishes.count(wish) - self.granted.count(wish)
        return self.waiting if wish in self.family.wishes else 0

    def next_guest(self, wish: Wish) -> int:
        """The number on the card, from 0, of the guest who takes the next place for `wish`."""
        first = self.family.guest_wishes.index(wish) if self.family.guest_wishes else 0
        return first + self.wanting(wish) - 1

    @property
    def waiting_guests(self) -> list[int]:
        """The numbers on the card of the guests who wait."""
        each = self.family.guest_wishes
        if not each:
            return list(range(self.waiting))
        return [number for number, wish in enumerate(each) if number <= self.next_guest(wish)]

    def after_seating(self, wish: Wish) -> Cabin:
        granted = tuple(sorted((*self.granted, wish))) if self.family.guest_wishes else ()
        return Cabin(self.family, self.waiting - 1, granted)


@dataclass(frozen=True, slots=True)
class Activity:
    """A ship card in play, or an activity printed on a port. Each of its places takes one guest."""

    # The wish that it grants this round, which the captain may have changed.
    wish: Wish
    places: int
    card: ShipCard | None = None
    # The cabin of each guest on it.
    guests: tuple[int, ...] = ()

    @staticmethod
    def of(card: ShipCard) -> Activity:
        return Activity(card.wish, card.places, card)

    @property
    def free(self) -> int:
        """The number of empty places."""
        return self.places - len(self.guests)


@dataclass(frozen=True, slots=True)
class Ship:
    starter_set: int
    cabins: tuple[Cabin | None, ...]
    activities: tuple[Activity | None, ...] = (None,) * len(Spot)
    destination: Destination | None = None
    captain_sent: bool = False
    captain_at: Spot | None = None
    finished: tuple[Family, ...] = ()
    visited: tuple[Destination, ...] = ()
    # How many guests had a place when the game ended.
    last_round_guests: int = 0

    @property
    def slots(self) -> tuple[Spot, ...]:
        """The slots that this round's destination has for purple cards."""
        if self.destination is None:
            return ()
        return SLOTS if self.destination.at_sea else SLOTS[:1]

    @property
    def seated(self) -> int:
        """The number of guests who are on places now."""
        return sum(len(activity.guests) for activity in self.activities if activity)

    @property
    def wanted(self) -> list[Wish]:
        """The wishes that would please a waiting guest."""
        return [wish for wish in Wish if any(cabin and cabin.wanting(wish) for cabin in self.cabins)]

    def with_destination(self, destination: Destination) -> Ship:
        printed = (destination.excursion, destination.on_board)
        offered = (Activity(each.wish, each.places) if each else None for each in printed)
        activities = (*self.activities[: len(BAYS)], *offered, None, None)
        return replace(self, destination=destination, activities=activities)

    def with_family(self, cabin: int, family: Family) -> Ship:
        return replace(self, cabins=with_item(self.cabins, cabin, Cabin(family, family.guests)))


@dataclass(frozen=True, slots=True)
class Board:
    ships: tuple[Ship, ...]
    # The cards that this game was dealt from, in their printed order, which gives nothing away.
    card_set: CardSet = field(repr=False)
    numbers: Numbers = field(repr=False)
    one_per_family: bool
    # Whether a player goes on from embarking to the route, and from the market to the cast-off.
    joined_phases: bool = False
    round: int = 1
    last_round: bool = False
    phase: Phase = Phase.EMBARK
    seat: int | None = 0
    # The seat with the captain's hat, which acts first in each phase.
    hat: int = 0
    # Who has taken the face-down pair, while the market is open.
    next_hat: int | None = None
    # The face-up pairs; one that was taken leaves an empty place.
    market: tuple[tuple[ShipCard, ...], ...] = ()

    @property
    def routes(self) -> tuple[Route, ...]:
        return self.card_set.routes

    @property
    def route_points(self) -> tuple[int, ...]:
        return self.card_set.route_points

    @property
    def solo(self) -> bool:
        return len(self.ships) == 1

    @property
    def most_rounds(self) -> int:
        return self.numbers.most_rounds(len(self.ships))

    @property
    def mover(self) -> int:
        """`seat`, for a game that is not over."""
        assert self.seat is not None, "the game is over"
        return self.seat

    @property
    def may_take_face_down(self) -> bool:
        return self.solo or self.seat != self.hat


@dataclass(frozen=True, slots=True)
class Pile(Generic[Item]):
    """A deck, top card first, and its discards."""

    deck: tuple[Item, ...]
    discards: tuple[Item, ...] = ()

    def discard(self, *cards: Item) -> Pile[Item]:
        return Pile(self.deck, self.discards + cards)


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    hands: tuple[tuple[ShipCard, ...], ...]
    families: Pile[Family]
    destinations: Pile[Destination]
    ship_cards: Pile[ShipCard]
    # The cards from which the player to move must keep one.
    drawn: tuple[Family | Destination, ...] = ()
    # The market's face-down pair.
    face_down: tuple[ShipCard, ...] = ()

    def view(self, seat: int | None) -> View:
        return View(
            board=self.board,
            seat=seat,
            hand=() if seat is None else self.hands[seat],
            drawn=self.drawn if seat == self.board.seat else (),
            hand_sizes=tuple(len(hand) for hand in self.hands),
            drawn_count=len(self.drawn),
            face_down_count=len(self.face_down),
            families_left=len(self.families.deck),
        )


@dataclass(frozen=True, slots=True)
class View:
    board: Board
    seat: int | None
    hand: tuple[ShipCard, ...]
    drawn: tuple[Family | Destination, ...]
    hand_sizes: tuple[int, ...]
    drawn_count: int
    face_down_count: int
    families_left: int

    @property
    def ship(self) -> Ship:
        """The ship of the player to move."""
        return self.board.ships[self.board.mover]

    @property
    def round_is_last(self) -> bool:
        """Unlike `Board.last_round`, it is true as soon as the empty cabins are sure to use up the deck."""
        board = self.board
        if board.last_round or board.phase > Phase.ROUTE:
            return board.last_round
        draws = sum(ship.cabins.count(None) for ship in board.ships) - (board.phase is Phase.EMBARK)
        return draws > 0 and self.families_left <= draws * board.numbers.families_drawn
