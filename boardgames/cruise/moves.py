"""The moves and their saved text. Ship cards go by their number, which is printed on them."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

from boardgames.core.errors import MalformedMove
from boardgames.core.i18n import _
from boardgames.core.json_fields import quote
from boardgames.cruise.cards import WISHES, Wish
from boardgames.cruise.state import CABINS, Spot


@dataclass(frozen=True, slots=True)
class Keep:
    """One of the drawn families or destinations, from 0."""

    index: int


@dataclass(frozen=True, slots=True)
class Take:
    """A face-up pair, from 0, or None for the face-down one."""

    pair: int | None


@dataclass(frozen=True, slots=True)
class Build:
    card: int
    spot: Spot
    price: int


@dataclass(frozen=True, slots=True)
class Play:
    card: int
    spot: Spot


@dataclass(frozen=True, slots=True)
class Captain:
    spot: Spot
    wish: Wish
    price: int


@dataclass(frozen=True, slots=True)
class SeatGuest:
    cabin: int
    spot: Spot


@dataclass(frozen=True, slots=True)
class Done:
    pass


Move: TypeAlias = Keep | Take | Build | Play | Captain | SeatGuest | Done

_SPOTS = {spot.name.lower(): spot for spot in Spot}
_NUMBER = re.compile(r"[1-9][0-9]{0,2}")
_EXAMPLES = {
    "keep": "keep 2",
    "take": "take 1, take hidden",
    "build": "build 17 bay1 pay 52",
    "play": "play 52 slot1",
    "captain": "captain deck beach pay 17",
    "seat": "seat orange shore",
    "done": "done",
}


def parse(text: str) -> Move:
    words = text.split()
    match [int(word) if _NUMBER.fullmatch(word) else word for word in words]:
        case ["keep", int(number)]:
            return Keep(number - 1)
        case ["take", int(number)]:
            return Take(number - 1)
        case ["take", "hidden"]:
            return Take(None)
        case ["build", int(card), str(spot), "pay", int(price)]:
            return Build(card, _SPOTS[_among(spot, _SPOTS)], price)
        case ["play", int(card), str(spot)]:
            return Play(card, _SPOTS[_among(spot, _SPOTS)])
        case ["captain", str(spot), str(wish), "pay", int(price)]:
            return Captain(_SPOTS[_among(spot, _SPOTS)], WISHES[_among(wish, WISHES)], price)
        case ["seat", str(cabin), str(spot)]:
            return SeatGuest(CABINS.index(_among(cabin, CABINS)), _SPOTS[_among(spot, _SPOTS)])
        case ["done"]:
            return Done()
    examples = _EXAMPLES.get(words[0] if words else "") or ", ".join(_EXAMPLES.values())
    raise MalformedMove(
        _("That is no move of Cruise. Moves look like this: {examples}").format(examples=examples)
    )


def _among(word: str, choices: Collection[str]) -> str:
    if word not in choices:
        message = _("{word} should be one of {choices}.")
        raise MalformedMove(message.format(word=quote(word), choices=", ".join(choices)))
    return word


def text_of(move: Move) -> str:
    match move:
        case Keep(index):
            return f"keep {index + 1}"
        case Take(pair):
            return "take hidden" if pair is None else f"take {pair + 1}"
        case Build(card, spot, price):
            return f"build {card} {spot.name.lower()} pay {price}"
        case Play(card, spot):
            return f"play {card} {spot.name.lower()}"
        case Captain(spot, wish, price):
            return f"captain {spot.name.lower()} {wish.word} pay {price}"
        case SeatGuest(cabin, spot):
            return f"seat {CABINS[cabin]} {spot.name.lower()}"
        case Done():
            return "done"
