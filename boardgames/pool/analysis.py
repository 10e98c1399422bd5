"""Pool's part of the look back on a finished game."""

from __future__ import annotations

import math
import statistics
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any

from boardgames.core.analysis import Analyst, Count, Decision, TurningPoint
from boardgames.core.i18n import _, ngettext
from boardgames.core.match import Match
from boardgames.pool import advice
from boardgames.pool.bots.card_guesses import CardGuess, guess_cards
from boardgames.pool.bots.playout import play_to_end
from boardgames.pool.moves import Done, LayCard, LayTowel, Move
from boardgames.pool.numbers import Scoring
from boardgames.pool.state import State, end_turn, lay_towel, lead, score

_GUESSES = 80
# A loss is counted in towels. With row values, this much score equals one.
_SCORE_OF_A_TOWEL = {Scoring.TOWELS: 1, Scoring.VALUE: 6}


class PoolAnalyst(Analyst[State, Move]):
    least_loss = 0.5

    def graph_title(self, state: State) -> str:
        if state.rules.scoring is Scoring.TOWELS:
            return _("The lead: towels on loungers")
        return _("The lead: sum of row values")

    def standing(self, state: State) -> Sequence[int]:
        return [score(state.rules, state.lawn, seat) for seat in range(state.rules.players)]

    def counts(self, match: Match[State, Move, Any, Any]) -> Sequence[Count]:
        seats = range(len(match.players))
        firsts, received, wasted, swaps = ([0 for _seat in seats] for _count in range(4))
        for step, (before, after) in zip(match.history, pairwise(match.states), strict=True):
            if after.turn and not before.turn:
                firsts[after.turn.seat] += 1
            elif isinstance(step.move, LayTowel):
                swaps[step.seat] += before.lawn.free == after.lawn.free
            elif isinstance(step.move, Done) and before.turn:
                received[step.seat] += before.turn.points
                wasted[step.seat] += before.turn.budget - after.stores[step.seat]
        return [
            Count(_("Rounds as first player"), tuple(firsts)),
            Count(_("Points received"), tuple(received)),
            Count(_("Points lost to a full store"), tuple(wasted)),
            Count(_("Swaps made"), tuple(swaps)),
            Count(_("Towels lost to the pool"), tuple(match.state.towels_in_pool(seat) for seat in seats)),
        ]

    def continues(self, before: State, move: Move, after: State) -> bool:
        return isinstance(move, LayTowel)

    def loss(self, decision: Decision[State, Move], advised: Sequence[Move], chance: Random) -> float:
        """Plays both choices to the end against the same guesses, and so judges with no hindsight."""
        state, seat, played = decision.state, decision.seat, decision.played[0]
        if isinstance(played, LayCard) and advised[0] in (
            LayCard(played.number - 1),
            LayCard(played.number + 1),
        ):
            return 0  # so close a choice teaches nothing
        gains = [
            _final_lead(state, seat, advised, guess) - _final_lead(state, seat, decision.played, guess)
            for guess in (guess_cards(state, seat, chance) for _guess in range(_GUESSES))
        ]
        # Among a game's many decisions, the luckiest estimates would otherwise come out on top.
        cautious = statistics.fmean(gains) - statistics.pstdev(gains) / math.sqrt(_GUESSES)
        return cautious / _SCORE_OF_A_TOWEL[state.rules.scoring]

    def describe(self, state: State, moves: Sequence[Move]) -> str:
        return advice.describe(moves)

    def describe_loss(self, point: TurningPoint[State, Move]) -> str:
        state = point.decision.state
        count = round(point.loss * _SCORE_OF_A_TOWEL[state.rules.scoring])
        if state.rules.scoring is Scoring.TOWELS:
            text = ngettext(
                "About {count} towel better: {reason}.", "About {count} towels better: {reason}.", count
            )
        else:
            text = _("A score about {count} better: {reason}.")
        return text.format(count=count, reason=advice.reason(state, point.advised))


def _final_lead(state: State, seat: int, moves: Sequence[Move], guess: CardGuess) -> int:
    for move in moves:
        if isinstance(move, LayCard):
            guess = guess.beginning_with(seat, move.number)
        elif isinstance(move, LayTowel):
            state = lay_towel(state, state.rules.place_of[move.lounger])
        else:
            state = end_turn(state)
    return lead(state.rules, play_to_end(state, guess), seat)
