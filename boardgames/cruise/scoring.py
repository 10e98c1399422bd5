"""Points: families, routes with their jokers, and the last round's guests."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from boardgames.cruise.cards import Destination
from boardgames.cruise.state import Board, Ship


@dataclass(frozen=True, slots=True)
class Collection:
    """A route collection, counted by route."""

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


def route_worth(cards: int, table: tuple[int, ...]) -> int:
    return table[min(cards, len(table)) - 1] if cards else 0


def collection(board: Board, visited: Iterable[Destination]) -> Collection:
    ports, sea_days = [0] * len(board.routes), 0
    for card in visited:
        if card.route:
            ports[card.route.index] += 1
        else:
            sea_days += 1
    points, jokers = place_jokers(tuple(ports), sea_days, board.route_points)
    return Collection(tuple(ports), jokers, points)


@lru_cache(maxsize=20_000)
def place_jokers(ports: tuple[int, ...], jokers: int, table: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """The most points for routes with these numbers of ports, and how many jokers each gets for it."""
    if not ports:
        return 0, ()
    choices = []
    for used in range(jokers + 1 if ports[0] else 1):
        points, rest = place_jokers(ports[1:], jokers - used, table)
        choices.append((points + route_worth(ports[0] + used, table), (used, *rest)))
    return max(choices)


def score(board: Board, ship: Ship) -> Score:
    families = sum(family.points for family in ship.finished)
    return Score(
        families, collection(board, ship.visited).points, ship.stayed // board.numbers.guests_a_point
    )


def winners(board: Board) -> tuple[int, ...]:
    if board.seat is not None or board.solo:
        return ()
    ranks = [(score(board, ship).total, len(ship.finished)) for ship in board.ships]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))
