"""The records on the shelf, read a few at a time and put in order."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum

from boardgames.core import record_store
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import quote
from boardgames.core.record_store import ListedRecord
from stacker.app.registry import GAME_IDS


class Sorting(Enum):
    NEWEST = N_("Newest")
    OLDEST = N_("Oldest")
    STARRED = N_("Starred")
    BIGGEST_FALL = N_("Biggest fall")
    NAME = N_("Name")


class Catalogue:
    """`rows` are those of `game` (None: all), in the order of `sorting`."""

    def __init__(self) -> None:
        self.sorting = Sorting.NEWEST
        self.game: str | None = None
        self.rows: list[ListedRecord] = []
        self.entries: list[ListedRecord] = []
        self._read: list[ListedRecord] = []
        self._unread: Iterator[ListedRecord] | None = record_store.entries()

    @property
    def reading(self) -> bool:
        return self._unread is not None

    def refresh(self) -> None:
        """The old rows stay until the shelf has been read again."""
        self._read, self._unread = [], record_store.entries()

    def read(self, seconds: float) -> None:
        """Goes on for about this long."""
        if self._unread is None:
            return
        deadline = time.perf_counter() + seconds
        for entry in self._unread:
            self._read.append(_known(entry))
            if time.perf_counter() > deadline:
                break
        else:
            self._unread = None
        if self._unread is None or len(self._read) > len(self.entries):
            self.entries = self._read
            self.arrange(self.sorting, self.game)

    def arrange(self, sorting: Sorting, game: str | None) -> None:
        self.sorting, self.game = sorting, game
        rows = [e for e in self.entries if game is None or (e.summary and e.summary.header.game == game)]
        rows.sort(key=played_at, reverse=sorting is not Sorting.OLDEST)
        if sorting is Sorting.STARRED:
            rows.sort(key=lambda entry: not (entry.summary and entry.summary.header.starred))
        elif sorting is Sorting.BIGGEST_FALL:
            rows.sort(key=biggest_fall, reverse=True)
        elif sorting is Sorting.NAME:
            rows.sort(key=lambda entry: name_of(entry).casefold())
        self.rows = rows


def _known(entry: ListedRecord) -> ListedRecord:
    if entry.summary is None or entry.summary.header.game in GAME_IDS:
        return entry
    problem = _("it is a game of {game}, which this Stacker does not have")
    return replace(entry, summary=None, problem=problem.format(game=quote(entry.summary.header.game)))


def played_at(entry: ListedRecord) -> tuple[float, float]:
    return entry.summary.header.date.timestamp() if entry.summary else entry.modified, entry.modified


def biggest_fall(entry: ListedRecord) -> int:
    pieces = entry.summary.status.details.get("biggest_fall") if entry.summary else None
    return pieces if isinstance(pieces, int) else 0


def name_of(entry: ListedRecord) -> str:
    if entry.summary is None:
        return entry.path.name
    header = entry.summary.header
    return header.title or ", ".join(player.name for player in header.players)
