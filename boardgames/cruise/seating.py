"""The best way to seat a ship's guests.

Seating is a flow from cabins to places. Filling the cabins one after another, each as far as it will go while
earlier guests may change places, always seats the most guests; the order only decides who is left waiting.
So the best seating is among the six orders of the three cabins.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import permutations

from boardgames.cruise.moves import SeatGuest
from boardgames.cruise.state import Ship, Spot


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
    placed: dict[Spot, list[int]] = {spot: [] for spot in activities}
    occupied = {cabin: occupants for cabin in order if (occupants := ship.cabins[cabin])}

    def find_place(cabin: int, tried: set[Spot]) -> bool:
        for spot, activity in activities.items():
            here = placed[spot]
            if spot in tried or activity.wish not in occupied[cabin].family.wishes:
                continue
            if one_per_family and (cabin in here or cabin in activity.guests):
                continue
            tried.add(spot)
            if len(here) < activity.free:
                here.append(cabin)
                return True
            for index, other in enumerate(here):
                if other != cabin and find_place(other, tried):
                    here[index] = cabin
                    return True
        return False

    for cabin, occupants in occupied.items():
        for _guest in range(occupants.waiting):
            if not find_place(cabin, set()):
                break
    return [
        SeatGuest(cabin, spot)
        for cabin in occupied
        for spot, here in placed.items()
        for guest in here
        if guest == cabin
    ]
