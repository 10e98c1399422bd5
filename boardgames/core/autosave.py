"""Saves a match's record, and its score, while the match is played."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import replace

from boardgames.core import record_file, record_store, scores
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch
from boardgames.core.record import new_id
from boardgames.core.storage import (
    RETRY_SECONDS,
    FileVersion,
    WriteLock,
    describe_error,
    file_version,
    printable_path,
    write_atomically,
)

# How long a save waits for a file that is open elsewhere, when a player is waiting for the picture.
_SHORT_RETRY_SECONDS = 0.02


class Autosave:
    """Holds the record's lock from its creation until `close`."""

    def __init__(self, match: AnyMatch) -> None:
        """Raises InUse if another copy of the program is playing this record."""
        self._match = match
        self._lock: WriteLock | None = None
        self._written: FileVersion | None = None
        self._score_failed = False
        # The text of the move that is committed but has no outcome yet. Every save includes it.
        self.committed = ""
        # Whether `save_without_waiting` has yet to succeed.
        self.postponed = False
        # Why the last save failed; empty if it worked.
        self.error_text = ""
        # A folder that cannot be written is reported by the first save; the game goes on.
        with suppress(OSError):
            self._take_lock()

    def save(self) -> list[str]:
        """Saves, and returns notices for the player: one when saving first fails, one when it recovers."""
        try:
            self._write(_SHORT_RETRY_SECONDS if self.error_text else RETRY_SECONDS)
        except (OSError, Refusal) as error:
            notices = self._note_failure(error)
        else:
            notices = self._note_success()
        score_notices = scores.add_run(self._match.summary())
        self._score_failed = bool(score_notices)
        # Where the record cannot be written, the player has been told already.
        return notices if self.error_text else notices + score_notices

    def save_without_waiting(self) -> list[str]:
        """Saves a change of `committed`. A file that is open elsewhere sets `postponed`: call this again."""
        try:
            # Only `committed` is new since a save that worked, so the record need not be read back.
            self._write(_SHORT_RETRY_SECONDS, read_back=self._written is None or bool(self.error_text))
        except (OSError, Refusal) as error:
            if isinstance(error, PermissionError) and not self.error_text:
                self.postponed = True
                return []
            return self._note_failure(error)
        return self._note_success()

    @property
    def needs_saving(self) -> bool:
        """Whether the last save failed, or its file has been removed since."""
        removed = self._written is not None and not os.path.exists(self._path)
        return bool(self.error_text) or self.postponed or self._score_failed or removed

    def close(self) -> None:
        """Tries a failed save once more, and releases the lock."""
        if self.needs_saving:
            self.save()
        self._release_lock()

    def _write(self, retry_seconds: float, read_back: bool = True) -> None:
        self._take_lock()
        record = replace(self._match.record(check_size=read_back), committed=self.committed)
        summary = replace(self._match.summary(), committed=self.committed)
        if read_back:
            record_file.write(self._path, record, summary, retry_seconds)
        else:
            write_atomically(self._path, record_file.encode(record, summary), retry_seconds)
        self._written = file_version(self._path.stat())

    def _note_failure(self, error: Exception) -> list[str]:
        was_failing, self.error_text = bool(self.error_text), describe_error(error) or repr(error)
        self.postponed = False
        if was_failing:
            return []
        message = _("The game cannot be saved in {folder}: {cause}. Play on: every move tries again.")
        return [message.format(folder=printable_path(record_store.folder()), cause=self.error_text)]

    def _note_success(self) -> list[str]:
        was_failing, self.error_text, self.postponed = bool(self.error_text), "", False
        return [_("Saving works again. Nothing was lost.")] if was_failing else []

    def _take_lock(self) -> None:
        """Locks the record's file, unless it is locked. If it must be kept, the match gets a new id."""
        if self._lock and self._lock.held:
            return
        self._release_lock()
        match = self._match
        record_store.mark_as_own(match)
        self._path = record_store.file_of(match)
        self._lock = WriteLock(self._path)
        if not self._may_overwrite():
            self._release_lock()
            match.file = None
            match.update_header(id=new_id())
            self._take_lock()

    def _release_lock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _may_overwrite(self) -> bool:
        """False if the file is unreadable, or another copy of the program has added moves to it."""
        try:
            if not self._path.exists() or file_version(self._path.stat()) == self._written:
                return True
            saved = record_file.read(self._path).moves
        except (OSError, Refusal):
            return False
        return saved == tuple(played.text for played in self._match.history[: len(saved)])
