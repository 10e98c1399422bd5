"""The data folder, atomic writes and file locks."""

from __future__ import annotations

import errno
import hashlib
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias, TypeVar

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import printable, quote

T = TypeVar("T")
# Changes whenever a file is written or replaced.
FileVersion: TypeAlias = tuple[int, int, int]
RETRY_SECONDS = 3.0
_RETRY_PAUSE_SECONDS = 0.005


class InUse(Refusal):
    """Another copy of the program is writing this file."""


def data_folder() -> Path:
    """Returns the data folder, which holds settings, scores and records. Raises a Refusal if it has none."""
    if named := os.environ.get("STACKER_HOME"):
        try:
            return Path(named).expanduser().absolute()
        except RuntimeError:
            message = _("STACKER_HOME is {value}, but this computer has no such home folder.")
            raise Refusal(message.format(value=quote(named))) from None
    import platformdirs

    return platformdirs.user_data_path("stacker", appauthor=False)


def file_version(status: os.stat_result) -> FileVersion:
    return status.st_mtime_ns, status.st_size, status.st_ino


def retry_while_open_elsewhere(action: Callable[[], T], seconds: float = RETRY_SECONDS) -> T:
    """Repeats a rename or a deletion for up to `seconds`, as long as it raises PermissionError.

    Windows raises that while another program, such as a virus scanner, has the file open.
    """
    deadline = time.monotonic() + seconds
    while True:
        try:
            return action()
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(_RETRY_PAUSE_SECONDS)


def write_atomically(path: Path, content: bytes, retry_seconds: float = RETRY_SECONDS) -> None:
    """Writes so that `path` holds either the old content or the new, whenever the process dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = _temporary_path(path.parent)
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        retry_while_open_elsewhere(lambda: temporary.replace(path), retry_seconds)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def move(path: Path, target: Path) -> Path:
    """Renames a file to `target`, or to a numbered variant if that is taken. Returns the new path."""
    return retry_while_open_elsewhere(lambda: path.rename(unused_path(target)))


def check_writable(folder: Path) -> None:
    """Makes the folder if need be. Raises OSError unless a file can really be written there."""
    folder.mkdir(parents=True, exist_ok=True)
    # Not `tempfile`, which tries name after name for hours in a forbidden folder on Windows.
    test_file = _temporary_path(folder)
    try:
        with test_file.open("wb", buffering=0) as file:
            file.write(b"\0")
            os.fsync(file.fileno())
    finally:
        with suppress(OSError):
            if test_file.exists():
                retry_while_open_elsewhere(test_file.unlink)


def _temporary_path(folder: Path) -> Path:
    return folder / f".{secrets.token_hex(6)}.part"


def unused_path(path: Path) -> Path:
    """Returns `path`, or the first numbered variant of it that does not exist."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


class WriteLock:
    """The right to write one file. The system releases it if the process dies."""

    def __init__(self, path: Path, wait_seconds: float = 0) -> None:
        """Takes the lock for `path`, or raises InUse or OSError."""
        import filelock

        folder = data_folder() / "locks"
        folder.mkdir(parents=True, exist_ok=True)
        self._file = folder / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:24]
        self._lock = filelock.FileLock(self._file, thread_local=False)
        try:
            try:
                self._lock.acquire(timeout=0)
            except filelock.Timeout:
                # On Windows, a forbidden folder looks like a lock that is taken.
                check_writable(folder)
                self._lock.acquire(timeout=wait_seconds)
        except filelock.Timeout:
            message = _("{file} is open in another Stacker window.")
            raise InUse(message.format(file=printable_path(path))) from None
        self._inode = self._inode_now()

    @property
    def held(self) -> bool:
        """False once the lock's file has been removed, since anybody can then take the lock."""
        return self._inode is not None and self._inode == self._inode_now()

    def release(self) -> None:
        self._lock.release()

    def _inode_now(self) -> int | None:
        try:
            return self._file.stat().st_ino
        except OSError:
            return None


@contextmanager
def locked(path: Path, wait_seconds: float = 0) -> Iterator[None]:
    """Holds the `WriteLock` for `path`, or raises InUse."""
    lock = WriteLock(path, wait_seconds)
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
