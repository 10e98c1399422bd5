"""What one frame may show. The drawing code sees nothing else of the match."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from boardgames.core.match import Match
from boardgames.cruise.cards import Destination, Family, ShipCard, Wish
from boardgames.cruise.game import Shuffles
from boardgames.cruise.moves import Move, SeatGuest
from boardgames.cruise.ship import disembark
from boardgames.cruise.state import Board, Phase, Ship, Spot, State, View
from boardgames.ui.texts import LogLine

CruiseMatch: TypeAlias = Match[State, Move, Shuffles, View]


def key_of(card: Family | Destination | ShipCard) -> tuple[type, int]:
    """The card's key in `MovingPieces`."""
    return type(card), card.id


@dataclass(frozen=True)
class Snapshot:
    view: View
    names: tuple[str, ...]
    # Whose ship is in the picture, and whose hand lies below it (face down unless `view.hand` has it).
    ship_seat: int
    hand_seat: int
    log: tuple[LogLine, ...]
    # Which of its family's guests is on each place, so that the same figure walks over.
    guest_numbers: dict[tuple[Spot, int], int]
    # The last move, and the board before it.
    move: Move | None = None
    before: Board | None = None

    @property
    def board(self) -> Board:
        return self.view.board

    @property
    def ship(self) -> Ship:
        return self.board.ships[self.ship_seat]

    @property
    def destination(self) -> Destination | None:
        """The ship's destination. Once the game is over it is the last one, where the guests still sit."""
        ship = self.ship
        return ship.visited[-1] if self.board.seat is None and ship.visited else ship.destination

    @cached_property
    def wanted(self) -> frozenset[Wish]:
        """The wishes of the waiting guests of the player whose hand is shown."""
        return frozenset(self.board.ships[self.hand_seat].wanted)


def snapshot_of(
    match: CruiseMatch,
    index: int,
    view: View,
    ship_seat: int,
    hand_seat: int,
    log: tuple[LogLine, ...],
) -> Snapshot:
    guest_numbers = {}
    for at in reversed(range(index)):
        board, move = match.states[at].board, match.history[at].move
        if board.phase < Phase.PREPARE or board.round != view.board.round:
            break
        if board.seat == ship_seat and isinstance(move, SeatGuest):
            activity, cabin = (
                board.ships[ship_seat].activities[move.spot],
                board.ships[ship_seat].cabins[move.cabin],
            )
            assert activity and cabin
            guest_numbers[move.spot, len(activity.guests)] = cabin.next_guest(activity.wish)
    names = tuple(player.name for player in match.players)
    last = (match.history[index - 1].move, match.states[index - 1].board) if index else (None, None)
    return Snapshot(view, names, ship_seat, hand_seat, log, guest_numbers, *last)


def disembarking_view(view: View, still_aboard: frozenset[int]) -> View:
    """Makes a view of the fifth phase from the last view of the fourth, since the rules skip through it.

    The ships of the seats in `still_aboard` have not disembarked yet.
    """
    ships = tuple(
        ship if seat in still_aboard else disembark(ship, last_round=False)[0]
        for seat, ship in enumerate(view.board.ships)
    )
    return replace(view, board=replace(view.board, phase=Phase.DISEMBARK, ships=ships))
