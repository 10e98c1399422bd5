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
    """Most points of finished families, then most guests; then most families, the rest nearest to done."""
    parties = {cabin: party for cabin, party in enumerate(ship.cabins) if party and party.waiting}

    def merit(seats: list[SeatGuest]) -> tuple[int, int, int, float]:
        left = [
            (party.family.points, party.waiting - sum(seat.cabin == cabin for seat in seats))
            for cabin, party in parties.items()
        ]
        finished = [points for points, waiting in left if not waiting]
        promise = sum(points / waiting for points, waiting in left if waiting)
        return sum(finished), len(seats), len(finished), promise

    return max((seat_in_order(ship, order, one_per_family) for order in permutations(parties)), key=merit)


def seat_in_order(ship: Ship, order: Sequence[int], one_per_family: bool) -> list[SeatGuest]:
    """Seats as many guests as can be, the cabins early in `order` first."""
    activities = {spot: activity for spot in Spot if (activity := ship.activities[spot]) and activity.free}
    placed: dict[Spot, list[int]] = {spot: [] for spot in activities}
    parties = {cabin: party for cabin in order if (party := ship.cabins[cabin])}

    def find_place(cabin: int, tried: set[Spot]) -> bool:
        for spot, activity in activities.items():
            here = placed[spot]
            if spot in tried or activity.wish not in parties[cabin].family.wishes:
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

    for cabin, party in parties.items():
        for _guest in range(party.waiting):
            if not find_place(cabin, set()):
                break
    return [
        SeatGuest(cabin, spot)
        for cabin in parties
        for spot, here in placed.items()
        for guest in here
        if guest == cabin
    ]
