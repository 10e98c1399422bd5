"""Finds a record's members in a zip archive or a folder, also if it was zipped or unzipped on its way."""

from __future__ import annotations

import io
import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from boardgames.core.errors import BadData
from boardgames.core.i18n import _
from boardgames.core.record_limits import MAX_BYTES

SUFFIX = ".stacker"
SUMMARY, RECORD, TRACKS = "summary.json", "record.json", "tracks.bin"
ZIP_MAGIC = b"PK"
# Enough for zipfile to find the end of an archive, and to list several hundred files.
_MOST_DIRECTORY_BYTES = 100_000
_ENCRYPTED = 1
# zipfile has no single error for a damaged archive.
_ZIP_ERRORS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


class Archive:
    """The files of a zip archive, by their names in lower case and without their folders."""

    def __init__(self, zip_file: zipfile.ZipFile) -> None:
        self._zip_file = zip_file
        self._files: dict[str, list[zipfile.ZipInfo]] = {}
        for file in zip_file.infolist():
            path = PurePosixPath(file.filename.replace("\\", "/").lower())
            if not (file.filename.endswith("/") or _is_system_file(path.name) or "__macosx" in path.parts):
                self._files.setdefault(path.name, []).append(file)

    def __contains__(self, name: str) -> bool:
        return name in self._files

    def size(self, name: str) -> int:
        return self._only((name,)).file_size

    def read(self, name: str) -> bytes:
        file = self._only((name,))
        if file.flag_bits & _ENCRYPTED:
            raise BadData(_("it is locked with a password: unpack it first"))
        # Only these two methods unpack in bounded memory whatever size the archive claims.
        if file.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise unknown_packing()
        with self._zip_file.open(file) as member:
            return member.read(file.file_size + 1)

    def wrapped_name(self) -> str:
        """Returns the name of the one record file or script that was zipped into this archive."""
        for suffixes in ((SUFFIX,), (".json",), (".zip", ".txt")):
            if names := [name for name in self._files if name.endswith(suffixes)]:
                self._only(names)
                return names[0]
        raise not_a_record()

    def _only(self, names: Iterable[str]) -> zipfile.ZipInfo:
        files = [file for name in names for file in self._files.get(name, ())]
        if len(files) > 1:
            raise BadData(_("it is an archive of several files: unpack it, and open one of them"))
        if not files:
            raise not_a_record()
        return files[0]


def not_a_record() -> BadData:
    return BadData(_("it is an archive, but not a Stacker record"))


def unknown_packing() -> BadData:
    return BadData(_("it is packed in a way that Stacker cannot read: unpack it first"))


@contextmanager
def opened(file: BinaryIO, most_bytes: int = 2 * MAX_BYTES) -> Iterator[Archive]:
    """Opens a zip archive, of whose files at most `most_bytes` will be read. Raises BadData."""
    reader = _LimitedReader(file, _MOST_DIRECTORY_BYTES, _("it is an archive of too many files"))
    try:
        with zipfile.ZipFile(reader) as zip_file:
            if sum(member.file_size for member in zip_file.infolist()) > MAX_BYTES:
                message = _("it unpacks to more than the limit of {limit} MB")
                raise BadData(message.format(limit=MAX_BYTES >> 20))
            reader.bytes_left, reader.reason = most_bytes, _("it is cut short or damaged")
            yield Archive(zip_file)
    except _ZIP_ERRORS:
        raise BadData(_("it is cut short or damaged")) from None


class _LimitedReader(io.BufferedIOBase):
    """Raises BadData(reason) once too much is read. zipfile has no limit on the directory that it parses."""

    def __init__(self, file: BinaryIO, bytes_left: int, reason: str) -> None:
        self._file, self.bytes_left, self.reason = file, bytes_left, reason

    def read(self, size: int | None = -1) -> bytes:
        most = self.bytes_left + 1
        data = self._file.read(most if size is None or size < 0 else min(size, most))
        self.bytes_left -= len(data)
        if self.bytes_left < 0:
            raise BadData(self.reason)
        return data

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._file.seek(offset, whence)


def pack(members: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as zip_file:
        for name, content in members.items():
            method = zipfile.ZIP_DEFLATED if name == RECORD else zipfile.ZIP_STORED
            # ZipInfo's fixed date makes equal records equal files.
            zip_file.writestr(zipfile.ZipInfo(name), content, method, 1)
    return buffer.getvalue()


def unzipped_folder(path: Path) -> Path | None:
    """Returns the folder of the unzipped record that `path` is, or is a member of, or holds alone."""
    if path.is_dir():
        if (path / RECORD).is_file():
            return path
        with os.scandir(path) as entries:
            inside = list(islice((Path(e.path) for e in entries if not _is_system_file(e.name.lower())), 2))
        return inside[0] if len(inside) == 1 and (inside[0] / RECORD).is_file() else None
    is_member = path.name in (SUMMARY, TRACKS) or (path.name == RECORD and path.with_name(TRACKS).is_file())
    return path.parent if is_member and path.is_file() and path.with_name(RECORD).is_file() else None


def _is_system_file(name: str) -> bool:
    return name.startswith(".") or name in ("__macosx", "desktop.ini", "thumbs.db")
