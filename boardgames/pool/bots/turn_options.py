"""The different ways to spend a turn, and what each is worth at a glance."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.pool.lawn import places_in
from boardgames.pool.numbers import Scoring
from boardgames.pool.state import State, lay_towel, score

_STORED_POINT = {Scoring.TOWELS: 0.2, Scoring.VALUE: 0.9}  # in units of the score
_OPEN_SWAP = 0.4  # the share of a swap's gain that is feared for leaving it to others
_FIRST_TOWELS = 10  # how many first towels are followed up with a second


class TurnOption(NamedTuple):
    worth: float
    places: tuple[int, ...]
    after: State  # before `done`


def ways_to_spend(state: State) -> list[TurnOption]:
    """Best first, one for each different result."""
    ways = [TurnOption(_worth(state), (), state)]
    singles = sorted(_extended(ways[0]), key=lambda way: -way.worth)
    ways += singles
    for single in singles[:_FIRST_TOWELS]:
        ways += _extended(single)
    different = {_result(way): way for way in reversed(ways)}
    return sorted(different.values(), key=lambda way: (-way.worth, way.places))


def _extended(way: TurnOption) -> Iterator[TurnOption]:
    state, seen = way.after, set()
    for place in places_in(state.open_places()):
        kind = (state.rules.lines_through[place], state.lawn.owner(place))
        if kind not in seen:
            seen.add(kind)
            after = lay_towel(state, place)
            yield TurnOption(_worth(after), (*way.places, place), after)


def _result(way: TurnOption) -> tuple[object, ...]:
    lawn = way.after.lawn
    return lawn.towels, lawn.luigis


def _worth(state: State) -> float:
    assert state.turn
    rules, lawn, seat = state.rules, state.lawn, state.turn.seat
    scores = [score(rules, lawn, other) for other in range(rules.players)]
    own = scores.pop(seat)
    rivals = (max(scores) + sum(scores) / len(scores)) / 2
    worth = own - rivals + min(state.turn.budget, rules.numbers.store_cap) * _STORED_POINT[rules.scoring]
    for line, step in zip(rules.lines, lawn.luigis, strict=True):
        if step and (exposed := line.places & lawn.towels[seat] & ~lawn.locked):
            swaps = min(rules.locked_step - step, exposed.bit_count())
            gain = 1 if rules.scoring is Scoring.TOWELS else rules.prices[exposed.bit_length() - 1]
            worth -= _OPEN_SWAP * swaps * gain
    return worth
