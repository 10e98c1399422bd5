"""What a record says about the series that it belongs to. That is enough to rebuild the series."""

from __future__ import annotations

from dataclasses import dataclass

from boardgames.core.handicaps import Handicap, read_handicaps
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json

MOST_AGREED_GAMES = 9
_LAST_NUMBER = 100_000
_LONGEST_ID = 64


@dataclass(frozen=True)
class SeriesEntry:
    # In a run of rematches this is the id of the first game's record, which has no entry of its own.
    id: str
    # Which game of the series this is, from 1.
    number: int = 1
    # The ids of the games that were agreed on, in order. It is empty for rematches, which have no end.
    games: tuple[str, ...] = ()
    # By seat in the first game. They are kept here too, since not every game of a series has handicaps.
    handicaps: tuple[Handicap, ...] = ()

    def to_json(self) -> dict[str, Json]:
        handicaps = {"handicaps": [each.text for each in self.handicaps]} if self.handicaps else {}
        return {"id": self.id, "number": self.number, "games": list(self.games), **handicaps}


def read_series_entry(field: Field, seats: int) -> SeriesEntry:
    listed = field.get("games", [])
    if isinstance(listed.value, list) and len(listed.value) > MOST_AGREED_GAMES:
        listed.refuse(_("a list of at most {count} games").format(count=MOST_AGREED_GAMES))
    games = tuple(map(_read_name, listed.items()))
    return SeriesEntry(
        _read_name(field["id"]),
        field["number"].integer(1, len(games) or _LAST_NUMBER),
        games,
        read_handicaps(field.get("handicaps", [None] * seats), seats),
    )


def _read_name(field: Field) -> str:
    if not 0 < len(field.text()) <= _LONGEST_ID:
        field.refuse(_("a text of 1 to {count} characters").format(count=_LONGEST_ID))
    return field.text()
