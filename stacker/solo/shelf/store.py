"""The shelf's folder. Each entry has a file of its own, so damage to one costs no other."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path

from boardgames.core import versioned_json
from boardgames.core.errors import BadData, Refusal
from boardgames.core.i18n import _, language
from boardgames.core.record import new_id
from boardgames.core.storage import FileVersion, data_folder, describe_error, file_version, locked, move
from stacker.codes.packing import from_code, to_code
from stacker.codes.scenario import Scenario

FORMAT = 1
MAX_BYTES = 100_000


@dataclass(frozen=True)
class Entry:
    """`scenario` is None if the file cannot be read, and `problem` then says why."""

    path: Path
    scenario: Scenario | None
    # Whether it was built here.
    own: bool = False
    problem: str = ""

    @property
    def name(self) -> str:
        return self.scenario.name if self.scenario else self.path.name


def folder() -> Path:
    return data_folder() / "shelf"


def paths() -> list[Path]:
    """The entries' files, the last saved first. None of them is opened."""
    found = []
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder()) as files:
        for file in files:
            # macOS puts a hidden twin beside each file on some disks.
            if file.name.lower().endswith(".json") and not file.name.startswith("."):
                with suppress(OSError):
                    if file.is_file():
                        found.append((file.stat().st_mtime_ns, file.name))
    return [folder() / name for _time, name in sorted(found, reverse=True)]


def read(path: Path) -> Entry:
    """Never raises, and changes no file. It is quick for a file that is as it was last time."""
    try:
        return _read(path, file_version(path.stat()), language())
    except OSError as error:
        return Entry(path, None, problem=describe_error(error))


@lru_cache(maxsize=64)
def _read(path: Path, _version: FileVersion, _language: str) -> Entry:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    try:
        if len(content) > MAX_BYTES:
            raise BadData(_("it is larger than the limit of {limit} kB").format(limit=MAX_BYTES // 1000))
        root = versioned_json.parse(content, FORMAT)
        return Entry(path, from_code(root["code"].text()), root["own"].flag())
    except Refusal as refusal:
        return Entry(path, None, problem=describe_error(refusal))


def new_path() -> Path:
    return folder() / f"own-{new_id()}.json"


def write(path: Path, scenario: Scenario, own: bool) -> None:
    """The caller holds the file's lock. Raises OSError or a Refusal."""
    versioned_json.write(path, FORMAT, {"own": own, "code": to_code(scenario)})


def receive(scenario: Scenario) -> Path:
    """Puts a scenario first on the shelf. One that was received before keeps its entry and its name."""
    for number in count(1):
        path = folder() / f"received-{scenario.fingerprint}{f'-{number}' if number > 1 else ''}.json"
        with locked(path, versioned_json.LOCK_WAIT_SECONDS):
            if not path.exists():
                write(path, scenario, own=False)
                break
            # A damaged file is left as it is.
            if (kept := read(path).scenario) and kept.fingerprint == scenario.fingerprint:
                path.touch()
                break
    return path


def discard(path: Path) -> Path:
    """Moves an entry to the shelf's trash folder, and returns its path there."""
    trash = folder() / "trash"
    trash.mkdir(exist_ok=True)
    with locked(path):
        return move(path, trash / path.name)
