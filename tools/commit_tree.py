"""Takes the files of an earlier commit from git."""

from __future__ import annotations

import io
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


@contextmanager
def commit_tree(commit: str) -> Iterator[Path | None]:
    """A temporary folder with the commit's files, or None without git or without that commit."""
    try:
        command = ["git", "archive", "--format=zip", "-0", commit]
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        archive = None
    if archive is None:
        yield None
        return
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder)
