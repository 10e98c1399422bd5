"""The data folder, atomic writes and file locks."""

from __future__ import annotations

import errno
import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import printable

_TEMPORARY_SUFFIX = ".part"


class InUse(Refusal):
    """Another copy of the program is writing this file."""


def data_folder() -> Path:
    """Returns the data folder, which holds settings, scores and records."""
    if named := os.environ.get("STACKER_HOME"):
        return Path(named).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("stacker", appauthor=False)


def write_atomically(path: Path, content: bytes) -> None:
    """Writes so that `path` holds either the old content or the new, whenever the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{secrets.token_hex(6)}{_TEMPORARY_SUFFIX}")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def check_writable(folder: Path) -> None:
    """Makes the folder if need be. Raises OSError unless a file can really be written there."""
    test_file = folder / f".{secrets.token_hex(6)}"
    write_atomically(test_file, b"\0")
    test_file.unlink()


def unused_path(path: Path) -> Path:
    """Returns `path`, or the first numbered variant of it that does not exist."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


@contextmanager
def locked(path: Path, wait_seconds: float = 0) -> Iterator[None]:
    """Holds the write lock for `path`, or raises InUse. The system releases it if the process dies."""
    import filelock

    folder = data_folder() / "locks"
    folder.mkdir(parents=True, exist_ok=True)
    name = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:24]
    lock = filelock.FileLock(folder / name, timeout=wait_seconds, thread_local=False)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise InUse(
            _("{file} is open in another Stacker window.").format(file=printable_path(path))
        ) from None
    try:
        yield
    finally:
        lock.release()


def printable_path(path: Path) -> str:
    """Returns a path as text for a message."""
    return printable(str(path))


def describe_error(error: Exception) -> str:
    """Returns why a file could not be used, as a translated phrase to go inside a sentence."""
    if not isinstance(error, OSError):
        return str(error).rstrip(".")
    causes = {
        errno.ENOSPC: _("the disk is full"),
        errno.EDQUOT: _("the disk is full"),
        errno.EROFS: _("the folder is read-only"),
        errno.EACCES: _("permission is denied"),
        errno.EPERM: _("permission is denied"),
        errno.ENOENT: _("there is no such file or folder"),
        errno.EISDIR: _("it is a folder"),
        errno.ENOTDIR: _("a file stands where a folder should be"),
        errno.EEXIST: _("a file stands where a folder should be"),
    }
    return causes.get(error.errno or 0) or error.strerror or str(error)
