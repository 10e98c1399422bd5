"""The title that a solo score earns."""

from __future__ import annotations

from boardgames.core.i18n import N_, _
from boardgames.cruise.state import Board

# The titles begin at these percentiles of the easy, normal and hard bots' solo scores together.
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


def title_steps(board: Board) -> list[tuple[int, str]]:
    """Each title as the points that it takes in this game and its translated name, lowest first."""
    numbers = board.numbers
    needed = numbers.title_points_one_per_family if board.one_per_family else numbers.title_points
    return [(points, _(name)) for points, name in zip((0, *needed), _TITLES, strict=True)]


def title(board: Board, points: int) -> str:
    return [name for needed, name in title_steps(board) if points >= needed][-1]
