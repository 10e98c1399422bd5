"""Plays a game to its end by rules of thumb, fast enough to do so hundreds of times for one decision."""

from __future__ import annotations

import math

from boardgames.pool.bots.card_guesses import CardGuess
from boardgames.pool.lawn import Lawn
from boardgames.pool.numbers import Ruleset, Scoring
from boardgames.pool.state import State, ending_after, lead, order_cards, still_to_act

# A final lead of this size is rated as a 75% chance of winning.
_LIKELY_WIN_LEAD = {Scoring.TOWELS: 1.5, Scoring.VALUE: 9.0}


def quick_place(rules: Ruleset, lawn: Lawn, seat: int, budget: int, is_last: bool) -> int | None:
    """Picks where to lay a towel, or returns None if no place is affordable.

    A swap comes first. Otherwise it takes a free lounger, and prefers not to fill a row unless it can pay for
    a swap there in the same turn. `is_last` says that this is the turn's last towel.
    """
    within = rules.affordable[budget]
    cheap_first = rules.scoring is Scoring.TOWELS
    if swaps := lawn.swappable(seat) & within:
        if rules.players > 2:
            swaps &= max((held for held in lawn.towels if held & swaps), key=int.bit_count)
        return (swaps & -swaps if cheap_first else swaps).bit_length() - 1
    choices, fallback = lawn.free & within, None
    while choices:
        place = (choices & -choices if cheap_first else choices).bit_length() - 1
        row = rules.lines[rules.lines_through[place][0]].places
        if lawn.free & row != 1 << place or (not is_last and budget >= 2 * rules.prices[place]):
            return place
        if fallback is None:
            fallback = place
        choices ^= 1 << place
    return fallback


def play_to_end(state: State, guess: CardGuess) -> Lawn:
    """Returns the final lawn. A turn in progress is finished, and all further cards come from `guess`."""
    rules, lawn, round, supply, stores = (
        state.rules,
        state.lawn,
        state.round,
        [*state.supply],
        [*state.stores],
    )
    prices, cap, towels_a_turn = rules.prices, rules.numbers.store_cap, rules.numbers.towels_a_turn

    def take_turn(seat: int, budget: int, towels_laid: int) -> None:
        nonlocal lawn
        for towels_left in range(min(towels_a_turn - towels_laid, supply[seat]), 0, -1):
            place = quick_place(rules, lawn, seat, budget, towels_left == 1)
            if place is None:
                break
            lawn = lawn.lay(rules, seat, place)
            budget -= prices[place]
            supply[seat] -= 1
        stores[seat] = budget if budget < cap else cap

    if state.ending:
        return lawn
    if state.turn:
        take_turn(state.turn.seat, state.turn.budget, state.turn.towels_laid)
    else:
        round -= 1
    waiting = still_to_act(state)
    for cards, neutral in zip(zip(*guess.cards, strict=True), guess.neutrals, strict=True):
        for entry in waiting:
            if entry.seat is not None:
                take_turn(entry.seat, entry.points + stores[entry.seat], 0)
        if ending_after(rules, round, lawn, supply):
            break
        waiting = order_cards(cards, neutral, round % rules.players)
        round += 1
    return lawn


def rate_result(rules: Ruleset, lawn: Lawn, seat: int) -> float:
    """Rates a final lawn from -1 to 1, by the seat's lead over the best of the others."""
    return math.tanh(lead(rules, lawn, seat) / _LIKELY_WIN_LEAD[rules.scoring] * math.atanh(0.5))
