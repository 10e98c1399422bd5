"""How each level picks its card and its loungers."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from boardgames.pool.bots.card_guesses import guess_cards
from boardgames.pool.bots.search import Choice, best_card, best_places
from boardgames.pool.bots.turn_options import list_turn_options
from boardgames.pool.moves import DONE, LayCard, LayTowel, Move
from boardgames.pool.rules import legal_moves
from boardgames.pool.state import State, View, order_cards

_EASY_OPTIONS = 3  # the easy bot picks at random among this many of the best-rated turns
_NORMAL_GUESSES = 8
_NORMAL_CARDS_TRIED, _NORMAL_PLAYOUTS = 3, 12


def plan(level: str, view: View, chance: Random) -> list[Move]:
    """Returns a card to lay, or the rest of the turn. The random bot returns one move at a time."""
    state, seat = view.state, view.state.seat
    assert seat is not None
    if level == "random":
        return [chance.choice(legal_moves(state))]
    pick_card, pick_places = _LEVELS[level]
    if not state.turn:
        return [LayCard(pick_card(state, seat, chance))]
    return [*(LayTowel(state.rules.loungers[place]) for place in pick_places(state, seat, chance)), DONE]


def _lower_of_two_cards(state: State, seat: int, chance: Random) -> int:
    return min(chance.choices(state.hands[seat], k=2))


def _one_of_the_best_rated_turns(state: State, seat: int, chance: Random) -> tuple[int, ...]:
    options = list_turn_options(state)
    # It never passes while it can lay a towel, since players would take that for a bug.
    return chance.choice([option for option in options if option.places][:_EASY_OPTIONS] or options).places


def _normal_card(state: State, seat: int, chance: Random) -> int:
    """A game on a fitted lawn uses up the whole hand, so there the points of one round are a poor guide."""
    if not state.rules.fitted:
        return _card_with_most_points(state, seat, chance)
    hand = state.hands[seat]
    tried = chance.sample(hand, min(len(hand), _NORMAL_CARDS_TRIED))
    return best_card(state, seat, chance, tried, _NORMAL_PLAYOUTS)


def _card_with_most_points(state: State, seat: int, chance: Random) -> int:
    """The card whose points in this round exceed the others' average by most, over a few guesses."""
    advantage = dict.fromkeys(state.hands[seat], 0)
    for _guess in range(_NORMAL_GUESSES):
        guess = guess_cards(state, seat, chance)
        cards = [order[0] for order in guess.cards]
        for card in advantage:
            cards[seat] = card
            for entry in order_cards(tuple(cards), guess.neutrals[0], state.start_seat):
                if entry.seat is not None:
                    advantage[card] += entry.points * (state.rules.players - 1 if entry.seat == seat else -1)
    return max(advantage, key=advantage.__getitem__)


def _best_rated_turn(state: State, seat: int, chance: Random) -> tuple[int, ...]:
    return list_turn_options(state)[0].places


_Pick = Callable[[State, int, Random], Choice]
_LEVELS: dict[str, tuple[_Pick[int], _Pick[tuple[int, ...]]]] = {
    "easy": (_lower_of_two_cards, _one_of_the_best_rated_turns),
    "normal": (_normal_card, _best_rated_turn),
    "hard": (best_card, best_places),
}
