"""A bot's turn, at each level."""

from __future__ import annotations

from random import Random

from boardgames.cruise.bots.castoff import CastOffSearch
from boardgames.cruise.bots.estimates import Estimator, LookaheadEstimator
from boardgames.cruise.bots.level_settings import STYLES, LevelSettings
from boardgames.cruise.cards import Family
from boardgames.cruise.moves import Done, Keep, Move, Take
from boardgames.cruise.rules import legal_moves
from boardgames.cruise.seating import seat_in_order
from boardgames.cruise.ship import act
from boardgames.cruise.state import Phase, View


def plan(level: str, view: View, chance: Random) -> list[Move]:
    if level == "random":
        return [chance.choice(legal_moves(view))]
    return plan_in_style(STYLES[level], view, chance)


def plan_in_style(style: LevelSettings, view: View, chance: Random) -> list[Move]:
    outlook = (LookaheadEstimator if style.samples else Estimator)(view, style, chance)
    if view.board.phase is Phase.CAST_OFF:
        return _cast_off(outlook)
    moves = legal_moves(view)
    if chance.random() < style.whim:
        return [chance.choice(moves)]
    return [max(moves, key=lambda move: _promise(outlook, move))]


def _promise(outlook: Estimator, move: Move) -> float:
    view = outlook.view
    match move:
        case Keep(index):
            card = view.drawn[index]
            if isinstance(card, Family):
                return outlook.family(card)
            return -1e9 if card.at_sea and not outlook.style.sea_days else outlook.destination(card)
        case Take(int(pair)):
            return outlook.pair(view.board.market[pair])
    board = view.board
    seats_gained = (board.mover - board.hat) % len(board.ships)
    return outlook.face_down() + outlook.style.weights.hat * seats_gained * min(outlook.ahead, 2)


def _cast_off(outlook: Estimator) -> list[Move]:
    view, appraiser = outlook.view, outlook.on_board
    ship, hand = view.ship, view.hand
    line = CastOffSearch(ship, appraiser, outlook.style).best(hand, outlook.style.width)
    for move in line.moves:
        ship, hand, _discards = act(ship, hand, move)
    _worth, order = appraiser.guests(line.room)
    return [*line.moves, *seat_in_order(ship, order, view.board.one_per_family), Done()]
