"""Reads and writes small JSON files with a `format` number, such as settings.json and scores.json."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, parse_json
from boardgames.core.record import NewerFormat, check_format
from boardgames.core.record_file import read_bytes
from boardgames.core.storage import describe_error, move, printable_path, write_atomically

T = TypeVar("T")
# Another copy holds the lock only for one read and one write.
LOCK_WAIT_SECONDS = 10


def read(path: Path, version: int, interpret: Callable[[Field], T], notices: list[str]) -> T | None:
    """Returns `interpret(content)`, or None if the file is missing or damaged.

    A damaged file is renamed, and a message is added to `notices`. Raises NewerFormat or OSError
    for a file that must be left alone.
    """
    try:
        return interpret(parse(read_bytes(path), version))
    except (FileNotFoundError, NotADirectoryError):
        return None
    except NewerFormat:
        raise
    except Refusal as refusal:
        notices.append(damage_notice(path, describe_error(refusal), move(path, damaged_path(path))))
        return None


def parse(content: bytes, version: int) -> Field:
    """Raises NewerFormat, or another Refusal for damaged content."""
    root = Field(parse_json(content))
    if root.get("format").value is not None:
        check_format(root, version)
    return root


def damaged_path(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-damaged")


def damage_notice(path: Path, reason: str, aside: Path) -> str:
    message = _("{file} could not be read: {reason}. It was set aside as {aside}.")
    return message.format(file=path.name, reason=reason, aside=printable_path(aside))


def write(path: Path, version: int, content: dict[str, Json]) -> None:
    text = json.dumps({**content, "format": version}, allow_nan=False, indent=1, sort_keys=True)
    write_atomically(path, text.encode())
