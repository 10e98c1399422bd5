"""Chooses a bot's moves at each level."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random

from boardgames.cruise.bots.cast_off_search import CastOffSearch
from boardgames.cruise.bots.estimates import Estimator, LookaheadEstimator
from boardgames.cruise.bots.level_settings import LEVELS, LevelSettings
from boardgames.cruise.cards import Family
from boardgames.cruise.moves import Done, Keep, Move, Take
from boardgames.cruise.rules import legal_moves
from boardgames.cruise.seating import best_seating, seat_in_order
from boardgames.cruise.ship import after_cast_off
from boardgames.cruise.state import Phase, View


def plan(level: str, view: View, chance: Random) -> list[Move]:
    """Returns one choice of cards, or a whole cast-off. The random bot returns one move at a time."""
    if level == "random":
        return [chance.choice(legal_moves(view))]
    return plan_with_settings(LEVELS[level], view, chance)


def plan_with_settings(settings: LevelSettings, view: View, chance: Random) -> list[Move]:
    estimator = (LookaheadEstimator if settings.samples else Estimator)(view, settings, chance)
    if view.board.phase is Phase.CAST_OFF:
        return _cast_off(estimator)
    moves = legal_moves(view)
    if chance.random() < settings.random_share:
        return [chance.choice(moves)]
    return [max(moves, key=lambda move: _estimate(estimator, move))]


def values_of(
    settings: LevelSettings, view: View, plans: Iterable[Sequence[Move]], chance: Random
) -> list[float]:
    """Estimates, in points, each of several choices of cards or whole cast-offs. Only differences count."""
    estimator = LookaheadEstimator(view, settings, chance)
    if view.board.phase is Phase.CAST_OFF:
        return [estimator.ended_turn(*after_cast_off(view.ship, view.hand, moves)) for moves in plans]
    return [_estimate(estimator, moves[0]) for moves in plans]


def _estimate(estimator: Estimator, move: Move) -> float:
    view = estimator.view
    match move:
        case Keep(index):
            card = view.drawn[index]
            if isinstance(card, Family):
                return estimator.family(card)
            return -1e9 if card.at_sea and not estimator.settings.sea_days else estimator.destination(card)
        case Take(int(pair)):
            return estimator.pair(view.board.market[pair])
    board = view.board
    seats_gained = (board.mover - board.hat) % len(board.ships)
    weights = estimator.settings.weights
    a_seat = weights.varied_hat if board.card_set.has_guest_wishes else weights.hat
    hat = a_seat * seats_gained * min(estimator.rounds_left, 2)
    return estimator.face_down() + hat


def _cast_off(estimator: Estimator) -> list[Move]:
    view, evaluator = estimator.view, estimator.own_evaluator
    sequence = CastOffSearch(view.ship, evaluator, estimator.settings).best(
        view.hand, estimator.settings.width
    )
    ship, hand = after_cast_off(view.ship, view.hand, sequence.moves)
    match estimator.settings.seating:
        case "planned":
            seats = estimator.evaluator(ship, hand).seating(ship)
        case "button":
            seats = best_seating(ship, view.board.one_per_family)
        case "in_order":
            seats = seat_in_order(ship, range(len(ship.cabins)), view.board.one_per_family)
    return [*sequence.moves, *seats, Done()]
