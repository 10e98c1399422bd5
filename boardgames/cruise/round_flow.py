"""Applies a move, then runs the phases of the round on to the next decision.

Chance comes in only through `shuffle`, so the same code plays a live game and loads a recorded one.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from boardgames.cruise.cards import Destination, Family, ShipCard
from boardgames.cruise.moves import Done, Keep, Move, Take
from boardgames.cruise.ship import apply_cast_off_move, disembark
from boardgames.cruise.state import Phase, Pile, Ship, State, with_item

# Takes card numbers and returns them in a new order, top card first.
Shuffle: TypeAlias = Callable[[Sequence[int]], Sequence[int]]
Card = TypeVar("Card", Family, Destination, ShipCard)


def begin_round(state: State, number: int, shuffle: Shuffle) -> State:
    last = number >= state.board.most_rounds
    return _begin_phase(_with_board(state, round=number, last_round=last), Phase.EMBARK, shuffle)


def apply_move(state: State, move: Move, shuffle: Shuffle) -> State:
    """Returns the state at the next decision after a legal move, or the final state."""
    seat = state.board.mover
    match move:
        case Keep(index):
            return _keep(state, index, shuffle)
        case Take(pair):
            return _end_turn(_take(state, pair), shuffle)
        case Done():
            return _end_turn(state, shuffle)
    ship, hand, discards = apply_cast_off_move(state.board.ships[seat], state.hands[seat], move)
    board = replace(state.board, ships=with_item(state.board.ships, seat, ship))
    hands = with_item(state.hands, seat, hand)
    return replace(state, board=board, hands=hands, ship_cards=state.ship_cards.discard(*discards))


def _keep(state: State, index: int, shuffle: Shuffle) -> State:
    kept, ship = state.drawn[index], state.board.ships[state.board.mover]
    others: list[Any] = [card for card in state.drawn if card is not kept]
    if isinstance(kept, Family):
        state = replace(state, drawn=(), families=state.families.discard(*others))
        return _begin_turn(_with_ship(state, ship.with_family(ship.cabins.index(None), kept)), shuffle)
    state = replace(state, drawn=(), destinations=state.destinations.discard(*others))
    if kept.at_sea:
        bonus, pile = _draw(state.ship_cards, state.board.numbers.sea_day_cards, shuffle)
        state = _into_hand(replace(state, ship_cards=pile), bonus)
    return _end_turn(_with_ship(state, ship.with_destination(kept)), shuffle)


def _take(state: State, pair: int | None) -> State:
    if pair is None:
        taken = replace(_into_hand(state, state.face_down), face_down=())
        return _with_board(taken, next_hat=state.board.seat)
    market = state.board.market
    return _with_board(_into_hand(state, market[pair]), market=with_item(market, pair, ()))


def _begin_phase(state: State, phase: Phase, shuffle: Shuffle) -> State:
    state = _with_board(state, phase=phase, seat=state.board.hat)
    if phase is Phase.PREPARE:
        state = _lay_out_market(state, shuffle)
    elif phase is Phase.CAST_OFF:
        state = _close_market(state)
    elif phase is Phase.DISEMBARK:
        state = _disembark(state)
        if state.board.last_round:
            return _with_board(state, seat=None)
        return begin_round(state, state.board.round + 1, shuffle)
    return _begin_turn(state, shuffle)


def _end_turn(state: State, shuffle: Shuffle) -> State:
    """Ends the mover's part of this phase."""
    board = state.board
    if board.joined_phases and board.phase in (Phase.EMBARK, Phase.PREPARE):
        return _begin_turn(_with_board(state, phase=Phase(board.phase + 1)), shuffle)
    seat = (board.mover + 1) % len(board.ships)
    if seat != board.hat:
        return _begin_turn(
            _with_board(state, seat=seat, phase=Phase(board.phase - board.joined_phases)), shuffle
        )
    if board.joined_phases and board.phase is Phase.CAST_OFF:
        state = _close_market(state)
    return _begin_phase(state, Phase(board.phase + 1), shuffle)


def _begin_turn(state: State, shuffle: Shuffle) -> State:
    """Draws the cards for the player to move. A player with nothing to choose from is skipped."""
    board = state.board
    if board.phase is Phase.EMBARK and None in board.ships[board.mover].cabins:
        state = _draw_families(state, shuffle)
    elif board.phase is Phase.ROUTE:
        drawn, pile = _draw(state.destinations, board.numbers.destinations_drawn, shuffle)
        state = replace(state, drawn=drawn, destinations=pile)
    can_take = any(board.market) or (state.face_down and board.may_take_face_down)
    return state if state.drawn or can_take or board.phase is Phase.CAST_OFF else _end_turn(state, shuffle)


def _draw_families(state: State, shuffle: Shuffle) -> State:
    count = state.board.numbers.families_drawn
    runs_out = len(state.families.deck) <= count
    drawn, pile = _draw(state.families, count, shuffle)
    if runs_out:
        state, pile = _with_board(state, last_round=True), _refilled(pile, shuffle)
    return replace(state, drawn=drawn, families=pile)


def _lay_out_market(state: State, shuffle: Shuffle) -> State:
    face_up = max(state.board.numbers.fewest_face_up_pairs, len(state.board.ships))
    cards, pile = _draw(state.ship_cards, 2 + 2 * face_up, shuffle)
    pairs = [cards[2 * index : 2 * index + 2] for index in range(1 + face_up)]
    return _with_board(replace(state, ship_cards=pile, face_down=pairs[0]), market=tuple(pairs[1:]))


def _close_market(state: State) -> State:
    board = state.board
    left_over = state.ship_cards.discard(*state.face_down, *(card for pair in board.market for card in pair))
    hat = board.hat if board.next_hat is None else board.next_hat
    state = replace(state, ship_cards=left_over, face_down=())
    return _with_board(state, market=(), hat=hat, next_hat=None, seat=hat)


def _disembark(state: State) -> State:
    results = [disembark(ship, state.board.last_round) for ship in state.board.ships]
    pile = state.ship_cards.discard(*(card for _ship, used in results for card in used))
    return _with_board(replace(state, ship_cards=pile), ships=tuple(ship for ship, _used in results))


def _draw(pile: Pile[Card], count: int, shuffle: Shuffle) -> tuple[tuple[Card, ...], Pile[Card]]:
    """Returns up to `count` cards and the rest of the pile. An empty deck is refilled from its discards."""
    drawn, pile = pile.deck[:count], Pile(pile.deck[count:], pile.discards)
    if missing := count - len(drawn):
        pile = _refilled(pile, shuffle)
        drawn, pile = drawn + pile.deck[:missing], Pile(pile.deck[missing:])
    return drawn, pile


def _refilled(pile: Pile[Card], shuffle: Shuffle) -> Pile[Card]:
    if pile.deck or not pile.discards:
        return pile
    cards = {card.id: card for card in pile.discards}
    return Pile(tuple(cards[number] for number in shuffle(sorted(cards))))


def _with_board(state: State, **changes: Any) -> State:
    return replace(state, board=replace(state.board, **changes))


def _with_ship(state: State, ship: Ship) -> State:
    return _with_board(state, ships=with_item(state.board.ships, state.board.mover, ship))


def _into_hand(state: State, cards: tuple[ShipCard, ...]) -> State:
    seat = state.board.mover
    return replace(state, hands=with_item(state.hands, seat, state.hands[seat] + cards))
