"""Saves a copy of a record under a name that a person can read, for sending it to somebody."""

from __future__ import annotations

from contextlib import suppress
from itertools import count
from pathlib import Path

from boardgames.core import record_file
from boardgames.core.file_names import safe_stem
from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch
from boardgames.core.storage import data_folder


def folder() -> Path:
    return data_folder() / "sent"


def save(match: AnyMatch, title: str) -> Path:
    """Writes a file such as "2026-06-15 Raft - The big one - Ann, Ben.stacker". Raises OSError or a Refusal.

    No file is overwritten. If an equal copy is there already, that one is returned.
    """
    day = match.header.date.astimezone().date()
    names = ", ".join(player.name for player in match.players)
    stem = safe_stem(" - ".join(filter(None, (f"{day} {_(match.game.info.title)}", title, names))))
    record, summary = match.record(), match.summary()
    content = record_file.encode(record, summary)
    for number in count(1):
        path = folder() / f"{stem}{f' ({number})' if number > 1 else ''}{record_file.SUFFIX}"
        if not path.exists():
            record_file.write(path, record, summary)
            break
        with suppress(OSError):
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                break
    return path
