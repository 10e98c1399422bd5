"""Searches for the best cards to play in a cast-off: a beam over building, playing and the captain."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from boardgames.cruise.bots.appraisal import Appraiser
from boardgames.cruise.bots.level_settings import LevelSettings
from boardgames.cruise.cards import ShipCard, Wish
from boardgames.cruise.moves import Build, Captain, Play
from boardgames.cruise.state import BAYS, Ship, Spot, swapped


class PlaySequence(NamedTuple):
    """Some moves, and the ship that they lead to."""

    worth: float
    moves: tuple[Build | Play | Captain, ...]
    # Cheapest first.
    hand: tuple[ShipCard, ...]
    bays: tuple[ShipCard | None, ...]
    # Wish and free places of each spot.
    offers: tuple[tuple[Wish, int] | None, ...]
    room: int


class CastOffSearch:
    def __init__(self, ship: Ship, appraiser: Appraiser, style: LevelSettings) -> None:
        self._ship, self._appraiser, self._style = ship, appraiser, style
        self._open = [spot for spot in Spot if not ((held := ship.activities[spot]) and held.guests)]

    def best(self, hand: tuple[ShipCard, ...], width: int) -> PlaySequence:
        """The captain is tried at the end of every line, since he can always go last."""
        activities, appraiser = self._ship.activities, self._appraiser
        offers = tuple((each.wish, each.free) if each else None for each in activities)
        bays = tuple(each.card if each else None for each in activities[: len(BAYS)])
        room = sum(appraiser.room(*offer) for offer in offers if offer)
        cheapest_first = tuple(
            sorted(hand, key=lambda card: (appraiser.card(card), self._use(card), card.id))
        )
        beam = [self._line((), cheapest_first, bays, offers, room)]
        best = beam[0]
        while beam:
            best = max(best, *map(self._with_captain, beam), key=_worth)
            longer = {round(new.worth, 6): new for line in beam for new in self._longer(line)}
            floor = max(line.worth for line in beam) - self._style.patience
            beam = sorted((line for line in longer.values() if line.worth > floor), key=_worth, reverse=True)[
                :width
            ]
        return best

    def _use(self, card: ShipCard) -> int:
        return card.places * (card.wish in self._appraiser.wanted)

    def _line(
        self,
        moves: tuple[Build | Play | Captain, ...],
        hand: tuple[ShipCard, ...],
        bays: tuple[ShipCard | None, ...],
        offers: tuple[tuple[Wish, int] | None, ...],
        room: int,
    ) -> PlaySequence:
        appraiser = self._appraiser
        worth = appraiser.guests(room)[0] + appraiser.bays(bays) + appraiser.hand(hand)
        # Of equal lines the shortest is the best.
        return PlaySequence(worth - 0.001 * len(moves), moves, hand, bays, offers, room)

    def _longer(self, line: PlaySequence) -> Iterator[PlaySequence]:
        appraiser, hand = self._appraiser, line.hand
        slot = next((spot for spot in self._ship.slots if not line.offers[spot]), None)
        for card in {(card.white, card.wish, card.places): card for card in hand}.values():
            rest = tuple(other for other in hand if other is not card)
            offer = card.wish, card.places
            room = line.room + appraiser.room(*offer)
            if not card.white and slot and self._style.purple:
                moves = (*line.moves, Play(card.id, slot))
                yield self._line(moves, rest, line.bays, swapped(line.offers, slot, offer), room)
            if not (card.white and self._style.bays):
                continue
            empty = [spot for spot in BAYS if not line.bays[spot]]
            for spot in empty[:1] or [spot for spot in BAYS if spot in self._open]:
                old = line.offers[spot]
                left = room - appraiser.room(*old) if old else room
                bays, offers = swapped(line.bays, spot, card), swapped(line.offers, spot, offer)
                for index, price in enumerate(rest[: self._style.prices]):
                    moves = (*line.moves, Build(card.id, spot, price.id))
                    yield self._line(moves, rest[:index] + rest[index + 1 :], bays, offers, left)

    def _with_captain(self, line: PlaySequence) -> PlaySequence:
        appraiser = self._appraiser
        if self._ship.captain_sent or not (line.hand and self._style.captain and appraiser.wanted):
            return line
        choices = []
        for spot in self._open:
            if offer := line.offers[spot]:
                without = line.room - appraiser.room(*offer)
                for wish in appraiser.wanted:
                    room = without + appraiser.room(wish, offer[1])
                    choices.append((appraiser.guests(room)[0], room, spot, wish))
        if not choices:
            return line
        _guests, room, spot, wish = max(choices)
        moves = (*line.moves, Captain(spot, wish, line.hand[0].id))
        return max(line, self._line(moves, line.hand[1:], line.bays, line.offers, room), key=_worth)


def _worth(line: PlaySequence) -> float:
    return line.worth
