"""The numbers of the rules, and the loungers and lines that follow from them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json

PLAYERS = range(2, 6)
# What the move texts and the terrace have room for. Records are checked against these, so they never shrink.
COLUMN_LETTERS = "abcde"
HIGHEST_CARD = 12
_ROWS = 8
# What a record without these keys was played with. Retune `TODAYS_NUMBERS`, never this.
_WHEN_NOT_STORED: dict[str, Json] = {"row_values": [1, 2, 4, 6, 8, 10, 12, 15], "towels_a_turn": 2}


class Scoring(Enum):
    TOWELS = "towels"
    VALUE = "value"


@dataclass(frozen=True, slots=True)
class Numbers:
    """Every number that may be retuned. A record stores its own copy, so retuning never changes it."""

    row_values: tuple[int, ...]  # cheapest first
    row_sizes: tuple[int, ...]
    towels: int
    towels_a_turn: int
    cards: int
    store_cap: int
    swaps_to_lock: int
    locks_to_end: tuple[int, ...]  # with 2, 3... players
    more_locks_with_columns: int
    last_round: int

    def to_json(self) -> Json:
        return {
            key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()
        }

    @classmethod
    def read(cls, data: Field) -> Numbers:
        """Reads what `to_json` wrote. Raises BadData."""
        sizes = data["row_sizes"].items(_ROWS)
        stored_values = data.get("row_values", _WHEN_NOT_STORED["row_values"])
        values = tuple(value.integer(1, 99) for value in stored_values.items(_ROWS))
        if list(values) != sorted(set(values)):
            stored_values.refuse(_("numbers that rise from row to row"))
        return cls(
            row_values=values,
            row_sizes=tuple(size.integer(1, len(COLUMN_LETTERS)) for size in sizes),
            towels=data["towels"].integer(1, 40),
            towels_a_turn=data.get("towels_a_turn", _WHEN_NOT_STORED["towels_a_turn"]).integer(1, 3),
            cards=data["cards"].integer(1, HIGHEST_CARD),
            store_cap=data["store_cap"].integer(0, 15),
            swaps_to_lock=data["swaps_to_lock"].integer(1, 3),
            locks_to_end=tuple(locks.integer(1, 8) for locks in data["locks_to_end"].items(len(PLAYERS))),
            more_locks_with_columns=data["more_locks_with_columns"].integer(0, 5),
            last_round=data["last_round"].integer(1, 99),
        )


# The classic lawn. The rules pages and some prompts spell these and the fitted numbers out in words.
TODAYS_NUMBERS = Numbers(
    row_values=(1, 2, 4, 6, 8, 10, 12, 15),
    row_sizes=(5, 5, 5, 5, 4, 4, 3, 2),
    towels=15,
    towels_a_turn=2,
    cards=12,
    store_cap=5,
    swaps_to_lock=2,
    locks_to_end=(3, 4, 5, 6),
    more_locks_with_columns=2,
    last_round=24,
)
# By number of players. No row is longer than on the classic lawn, which the terrace was drawn for.
# Any change moves the figures of `tools/bench.py bots --only pool_fitted`.
_FITTED_ROW_SIZES_AND_STORE_CAP = {
    2: ((4, 4, 2, 2, 2, 2, 2, 2), 10),
    3: ((4, 4, 3, 3, 3, 2, 2, 2), 12),
    4: ((5, 5, 4, 4, 4, 3, 2, 2), 12),
    5: ((5, 5, 5, 5, 3, 3, 3, 2), 12),
}


def fitted_numbers(players: int) -> Numbers:
    """The numbers of the option `lawn=fitted`."""
    sizes, cap = _FITTED_ROW_SIZES_AND_STORE_CAP[players]
    return replace(TODAYS_NUMBERS, row_sizes=sizes, store_cap=cap, locks_to_end=(6, 6, 6, 7))


class Lounger(NamedTuple):
    """`Lounger(10, 0)` is "10a", the first lounger of the row whose value is 10."""

    value: int
    column: int

    @property
    def name(self) -> str:
        return f"{self.value}{COLUMN_LETTERS[self.column]}"


def loungers_of(row_values: tuple[int, ...], row_sizes: tuple[int, ...]) -> tuple[Lounger, ...]:
    rows = zip(row_values, row_sizes, strict=True)
    return tuple(Lounger(value, column) for value, size in rows for column in range(size))


@dataclass(frozen=True, slots=True)
class Line:
    """A row, named by its value, or a column, named by its letter."""

    name: str
    is_row: bool
    places: int


@dataclass(frozen=True)
class Ruleset:
    """One game's numbers and options, with look-up tables made from them.

    A *place* is a lounger's index in `loungers`, cheapest first. A set of places is an int with those bits
    set.
    """

    players: int
    numbers: Numbers
    scoring: Scoring = Scoring.TOWELS
    columns: bool = False
    neutral: bool = False
    # The rules read only `numbers`. The bots also know that a fitted lawn calls for other tactics.
    fitted: bool = False

    @cached_property
    def locks_to_end(self) -> int:
        more = self.numbers.more_locks_with_columns if self.columns else 0
        return self.numbers.locks_to_end[self.players - PLAYERS.start] + more

    @cached_property
    def locked_step(self) -> int:
        """The step at which Luigi locks his line. Step 0 means no Luigi; he appears on step 1."""
        return self.numbers.swaps_to_lock + 1

    @cached_property
    def full_hand(self) -> tuple[int, ...]:
        return tuple(range(1, self.numbers.cards + 1))

    @cached_property
    def loungers(self) -> tuple[Lounger, ...]:
        return loungers_of(self.numbers.row_values, self.numbers.row_sizes)

    @cached_property
    def place_of(self) -> dict[Lounger, int]:
        return {lounger: place for place, lounger in enumerate(self.loungers)}

    @cached_property
    def prices(self) -> tuple[int, ...]:
        return tuple(lounger.value for lounger in self.loungers)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The rows, cheapest first, then the columns if they count."""
        lines = [
            Line(str(value), True, self._places(lounger.value == value for lounger in self.loungers))
            for value in self.numbers.row_values
        ]
        for column in range(max(self.numbers.row_sizes) if self.columns else 0):
            places = self._places(lounger.column == column for lounger in self.loungers)
            lines.append(Line(COLUMN_LETTERS[column], False, places))
        return tuple(lines)

    @cached_property
    def lines_through(self) -> tuple[tuple[int, ...], ...]:
        """For each place, the indexes in `lines` of its row and, if columns count, its column."""
        return tuple(
            tuple(index for index, line in enumerate(self.lines) if line.places >> place & 1)
            for place in range(len(self.loungers))
        )

    @cached_property
    def affordable(self) -> tuple[int, ...]:
        """`affordable[budget]` is the set of places that cost at most `budget`."""
        budgets = range(self.numbers.cards + self.numbers.store_cap + 1)
        return tuple(self._places(price <= budget for price in self.prices) for budget in budgets)

    @staticmethod
    def _places(chosen: Iterable[bool]) -> int:
        return sum(is_chosen << place for place, is_chosen in enumerate(chosen))
