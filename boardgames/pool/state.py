"""The state of a game, the effect of each legal move on it, the end and the score."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from boardgames.pool.lawn import Lawn
from boardgames.pool.numbers import Ruleset, Scoring

HIDDEN = 0  # in a view, this replaces another seat's face-down card


class Ending(Enum):
    LOCKS = auto()
    TOWELS = auto()
    ROUNDS = auto()


class RevealedCard(NamedTuple):
    """A card turned over, and the points that its player gets. The neutral card has no seat."""

    seat: int | None
    card: int
    points: int


class Turn(NamedTuple):
    seat: int
    points: int
    budget: int  # what is left of the points and the store
    towels_laid: int


class State(NamedTuple):
    """A whole game at one point. It and its parts are named tuples, which are faster to make than
    dataclasses.
    """

    rules: Ruleset
    round: int
    lawn: Lawn
    supply: tuple[int, ...]  # by seat, the towels left to lay
    stores: tuple[int, ...]  # by seat, the points kept from earlier turns
    # A card leaves its hand only when it is turned over, so hands are no secret.
    hands: tuple[tuple[int, ...], ...]
    face_down: tuple[int, ...] = ()  # of seats 0, 1, ... so far
    revealed: tuple[RevealedCard, ...] = ()  # the latest reveal, in turn order
    turn: Turn | None = None
    ending: Ending | None = None

    @property
    def seat(self) -> int | None:
        """The seat to move, or None once the game is over."""
        if self.turn:
            return self.turn.seat
        return None if self.ending else len(self.face_down)

    @property
    def start_seat(self) -> int:
        """The seat with the start marker, which goes first among equal cards."""
        return (self.round - 1) % self.rules.players

    @property
    def is_last_card(self) -> bool:
        """Whether the next card to be laid completes the round's cards."""
        return len(self.face_down) == self.rules.players - 1

    @property
    def is_last_round(self) -> bool:
        """Whether the game is bound to end with this round."""
        return ending_after(self.rules, self.round, self.lawn, self.supply) is not None

    def towels_in_pool(self, seat: int) -> int:
        """How many towels the seat has lost to swaps."""
        return self.rules.numbers.towels - self.supply[seat] - self.lawn.towel_count(seat)

    def playable_places(self) -> int:
        """The set of places where the seat in turn may lay or swap a towel now."""
        turn = self.turn
        if not turn or turn.towels_laid == self.rules.numbers.towels_a_turn or not self.supply[turn.seat]:
            return 0
        return (self.lawn.free | self.lawn.swappable(turn.seat)) & self.rules.affordable[turn.budget]


@dataclass(frozen=True, slots=True)
class View:
    """What a seat knows: the state, with every other face-down card HIDDEN."""

    seat: int | None
    state: State


def first_state(rules: Ruleset) -> State:
    seats = rules.players
    supply, hands = (rules.numbers.towels,) * seats, (rules.full_hand,) * seats
    return State(rules, 1, Lawn.empty(rules), supply, (0,) * seats, hands)


def view_of(state: State, seat: int | None) -> View:
    face_down = tuple(card if owner == seat else HIDDEN for owner, card in enumerate(state.face_down))
    return View(seat, state._replace(face_down=face_down))


@lru_cache(maxsize=4096)
def order_cards(cards: tuple[int, ...], neutral: int | None, start_seat: int) -> tuple[RevealedCard, ...]:
    """Takes the cards by seat and returns them in turn order, highest first.

    Each gets the next card's number as its points, and the last gets the first card's. `order_cards((7, 11,
    3), None, 0)` gives seat 1 with 7 points, seat 0 with 3, and seat 2 with 11.
    """
    seats = [*range(start_seat, len(cards)), *range(start_seat)]
    order: list[tuple[int | None, int]] = [(seat, cards[seat]) for seat in seats]
    if neutral is not None:
        order.append((None, neutral))
    order.sort(key=lambda entry: -entry[1])  # stable, which settles ties
    return tuple(
        [RevealedCard(*entry, order[index + 1 - len(order)][1]) for index, entry in enumerate(order)]
    )


def lay_card(state: State, card: int, neutral: int | None) -> State:
    """Lays the next seat's card. The last one reveals them all, with `neutral`, and starts the first turn."""
    rules, round, lawn, supply, stores, hands, face_down, revealed, _turn, _ending = state
    cards = (*face_down, card)
    if len(cards) < rules.players:
        return State(rules, round, lawn, supply, stores, hands, cards, revealed)
    revealed = order_cards(cards, neutral, state.start_seat)
    hands = tuple(map(_without, hands, cards))
    return State(rules, round, lawn, supply, stores, hands, (), revealed, _next_turn(revealed, stores))


def lay_towel(state: State, place: int) -> State:
    assert state.turn
    rules, (seat, points, budget, towels_laid) = state.rules, state.turn
    lawn = state.lawn.lay(rules, seat, place)
    supply = _with_item(state.supply, seat, state.supply[seat] - 1)
    turn = Turn(seat, points, budget - rules.prices[place], towels_laid + 1)
    return State(rules, state.round, lawn, supply, state.stores, state.hands, (), state.revealed, turn)


def end_turn(state: State) -> State:
    """Stores what is left of the budget, then starts the next turn or round, or ends the game."""
    rules, round, lawn, supply, stores, hands, _face_down, revealed, turn, _ending = state
    assert turn
    stores = _with_item(stores, turn.seat, min(turn.budget, rules.numbers.store_cap))
    turn = _next_turn(still_to_act(state), stores)
    ending = None if turn else ending_after(rules, round, lawn, supply)
    if not turn and not ending:
        round += 1
        hands = hands if hands[0] else (rules.full_hand,) * rules.players
    return State(rules, round, lawn, supply, stores, hands, (), revealed, turn, ending)


def still_to_act(state: State) -> tuple[RevealedCard, ...]:
    """The revealed cards that come after that of the seat in turn."""
    for index, entry in enumerate(state.revealed):
        if state.turn and entry.seat == state.turn.seat:
            return state.revealed[index + 1 :]
    return ()


def ending_after(rules: Ruleset, round: int, lawn: Lawn, supply: Sequence[int]) -> Ending | None:
    """Why the game ends with this round, or None if it goes on."""
    if lawn.locks(rules) >= rules.locks_to_end:
        return Ending.LOCKS
    if 0 in supply:
        return Ending.TOWELS
    return Ending.ROUNDS if round == rules.numbers.last_round else None


def score(rules: Ruleset, lawn: Lawn, seat: int) -> int:
    return lawn.towel_count(seat) if rules.scoring is Scoring.TOWELS else lawn.value_sum(rules, seat)


def lead(rules: Ruleset, lawn: Lawn, seat: int) -> int:
    """The seat's score less the best of the others'."""
    scores = [score(rules, lawn, other) for other in range(rules.players)]
    return scores.pop(seat) - max(scores)


def ranking_key(state: State, seat: int) -> tuple[int, int, int]:
    """The score and then the two tie-breaks. The seat with the highest key wins."""
    held, value = state.lawn.towel_count(seat), state.lawn.value_sum(state.rules, seat)
    first, second = (held, value) if state.rules.scoring is Scoring.TOWELS else (value, held)
    return first, second, state.stores[seat]


def winners(state: State) -> tuple[int, ...]:
    if not state.ending:
        return ()
    keys = [ranking_key(state, seat) for seat in range(state.rules.players)]
    return tuple(seat for seat, key in enumerate(keys) if key == max(keys))


def _next_turn(waiting: tuple[RevealedCard, ...], stores: tuple[int, ...]) -> Turn | None:
    for entry in waiting:
        if entry.seat is not None:
            return Turn(entry.seat, entry.points, entry.points + stores[entry.seat], 0)
    return None


def _with_item(numbers: tuple[int, ...], index: int, number: int) -> tuple[int, ...]:
    return (*numbers[:index], number, *numbers[index + 1 :])


def _without(hand: tuple[int, ...], card: int) -> tuple[int, ...]:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
