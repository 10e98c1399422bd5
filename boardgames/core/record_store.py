"""The folder of records: where a game is saved, what is there, and renaming and deleting."""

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
from boardgames.core.storage import home, locked, unused_path

# "Continue" looks no further back, so that start-up does not grow with the library.
_RECENT = 50


@dataclass(frozen=True)
class ListedRecord:
    """A file on the shelf, with its summary or the reason why it has none."""

    path: Path
    modified: float
    summary: Summary | None
    problem: str = ""


_entries: dict[Path, tuple[tuple[int, int], ListedRecord]] = {}


def folder() -> Path:
    return home() / "records"


def path_for(header: Header) -> Path:
    """Names come from the id alone, never from anything a player typed."""
    return folder() / f"{header.game}-{header.id}{record_file.SUFFIX}"


def entries() -> Iterator[ListedRecord]:
    """The last saved first. Files are read as the iterator advances, and again only when they changed."""
    found = []
    with suppress(OSError), os.scandir(folder()) as files:
        for file in files:
            with suppress(OSError):
                if file.name.lower().endswith((record_file.SUFFIX, ".json")):
                    found.append((file.stat(), file.path))
    for status, name in sorted(found, key=lambda item: (item[0].st_mtime_ns, item[1]), reverse=True):
        path, stamp = Path(name), (status.st_mtime_ns, status.st_ino)
        if path not in _entries or _entries[path][0] != stamp:
            _entries[path] = stamp, _read_entry(path, status.st_mtime)
        yield _entries[path][1]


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
    """Recent games that can be continued, the last played first."""
    recent = islice(entries(), _RECENT)
    return (entry for entry in recent if entry.summary and not entry.summary.status.over)


def load(path: Path, find_game: Callable[[str], AnyGame]) -> AnyMatch:
    """The match in any record file, just as the file tells it."""
    with record_file.naming(path):
        return _match_in(record_file.read_bytes(path), find_game)


def open_match(path: Path, find_game: Callable[[str], AnyGame]) -> AnyMatch:
    """The match to go on with, at `path_for(match.header)` once it is saved.

    A file from elsewhere is never written: it becomes an imported copy, and leads back to that copy.
    """
    with record_file.naming(path):
        content = record_file.read_bytes(path)
        match = _match_in(content, find_game)
    if _is_same_file(path, path_for(match.header)):
        return match
    match.amend(id=hashlib.sha256(content).hexdigest()[:16], imported=True)
    if path_for(match.header).exists():
        with suppress(BadFile):
            copy = load(path_for(match.header), find_game)
            if copy.status.over == match.status.over:
                return copy
        match.amend(id=new_id())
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
    """Writes a match that no table holds, such as an imported one."""
    path = path_for(match.header)
    with locked(path):
        record_file.write(path, match.record(), match.summary())
    return path


def rename(path: Path, title: str) -> None:
    """An empty title takes the name away."""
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
        # It keeps its place among the last played; the extra tick tells readers that it changed.
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns + 1000))


def discard(path: Path) -> Path:
    """Moves a record to the trash folder, and returns where it is now."""
    trash = home() / "trash"
    trash.mkdir(parents=True, exist_ok=True)
    with locked(path):
        return path.rename(unused_path(trash / path.name))


def restore(discarded: Path, original: Path) -> Path:
    return discarded.rename(unused_path(original))
