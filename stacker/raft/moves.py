"""Raft's moves and their text. Lengths are mm, and a yaw is in degrees anticlockwise, seen from above."""

from __future__ import annotations

import re
from dataclasses import astuple, dataclass, replace
from typing import TypeAlias

from boardgames.core.errors import MalformedMove
from boardgames.core.i18n import _
from boardgames.core.json_fields import quote
from stacker.raft.kit import FIGURE_COUNT, PLANK_COUNT

# After this many frames the hand lets go by itself.
MOST_FRAMES_HELD = 90
_LARGEST = 100_000
_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?")


@dataclass(frozen=True)
class Hold:
    """How the live hand makes a move: it holds for `frames`, then lets go, lifts clear or takes `back`."""

    frames: int
    back: bool = False


@dataclass(frozen=True)
class TakeFigure:
    # Into `Kit.figures`, which begins with the lightest.
    index: int
    hold: Hold | None = None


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
    hold: Hold | None = None


@dataclass(frozen=True)
class PutChest:
    """Puts the next chest on this turn's plank. All three numbers are in the plank's frame."""

    u: float
    v: float
    yaw: float
    hold: Hold | None = None


@dataclass(frozen=True)
class Drop:
    """Gives up the turn, which is legal only if there is no room for what is in hand."""


@dataclass(frozen=True)
class Late:
    """Says that the turn clock has run out. The same step is still due."""


Move: TypeAlias = TakeFigure | TakePlank | Lay | Stand | PutChest | Drop | Late
# The moves that the live hand can make slowly.
HandMove: TypeAlias = TakeFigure | Stand | PutChest

_WORDS: dict[type[Move], str] = {
    TakeFigure: "figure",
    TakePlank: "plank",
    Lay: "lay",
    Stand: "stand",
    PutChest: "chest",
    Drop: "drop",
    Late: "late",
}


def rounded(number: float) -> float:
    """Rounds to the hundredths that a move's text keeps. The result is never minus zero."""
    return round(float(number), 2) + 0.0


def hold_of(move: Move) -> Hold | None:
    return move.hold if isinstance(move, HandMove) else None


def plain(move: Move) -> Move:
    """The move without its hold."""
    return replace(move, hold=None) if isinstance(move, HandMove) else move


def is_taken_back(move: Move) -> bool:
    hold = hold_of(move)
    return hold is not None and hold.back


def numbers_of(move: Move) -> tuple[float, ...]:
    """The numbers in the plain move's text."""
    return astuple(move)[:-1] if isinstance(move, HandMove) else astuple(move)


def format_move(move: Move) -> str:
    numbers = (f"{rounded(number):.2f}".rstrip("0").rstrip(".") for number in numbers_of(move))
    hold = hold_of(move)
    ending = ("back" if hold.back else "hold", str(hold.frames)) if hold else ()
    return " ".join((_WORDS[type(move)], *numbers, *ending))


def parse_move(text: str) -> Move:
    match text.split():
        case [*words, "hold" | "back" as ending, frames]:
            move = _parse_plain(words)
            if not isinstance(move, HandMove):
                raise MalformedMove(_("Only figure, stand and chest can end in hold N or back N."))
            return replace(move, hold=Hold(_frames(frames), back=ending == "back"))
        case words:
            return _parse_plain(words)


def _parse_plain(words: list[str]) -> Move:
    match words:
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
        case ["late"]:
            return Late()
    forms = (
        "figure N [hold N], plank N, lay X Y YAW, stand U V YAW [hold N | back N], "
        "chest U V YAW [hold N | back N], drop, late"
    )
    raise MalformedMove(_("A Raft move is one of: {forms}.").format(forms=forms))


def _index(word: str, count: int) -> int:
    if not re.fullmatch("[0-9]{1,4}", word) or int(word) >= count:
        message = _("{word} is not a whole number from 0 to {last}.")
        raise MalformedMove(message.format(word=quote(word), last=count - 1))
    return int(word)


def _frames(word: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", word) or not 1 <= int(word) <= MOST_FRAMES_HELD:
        message = _("The hand holds for a whole number of frames from 1 to {most}, not {word}.")
        raise MalformedMove(message.format(word=quote(word), most=MOST_FRAMES_HELD))
    return int(word)


def _number(word: str) -> float:
    if not _NUMBER.fullmatch(word) or abs(float(word)) > _LARGEST:
        message = _("{word} is not a number from -{limit} to {limit}.")
        raise MalformedMove(message.format(word=quote(word), limit=_LARGEST))
    return rounded(float(word))
