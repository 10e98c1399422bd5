"""Which moves are legal, and why the others are not."""

from __future__ import annotations

from functools import cache

from boardgames.core.i18n import _
from boardgames.pool.lawn import places_in
from boardgames.pool.moves import DONE, LayCard, LayTowel, Move
from boardgames.pool.numbers import COLUMN_LETTERS, HIGHEST_CARD, Lounger, loungers_of
from boardgames.pool.state import State, Turn

_CARDS = [LayCard(number) for number in range(HIGHEST_CARD + 1)]


def legal_moves(state: State) -> list[Move]:
    if state.turn:
        towels = _towel_moves(state.rules.numbers.row_values, state.rules.numbers.row_sizes)
        return [DONE, *[towels[place] for place in places_in(state.playable_places())]]
    return [] if state.ending else [_CARDS[number] for number in state.hands[len(state.face_down)]]


def why_illegal(state: State, move: Move) -> str | None:
    """The reason why the move is illegal, as a sentence for the player, or None if it is legal."""
    if isinstance(move, LayCard):
        return _why_not_card(state, move.number)
    if not state.turn:
        return _("Everyone lays a card first.")
    return _why_not_towel(state, state.turn, move.lounger) if isinstance(move, LayTowel) else None


def _why_not_card(state: State, number: int) -> str | None:
    if state.turn:
        return _("This round’s cards are laid already. Lay a towel or end the turn.")
    if number in state.hands[len(state.face_down)]:
        return None
    if number in state.rules.full_hand:
        return _("The {number} is spent.").format(number=number)
    return _("The cards go from 1 to {highest}.").format(highest=state.rules.numbers.cards)


def _why_not_towel(state: State, turn: Turn, lounger: Lounger) -> str | None:
    place, lawn = state.rules.place_of.get(lounger), state.lawn
    if place is None:
        return _("There is no lounger {lounger}.").format(lounger=lounger.name)
    if state.playable_places() >> place & 1:
        return None
    if turn.towels_laid == state.rules.numbers.towels_a_turn:
        return _("Two towels a turn is the limit.")
    if not state.supply[turn.seat]:
        return _("You have no towel left.")
    if lawn.locked >> place & 1:
        if lawn.luigis[state.rules.lines_through[place][0]] == state.rules.locked_step:
            return _("Luigi has locked row {row}.").format(row=lounger.value)
        return _("Luigi has locked column {column}.").format(column=COLUMN_LETTERS[lounger.column])
    if lawn.owner(place) == turn.seat:
        return _("That is your own towel.")
    if not (lawn.free | lawn.with_luigi) >> place & 1:
        if state.rules.columns:
            return _("A towel can be swapped only when its row or its column is full.")
        return _("A towel can be swapped only when its row is full.")
    return _("That lounger costs {price}, and you have only {budget}.").format(
        price=lounger.value, budget=turn.budget
    )


@cache
def _towel_moves(row_values: tuple[int, ...], row_sizes: tuple[int, ...]) -> list[LayTowel]:
    return [LayTowel(lounger) for lounger in loungers_of(row_values, row_sizes)]
