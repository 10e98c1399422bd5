"""Reads and writes record files: plain JSON as a person types it, or the zip that the program writes."""

import io
import json
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boardgames.core import record as records
from boardgames.core.errors import BadData, Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, parse_json
from boardgames.core.record import MAX_BYTES, Record, Summary
from boardgames.core.storage import describe_error, printable_path, write_atomically

SUFFIX = ".stacker"
_SUMMARY, _RECORD, _TRACKS = "summary.json", "record.json", "tracks.bin"
_ZIP_MAGIC = b"PK"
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


class BadFile(BadData):
    """A file that was refused; `reason` is the message without the file's name."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__(path, reason)
        self.path, self.reason = path, reason

    def __str__(self) -> str:
        message = _("Cannot open {file}: {reason}").format(file=printable_path(self.path), reason=self.reason)
        return message if message.endswith(".") else f"{message}."


@contextmanager
def errors_as_bad_file(path: Path) -> Iterator[None]:
    """Turns a Refusal or OSError into a BadFile that names `path`."""
    try:
        yield
    except BadFile:
        raise
    except Refusal as refusal:
        raise BadFile(path, str(refusal)) from None
    except OSError as error:
        raise BadFile(path, describe_error(error)) from None


def read(path: Path) -> Record:
    with errors_as_bad_file(path):
        return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    # Bounded, since a pipe or a device has no size to ask for.
    if path.stat().st_size > MAX_BYTES:
        raise records.too_large()
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def decode(content: bytes) -> Record:
    if len(content) > MAX_BYTES:
        raise records.too_large()
    if not content.startswith(_ZIP_MAGIC):
        return records.read_record(_plain_json(content))
    with _container(io.BytesIO(content)) as container:
        text = _member(container, _RECORD)
        tracks = _member(container, _TRACKS) if _TRACKS in container.namelist() else b""
    return records.read_record(Field(parse_json(text)), tracks)


def read_summary(path: Path) -> Summary | None:
    """Reads the summary alone. Returns None for plain JSON, which stores no summary."""
    with errors_as_bad_file(path):
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadData(_("it is not a Stacker record"))
        with path.open("rb") as file:
            if file.read(len(_ZIP_MAGIC)) != _ZIP_MAGIC:
                return None
            with _container(file) as container:
                text = _member(container, _SUMMARY)
        return records.read_summary(Field(parse_json(text)))


def write(path: Path, record: Record, summary: Summary) -> None:
    write_atomically(path, encode(record, summary))


def encode(record: Record, summary: Summary) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as container:
        # ZipInfo's fixed date makes equal records equal files.
        container.writestr(zipfile.ZipInfo(_SUMMARY), _dump(records.summary_json(summary)))
        container.writestr(
            zipfile.ZipInfo(_RECORD), _dump(records.record_json(record)), zipfile.ZIP_DEFLATED, 1
        )
        if tracks := b"".join(outcome.track for outcome in record.outcomes or ()):
            container.writestr(zipfile.ZipInfo(_TRACKS), tracks)
    return buffer.getvalue()


def _dump(value: Json) -> str:
    return json.dumps(value, allow_nan=False, separators=(",", ":"))


def _plain_json(content: bytes) -> Field:
    try:
        return Field(parse_json(content))
    except BadData:
        # Of a photo or a letter, "column 1" would say nothing.
        start = content[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
        if start not in (b"", b"{", b"[") and b'"format"' not in content[:4096]:
            raise BadData(_("it is not a Stacker record")) from None
        raise


@contextmanager
def _container(file: io.BufferedIOBase) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as container:
            if sum(member.file_size for member in container.infolist()) > MAX_BYTES:
                raise BadData(
                    _("it unpacks to more than the limit of {limit} MB").format(limit=MAX_BYTES >> 20)
                )
            yield container
    except _ZIP_ERRORS:
        raise BadData(_("it is cut short or damaged")) from None


def _member(container: zipfile.ZipFile, name: str) -> bytes:
    # Only these two methods unpack in bounded memory whatever size the archive claims.
    bounded = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if name not in container.namelist() or container.getinfo(name).compress_type not in bounded:
        raise BadData(_("it is an archive, but not a Stacker record"))
    with container.open(name) as member:
        return member.read(container.getinfo(name).file_size + 1)
