"""What a player may do, and why not. It needs only that player's view, so scene and bots ask it too."""

from __future__ import annotations

from boardgames.core.i18n import N_, _
from boardgames.cruise.cards import ShipCard, Wish
from boardgames.cruise.moves import Build, Captain, Done, Keep, Move, Play, SeatGuest, Take
from boardgames.cruise.state import BAYS, CABINS, SLOTS, Phase, Ship, Spot, View

_FIRST = {
    Phase.EMBARK: N_("First keep one of the drawn families."),
    Phase.ROUTE: N_("First keep one of the drawn destinations."),
    Phase.PREPARE: N_("First take a pair of ship cards."),
    Phase.CAST_OFF: N_("The ship has cast off: play cards, seat guests or end your turn."),
}


def objection(view: View, move: Move) -> str | None:
    """Why the player to move, whose view this is, may not do that; None if they may."""
    phase, ship = view.board.phase, view.ship
    match move:
        case Keep(index) if phase in (Phase.EMBARK, Phase.ROUTE):
            if index >= view.drawn_count:
                return _("There is no drawn card number {number}.").format(number=index + 1)
            return None
        case Take(pair) if phase is Phase.PREPARE:
            return _against_taking(view, pair)
        case _ if phase is not Phase.CAST_OFF:
            pass
        case Build(card, spot, price):
            return (
                _missing(view, card, price)
                or _against_price(card, price)
                or against_building(view, card, spot)
            )
        case Play(card, spot):
            return _missing(view, card) or against_playing(view, card, spot)
        case Captain(spot, _wish, price):
            return against_captain(view, spot) or _missing(view, price)
        case SeatGuest(cabin, spot):
            return against_seating(ship, cabin, spot, view.board.one_per_family)
        case Done():
            return None
    return _(_FIRST[phase])


def held(hand: tuple[ShipCard, ...], number: int) -> ShipCard:
    return next(card for card in hand if card.id == number)


def _missing(view: View, *numbers: int) -> str | None:
    for number in numbers:
        if all(card.id != number for card in view.hand):
            return _("Card {number} is not in your hand.").format(number=number)
    return None


def _against_price(card: int, price: int) -> str | None:
    return _("A card cannot pay for itself.") if card == price else None


def _against_taking(view: View, pair: int | None) -> str | None:
    market = view.board.market
    if pair is None and not view.board.may_take_face_down:
        return _("You wear the captain’s hat, so you may not take the face-down pair.")
    if not (view.face_down_count if pair is None else pair < len(market) and market[pair]):
        return _("That pair is not on offer.")
    return None


def against_building(view: View, card: int, spot: Spot) -> str | None:
    if not held(view.hand, card).white:
        return _("Purple cards go on the destination, not into a bay.")
    if spot not in BAYS:
        return _("White cards go into one of the three bays.")
    if len(view.hand) < 2:
        return _("Building costs one other card from your hand, and you have none.")
    if (old := view.ship.activities[spot]) and old.guests:
        return _("An activity that holds guests cannot be replaced.")
    return None


def against_playing(view: View, card: int, spot: Spot) -> str | None:
    if held(view.hand, card).white:
        return _("White cards go into one of the three bays.")
    if spot not in SLOTS:
        return _("Purple cards go into a free slot of the destination.")
    if spot not in view.ship.slots:
        return _("A port takes only one purple card.")
    if view.ship.activities[spot]:
        return _("That slot already holds a card.")
    return None


def against_captain(view: View, spot: Spot | None = None) -> str | None:
    """Without `spot`: whether the captain can be sent at all."""
    if view.ship.captain_sent:
        return _("The captain can be sent only once a round.")
    if not view.hand:
        return _("Sending the captain costs one card from your hand, and you have none.")
    if spot is None:
        return None
    activity = view.ship.activities[spot]
    if activity is None:
        return _("There is no activity there.")
    return _("The captain cannot change an activity that holds guests.") if activity.guests else None


def against_seating(ship: Ship, cabin: int, spot: Spot, one_per_family: bool) -> str | None:
    party, activity = ship.cabins[cabin], ship.activities[spot]
    if party is None or not party.waiting:
        return _("No guest is waiting in that cabin.")
    if activity is None:
        return _("There is no activity there.")
    if activity.wish not in party.family.wishes:
        message = _("The {surname} family does not have this wish: {wish}.")
        return message.format(surname=party.family.surname, wish=activity.wish.label)
    if not activity.free:
        return _("Every place there is taken.")
    if one_per_family and cabin in activity.guests:
        return _("In this game an activity takes only one guest of each family.")
    return None


def legal_moves(view: View) -> list[Move]:
    if view.board.phase in (Phase.EMBARK, Phase.ROUTE):
        return [Keep(index) for index in range(view.drawn_count)]
    if view.board.phase is Phase.PREPARE:
        pairs = (*range(len(view.board.market)), None)
        return [Take(pair) for pair in pairs if not _against_taking(view, pair)]
    moves: list[Move] = []
    numbers = [card.id for card in view.hand]
    for spot in Spot:
        for card in numbers:
            if not against_building(view, card, spot):
                moves += (Build(card, spot, price) for price in numbers if price != card)
            if not against_playing(view, card, spot):
                moves.append(Play(card, spot))
        if not against_captain(view, spot):
            moves += (Captain(spot, wish, price) for wish in Wish for price in numbers)
        for cabin in range(len(CABINS)):
            if not against_seating(view.ship, cabin, spot, view.board.one_per_family):
                moves.append(SeatGuest(cabin, spot))
    return [*moves, Done()]
