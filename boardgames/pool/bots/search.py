"""The hard bot. It rates each choice by playing the game to its end against many guesses at the cards."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from boardgames.pool.bots.card_guesses import CardGuess, guess_cards
from boardgames.pool.bots.playout import play_to_end, rate_result
from boardgames.pool.bots.turn_options import list_turn_options
from boardgames.pool.state import State, end_turn

# For one decision. Games on a fitted lawn are longer, so fewer take the same time.
_PLAYOUTS, _FITTED_PLAYOUTS = 240, 160
_OPTIONS_TRIED = 8

Choice = TypeVar("Choice")


def best_card(state: State, seat: int, chance: Random, among: Sequence[int] = (), playouts: int = 0) -> int:
    """The best card of the seat's hand, or of `among`."""

    def rate(card: int, guess: CardGuess) -> float:
        return rate_result(state.rules, play_to_end(state, guess.beginning_with(seat, card)), seat)

    choices = among or state.hands[seat]
    return _successive_halving(
        choices, rate, lambda: guess_cards(state, seat, chance), playouts or _playouts(state)
    )


def best_places(state: State, seat: int, chance: Random) -> tuple[int, ...]:
    """The places on which to lay this turn's towels, in order."""
    after = {option.places: end_turn(option.after) for option in list_turn_options(state)[:_OPTIONS_TRIED]}

    def rate(places: tuple[int, ...], guess: CardGuess) -> float:
        return rate_result(state.rules, play_to_end(after[places], guess), seat)

    return _successive_halving(list(after), rate, lambda: guess_cards(state, seat, chance), _playouts(state))


def _playouts(state: State) -> int:
    return _FITTED_PLAYOUTS if state.rules.fitted else _PLAYOUTS


def _successive_halving(
    choices: Sequence[Choice],
    rate: Callable[[Choice, CardGuess], float],
    make_guess: Callable[[], CardGuess],
    playouts: int,
) -> Choice:
    """Returns the choice with the best total rating, dropping the worse half after each stage.

    All choices are rated against the same guesses, and a tie goes to the one listed first.
    """
    totals = dict.fromkeys(choices, 0.0)
    left = list(choices)
    stages = math.ceil(math.log2(len(left)))
    for _stage in range(stages):
        for _guess in range(playouts // stages // len(left)):
            guess = make_guess()
            for choice in left:
                totals[choice] += rate(choice, guess)
        left = sorted(left, key=lambda choice: -totals[choice])[: (len(left) + 1) // 2]
    return left[0]
