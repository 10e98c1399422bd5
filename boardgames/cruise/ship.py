"""What cast-off moves and disembarking do to one ship. The moves must be legal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from boardgames.cruise.cards import Family, ShipCard
from boardgames.cruise.moves import Build, Move, Play, SeatGuest, SendCaptain
from boardgames.cruise.rules import card_in_hand
from boardgames.cruise.state import BAYS, SLOTS, Activity, Ship, Spot, with_item

Cards = tuple[ShipCard, ...]


def apply_cast_off_move(
    ship: Ship, hand: Cards, move: Build | Play | SendCaptain | SeatGuest
) -> tuple[Ship, Cards, Cards]:
    """Returns the ship and the hand after the move, and the cards that it discards."""
    old = ship.activities[move.spot]
    discards: Cards = ()
    if isinstance(move, Build | SendCaptain):
        discards = (card_in_hand(hand, move.payment),)
        hand = _without(hand, move.payment)
    if isinstance(move, SeatGuest):
        occupants = ship.cabins[move.cabin]
        assert old and occupants
        new = Activity(old.wish, old.places, old.card, (*old.guests, move.cabin))
        cabins = with_item(ship.cabins, move.cabin, occupants.after_seating(old.wish))
        return replace(ship, cabins=cabins, activities=with_item(ship.activities, move.spot, new)), hand, ()
    if isinstance(move, SendCaptain):
        assert old
        new = replace(old, wish=move.wish)
        ship = replace(ship, captain_sent=True, captain_at=move.spot)
    else:
        new = Activity.of(card_in_hand(hand, move.card))
        hand = _without(hand, move.card)
        if old and old.card:
            discards += (old.card,)
        if ship.captain_at is move.spot:
            ship = replace(ship, captain_at=None)
    return replace(ship, activities=with_item(ship.activities, move.spot, new)), hand, discards


def after_cast_off(ship: Ship, hand: Cards, moves: Iterable[Move]) -> tuple[Ship, Cards]:
    """Returns the ship and the hand after a part of a cast-off, or all of it."""
    for move in moves:
        if isinstance(move, Build | Play | SendCaptain | SeatGuest):
            ship, hand, _discards = apply_cast_off_move(ship, hand, move)
    return ship, hand


def happy_families(ship: Ship) -> tuple[Family, ...]:
    return tuple(cabin.family for cabin in ship.cabins if cabin and not cabin.waiting)


def _without(hand: Cards, number: int) -> Cards:
    return tuple(card for card in hand if card.id != number)


def disembark(ship: Ship, last_round: bool) -> tuple[Ship, Cards]:
    """Returns the ship with its happy families and its destination scored, and the cards that it discards."""
    scored = replace(
        ship,
        cabins=tuple(cabin if cabin and cabin.waiting else None for cabin in ship.cabins),
        finished=ship.finished + happy_families(ship),
        visited=(*ship.visited, ship.destination) if ship.destination else ship.visited,
        destination=None,
    )
    if last_round:
        return replace(scored, last_round_guests=ship.seated), ()
    bays = (Activity.of(card) if (card := card_at(ship, spot)) else None for spot in BAYS)
    activities = (*bays, *(None,) * (len(Spot) - len(BAYS)))
    used = tuple(card for spot in SLOTS if (card := card_at(ship, spot)))
    return replace(scored, activities=activities, captain_sent=False, captain_at=None), used


def card_at(ship: Ship, spot: Spot) -> ShipCard | None:
    activity = ship.activities[spot]
    return activity.card if activity else None
