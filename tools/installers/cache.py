"""Keeps downloads and slow build steps in the user's cache folder, which is safe to delete."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path


def cache_folder() -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stacker-packaging"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, inputs: object, build: Callable[[Path], None]) -> Path:
    """Returns a folder that `build` has filled. It is built anew only if `repr(inputs)` is new."""
    folder = cache_folder() / f"{name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}"
    if not folder.exists():
        # Built aside, so that a stopped build leaves nothing that looks finished.
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix="unfinished-") as scratch:
            result = Path(scratch, "result")
            result.mkdir()
            build(result)
            if not folder.exists():
                result.rename(folder)
    return folder
