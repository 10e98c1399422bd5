"""Puts a bot's plan into words, with the reason that speaks most for it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from boardgames.core.i18n import _, ngettext
from boardgames.pool.lawn import places_in
from boardgames.pool.moves import LayCard, LayTowel, Move
from boardgames.pool.numbers import Scoring
from boardgames.pool.state import State, lay_towel, lead, order_cards, score

_SAMPLES = 400


class CardOdds(NamedTuple):
    """What a card brings if everybody else lays a random one."""

    first: float
    last: float
    points: float


def hint_text(state: State, moves: Sequence[Move]) -> str:
    return _("{advice}: {reason}.").format(advice=describe(moves), reason=reason(state, moves))


def describe(moves: Sequence[Move]) -> str:
    if isinstance(moves[0], LayCard):
        return _("Lay the {number}").format(number=moves[0].number)
    names = [move.lounger.name for move in moves if isinstance(move, LayTowel)]
    if len(names) > 1:
        return _("Take {first}, then {second}").format(first=", ".join(names[:-1]), second=names[-1])
    return _("Take only {lounger}").format(lounger=names[0]) if names else _("Keep the points")


def reason(state: State, moves: Sequence[Move]) -> str:
    """Half a sentence. It reads only what every player knows. The seat must have a choice."""
    if isinstance(moves[0], LayCard):
        return _why_card(state, moves[0].number)
    places = [state.rules.place_of[move.lounger] for move in moves if isinstance(move, LayTowel)]
    return _why_towels(state, places) if places else _why_no_towel(state)


@lru_cache(maxsize=16)
def card_odds(state: State, card: int) -> CardOdds:
    seat, chance = state.seat, Random(0)
    first = last = points = 0
    for _sample in range(_SAMPLES):
        cards = tuple(
            card if other == seat else chance.choice(hand) for other, hand in enumerate(state.hands)
        )
        neutral = chance.choice(state.rules.full_hand) if state.rules.neutral else None
        order = order_cards(cards, neutral, state.start_seat)
        first += next(entry.seat for entry in order if entry.seat is not None) == seat
        last += order[-1].seat == seat
        points += next(entry.points for entry in order if entry.seat == seat)
    return CardOdds(first / _SAMPLES, last / _SAMPLES, points / _SAMPLES)


def _why_card(state: State, card: int) -> str:
    seat, odds = len(state.face_down), card_odds(state, card)
    if odds.last > 0.5:
        return _("you will probably go last and get the highest number")
    if odds.first <= 0.5:
        points = round(odds.points)
        text = ngettext(
            "you can expect about {count} point for it", "you can expect about {count} points for it", points
        )
        return text.format(count=points)
    if state.lawn.swappable(seat):
        return _("you will probably go first, while towels can still be swapped")
    if state.stores[seat] >= 0.75 * state.rules.numbers.store_cap:
        return _("you will probably go first, and your store has little room for more points")
    return _("you will probably go first and choose before the others")


def _why_towels(state: State, places: Sequence[int]) -> str:
    assert state.turn
    rules, seat, after = state.rules, state.turn.seat, state
    for place in places:
        after = lay_towel(after, place)
    if after.is_last_round and not state.is_last_round and lead(rules, after.lawn, seat) > 0:
        return _("that makes this the last round, and you are ahead")
    if after.lawn.locked & ~state.lawn.locked:
        return _("Luigi then locks it, so nobody can swap back")
    if (state.lawn.free ^ after.lawn.free).bit_count() < len(places):
        return _("a swap counts twice, since a rival loses what you gain")
    if state.is_last_round:
        return _("this is the last round, so there is nothing to save for")
    if rules.scoring is Scoring.VALUE:
        gain = score(rules, after.lawn, seat) - score(rules, state.lawn, seat)
        return _("that adds {count} to your score").format(count=gain)
    cheapest = places_in(state.playable_places())[0]
    if rules.prices[min(places)] == rules.prices[cheapest]:
        return _("every towel counts the same, and no lounger is cheaper")
    if (danger := _danger_of(state, cheapest)) and not _danger_of(state, places[0]):
        return danger
    if state.turn.budget > rules.numbers.store_cap:
        return _("your store could not hold all these points")
    return _("that leaves the cheaper loungers for a turn with fewer points")


def _why_no_towel(state: State) -> str:
    if state.is_last_round:
        return _("a fuller store can break a tie")
    return _danger_of(state, places_in(state.playable_places())[0]) or _(
        "they should buy more in a later turn"
    )


def _danger_of(state: State, place: int) -> str:
    """What speaks against a towel on this place, or "" if nothing obvious does."""
    after, name = lay_towel(state, place), state.rules.loungers[place].name
    if after.is_last_round and not state.is_last_round:
        return _("{lounger} would end the game before you are safely ahead").format(lounger=name)
    if after.lawn.with_luigi != state.lawn.with_luigi:
        return _("{lounger} would bring Luigi, and let the others swap").format(lounger=name)
    if (after.lawn.with_luigi & ~after.lawn.locked) >> place & 1:
        return _("a towel on {lounger} could be swapped straight back").format(lounger=name)
    return ""
