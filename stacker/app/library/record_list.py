"""The list of saved records: read a few at a time, filtered, sorted, and with tries at one puzzle folded."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from typing import NamedTuple, TypeAlias

from boardgames.core import people, record_store
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import quote
from boardgames.core.record_store import ListedRecord
from boardgames.ui.record_presenter import PuzzleName, Statistic
from stacker.app import registry
from stacker.app.library.entries import Entry, EntryMaker, Filter


@dataclass(frozen=True)
class SortOrder:
    """Records are sorted by `key`, lowest first. Of two with equal keys, the newer comes first."""

    # Untranslated.
    label: str
    key: Callable[[Entry], float | str | tuple[float, float]]


@dataclass(frozen=True, eq=False)
class Fold:
    """The row that stands for several tries at one puzzle. `tries` has the latest first."""

    puzzle: PuzzleName
    tries: list[ListedRecord]
    is_open: bool


class Try(NamedTuple):
    """A row below an open fold. `number` counts all tries at the puzzle from 1, the oldest first."""

    record: ListedRecord
    number: int


Row: TypeAlias = ListedRecord | Fold | Try

_PLAYED_AT = attrgetter("played_at")
NEWEST = SortOrder(N_("Newest"), lambda _entry: 0)


def sort_orders() -> list[SortOrder]:
    """Returns the orders that suit every game, and one for each statistic that a game offers."""
    return [
        NEWEST,
        SortOrder(N_("Oldest"), _PLAYED_AT),
        SortOrder(
            N_("Starred"), lambda entry: not (entry.record.summary and entry.record.summary.header.starred)
        ),
        *(
            SortOrder(statistic.label, partial(_highest_first, game_id, statistic))
            for game_id in registry.GAME_IDS
            for statistic in registry.find_presenter(game_id).statistics
        ),
        SortOrder(N_("Name"), attrgetter("name")),
    ]


class RecordList:
    """`rows` shows the `count` of all `entries` that pass `filter`, sorted by `order`."""

    def __init__(self) -> None:
        self.order, self.filter = NEWEST, Filter()
        self.entries: list[Entry] = []
        self.rows: list[Row] = []
        self.count = 0
        self._open_puzzles: set[str] = set()
        self._maker = EntryMaker(people.stored())
        self._read: list[Entry] = []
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
            self._read.append(self._maker.entry(_flag_unknown_game(record)))
            if time.perf_counter() > deadline:
                break
        else:
            self._unread = None
        if self._unread is None or len(self._read) > len(self.entries):
            self.entries = self._read
            self.arrange(self.order, self.filter)

    def toggle(self, fold: Fold) -> None:
        self._open_puzzles ^= {fold.puzzle.id}
        self.arrange(self.order, self.filter)

    def arrange(self, order: SortOrder, filter: Filter) -> None:
        """A fold stands where the first of its tries would."""
        self.order, self.filter = order, filter
        found = filter.select(self.entries)
        found.sort(key=_PLAYED_AT, reverse=True)
        found.sort(key=order.key)
        tries: dict[str, list[Entry]] = {}
        for entry in found:
            if entry.puzzle:
                tries.setdefault(entry.puzzle.id, []).append(entry)
        self.rows, self.count = [], len(found)
        for entry in found:
            if entry.puzzle is None or len(tries[entry.puzzle.id]) == 1:
                self.rows.append(entry.record)
            elif entry is tries[entry.puzzle.id][0]:
                self.rows += self._folded(entry.puzzle, tries[entry.puzzle.id])

    def _folded(self, puzzle: PuzzleName, tries: list[Entry]) -> list[Row]:
        latest_first = sorted(tries, key=_PLAYED_AT, reverse=True)
        # A workshop puzzle may have been renamed between two tries.
        puzzle = latest_first[0].puzzle or puzzle
        fold = Fold(puzzle, [each.record for each in latest_first], puzzle.id in self._open_puzzles)
        if not fold.is_open:
            return [fold]
        every = sorted((e for e in self.entries if e.puzzle and e.puzzle.id == puzzle.id), key=_PLAYED_AT)
        numbers = {each.record.path: number for number, each in enumerate(every, 1)}
        return [fold, *(Try(each.record, numbers[each.record.path]) for each in tries)]


def _highest_first(game_id: str, statistic: Statistic, entry: Entry) -> int:
    summary = entry.record.summary
    return -statistic.value(summary) if summary and entry.game_id == game_id else 0


def _flag_unknown_game(record: ListedRecord) -> ListedRecord:
    if record.summary is None or record.summary.header.game in registry.GAME_IDS:
        return record
    problem = _("it is a game of {game}, which this Stacker does not have")
    return replace(record, summary=None, problem=problem.format(game=quote(record.summary.header.game)))
