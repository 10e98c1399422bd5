"""The three kinds of move, and their conversion to and from text."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TypeAlias

from boardgames.core.errors import MalformedMove
from boardgames.core.i18n import _
from boardgames.pool.numbers import COLUMN_LETTERS, Lounger


@dataclass(frozen=True, slots=True)
class LayCard:
    number: int


@dataclass(frozen=True, slots=True)
class LayTowel:
    lounger: Lounger


@dataclass(frozen=True, slots=True)
class Done:
    pass


Move: TypeAlias = LayCard | LayTowel | Done
DONE = Done()


def parse_move(text: str) -> Move:
    """`parse_move("towel 10b")` is `LayTowel(Lounger(10, 1))`. Raises MalformedMove."""
    if text == "done":
        return DONE
    if card := re.fullmatch(r"card ([0-9]{1,3})", text):
        return LayCard(int(card[1]))
    if towel := re.fullmatch(rf"towel ([0-9]{{1,3}}) ?([{COLUMN_LETTERS}])", text):
        return LayTowel(Lounger(int(towel[1]), COLUMN_LETTERS.index(towel[2])))
    raise MalformedMove(_('A move of Pool reads like "card 7", "towel 10a" (columns a to e) or "done".'))


def format_move(move: Move) -> str:
    match move:
        case LayCard(number):
            return f"card {number}"
        case LayTowel(lounger):
            return f"towel {lounger.name}"
    return "done"
