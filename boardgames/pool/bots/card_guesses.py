"""Guesses at the cards to come, from the cards that everyone has seen."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from boardgames.pool.state import State

# Limits on the assumed chance that a seat lays its lowest card rather than a random one.
_LOWEST_RATE, _HIGHEST_RATE = 0.15, 0.85


class CardGuess(NamedTuple):
    """One guess at all the cards that will be played, from the next reveal on."""

    cards: list[list[int]]  # by seat, in the order of play
    neutrals: Sequence[int | None]

    def beginning_with(self, seat: int, card: int) -> CardGuess:
        """The same guess, except that the seat lays this card first."""
        cards, own = list(self.cards), list(self.cards[seat])
        own.remove(card)
        cards[seat] = [card, *own]
        return CardGuess(cards, self.neutrals)


def guess_cards(state: State, seat: int, chance: Random) -> CardGuess:
    """Draws an order of play for every hand, and a neutral card for every round.

    The others lay their lowest card about as often as they seem to have so far. `seat` itself mostly does.
    """
    rules = state.rules
    cards = []
    for other, hand in enumerate(state.hands):
        low_card_rate = _HIGHEST_RATE if other == seat else _low_card_rate(rules.full_hand, hand)
        left, order = list(hand or rules.full_hand), []
        while left:
            order.append(left.pop(0 if chance.random() < low_card_rate else int(chance.random() * len(left))))
        cards.append([*order, *rules.full_hand])
    rounds = len(cards[0])
    return CardGuess(cards, chance.choices(rules.full_hand, k=rounds) if rules.neutral else [None] * rounds)


def _low_card_rate(full_hand: tuple[int, ...], hand: tuple[int, ...]) -> float:
    """Estimates how often a seat lays its lowest card, from the cards missing in its hand."""
    spent = len(full_hand) - len(hand)
    if not spent or not hand:
        return (_LOWEST_RATE + _HIGHEST_RATE) / 2
    lowest, average = sum(full_hand[:spent]), spent * sum(full_hand) / len(full_hand)
    rate = (average - (sum(full_hand) - sum(hand))) / (average - lowest)
    return min(_HIGHEST_RATE, max(_LOWEST_RATE, rate))
