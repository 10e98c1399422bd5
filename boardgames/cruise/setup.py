"""Set-up: what is dealt, as a record keeps it, and the first state that follows from it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from boardgames.cruise.cards import Deck, ShipCard
from boardgames.cruise.deck import card_files, read_deck, todays_deck
from boardgames.cruise.numbers import TODAYS_NUMBERS, Numbers
from boardgames.cruise.round_flow import Card, begin_round
from boardgames.cruise.state import Board, Cabin, Pile, Ship, State


def deal(players: int, one_per_family: bool, chance: Random) -> Json:
    deck = todays_deck()
    per_player = deck.cards_per_player_one_per_family if one_per_family else deck.cards_per_player

    def some(cards: Sequence[Card], count: int | None = None) -> list[int]:
        return [card.id for card in chance.sample(cards, count or len(cards))]

    return {
        "cards": card_files(),
        "numbers": TODAYS_NUMBERS.to_json(),
        # Later sets are a little easier to please, which makes up for picking later in the first market.
        "starter_sets": list(range(players)),
        "families": some(deck.families, None if players == 1 else players * per_player),
        "destinations": some(deck.destinations),
        "ship_cards": some(deck.ship_cards),
    }


def start(players: int, one_per_family: bool, setup: Field, position: Field | None) -> State:
    """A start position may give `round`, and `hands` as a list of card numbers for each seat."""
    deck, numbers = read_deck(setup["cards"]), Numbers.read(setup.get("numbers", {}))
    sets = [field.integer(0, len(deck.starter_sets) - 1) for field in setup["starter_sets"].items(players)]
    if len(set(sets)) < players:
        setup["starter_sets"].refuse(_("a different starter set for each player"))
    ships = tuple(_ship(deck, numbers, index, one_per_family) for index in sets)
    position = Field({}) if position is None else position
    hands = _hands(deck, position.get("hands", [[]] * players), players)
    in_hand = {card.id for hand in hands for card in hand}
    ship_cards = _pick(deck.ship_cards, setup["ship_cards"], whole=True)
    state = State(
        Board(ships, deck, numbers, one_per_family),
        hands,
        Pile(_pick(deck.families, setup["families"])),
        Pile(_pick(deck.destinations, setup["destinations"], whole=True)),
        Pile(tuple(card for card in ship_cards if card.id not in in_hand)),
    )
    first_round = position.get("round", 1).integer(1, numbers.most_rounds(players))
    # Nothing has been discarded yet, so nothing is shuffled.
    return begin_round(state, first_round, list)


def _ship(deck: Deck, numbers: Numbers, starter_set: int, one_per_family: bool) -> Ship:
    families = deck.starter_sets[starter_set]
    if one_per_family:
        # A third wish is worth so much here that it would more than make up for a later seat.
        kept = numbers.starter_wishes_one_per_family
        families = tuple(replace(family, wishes=family.wishes[:kept]) for family in families)
    return Ship(starter_set, tuple(Cabin(family, family.guests) for family in families))


def _hands(deck: Deck, field: Field, players: int) -> tuple[tuple[ShipCard, ...], ...]:
    hands = tuple(_pick(deck.ship_cards, hand) for hand in field.items(players))
    if len({card.id for hand in hands for card in hand}) < sum(map(len, hands)):
        field.refuse(_("card numbers of this deck, each at most once"))
    return hands


def _pick(cards: Sequence[Card], ids: Field, whole: bool = False) -> tuple[Card, ...]:
    left = {card.id: card for card in cards}
    try:
        return tuple(left.pop(field.integer()) for field in ids.items(len(cards) if whole else None))
    except KeyError:
        ids.refuse(_("card numbers of this deck, each at most once"))
