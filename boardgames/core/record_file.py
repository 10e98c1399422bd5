"""Reads and writes record files: plain JSON as a person types it, or the zip that the program writes."""

import errno
import io
import json
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from boardgames.core import record as records
from boardgames.core import record_archive as archives
from boardgames.core import record_limits as limits
from boardgames.core.errors import BadData, Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, check_json_size, parse_json
from boardgames.core.record import Record, Summary
from boardgames.core.record_archive import RECORD, SUMMARY, TRACKS, ZIP_MAGIC
from boardgames.core.storage import RETRY_SECONDS, describe_error, printable_path, write_atomically

SUFFIX = archives.SUFFIX
# A record, zipped by its sender and once more by a mail or cloud service.
_MOST_WRAPPERS = 2
_OTHER_ARCHIVES = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b", b"BZh", b"\xfd7zXZ")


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
    """Returns a file's content. The folder of an unzipped record, or a file in it, is zipped again."""
    folder = archives.unzipped_folder(path)
    if folder is None:
        return _read_file(path, limits.MAX_BYTES)
    check_json_size((folder / RECORD).stat().st_size)
    names = (name for name in (RECORD, TRACKS) if (folder / name).is_file())
    return archives.pack({name: _read_file(folder / name, limits.MAX_TRACK_BYTES) for name in names})


def _read_file(path: Path, most_bytes: int) -> bytes:
    status = path.stat()
    # Windows would say that permission is denied.
    if stat.S_ISDIR(status.st_mode):
        raise IsADirectoryError(errno.EISDIR, "Is a directory", str(path))
    if status.st_size <= most_bytes:
        with path.open("rb") as file:
            # Bounded, since a pipe or a device has no size to ask for.
            content = file.read(most_bytes + 1)
        if len(content) <= most_bytes:
            return content
    raise limits.too_large(most_bytes)


def decode(content: bytes) -> Record:
    if len(content) > limits.MAX_BYTES:
        raise limits.too_large()
    for wrappers in range(_MOST_WRAPPERS + 1):
        if not content.startswith(ZIP_MAGIC):
            return records.read_record(_plain_json(content))
        with archives.opened(io.BytesIO(content)) as archive:
            if RECORD in archive:
                text, tracks = _members(archive)
                break
            if wrappers == _MOST_WRAPPERS:
                raise archives.not_a_record()
            content = archive.read(archive.wrapped_name())
    return records.read_record(Field(parse_json(text, limits.MAX_VALUES)), tracks)


def _members(archive: archives.Archive) -> tuple[bytes, bytes]:
    check_json_size(archive.size(RECORD))
    if TRACKS in archive and archive.size(TRACKS) > limits.MAX_TRACK_BYTES:
        raise limits.too_large(limits.MAX_TRACK_BYTES)
    return archive.read(RECORD), archive.read(TRACKS) if TRACKS in archive else b""


def read_summary(path: Path) -> Summary | None:
    """Reads the summary alone, which is quick for any file. Returns None for plain JSON, which has none."""
    with errors_as_bad_file(path):
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadData(_("it is not a Stacker record"))
        with path.open("rb") as file:
            if file.read(len(ZIP_MAGIC)) != ZIP_MAGIC:
                return None
            with archives.opened(file, 2 * limits.MAX_SUMMARY_BYTES) as archive:
                if SUMMARY not in archive and archive.wrapped_name():
                    raise BadData(_("it was zipped on its way: open it to add it to the library"))
                _check_summary_size(archive.size(SUMMARY))
                text = archive.read(SUMMARY)
        return _decode_summary(text)


def _check_summary_size(size: int) -> None:
    if size > limits.MAX_SUMMARY_BYTES:
        message = _("its summary is larger than the limit of {limit} kB")
        raise BadData(message.format(limit=limits.MAX_SUMMARY_BYTES >> 10))


def _decode_summary(text: bytes) -> Summary:
    _check_summary_size(len(text))
    return records.read_summary(Field(parse_json(text, limits.MAX_SUMMARY_VALUES)))


def write(path: Path, record: Record, summary: Summary, retry_seconds: float = RETRY_SECONDS) -> None:
    """Raises a Refusal, and writes nothing, if the file could not be read again."""
    content = encode(record, summary)
    record.check_unpacked_size()
    _decode_summary(_dump(records.summary_json(summary)))
    decode(content)
    write_atomically(path, content, retry_seconds)


def encode(record: Record, summary: Summary) -> bytes:
    members = {SUMMARY: _dump(records.summary_json(summary)), RECORD: _dump(records.record_json(record))}
    if tracks := b"".join(outcome.track for outcome in record.outcomes or ()):
        members[TRACKS] = tracks
    return archives.pack(members)


def _dump(value: Json) -> bytes:
    return json.dumps(value, allow_nan=False, separators=(",", ":")).encode()


def _plain_json(content: bytes) -> Field:
    if content.startswith(_OTHER_ARCHIVES):
        raise archives.unknown_packing()
    if content.startswith(b"{\\rtf"):
        raise BadData(_("it was saved as rich text: save it as plain text"))
    try:
        return Field(parse_json(content, limits.MAX_VALUES))
    except BadData:
        # Of a photo or a letter, "column 1" would say nothing.
        start = content[:4096].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")[:1]
        if start not in (b"", b"{", b"[") and b'"format"' not in content[:4096].lower():
            raise BadData(_("it is not a Stacker record")) from None
        raise
