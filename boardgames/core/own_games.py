"""Lists the games that were played with this data folder, from which people and statistics follow."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from boardgames.core import ownership, record_listing, scores_file
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary

# The tag of an imported game whose last move was made here. It holds the data folder's mark.
_FINISHED_IN = "finished_in"


@dataclass(frozen=True)
class OwnGame:
    summary: Summary
    # None if the record has been deleted.
    path: Path | None


def scan() -> Iterator[OwnGame]:
    """Yields each game once, from the library, its trash and the scores. It reads files as it goes."""
    runs = scores_file.readable_runs()
    owner, seen = ownership.load(run.header for run in runs.values()), set()
    for parent, is_kept in ((record_listing.folder(), True), (record_listing.trash_folder(), False)):
        for entry in record_listing.scan(parent):
            if entry.summary is None:
                continue
            header, is_over = entry.summary.header, entry.summary.status.over
            # An older, unfinished copy of a game must not hide the finished one.
            if (header.id, is_over) not in seen and _was_played_here(header, owner):
                seen.add((header.id, is_over))
                yield OwnGame(entry.summary, entry.path if is_kept else None)
    yield from (OwnGame(run, None) for run in runs.values() if (run.header.id, True) not in seen)


def tags_once_finished(header: Header) -> dict[str, str]:
    """Returns the tags for an imported game that has just ended here, which makes it count."""
    return {**header.tags, _FINISHED_IN: ownership.mark(header.id)}


def _was_played_here(header: Header, owner: ownership.Owner) -> bool:
    return (
        owner.marked(header.id, header.tags.get(_FINISHED_IN, "")) if header.imported else owner.owns(header)
    )


def tables(games: Iterable[OwnGame]) -> list[tuple[Player, ...]]:
    """Returns the players of each game, the latest first. A taken-over game may have another's players."""
    headers = [game.summary.header for game in games if not game.summary.header.branched_from]
    return [header.players for header in sorted(headers, key=lambda header: header.date, reverse=True)]
