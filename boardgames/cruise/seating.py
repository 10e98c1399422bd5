"""The seating that scores most in this round, which "Seat my guests" plays.

Seating is a flow from cabins to places. Filling the cabins one after another, each as far as it will go while
earlier guests may change places, always seats the most guests; the order only decides who is left waiting.
So the best seating is among the six orders of the three cabins.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from boardgames.cruise.cards import Wish
from boardgames.cruise.moves import SeatGuest
from boardgames.cruise.state import Cabin, Ship, Spot


class _Party(NamedTuple):
    """The waiting guests of one cabin whom the same wishes please."""

    cabin: int
    wishes: tuple[Wish, ...]
    guests: int


def best_seating(ship: Ship, one_per_family: bool) -> list[SeatGuest]:
    """The moves that finish families worth most points, and then seat most guests.

    Further ties go to more finished families, and then to leaving the others closest to being finished.
    """
    occupied = {
        cabin: occupants for cabin, occupants in enumerate(ship.cabins) if occupants and occupants.waiting
    }

    def rank(seats: list[SeatGuest]) -> tuple[int, int, int, float]:
        left = [
            (occupants.family.points, occupants.waiting - sum(seat.cabin == cabin for seat in seats))
            for cabin, occupants in occupied.items()
        ]
        finished = [points for points, waiting in left if not waiting]
        nearness = sum(points / waiting for points, waiting in left if waiting)
        return sum(finished), len(seats), len(finished), nearness

    return max((seat_in_order(ship, order, one_per_family) for order in permutations(occupied)), key=rank)


def seat_in_order(ship: Ship, order: Sequence[int], one_per_family: bool) -> list[SeatGuest]:
    """The moves that seat as many guests as possible. Cabins early in `order` take precedence."""
    activities = {spot: activity for spot in Spot if (activity := ship.activities[spot]) and activity.free}
    placed: dict[Spot, list[_Party]] = {spot: [] for spot in activities}
    parties = [party for cabin in order if (each := ship.cabins[cabin]) for party in _parties(cabin, each)]

    def find_place(party: _Party, tried: set[Spot]) -> bool:
        for spot, activity in activities.items():
            here = placed[spot]
            if spot in tried or activity.wish not in party.wishes:
                continue
            if one_per_family and (party in here or party.cabin in activity.guests):
                continue
            tried.add(spot)
            if len(here) < activity.free:
                here.append(party)
                return True
            for index, other in enumerate(here):
                if other != party and find_place(other, tried):
                    here[index] = party
                    return True
        return False

    for party in parties:
        for _guest in range(party.guests):
            if not find_place(party, set()):
                break
    return [
        SeatGuest(party.cabin, spot)
        for party in parties
        for spot, here in placed.items()
        for guest in here
        if guest == party
    ]


def _parties(index: int, cabin: Cabin) -> list[_Party]:
    family = cabin.family
    if family.guest_wishes:
        return [_Party(index, (wish,), cabin.wanting(wish)) for wish in family.wishes]
    return [_Party(index, family.wishes, cabin.waiting)]
