"""Which moves are legal, and why the others are not.

Each `why_` function returns a sentence for the player, or None if the move is legal. They need only the view
of the player to move, so the screen and the bots call them too.
"""

from __future__ import annotations

from boardgames.core.i18n import N_, _
from boardgames.cruise.cards import ShipCard, Wish
from boardgames.cruise.moves import Build, Done, Keep, Move, Play, SeatGuest, SendCaptain, Take
from boardgames.cruise.state import BAYS, CABINS, SLOTS, Phase, Ship, Spot, View

_PHASE_REMINDERS = {
    Phase.EMBARK: N_("First keep one of the drawn families."),
    Phase.ROUTE: N_("First keep one of the drawn destinations."),
    Phase.PREPARE: N_("First take a pair of ship cards."),
    Phase.CAST_OFF: N_("The ship has cast off: play cards, seat guests or end your turn."),
}


def why_illegal(view: View, move: Move) -> str | None:
    phase, ship = view.board.phase, view.ship
    match move:
        case Keep(index) if phase in (Phase.EMBARK, Phase.ROUTE):
            if index >= view.drawn_count:
                return _("There is no drawn card number {number}.").format(number=index + 1)
            return None
        case Take(pair) if phase is Phase.PREPARE:
            return _why_not_take(view, pair)
        case _ if phase is not Phase.CAST_OFF:
            pass
        case Build(card, spot, payment):
            return (
                _why_not_in_hand(view, card, payment)
                or _why_not_pay(card, payment)
                or why_not_build(view, card, spot)
            )
        case Play(card, spot):
            return _why_not_in_hand(view, card) or why_not_play(view, card, spot)
        case SendCaptain(spot, _wish, payment):
            return why_not_send_captain(view, spot) or _why_not_in_hand(view, payment)
        case SeatGuest(cabin, spot):
            return why_not_seat(ship, cabin, spot, view.board.one_per_family)
        case Done():
            return None
    return _(_PHASE_REMINDERS[phase])


def card_in_hand(hand: tuple[ShipCard, ...], number: int) -> ShipCard:
    return next(card for card in hand if card.id == number)


def _why_not_in_hand(view: View, *numbers: int) -> str | None:
    for number in numbers:
        if all(card.id != number for card in view.hand):
            return _("Card {number} is not in your hand.").format(number=number)
    return None


def _why_not_pay(card: int, payment: int) -> str | None:
    return _("A card cannot pay for itself.") if card == payment else None


def _why_not_take(view: View, pair: int | None) -> str | None:
    market = view.board.market
    if pair is None and not view.board.may_take_face_down:
        return _("You wear the captain’s hat, so you may not take the face-down pair.")
    if not (view.face_down_count if pair is None else pair < len(market) and market[pair]):
        return _("That pair is not on offer.")
    return None


def why_not_build(view: View, card: int, spot: Spot) -> str | None:
    if not card_in_hand(view.hand, card).white:
        return _("Purple cards go on the destination, not into a bay.")
    if spot not in BAYS:
        return _("White cards go into one of the three bays.")
    if len(view.hand) < 2:
        return _("Building costs one other card from your hand, and you have none.")
    if (old := view.ship.activities[spot]) and old.guests:
        return _("An activity that holds guests cannot be replaced.")
    return None


def why_not_play(view: View, card: int, spot: Spot) -> str | None:
    if card_in_hand(view.hand, card).white:
        return _("White cards go into one of the three bays.")
    if spot not in SLOTS:
        return _("Purple cards go into a free slot of the destination.")
    if spot not in view.ship.slots:
        return _("A port takes only one purple card.")
    if view.ship.activities[spot]:
        return _("That slot already holds a card.")
    return None


def why_not_send_captain(view: View, spot: Spot | None = None) -> str | None:
    """Without `spot`, it checks only whether the captain can be sent at all."""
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


def why_not_seat(ship: Ship, cabin: int, spot: Spot, one_per_family: bool) -> str | None:
    occupants, activity = ship.cabins[cabin], ship.activities[spot]
    if occupants is None or not occupants.waiting:
        return _("No guest is waiting in that cabin.")
    if activity is None:
        return _("There is no activity there.")
    if activity.wish not in occupants.family.wishes:
        message = _("The {surname} family does not have this wish: {wish}.")
        return message.format(surname=occupants.family.surname, wish=activity.wish.label)
    if not occupants.wanting(activity.wish):
        message = _("No waiting guest of the {surname} family has this wish: {wish}.")
        return message.format(surname=occupants.family.surname, wish=activity.wish.label)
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
        return [Take(pair) for pair in pairs if not _why_not_take(view, pair)]
    moves: list[Move] = []
    numbers = [card.id for card in view.hand]
    for spot in Spot:
        for card in numbers:
            if not why_not_build(view, card, spot):
                moves += (Build(card, spot, payment) for payment in numbers if payment != card)
            if not why_not_play(view, card, spot):
                moves.append(Play(card, spot))
        if not why_not_send_captain(view, spot):
            moves += (SendCaptain(spot, wish, payment) for wish in Wish for payment in numbers)
        for cabin in range(len(CABINS)):
            if not why_not_seat(view.ship, cabin, spot, view.board.one_per_family):
                moves.append(SeatGuest(cabin, spot))
    return [*moves, Done()]


def nothing_left_to_do(view: View) -> bool:
    """Whether no move of this cast-off could seat a guest or build a bay, now or after other moves."""
    if view.board.phase is not Phase.CAST_OFF:
        return False
    wanted = view.ship.wanted
    # With a second card, the captain could change a purple card that nobody wants.
    could_be_changed = len(view.hand) > 1 and not view.ship.captain_sent
    for move in legal_moves(view):
        if isinstance(move, Build | SeatGuest) or (isinstance(move, SendCaptain) and wanted):
            return False
        card = card_in_hand(view.hand, move.card) if isinstance(move, Play) else None
        if card and wanted and (could_be_changed or card.wish in wanted):
            return False
    return True
