"""The records folder: lists, opens, saves, renames and deletes the records in it."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any

from boardgames.core import record_file
from boardgames.core.game import AnyGame
from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import check_name
from boardgames.core.record import MAX_TITLE, Header, Summary, new_id
from boardgames.core.record_file import BadFile
from boardgames.core.storage import data_folder, locked, unused_path

# "Continue" looks no further back, so that start-up does not grow with the library.
_RECENT = 50


@dataclass(frozen=True)
class ListedRecord:
    """A file in the records folder, with its summary or the reason why it has none."""

    path: Path
    modified: float
    summary: Summary | None
    problem: str = ""


_listing_cache: dict[Path, tuple[tuple[int, int], ListedRecord]] = {}


def folder() -> Path:
    return data_folder() / "records"


def path_for(header: Header) -> Path:
    """Returns where a record is saved. The name never contains text that a player typed."""
    return folder() / f"{header.game}-{header.id}{record_file.SUFFIX}"


def entries() -> Iterator[ListedRecord]:
    """Yields the records, last saved first. A file is read when it is reached, and again if it changes."""
    found = []
    with suppress(OSError), os.scandir(folder()) as files:
        for file in files:
            with suppress(OSError):
                if file.name.lower().endswith((record_file.SUFFIX, ".json")):
                    found.append((file.stat(), file.path))
    for status, name in sorted(found, key=lambda item: (item[0].st_mtime_ns, item[1]), reverse=True):
        path, stamp = Path(name), (status.st_mtime_ns, status.st_ino)
        if path not in _listing_cache or _listing_cache[path][0] != stamp:
            _listing_cache[path] = stamp, _read_entry(path, status.st_mtime)
        yield _listing_cache[path][1]


def _read_entry(path: Path, modified: float) -> ListedRecord:
    try:
        summary = record_file.read_summary(path)
        if summary is None:
            record_file.read(path)
            return ListedRecord(
                path, modified, None, _("it is a typed record: open it to add it to the library")
            )
    except BadFile as refusal:
        return ListedRecord(path, modified, None, refusal.reason)
    return ListedRecord(path, modified, summary)


def unfinished() -> Iterator[ListedRecord]:
    """Yields recent games that can be continued, last played first."""
    recent = islice(entries(), _RECENT)
    return (entry for entry in recent if entry.summary and not entry.summary.status.over)


def load(path: Path, find_game: Callable[[str], AnyGame]) -> AnyMatch:
    """Reads a record file from any folder into a match, unchanged. Raises BadFile."""
    with record_file.errors_as_bad_file(path):
        return _match_in(record_file.read_bytes(path), find_game)


def open_match(path: Path, find_game: Callable[[str], AnyGame]) -> AnyMatch:
    """Reads a record file in order to continue it. Raises BadFile.

    A file from outside the records folder is never written to. It becomes an imported copy, and
    opening the same file again returns that copy.
    """
    with record_file.errors_as_bad_file(path):
        content = record_file.read_bytes(path)
        match = _match_in(content, find_game)
    if _is_same_file(path, path_for(match.header)):
        return match
    match.update_header(id=hashlib.sha256(content).hexdigest()[:16], imported=True)
    if path_for(match.header).exists():
        with suppress(BadFile):
            copy = load(path_for(match.header), find_game)
            if copy.status.over == match.status.over:
                return copy
        match.update_header(id=new_id())
    return match


def _match_in(content: bytes, find_game: Callable[[str], AnyGame]) -> AnyMatch:
    record = record_file.decode(content)
    return Match.load(find_game(record.header.game), record)


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return False


def save(match: AnyMatch) -> Path:
    """Writes a match that no `LiveMatch` holds, such as an imported one. Returns its path."""
    path = path_for(match.header)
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
        before = path.stat()
        record, summary = record_file.read(path), record_file.read_summary(path)
        if summary is None:
            raise BadFile(path, _("it is a typed record: open it to add it to the library"))
        header = replace(record.header, **labels)
        record_file.write(path, replace(record, header=header), replace(summary, header=header))
        # The old time keeps its place in the list; one more microsecond shows readers that it changed.
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns + 1000))


def discard(path: Path) -> Path:
    """Moves a record to the trash folder, and returns its path there."""
    trash = data_folder() / "trash"
    trash.mkdir(parents=True, exist_ok=True)
    with locked(path):
        return path.rename(unused_path(trash / path.name))


def restore(discarded: Path, original: Path) -> Path:
    """Moves a record back from the trash folder, and returns its path."""
    return discarded.rename(unused_path(original))
