"""Finds the record files in the data folder, and reads their summaries."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from boardgames.core import record_file
from boardgames.core.i18n import _
from boardgames.core.record import Header, Summary
from boardgames.core.record_file import SUFFIX, BadFile
from boardgames.core.storage import FileVersion, data_folder, file_version

# A larger script is listed unread. Opening it shows what is wrong with it.
_LARGEST_CHECKED_SCRIPT = 32 * 1024
_GIVEN_NAME = re.compile(rf"[a-z]+-[0-9a-f]{{16}}{re.escape(SUFFIX)}")


@dataclass(frozen=True)
class ListedRecord:
    """A record file, with its summary or the reason why it has none."""

    path: Path
    modified: float
    summary: Summary | None
    problem: str = ""


_cache: dict[str, tuple[FileVersion, ListedRecord]] = {}
# For each renamed record that has been listed: from the file name that the program gave it to its file.
_renamed: dict[str, Path] = {}


def folder() -> Path:
    return data_folder() / "records"


def trash_folder() -> Path:
    return data_folder() / "trash"


def file_name(header: Header) -> str:
    """Returns the name that the program gives a record. It never contains text that a player typed."""
    return f"{header.game}-{header.id}{SUFFIX}"


def path_for(header: Header) -> Path:
    """Returns where a record is saved. A renamed file is found if it has been listed since."""
    usual = folder() / file_name(header)
    renamed = _renamed.get(usual.name)
    if renamed and renamed.parent == usual.parent and not usual.exists():
        with suppress(OSError):
            summary = entry(renamed).summary
            if summary and file_name(summary.header) == usual.name:
                return renamed
    return usual


def find(header: Header) -> Path | None:
    """Returns the file in the records folder that holds this record, whatever it is called."""
    if not path_for(header).exists():
        for _entry in scan(folder(), lambda name: is_written(name) and not _GIVEN_NAME.fullmatch(name)):
            pass
    path = path_for(header)
    return path if path.exists() else None


def is_written(name: str) -> bool:
    """Whether a file name is that of a record as the program writes it."""
    return name.lower().endswith(SUFFIX)


def scan(parent: Path, wanted: Callable[[str], bool] = is_written) -> Iterator[ListedRecord]:
    """Yields the files with a `wanted` name, last saved first.

    A file is read when it is reached, and again only if it changes.
    """
    found = []
    with suppress(OSError), os.scandir(parent) as files:
        for file in files:
            if wanted(file.name):
                with suppress(OSError):
                    status = file.stat()
                    found.append((status.st_mtime_ns, file.path, status))
    for _time, path, status in sorted(found, reverse=True):
        yield _cached_entry(path, status)


def entry(path: Path) -> ListedRecord:
    """Lists one file. Raises OSError if it is missing."""
    return _cached_entry(str(path), path.stat())


def _cached_entry(path: str, status: os.stat_result) -> ListedRecord:
    version = file_version(status)
    if path not in _cache or _cache[path][0] != version:
        _cache[path] = version, _read_entry(Path(path), status)
    listed = _cache[path][1]
    if listed.summary and listed.path.parent.name == "records":
        given = file_name(listed.summary.header)
        if listed.path.name != given:
            _renamed[given] = listed.path
    return listed


def _read_entry(path: Path, status: os.stat_result) -> ListedRecord:
    try:
        if summary := record_file.read_summary(path):
            return ListedRecord(path, status.st_mtime, summary)
        if status.st_size <= _LARGEST_CHECKED_SCRIPT:
            record_file.read(path)
        problem = _("it is a typed record: open it to add it to the library")
    except BadFile as refusal:
        problem = refusal.reason
    return ListedRecord(path, status.st_mtime, None, problem)
