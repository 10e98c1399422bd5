"""The points for families, routes and the last round's guests, and who wins."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from boardgames.cruise.cards import Destination
from boardgames.cruise.ship import disembark
from boardgames.cruise.state import Board, Ship


@dataclass(frozen=True, slots=True)
class RouteCollection:
    """A ship's visited destinations: for each route its ports and jokers (sea days), and the total points."""

    ports: tuple[int, ...]
    jokers: tuple[int, ...]
    points: int


@dataclass(frozen=True, slots=True)
class Score:
    families: int
    routes: int
    guests: int

    @property
    def total(self) -> int:
        return self.families + self.routes + self.guests


def route_score(cards: int, route_points: tuple[int, ...]) -> int:
    """The points for a route of this many cards: `route_score(3, (0, 2, 4, 7))` is 4."""
    return route_points[min(cards, len(route_points)) - 1] if cards else 0


def route_collection(board: Board, visited: Iterable[Destination]) -> RouteCollection:
    ports, sea_days = [0] * len(board.routes), 0
    for card in visited:
        if card.route:
            ports[card.route.index] += 1
        else:
            sea_days += 1
    points, jokers = place_jokers(tuple(ports), sea_days, board.route_points)
    return RouteCollection(tuple(ports), jokers, points)


@lru_cache(maxsize=20_000)
def place_jokers(
    ports: tuple[int, ...], jokers: int, route_points: tuple[int, ...]
) -> tuple[int, tuple[int, ...]]:
    """Shares the jokers among routes with these numbers of ports so that they score most.

    Returns the points and each route's jokers: `place_jokers((2, 1), 1, (0, 2, 5))` is `(5, (1, 0))`.
    """
    if not ports:
        return 0, ()
    choices = []
    for used in range(jokers + 1 if ports[0] else 1):
        points, rest = place_jokers(ports[1:], jokers - used, route_points)
        choices.append((points + route_score(ports[0] + used, route_points), (used, *rest)))
    return max(choices)


def score(board: Board, ship: Ship) -> Score:
    families = sum(family.points for family in ship.finished)
    return Score(
        families,
        route_collection(board, ship.visited).points,
        ship.last_round_guests // board.numbers.guests_a_point,
    )


def pending_points(board: Board, ship: Ship) -> int:
    """The points that the ship would add if the round ended now."""
    return score(board, disembark(ship, board.last_round)[0]).total - score(board, ship).total


def winners(board: Board) -> tuple[int, ...]:
    """The winning seats. There are none before the end, and none in a solo game."""
    if board.seat is not None or board.solo:
        return ()
    ranks = [(score(board, ship).total, len(ship.finished)) for ship in board.ships]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
