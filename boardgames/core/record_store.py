"""The records folder: lists, opens, saves, renames and deletes the records in it."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from typing import Any, TypeAlias

from boardgames.core import ownership, record_file, record_listing, scores_file
from boardgames.core.errors import Refusal
from boardgames.core.game import AnyGame
from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import check_name
from boardgames.core.record import MAX_TITLE, Header, Record, Summary
from boardgames.core.record_file import BadFile
from boardgames.core.record_listing import ListedRecord, folder, path_for, trash_folder
from boardgames.core.storage import locked, move

__all__ = ["ListedRecord", "folder", "path_for"]

FindGame: TypeAlias = Callable[[str], AnyGame]
# "Continue" looks no further back, so that start-up does not grow with the library.
_RECENT = 50


def entries() -> Iterator[ListedRecord]:
    """Yields the records and scripts, last saved first. Somebody else's record is listed as imported."""
    owner = ownership.load()
    for entry in record_listing.scan(folder(), _is_record_or_script):
        if entry.summary and not owner.owns(entry.summary.header):
            header = replace(entry.summary.header, imported=True)
            yield replace(entry, summary=replace(entry.summary, header=header))
        else:
            yield entry


def _is_record_or_script(name: str) -> bool:
    return record_listing.is_written(name) or name.lower().endswith(".json")


def unfinished() -> Iterator[ListedRecord]:
    """Yields recent games that can be continued, last played first. Older copies of a game are left out."""
    seen = set()
    for entry in islice(record_listing.scan(folder()), _RECENT):
        if entry.summary and (game := _identity(entry.summary.header)) not in seen:
            seen.add(game)
            if not entry.summary.status.over:
                yield entry


def _identity(header: Header) -> tuple[str, bool]:
    """An older copy that was continued keeps its id, but is imported and so a game of its own."""
    return header.id, header.imported


def load(path: Path, find_game: FindGame) -> AnyMatch:
    """Reads a record file from any folder into a match, and changes no file. Raises BadFile."""
    return _match_of(path, record_file.read(path), find_game)


def open_match(path: Path, find_game: FindGame) -> AnyMatch:
    """Reads a record file in order to continue it. Raises BadFile.

    A written record in the records folder is continued in its file, whatever that is called. Any other
    file is never written to: it becomes an imported copy, and opening it again returns that copy.
    """
    records = folder()
    content, record = _read(path)
    name = path.resolve().name
    if record.outcomes is not None and record_listing.is_written(name) and _is_in(records, path):
        return _open_in_place(records / name, content, record, find_game)
    with record_file.errors_as_bad_file(path):
        if find_game(record.header.game).info.has_secrets and (own := _unfinished_original(path, record)):
            return _open_in_place(own, *_read(own), find_game)
    for attempt in count():
        copy_id = hashlib.sha256(content + b"+" * attempt).hexdigest()[:16]
        header = replace(record.header, id=copy_id, imported=True)
        copy = record_listing.find(header)
        if copy is None:
            break
        # A damaged copy is left as it is.
        with suppress(BadFile):
            return _open_in_place(copy, *_read(copy), find_game)
    return _match_of(path, replace(record, header=header), find_game)


def resolve_committed(path: Path, find_game: FindGame) -> None:
    """Stores the outcome of a listed record's committed move, unless the record is in play or damaged."""
    with suppress(OSError, Refusal):
        # The lock is not held during the physics, so that the game can be continued meanwhile.
        with locked(path):
            content, record = _read(path)
        _open_in_place(path, content, record, find_game)


def _match_of(path: Path, record: Record, find_game: FindGame) -> AnyMatch:
    with record_file.errors_as_bad_file(path):
        return Match.load(find_game(record.header.game), record)


def _read(path: Path) -> tuple[bytes, Record]:
    with record_file.errors_as_bad_file(path):
        content = record_file.read_bytes(path)
        return content, record_file.decode(content)


def _open_in_place(path: Path, content: bytes, record: Record, find_game: FindGame) -> AnyMatch:
    match = _match_of(path, record, find_game)
    match.file = path
    # Listing it lets `path_for` find a renamed file.
    with suppress(OSError):
        record_listing.entry(path)
    if not ownership.load().owns(match.header) or _went_on_elsewhere(match):
        match.update_header(imported=True)
    if record.committed:
        # If this fails, the move is played out again the next time.
        with suppress(OSError, Refusal), locked(path):
            if record_file.read_bytes(path) == content:
                _rewrite(path, match.record(), match.summary())
    return match


def _went_on_elsewhere(match: AnyMatch) -> bool:
    """Whether this is an older copy of a solo run. To continue it would be an undo that sets a best."""
    header = match.header
    if match.status.over or len(header.players) > 1 or not header.counts_for_best:
        return False
    recent = islice(record_listing.scan(folder()), _RECENT)
    others = (entry.summary for entry in recent if entry.summary and entry.path != match.file)
    return header.id in scores_file.readable_runs() or any(
        _identity(other.header) == _identity(header)
        and other.moves + bool(other.committed) > len(match.history)
        for other in others
    )


def _unfinished_original(path: Path, record: Record) -> Path | None:
    """Returns the library's file of this game if it is unfinished, since a copy would show its cards.

    A `record` that has gone further than that file was played on elsewhere, and has no original.
    """
    original = record_listing.find(record.header)
    if original is None and not _is_in(trash_folder(), path):
        return None
    summary = record_listing.entry(original or path).summary
    if summary is None or summary.status.over or summary.moves < len(record.moves):
        return None
    return original or restore(path, path_for(record.header))


def _is_in(parent: Path, path: Path) -> bool:
    try:
        return path.resolve().parent.samefile(parent)
    except OSError:
        return False


def file_of(match: AnyMatch) -> Path:
    """Returns where a match is saved."""
    return match.file or path_for(match.header)


def mark_as_own(match: AnyMatch) -> None:
    """Gives the match this data folder's mark, and makes sure that the folder keeps the key to it."""
    ownership.load()
    match.update_header(owner=ownership.mark(match.header.id))


def save(match: AnyMatch) -> Path:
    """Writes a match that no `LiveMatch` holds, such as an imported one. Returns its path."""
    path = file_of(match)
    mark_as_own(match)
    with locked(path):
        record_file.write(path, match.record(), match.summary())
    return path


def rename(path: Path, title: str) -> None:
    """Sets the record's title; an empty one removes it. The file keeps its name."""
    if title := title.strip():
        check_name(title, MAX_TITLE)
    _relabel(path, title=title)


def star(path: Path, starred: bool) -> None:
    _relabel(path, starred=starred)


def _relabel(path: Path, **labels: Any) -> None:
    with locked(path):
        record, summary = record_file.read(path), record_file.read_summary(path)
        if summary is None:
            raise BadFile(path, _("it is a typed record: open it to add it to the library"))
        header = replace(record.header, **labels)
        _rewrite(path, replace(record, header=header), replace(summary, header=header))


def _rewrite(path: Path, record: Record, summary: Summary) -> None:
    before = path.stat()
    record_file.write(path, record, summary)
    # The old time keeps its place in the list; one more microsecond shows readers that it changed.
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns + 1000))


def discard(path: Path) -> Path:
    """Moves a record to the trash folder, and returns its path there."""
    trash_folder().mkdir(parents=True, exist_ok=True)
    with locked(path):
        return move(path, trash_folder() / path.name)


def restore(discarded: Path, original: Path) -> Path:
    """Moves a record back from the trash folder, and returns its path."""
    original.parent.mkdir(parents=True, exist_ok=True)
    return move(discarded, original)
