"""Deals a game, and builds the first state from the deal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from boardgames.cruise.card_files import read_card_set, todays_card_files, todays_card_set
from boardgames.cruise.cards import CLASSIC, CardSet, ShipCard
from boardgames.cruise.numbers import TODAYS_NUMBERS, VARIED_NUMBERS, Numbers
from boardgames.cruise.round_flow import Card, begin_round
from boardgames.cruise.state import Board, Cabin, Pile, Ship, State


def deal(players: int, cards: str, one_per_family: bool, chance: Random) -> Json:
    """Returns the set-up that a record stores: today's cards and numbers, and the order of each deck."""
    card_set, is_classic = todays_card_set(cards), cards == CLASSIC
    per_player = card_set.cards_per_player_one_per_family if one_per_family else card_set.cards_per_player

    def shuffled_ids(cards: Sequence[Card], count: int | None = None) -> list[int]:
        return [card.id for card in chance.sample(cards, count or len(cards))]

    return {
        "cards": todays_card_files(cards),
        "numbers": (TODAYS_NUMBERS if is_classic else VARIED_NUMBERS).to_json(),
        # Later classic sets are easier to please, which makes up for picking later in the first market.
        "starter_sets": list(range(players)) if is_classic else chance.sample(range(4), players),
        "families": shuffled_ids(card_set.families, None if players == 1 else players * per_player),
        "destinations": shuffled_ids(card_set.destinations),
        "ship_cards": shuffled_ids(card_set.ship_cards),
    }


def start(
    players: int, one_per_family: bool, joined_phases: bool, setup: Field, position: Field | None
) -> State:
    """Builds the first state from what `deal` returned. Raises BadData.

    `position` may give a first `round`, and `hands` as a list of card numbers for each seat.
    """
    card_set, numbers = read_card_set(setup["cards"]), Numbers.read(setup.get("numbers", {}))
    sets = [
        field.integer(0, len(card_set.starter_sets) - 1) for field in setup["starter_sets"].items(players)
    ]
    if len(set(sets)) < players:
        setup["starter_sets"].refuse(_("a different starter set for each player"))
    ships = tuple(_ship(card_set, numbers, seat, index, one_per_family) for seat, index in enumerate(sets))
    position = Field({}) if position is None else position
    position.warn_of_other_keys(("round", "hands"))
    ship_cards = _cards_with_ids(card_set.ship_cards, setup["ship_cards"], whole=True)
    # No new game has this, but a stored one may have begun with cards in the last seat's hand.
    extra = [card.id for card in ship_cards[: setup.get("last_seat_cards", 0).integer(0, 3)]]
    hands = _hands(card_set, position.get("hands", [*[[]] * (players - 1), extra]), players)
    in_hand = {card.id for hand in hands for card in hand}
    state = State(
        Board(ships, card_set, numbers, one_per_family, joined_phases),
        hands,
        Pile(_cards_with_ids(card_set.families, setup["families"])),
        Pile(_cards_with_ids(card_set.destinations, setup["destinations"], whole=True)),
        Pile(tuple(card for card in ship_cards if card.id not in in_hand)),
    )
    first_round = position.get("round", 1).integer(1, numbers.most_rounds(players))
    # Nothing has been discarded yet, so nothing is shuffled.
    return begin_round(state, first_round, list)


def _ship(card_set: CardSet, numbers: Numbers, seat: int, starter_set: int, one_per_family: bool) -> Ship:
    first, *others = card_set.starter_sets[starter_set]
    # Where the sets are dealt by chance, this makes up for picking later in the first market.
    families = (replace(first, points=first.points + numbers.starter_bonus[seat]), *others)
    if one_per_family:
        # A third wish is worth so much here that it would more than make up for a later seat.
        kept = numbers.starter_wishes_one_per_family
        families = tuple(
            family if family.guest_wishes else replace(family, wishes=family.wishes[:kept])
            for family in families
        )
    return Ship(starter_set, tuple(Cabin(family, family.guests) for family in families))


def _hands(card_set: CardSet, field: Field, players: int) -> tuple[tuple[ShipCard, ...], ...]:
    hands = tuple(_cards_with_ids(card_set.ship_cards, hand) for hand in field.items(players))
    if len({card.id for hand in hands for card in hand}) < sum(map(len, hands)):
        field.refuse(_("card numbers of this deck, each at most once"))
    return hands


def _cards_with_ids(cards: Sequence[Card], ids: Field, whole: bool = False) -> tuple[Card, ...]:
    """The cards with these ids, in that order. With `whole`, every card must be listed."""
    left = {card.id: card for card in cards}
    try:
        return tuple(left.pop(field.integer()) for field in ids.items(len(cards) if whole else None))
    except KeyError:
        ids.refuse(_("card numbers of this deck, each at most once"))
