"""How each level picks its card and its loungers."""

from __future__ import annotations

from random import Random

from boardgames.pool.bots.card_guesses import imagine
from boardgames.pool.bots.search import best_card, best_places
from boardgames.pool.bots.turn_options import ways_to_spend
from boardgames.pool.moves import DONE, LayCard, LayTowel, Move
from boardgames.pool.rules import legal_moves
from boardgames.pool.state import State, View, line_up

_EASY_WAYS = 3  # the easy bot takes any of this many good-looking turns
_NORMAL_GUESSES = 8


def plan(level: str, view: View, chance: Random) -> list[Move]:
    """A card, or the rest of the turn."""
    state, seat = view.state, view.state.seat
    assert seat is not None
    if level == "random":
        return [chance.choice(legal_moves(state))]
    pick_card, pick_places = _LEVELS[level]
    if not state.turn:
        return [LayCard(pick_card(state, seat, chance))]
    return [*(LayTowel(state.rules.loungers[place]) for place in pick_places(state, seat, chance)), DONE]


def _lowish_card(state: State, seat: int, chance: Random) -> int:
    return min(chance.choices(state.hands[seat], k=2))


def _good_places(state: State, seat: int, chance: Random) -> tuple[int, ...]:
    ways = ways_to_spend(state)
    # Passing when a towel is at hand would look like a fault, not like a beginner.
    return chance.choice([way for way in ways if way.places][:_EASY_WAYS] or ways).places


def _richest_card(state: State, seat: int, chance: Random) -> int:
    """The card that gets most points beyond the others' average in this round."""
    edge = dict.fromkeys(state.hands[seat], 0)
    for _guess in range(_NORMAL_GUESSES):
        future = imagine(state, seat, chance)
        cards = [order[0] for order in future.cards]
        for card in edge:
            cards[seat] = card
            for shown in line_up(tuple(cards), future.neutrals[0], state.start_seat):
                if shown.seat is not None:
                    edge[card] += shown.points * (state.rules.players - 1 if shown.seat == seat else -1)
    return max(edge, key=edge.__getitem__)


def _best_looking_places(state: State, seat: int, chance: Random) -> tuple[int, ...]:
    return ways_to_spend(state)[0].places


_LEVELS = {
    "easy": (_lowish_card, _good_places),
    "normal": (_richest_card, _best_looking_places),
    "hard": (best_card, best_places),
}
