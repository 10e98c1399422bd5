"""Raft's moves and their text. Lengths are mm, and a yaw is in degrees anticlockwise, seen from above."""

from __future__ import annotations

import re
from dataclasses import astuple, dataclass
from typing import TypeAlias

from boardgames.core.errors import MalformedMove
from boardgames.core.i18n import _
from boardgames.core.json_fields import quote
from stacker.raft.kit import FIGURE_COUNT, PLANK_COUNT

_LARGEST = 100_000
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?")


@dataclass(frozen=True)
class TakeFigure:
    # Into `Kit.figures`, which begins with the lightest.
    index: int


@dataclass(frozen=True)
class TakePlank:
    plank: int


@dataclass(frozen=True)
class Lay:
    """Holds the plank with its middle over x, y."""

    x: float
    y: float
    yaw: float


@dataclass(frozen=True)
class Stand:
    """Stands the figure on the plank and lets go of both. All three numbers are in the plank's frame."""

    u: float
    v: float
    yaw: float


@dataclass(frozen=True)
class PutChest:
    """Puts the next chest on this turn's plank. All three numbers are in the plank's frame."""

    u: float
    v: float
    yaw: float


@dataclass(frozen=True)
class Drop:
    """Gives up the turn, which is legal only if there is no room for what is in hand."""


Move: TypeAlias = TakeFigure | TakePlank | Lay | Stand | PutChest | Drop

_WORDS: dict[type[Move], str] = {
    TakeFigure: "figure",
    TakePlank: "plank",
    Lay: "lay",
    Stand: "stand",
    PutChest: "chest",
    Drop: "drop",
}


def rounded(number: float) -> float:
    """Rounds to the hundredths that a move's text keeps. The result is never minus zero."""
    return round(float(number), 2) + 0.0


def format_move(move: Move) -> str:
    numbers = (f"{rounded(number):.2f}".rstrip("0").rstrip(".") for number in astuple(move))
    return " ".join((_WORDS[type(move)], *numbers))


def parse_move(text: str) -> Move:
    match text.split():
        case ["figure", index]:
            return TakeFigure(_index(index, FIGURE_COUNT))
        case ["plank", index]:
            return TakePlank(_index(index, PLANK_COUNT))
        case ["lay", x, y, yaw]:
            return Lay(_number(x), _number(y), _number(yaw))
        case ["stand", u, v, yaw]:
            return Stand(_number(u), _number(v), _number(yaw))
        case ["chest", u, v, yaw]:
            return PutChest(_number(u), _number(v), _number(yaw))
        case ["drop"]:
            return Drop()
    forms = "figure N, plank N, lay X Y YAW, stand U V YAW, chest U V YAW, drop"
    raise MalformedMove(_("A Raft move is one of: {forms}.").format(forms=forms))


def _index(word: str, count: int) -> int:
    if not re.fullmatch("[0-9]{1,4}", word) or int(word) >= count:
        message = _("{word} is not a whole number from 0 to {last}.")
        raise MalformedMove(message.format(word=quote(word), last=count - 1))
    return int(word)


def _number(word: str) -> float:
    if not _NUMBER.fullmatch(word) or abs(float(word)) > _LARGEST:
        message = _("{word} is not a number from -{limit} to {limit}.")
        raise MalformedMove(message.format(word=quote(word), limit=_LARGEST))
    return rounded(float(word))
