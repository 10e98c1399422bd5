"""The list of saved records: read a few at a time, filtered by game and sorted."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from boardgames.core import record_store
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import quote
from boardgames.core.record_store import ListedRecord
from boardgames.ui.record_presenter import Statistic
from stacker.app import registry
from stacker.app.library.labels import record_name


@dataclass(frozen=True)
class SortOrder:
    """Records are sorted by `key`, lowest first. Of two with equal keys, the newer comes first."""

    # Untranslated.
    label: str
    key: Callable[[ListedRecord], float | str | tuple[float, float]]


def _played_at(record: ListedRecord) -> tuple[float, float]:
    return record.summary.header.date.timestamp() if record.summary else record.modified, record.modified


NEWEST = SortOrder(N_("Newest"), lambda _record: 0)


def sort_orders() -> list[SortOrder]:
    """Returns the orders that suit every game, and one for each statistic that a game offers."""
    return [
        NEWEST,
        SortOrder(N_("Oldest"), _played_at),
        SortOrder(N_("Starred"), lambda record: not (record.summary and record.summary.header.starred)),
        *(
            SortOrder(statistic.label, partial(_highest_first, game_id, statistic))
            for game_id in registry.GAME_IDS
            for statistic in registry.find_presenter(game_id).statistics
        ),
        SortOrder(N_("Name"), lambda record: record_name(record).casefold()),
    ]


class RecordList:
    """`rows` holds the records of the game `game_id`, or of all games if that is None, sorted by `order`."""

    def __init__(self) -> None:
        self.order = NEWEST
        self.game_id: str | None = None
        self.rows: list[ListedRecord] = []
        self._unfiltered: list[ListedRecord] = []
        self._read: list[ListedRecord] = []
        self._unread: Iterator[ListedRecord] | None = record_store.entries()

    @property
    def reading(self) -> bool:
        return self._unread is not None

    def refresh(self) -> None:
        """Starts to read the folder again. The old rows stay until `read` has caught up with them."""
        self._read, self._unread = [], record_store.entries()

    def read(self, seconds: float) -> None:
        """Reads further records for about `seconds`, and at least one."""
        if self._unread is None:
            return
        deadline = time.perf_counter() + seconds
        for record in self._unread:
            self._read.append(_flag_unknown_game(record))
            if time.perf_counter() > deadline:
                break
        else:
            self._unread = None
        if self._unread is None or len(self._read) > len(self._unfiltered):
            self._unfiltered = self._read
            self.arrange(self.order, self.game_id)

    def arrange(self, order: SortOrder, game_id: str | None) -> None:
        self.order, self.game_id = order, game_id
        rows = [record for record in self._unfiltered if game_id in (None, _game_id(record))]
        rows.sort(key=_played_at, reverse=True)
        rows.sort(key=order.key)
        self.rows = rows


def _game_id(record: ListedRecord) -> str | None:
    return record.summary.header.game if record.summary else None


def _highest_first(game_id: str, statistic: Statistic, record: ListedRecord) -> int:
    return -statistic.value(record.summary) if record.summary and _game_id(record) == game_id else 0


def _flag_unknown_game(record: ListedRecord) -> ListedRecord:
    if record.summary is None or record.summary.header.game in registry.GAME_IDS:
        return record
    problem = _("it is a game of {game}, which this Stacker does not have")
    return replace(record, summary=None, problem=problem.format(game=quote(record.summary.header.game)))
