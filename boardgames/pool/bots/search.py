"""The hard bot: tries its choices against many guesses at the others' cards, each played to the end."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from boardgames.pool.bots.card_guesses import CardGuess, imagine
from boardgames.pool.bots.playout import play_out, prospect
from boardgames.pool.bots.turn_options import ways_to_spend
from boardgames.pool.state import State, end_turn

PLAYOUTS = 240  # for one decision
_WAYS_TRIED = 8

Choice = TypeVar("Choice")


def best_card(state: State, seat: int, chance: Random) -> int:
    def trial(card: int, future: CardGuess) -> float:
        cards = list(future.cards)
        own = list(cards[seat])
        own.remove(card)
        cards[seat] = [card, *own]
        return prospect(state.rules, play_out(state, CardGuess(cards, future.neutrals)), seat)

    return _knock_out(state.hands[seat], trial, lambda: imagine(state, seat, chance))


def best_places(state: State, seat: int, chance: Random) -> tuple[int, ...]:
    after = {way.places: end_turn(way.after) for way in ways_to_spend(state)[:_WAYS_TRIED]}

    def trial(places: tuple[int, ...], future: CardGuess) -> float:
        return prospect(state.rules, play_out(after[places], future), seat)

    return _knock_out(list(after), trial, lambda: imagine(state, seat, chance))


def _knock_out(
    choices: Sequence[Choice], trial: Callable[[Choice, CardGuess], float], guess: Callable[[], CardGuess]
) -> Choice:
    """Successive halving. All choices meet the same futures, and a tie goes to the one listed first."""
    totals = dict.fromkeys(choices, 0.0)
    left = list(choices)
    heats = math.ceil(math.log2(len(left)))
    for _heat in range(heats):
        for _guess in range(PLAYOUTS // heats // len(left)):
            future = guess()
            for choice in left:
                totals[choice] += trial(choice, future)
        left = sorted(left, key=lambda choice: -totals[choice])[: (len(left) + 1) // 2]
    return left[0]
