"""Puts the hard bot's plan into words: what to do next, and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from boardgames.core.i18n import _, ngettext
from boardgames.cruise.cards import Destination, Family, ShipCard
from boardgames.cruise.moves import Build, Done, Keep, Move, Play, SeatGuest, SendCaptain, Take
from boardgames.cruise.rules import card_in_hand
from boardgames.cruise.scene import texts
from boardgames.cruise.scoring import route_collection
from boardgames.cruise.seating import best_seating
from boardgames.cruise.ship import after_cast_off, happy_families
from boardgames.cruise.state import BAYS, Activity, Ship, Spot, View, with_item


@dataclass(frozen=True)
class Hint:
    # One move, or a whole seating.
    moves: tuple[Move, ...]
    what: str
    why: str


def first_moves(plan: Sequence[Move]) -> tuple[Move, ...]:
    """The moves at the start of a plan that are shown as one."""
    return tuple(takewhile(lambda move: isinstance(move, SeatGuest), plan)) or tuple(plan[:1])


def hint_for(view: View, plan: Sequence[Move]) -> Hint:
    return Hint(first_moves(plan), _what(view, plan[0]), _why(view, plan))


def _what(view: View, move: Move) -> str:
    def name(number: int) -> str:
        return _(card_in_hand(view.hand, number).name)

    match move:
        case Keep(index):
            return _("Hint: keep this card: {card}.").format(card=texts.card_name(view.drawn[index]))
        case Take(None):
            return _("Hint: take the face-down pair.")
        case Take(int(pair)):
            return _("Hint: take {cards}.").format(cards=texts.pair_name(view.board.market[pair]))
        case Build(card, spot, payment):
            text = _("Hint: build {card}, and pay with {price}.")
            if view.ship.activities[spot]:
                text = _("Hint: build {card} over {old}, and pay with {price}.")
            return text.format(card=name(card), old=texts.spot_name(view.ship, spot), price=name(payment))
        case Play(card):
            return _("Hint: play {card}.").format(card=name(card))
        case SendCaptain(spot, wish, payment):
            text = _("Hint: let the captain turn {activity} into {wish}, and pay with {price}.")
            return text.format(
                activity=texts.spot_name(view.ship, spot), wish=wish.label, price=name(payment)
            )
        case Done():
            return _("Hint: there is nothing more to gain. End your turn.")
    return _("Hint: play no more cards, and seat your guests like this.")


def _why(view: View, plan: Sequence[Move]) -> str:
    match plan[0]:
        case Keep(index):
            card = view.drawn[index]
            return _why_family(view, card) if isinstance(card, Family) else _why_destination(view, card)
        case Take(int(pair)):
            return _why_pair(view, view.board.market[pair])
        case Take(None) if not (view.board.solo or view.round_is_last):
            return _("No open pair is worth more than the hat, with which you choose first next round.")
        case Take(None):
            return _("Two unknown cards will probably please more guests than any open pair.")
        case Build(spot=spot) | Play(spot=spot) | SendCaptain(spot=spot):
            return _why_card(view, plan, spot)
        case SeatGuest():
            return _why_seating(view, plan)
    if view.hand and not view.round_is_last:
        return _("Your hand cards will be worth more in a later round than now.")
    return _("No card that you could play would add a point.")


def _seatable(view: View, ship: Ship) -> int:
    return len(best_seating(ship, view.board.one_per_family))


def _more_places(count: int) -> str:
    text = ngettext("It has a place for {count} more guest.", "It has places for {count} more guests.", count)
    return text.format(count=count)


def _why_family(view: View, family: Family) -> str:
    ship = view.ship
    bare = replace(ship, cabins=(None,) * len(ship.cabins)).with_family(0, family)
    if in_bays := _seatable(view, bare):
        text = _("Your bays already have places for {count} of its {guests} guests. Points: {points}.")
        return text.format(count=in_bays, guests=family.guests, points=family.points)
    others = [card for card in view.drawn if isinstance(card, Family) and card is not family]
    if all(family.points / family.guests > other.points / other.guests for other in others):
        return _("It brings the most points for each place that it needs.")
    if all(family.guests < other.guests for other in others):
        return _("It needs the fewest places, so it is the likeliest to be happy soon.")
    return _("Its wishes fit best with your hand and with the guests who are on board.")


def _why_destination(view: View, card: Destination) -> str:
    ship = view.ship
    if guests := _seatable(view, ship.with_destination(card)) - _seatable(view, ship):
        why = _more_places(guests)
    elif card.at_sea:
        why = _("You draw a ship card, and have two slots for purple cards.")
    else:
        why = _("The captain or a purple card can make good use of it.")
    now, then = (route_collection(view.board, ship.visited + more).points for more in ((), (card,)))
    routes = _("Your routes gain {points} points.").format(points=then - now) if then > now else ""
    return f"{why} {routes}".strip()


def _with_cards(view: View, cards: Sequence[ShipCard]) -> Ship:
    """The ship with each card where it seats the most guests."""
    ship = view.ship
    for card in cards:
        spots = BAYS if card.white else [spot for spot in ship.slots if not ship.activities[spot]]
        ships = (
            replace(ship, activities=with_item(ship.activities, spot, Activity.of(card))) for spot in spots
        )
        ship = max((ship, *ships), key=partial(_seatable, view))
    return ship


def _why_pair(view: View, pair: Sequence[ShipCard]) -> str:
    # A white card costs another card, so with an empty hand only one card of its pair can be used.
    affordable = [
        cards
        for cards in (pair, pair[:1], pair[1:])
        if len(cards) + sum(card.white for card in cards) <= len(view.hand) + len(pair)
    ]
    seated = [_seatable(view, _with_cards(view, cards)) for cards in affordable]
    used, guests = affordable[seated.index(max(seated))], max(seated) - _seatable(view, view.ship)
    reasons = [_more_places(guests)] if guests else []
    white = [card for card in used if card.white]
    if white and not view.round_is_last and not all(view.ship.activities[spot] for spot in BAYS):
        card = max(white, key=lambda card: card.wish in view.ship.wanted)
        reasons.append(_("{card} would serve you in every round.").format(card=_(card.name)))
    if reasons:
        return " ".join(reasons)
    if view.round_is_last:
        return _("These cards can pay for a bay or the captain.")
    return _("These cards can pay for a bay or the captain, or wait for other guests.")


def _why_card(view: View, plan: Sequence[Move], spot: Spot) -> str:
    cabins = [move.cabin for move in plan if isinstance(move, SeatGuest) and move.spot is spot]
    if not cabins:
        return _("Nobody needs it today, but its places will be there in every round to come.")
    text = ngettext("That gives {count} guest a place.", "That gives {count} guests a place.", len(cabins))
    after = after_cast_off(view.ship, view.hand, plan)[0]
    finished = [cabin.family for index in set(cabins) if (cabin := after.cabins[index]) and not cabin.waiting]
    stays = (
        _("It stays for the rounds to come.") if isinstance(plan[0], Build) and not view.round_is_last else ""
    )
    more_cards = any(isinstance(move, Build | Play | SendCaptain) for move in plan[1:])
    return f"{text.format(count=len(cabins))} {_finishes(finished, more_cards) or stays}".strip()


def _why_seating(view: View, plan: Sequence[Move]) -> str:
    ship = view.ship
    planned, at_once = (
        after_cast_off(ship, (), moves)[0] for moves in (plan, best_seating(ship, view.board.one_per_family))
    )
    for ours, theirs in zip(planned.cabins, at_once.cabins, strict=True):
        if ours and theirs and 0 < ours.waiting < theirs.waiting:
            text = _("Unlike “Seat my guests”, it favours the {surname} family: that should pay off later.")
            return text.format(surname=ours.family.surname)
    finished = [family for family in happy_families(planned) if family not in happy_families(ship)]
    return _finishes(finished) or _("A guest who has had a place stays happy, so every place helps.")


def _finishes(families: Sequence[Family], after_more_cards: bool = False) -> str:
    if not families:
        return ""
    names, points = ", ".join(each.surname for each in families), sum(each.points for each in families)
    text = _("All happy then: {families} (+{points}).")
    if after_more_cards:
        text = _("All happy after the next hints: {families} (+{points}).")
    return text.format(families=names, points=points)
