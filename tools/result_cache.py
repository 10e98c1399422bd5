"""Keeps the benchmarks' slow results under build/cache/, so that a stopped run resumes.

An entry is found only while nothing that could have shaped it has changed. Its key covers every file of the
program, its assets and its tools, the installed packages and the machine. That is more than any one result
depends on, and in return nobody has to keep a list of files.
"""

from __future__ import annotations

import hashlib
import json
import platform
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from importlib import metadata
from pathlib import Path

from boardgames.core.json_fields import Json

ROOT = Path(__file__).resolve().parents[1]
SOURCE_FOLDERS = ("stacker", "boardgames", "assets", "tools")


def source_digest(root: Path) -> str:
    """A hash of the name and content of every file in SOURCE_FOLDERS, and of what they run on."""
    packages = sorted(f"{package.name} {package.version}" for package in metadata.distributions())
    digest = hashlib.sha256(repr((sys.version, platform.node(), platform.machine(), packages)).encode())
    for folder in SOURCE_FOLDERS:
        for path in sorted((root / folder).rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and "__pycache__" not in name.parts:
                digest.update(name.as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


class ResultCache:
    """The entries of the sources under `root`, as they were when this object was made."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self.folder = root / "build" / "cache" / source_digest(root)

    def results(self, name: str, seeds: Iterable[int], compute: Callable[[int], Json]) -> list[Json]:
        """`compute(seed)` for each seed. `name` must tell apart everything else that `compute` is given."""
        journal = self.folder / f"{name}.jsonl"
        self.folder.mkdir(parents=True, exist_ok=True)
        known, found = dict(_read_journal(journal)), []
        for seed in seeds:
            if seed not in known:
                line = json.dumps([seed, compute(seed)])
                with journal.open("a", encoding="utf-8") as file:
                    file.write(f"\n{line}")
                # Read back, so that a fresh result and a cached one have the same types.
                known[seed] = json.loads(line)[1]
            found.append(known[seed])
        return found

    def discard_if_stale(self) -> bool:
        """Deletes the entries if the sources have changed, since either version may have made them."""
        stale = source_digest(self._root) != self.folder.name
        if stale:
            shutil.rmtree(self.folder, ignore_errors=True)
        return stale


def _read_journal(journal: Path) -> Iterator[tuple[int, Json]]:
    for line in journal.read_text(encoding="utf-8").splitlines() if journal.exists() else ():
        try:
            seed, result = json.loads(line)
        except ValueError:
            continue  # cut short when a run was stopped
        yield seed, result


CACHE = ResultCache(ROOT)
