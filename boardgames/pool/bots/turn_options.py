"""Lists the ways to play the rest of a turn, and rates each without looking ahead."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.pool.lawn import places_in
from boardgames.pool.numbers import Scoring
from boardgames.pool.state import State, lay_towel, score

_STORED_POINT_WEIGHT = {Scoring.TOWELS: 0.2, Scoring.VALUE: 0.9}  # the score that one stored point equals
_OPEN_SWAP_WEIGHT = 0.4  # the share of a towel's score that is deducted while others can swap it
_FIRST_TOWELS = 10  # how many first towels are followed up with a second
# On a fitted lawn, the rows left at the end are dear, and whoever locks one chooses when the game ends.
# A bot seeks that end with this lead, which the round's other turns rarely undo, and otherwise avoids it.
_SAFE_LEAD = {Scoring.TOWELS: 2, Scoring.VALUE: 12}
# What a store is worth there, as a share of the above. After the last round it only breaks ties.
_FITTED_STORE_SHARE, _LAST_STORE_SHARE = 0.92, 0.01
_LEADER_WEIGHT = 0.1  # on a fitted lawn, how much more than any other the leader's towels are worth taking


class TurnOption(NamedTuple):
    rating: float
    places: tuple[int, ...]
    after: State  # before `done`


def list_turn_options(state: State) -> list[TurnOption]:
    """Options with no, one or two more towels, best first. Those that give the same lawn count once."""
    options = [TurnOption(_rate(state, state), (), state)]
    singles = sorted(_with_one_more_towel(state, options[0]), key=lambda option: -option.rating)
    options += singles
    for single in singles[:_FIRST_TOWELS]:
        options += _with_one_more_towel(state, single)
    different = {_resulting_lawn(option): option for option in reversed(options)}
    return sorted(different.values(), key=lambda option: (-option.rating, option.places))


def _with_one_more_towel(start: State, option: TurnOption) -> Iterator[TurnOption]:
    """Tries one place for each combination of lines and owner, since the others are equivalent."""
    state, seen = option.after, set()
    for place in places_in(state.playable_places()):
        kind = (state.rules.lines_through[place], state.lawn.owner(place))
        if kind not in seen:
            seen.add(kind)
            after = lay_towel(state, place)
            yield TurnOption(_rate(start, after), (*option.places, place), after)


def _resulting_lawn(option: TurnOption) -> tuple[object, ...]:
    lawn = option.after.lawn
    return lawn.towels, lawn.luigis


def _rate(start: State, state: State) -> float:
    """The lead of the seat in turn, plus its store, less what the others could swap away.

    `start` is the state before the towels that are rated.
    """
    assert state.turn
    rules, lawn, seat = state.rules, state.lawn, state.turn.seat
    scores = [score(rules, lawn, other) for other in range(rules.players)]
    own = scores.pop(seat)
    best, mean = max(scores), sum(scores) / len(scores)
    stored = min(state.turn.budget, rules.numbers.store_cap) * _STORED_POINT_WEIGHT[rules.scoring]
    if not rules.fitted:
        rating = own - (best + mean) / 2 + stored
    else:
        rating = own - mean - _LEADER_WEIGHT * (best - mean)
        rating += stored * (_LAST_STORE_SHARE if start.is_last_round else _FITTED_STORE_SHARE)
        if state.is_last_round and not start.is_last_round:
            safe = _SAFE_LEAD[rules.scoring]
            rating += safe if own - best >= safe else -safe
    for line, step in zip(rules.lines, lawn.luigis, strict=True):
        if step and (exposed := line.places & lawn.towels[seat] & ~lawn.locked):
            swaps = min(rules.locked_step - step, exposed.bit_count())
            gain = 1 if rules.scoring is Scoring.TOWELS else rules.prices[exposed.bit_length() - 1]
            rating -= _OPEN_SWAP_WEIGHT * swaps * gain
    return rating
