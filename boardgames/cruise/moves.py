"""The moves, and their conversion to and from text. A ship card is named by the number printed on it."""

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
    """Keeps one of the drawn families or destinations. `index` counts from 0."""

    index: int


@dataclass(frozen=True, slots=True)
class Take:
    """Takes a face-up pair of the market, counted from 0, or the face-down pair if `pair` is None."""

    pair: int | None


@dataclass(frozen=True, slots=True)
class Build:
    """Builds a white card into a bay, and discards the hand card `payment`."""

    card: int
    spot: Spot
    payment: int


@dataclass(frozen=True, slots=True)
class Play:
    """Plays a purple card into a slot of the destination."""

    card: int
    spot: Spot


@dataclass(frozen=True, slots=True)
class SendCaptain:
    """Makes an activity grant `wish` for this round, and discards the hand card `payment`."""

    spot: Spot
    wish: Wish
    payment: int


@dataclass(frozen=True, slots=True)
class SeatGuest:
    cabin: int
    spot: Spot


@dataclass(frozen=True, slots=True)
class Done:
    pass


Move: TypeAlias = Keep | Take | Build | Play | SendCaptain | SeatGuest | Done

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


def parse_move(text: str) -> Move:
    """`parse_move("build 17 bay1 pay 52")` is `Build(17, Spot.BAY1, 52)`. Raises MalformedMove."""
    words = re.sub(r"\b(bay|slot) (?=[0-9])", r"\1", text).split()
    match [int(word) if _NUMBER.fullmatch(word) else word for word in words]:
        case ["keep", int(number)]:
            return Keep(number - 1)
        case ["take", int(number)]:
            return Take(number - 1)
        case ["take", "hidden"]:
            return Take(None)
        case ["build", int(card), str(spot), "pay", int(payment)]:
            return Build(card, _SPOTS[_one_of(spot, _SPOTS)], payment)
        case ["play", int(card), str(spot)]:
            return Play(card, _SPOTS[_one_of(spot, _SPOTS)])
        case ["captain", str(spot), str(wish), "pay", int(payment)]:
            return SendCaptain(_SPOTS[_one_of(spot, _SPOTS)], WISHES[_one_of(wish, WISHES)], payment)
        case ["seat", str(cabin), str(spot)]:
            return SeatGuest(CABINS.index(_one_of(cabin, CABINS)), _SPOTS[_one_of(spot, _SPOTS)])
        case ["done"]:
            return Done()
    examples = _EXAMPLES.get(words[0] if words else "") or ", ".join(_EXAMPLES.values())
    raise MalformedMove(
        _("That is no move of Cruise. Moves look like this: {examples}").format(examples=examples)
    )


def _one_of(word: str, choices: Collection[str]) -> str:
    if word not in choices:
        message = _("{word} should be one of {choices}.")
        raise MalformedMove(message.format(word=quote(word), choices=", ".join(choices)))
    return word


def format_move(move: Move) -> str:
    match move:
        case Keep(index):
            return f"keep {index + 1}"
        case Take(pair):
            return "take hidden" if pair is None else f"take {pair + 1}"
        case Build(card, spot, payment):
            return f"build {card} {spot.name.lower()} pay {payment}"
        case Play(card, spot):
            return f"play {card} {spot.name.lower()}"
        case SendCaptain(spot, wish, payment):
            return f"captain {spot.name.lower()} {wish.word} pay {payment}"
        case SeatGuest(cabin, spot):
            return f"seat {CABINS[cabin]} {spot.name.lower()}"
        case Done():
            return "done"
