"""The title that a solo score earns. The steps come from `tools/bench.py bots --only cruise`."""

from __future__ import annotations

from boardgames.core.i18n import N_, _
from boardgames.cruise.state import Board

# Of the solo scores of the easy, normal and hard bots together.
PERCENTILES = (2, 15, 35, 60, 85, 98)
_TITLES = (
    N_("Stowaway"),
    N_("Cabin steward"),
    N_("Purser"),
    N_("First officer"),
    N_("Captain"),
    N_("Commodore"),
    N_("Admiral"),
)


def ranks(board: Board) -> list[tuple[int, str]]:
    """Each title with the points that it takes in this game, lowest first."""
    numbers = board.numbers
    needed = numbers.title_points_one_per_family if board.one_per_family else numbers.title_points
    return [(points, _(name)) for points, name in zip((0, *needed), _TITLES, strict=True)]


def title(board: Board, points: int) -> str:
    return [name for needed, name in ranks(board) if points >= needed][-1]
