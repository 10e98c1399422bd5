"""A beam search for the best cards to build and play in a cast-off, and where to send the captain."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.cruise.bots.evaluation import Evaluator
from boardgames.cruise.bots.level_settings import LevelSettings
from boardgames.cruise.cards import ShipCard, Wish
from boardgames.cruise.moves import Build, Play, SendCaptain
from boardgames.cruise.state import BAYS, Ship, Spot, with_item


class PlaySequence(NamedTuple):
    """A sequence of cast-off moves, with the ship and the hand that it leads to, and their value."""

    value: float
    moves: tuple[Build | Play | SendCaptain, ...]
    # The card that the bot would miss least comes first.
    hand: tuple[ShipCard, ...]
    bays: tuple[ShipCard | None, ...]
    # Wish and free places of each spot.
    offers: tuple[tuple[Wish, int] | None, ...]
    capacity: int


class CastOffSearch:
    def __init__(self, ship: Ship, evaluator: Evaluator, settings: LevelSettings) -> None:
        self._ship, self._evaluator, self._settings = ship, evaluator, settings
        self._changeable = [
            spot for spot in Spot if not ((activity := ship.activities[spot]) and activity.guests)
        ]

    def best(self, hand: tuple[ShipCard, ...], width: int) -> PlaySequence:
        """Returns the best sequence found, keeping `width` sequences at each depth. It seats no guest.

        The captain is tried only at the end of a sequence, since he can always be sent last.
        """
        activities, evaluator = self._ship.activities, self._evaluator
        offers = tuple((each.wish, each.free) if each else None for each in activities)
        bays = tuple(each.card if each else None for each in activities[: len(BAYS)])
        capacity = sum(evaluator.capacity(*offer) for offer in offers if offer)
        cheapest_first = tuple(
            sorted(hand, key=lambda card: (evaluator.card(card), self._useful_places(card), card.id))
        )
        beam = [self._sequence((), cheapest_first, bays, offers, capacity)]
        best = beam[0]
        while beam:
            best = max(best, *map(self._with_captain, beam), key=_value)
            extended = {round(new.value, 6): new for sequence in beam for new in self._extensions(sequence)}
            floor = max(sequence.value for sequence in beam) - self._settings.margin
            kept = [sequence for sequence in extended.values() if sequence.value > floor]
            beam = sorted(kept, key=_value, reverse=True)[:width]
        return best

    def _useful_places(self, card: ShipCard) -> int:
        return card.places * (card.wish in self._evaluator.wanted)

    def _sequence(
        self,
        moves: tuple[Build | Play | SendCaptain, ...],
        hand: tuple[ShipCard, ...],
        bays: tuple[ShipCard | None, ...],
        offers: tuple[tuple[Wish, int] | None, ...],
        capacity: int,
    ) -> PlaySequence:
        evaluator = self._evaluator
        value = evaluator.guests(capacity)[0] + evaluator.bays(bays) + evaluator.hand(hand)
        # Among sequences of equal value, the shortest is the best.
        return PlaySequence(value - 0.001 * len(moves), moves, hand, bays, offers, capacity)

    def _extensions(self, sequence: PlaySequence) -> Iterator[PlaySequence]:
        """Each sequence that builds or plays one more card."""
        evaluator, hand = self._evaluator, sequence.hand
        slot = next((spot for spot in self._ship.slots if not sequence.offers[spot]), None)
        for card in {(card.white, card.wish, card.places): card for card in hand}.values():
            rest = tuple(other for other in hand if other is not card)
            offer = card.wish, card.places
            capacity = sequence.capacity + evaluator.capacity(*offer)
            if not card.white and slot and self._settings.purple:
                moves = (*sequence.moves, Play(card.id, slot))
                yield self._sequence(
                    moves, rest, sequence.bays, with_item(sequence.offers, slot, offer), capacity
                )
            if not (card.white and self._settings.bays):
                continue
            empty = [spot for spot in BAYS if not sequence.bays[spot]]
            for spot in empty[:1] or [spot for spot in BAYS if spot in self._changeable]:
                old = sequence.offers[spot]
                left = capacity - evaluator.capacity(*old) if old else capacity
                bays, offers = with_item(sequence.bays, spot, card), with_item(sequence.offers, spot, offer)
                for index, payment in enumerate(rest[: self._settings.payments_tried]):
                    moves = (*sequence.moves, Build(card.id, spot, payment.id))
                    yield self._sequence(moves, rest[:index] + rest[index + 1 :], bays, offers, left)

    def _with_captain(self, sequence: PlaySequence) -> PlaySequence:
        evaluator = self._evaluator
        if self._ship.captain_sent or not (sequence.hand and self._settings.captain and evaluator.wanted):
            return sequence
        choices = []
        for spot in self._changeable:
            if offer := sequence.offers[spot]:
                without = sequence.capacity - evaluator.capacity(*offer)
                for wish in evaluator.wanted:
                    capacity = without + evaluator.capacity(wish, offer[1])
                    choices.append((evaluator.guests(capacity)[0], capacity, spot, wish))
        if not choices:
            return sequence
        _guests, capacity, spot, wish = max(choices)
        moves = (*sequence.moves, SendCaptain(spot, wish, sequence.hand[0].id))
        return max(
            sequence,
            self._sequence(moves, sequence.hand[1:], sequence.bays, sequence.offers, capacity),
            key=_value,
        )


def _value(sequence: PlaySequence) -> float:
    return sequence.value
