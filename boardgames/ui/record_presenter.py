"""What the library shows of one game's records."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from boardgames.core.i18n import N_, _

if TYPE_CHECKING:
    from PIL import Image

    from boardgames.core.match import AnyMatch
    from boardgames.core.record import Header, Summary


@dataclass(frozen=True)
class Statistic:
    """A number that the library can sort by, and that a record's row shows unless it is 0."""

    # Untranslated; it names the sort button.
    label: str
    icon: str
    value: Callable[[Summary], int]
    # Turns the number into the row's translated text.
    describe: Callable[[int], str]


class PuzzleName(NamedTuple):
    """All tries at one puzzle have the same `id`. `title` is translated."""

    id: str
    title: str


class RecordPresenter:
    """The defaults suit a game that is played for points. Methods return translated text.

    Texts are made from a record's summary, which is quick to read and holds no secret.
    """

    statistics: Sequence[Statistic] = ()

    def mode_labels(self, header: Header) -> list[str]:
        """Returns the words that follow the game's title, such as `["Puzzle", "The Pier"]`."""
        return []

    def mode(self, header: Header) -> str:
        """Returns the untranslated label under which the library's filter of modes has this game."""
        if all(player.bot for player in header.players):
            return N_("Bots only")
        return N_("At a table") if len(header.players) > 1 else N_("Solo")

    def puzzle(self, header: Header) -> PuzzleName | None:
        """Returns the puzzle at which this game is a try, if it is one."""
        return None

    def title(self, header: Header) -> str:
        """Returns the name that the player gave the game, or else that of its puzzle, or else ""."""
        return header.title or (puzzle.title if (puzzle := self.puzzle(header)) else "")

    def merit(self, summary: Summary) -> int:
        """Of the finished tries at one puzzle, the library shows the result with the highest merit."""
        return summary.status.scores[0]

    def score_texts(self, summary: Summary) -> list[str]:
        """Returns the text beside each player's name, in seat order."""
        return [str(score) for score in summary.status.scores]

    def solo_result(self, summary: Summary) -> str:
        """Returns how a finished game of one player ended."""
        return _("Score: {score}").format(score=summary.status.scores[0])

    def has_best(self, header: Header) -> bool:
        """Whether a higher score is better in this game, and comparable to others under the same rules."""
        return header.mode in ("solo", "table")

    def thumbnail(self, match: AnyMatch, size: tuple[int, int]) -> Image.Image | None:
        """Renders a picture of the match, in a worker process. None stands for the last position."""
        return None
