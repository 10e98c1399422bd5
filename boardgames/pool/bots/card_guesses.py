"""Guesses at the cards to come, from the cards that everyone has seen."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from boardgames.pool.state import State

# How often a seat is taken to lay the lowest card left, rather than any.
_LEAST_THRIFT, _MOST_THRIFT = 0.15, 0.85


class CardGuess(NamedTuple):
    """One way in which the cards may fall, from the next reveal on."""

    cards: list[list[int]]  # by seat, in the order of play
    neutrals: Sequence[int | None]


def imagine(state: State, seat: int, chance: Random) -> CardGuess:
    """The others keep to their habits; `seat` itself lays its lowest cards first, mostly."""
    rules = state.rules
    cards = []
    for other, hand in enumerate(state.hands):
        habit = _MOST_THRIFT if other == seat else _thrift(rules.full_hand, hand)
        left, order = list(hand or rules.full_hand), []
        while left:
            order.append(left.pop(0 if chance.random() < habit else int(chance.random() * len(left))))
        cards.append([*order, *rules.full_hand])
    rounds = len(cards[0])
    return CardGuess(cards, chance.choices(rules.full_hand, k=rounds) if rules.neutral else [None] * rounds)


def _thrift(full_hand: tuple[int, ...], hand: tuple[int, ...]) -> float:
    """Near 1 for a seat that has spent its lowest cards, near 0 for one that has spent them at random."""
    spent = len(full_hand) - len(hand)
    if not spent or not hand:
        return (_LEAST_THRIFT + _MOST_THRIFT) / 2
    lowest, average = sum(full_hand[:spent]), spent * sum(full_hand) / len(full_hand)
    thrift = (average - (sum(full_hand) - sum(hand))) / (average - lowest)
    return min(_MOST_THRIFT, max(_LEAST_THRIFT, thrift))
