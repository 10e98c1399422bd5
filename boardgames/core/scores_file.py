"""Reads and writes scores.json. Of a damaged file, every run that is whole is still read."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from boardgames.core import versioned_json
from boardgames.core.errors import Refusal
from boardgames.core.json_fields import Field, parse_json
from boardgames.core.record import NewerFormat, Summary, read_summary, summary_json
from boardgames.core.record_file import read_bytes
from boardgames.core.storage import data_folder, describe_error, unused_path, write_atomically

FORMAT = 1
# Keys are written in alphabetical order, so every run begins like this.
_RUN_START = re.compile(r'(?=\{\s*"assisted")')
_FILE_START = re.compile(rb'\{\s*"format": %d,' % FORMAT)
# About 9,000 runs. `parse_json` refuses a file that is much larger.
_LARGEST_PARSED_WHOLE = 8 * 1024 * 1024


@dataclass(frozen=True)
class StoredRuns:
    """`runs` are keyed by id. `damage` says why a part of the file could not be read; it is empty if none."""

    runs: Mapping[str, Summary] = field(default_factory=dict)
    damage: str = ""


def path() -> Path:
    return data_folder() / "scores.json"


def is_run(summary: Summary) -> bool:
    """Whether this is a solo game that a person finished, and that was not imported."""
    header = summary.header
    by_one_person = [player.bot for player in header.players] == [None]
    return summary.status.over and by_one_person and not header.imported


def read() -> StoredRuns:
    """Changes nothing. Raises a Refusal or an OSError for a file that must be left alone."""
    try:
        return _decode(read_bytes(path()))
    except (FileNotFoundError, NotADirectoryError):
        return StoredRuns()


def readable_runs() -> Mapping[str, Summary]:
    """Like `read`, but a file that cannot be used has no runs."""
    try:
        return read().runs
    except (OSError, Refusal):
        return {}


def write(runs: Iterable[Summary]) -> None:
    versioned_json.write(path(), FORMAT, {"runs": [summary_json(run) for run in runs]})


def copy_aside() -> Path:
    """Keeps a copy of the damaged file, unless there is one already, and returns the copy's path."""
    content, first = read_bytes(path()), versioned_json.damaged_path(path())
    for earlier in first.parent.glob(f"{first.stem}*.json"):
        if earlier.stat().st_size == len(content) and read_bytes(earlier) == content:
            return earlier
    aside = unused_path(first)
    write_atomically(aside, content)
    return aside


@lru_cache(maxsize=1)
def _decode(content: bytes) -> StoredRuns:
    damage = ""
    try:
        if len(content) > _LARGEST_PARSED_WHOLE and _FILE_START.match(content):
            items: Iterable[Field] = _each_run_alone(content)
        else:
            items = versioned_json.parse(content, FORMAT)["runs"].items()
    except NewerFormat:
        raise
    except Refusal as refusal:
        items, damage = _each_run_alone(content), describe_error(refusal)
    runs = {}
    for item in items:
        try:
            run = read_summary(item)
        except Refusal as refusal:
            damage = damage or describe_error(refusal)
        else:
            if is_run(run):
                runs[run.header.id] = run
    return StoredRuns(runs, damage)


def _each_run_alone(content: bytes) -> Iterator[Field]:
    """Parses run by run, so that neither damage nor size costs the others. A damaged run is null."""
    decoder = json.JSONDecoder()
    for text in _RUN_START.split(content.decode(errors="replace"))[1:]:
        try:
            run = parse_json(text[: decoder.raw_decode(text)[1]].encode())
        except (ValueError, RecursionError, Refusal):
            run = None
        yield Field(run)
