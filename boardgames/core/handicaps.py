"""A handicap makes the game easier or harder for one seat. It is stored as a few words."""

from __future__ import annotations

import re
from dataclasses import dataclass

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field

_WORD = re.compile(r"(take-backs|slots)\+([1-4])|(sway)([12])|hints")


@dataclass(frozen=True)
class Handicap:
    # Both are added to what the ruleset gives everybody.
    take_backs: int = 0
    slots: int = 0
    hints: bool = False
    # 0 is a steady hand, 1 a light sway and 2 a strong one.
    sway: int = 0

    def __bool__(self) -> bool:
        return bool(self.text)

    @property
    def text(self) -> str:
        """For example "take-backs+2 slots+2 hints", or "sway1". It is empty for no handicap."""
        words = {
            f"take-backs+{self.take_backs}": self.take_backs,
            f"slots+{self.slots}": self.slots,
            "hints": self.hints,
            f"sway{self.sway}": self.sway,
        }
        return " ".join(word for word, applies in words.items() if applies)


def read_handicap(field: Field) -> Handicap:
    """Reads `Handicap.text`, in any order and letter case. Null is no handicap."""
    amounts: dict[str, int] = {}
    for word in [] if field.value is None else field.text().lower().replace(",", " ").split():
        if not (found := _WORD.fullmatch(word)):
            field.refuse(_("made of the words take-backs+N, slots+N (N from 1 to 4), hints, sway1 and sway2"))
        amounts[found[1] or found[3] or word] = int(found[2] or found[4] or 1)
    return Handicap(
        amounts.get("take-backs", 0), amounts.get("slots", 0), "hints" in amounts, amounts.get("sway", 0)
    )


def read_handicaps(field: Field, seats: int) -> tuple[Handicap, ...]:
    """Reads a list with one entry for each seat. If no seat has a handicap, the result is empty."""
    handicaps = tuple(map(read_handicap, field.items(seats)))
    return handicaps if any(handicaps) else ()
