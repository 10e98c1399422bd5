"""Saves a match's record, and its score, while the match is played."""

from __future__ import annotations

from contextlib import ExitStack, suppress

from boardgames.core import record_file, record_store, scores
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch
from boardgames.core.record import new_id
from boardgames.core.storage import describe_error, locked, printable_path


class Autosave:
    """Holds the record's lock from its creation until `close`."""

    def __init__(self, match: AnyMatch) -> None:
        """Raises InUse if another copy of the program is playing this record."""
        self._match = match
        self._lock_stack = ExitStack()
        self._locked = False
        # Why the last save failed; empty if it worked.
        self.error_text = ""
        # A folder that cannot be written is reported by the first save; the game goes on.
        with suppress(OSError):
            self._lock()

    def save(self) -> list[str]:
        """Saves, and returns notices for the player: one when saving first fails, one when it recovers."""
        match = self._match
        try:
            self._lock()
            # The score first: a crash between the two then costs a move, not a best.
            notices = scores.add_run(match.summary())
            record_file.write(self.path, match.record(), match.summary())
        except (OSError, Refusal) as error:
            was_failing, self.error_text = bool(self.error_text), describe_error(error) or repr(error)
            message = _("The game cannot be saved in {folder}: {cause}. Play on: every move tries again.")
            return (
                []
                if was_failing
                else [message.format(folder=printable_path(record_store.folder()), cause=self.error_text)]
            )
        if self.error_text:
            self.error_text = ""
            notices.append(_("Saving works again. Nothing was lost."))
        return notices

    def close(self) -> None:
        """Tries a failed save once more, and releases the lock."""
        if self.error_text:
            self.save()
        self._lock_stack.close()
        self._locked = False

    def _lock(self) -> None:
        """Locks the record's file. If that file must not be overwritten, the match gets a new id."""
        if self._locked:
            return
        self.path = record_store.path_for(self._match.header)
        self._lock_stack.enter_context(locked(self.path))
        self._locked = True
        if not self._may_overwrite():
            self._lock_stack.close()
            self._locked = False
            self._match.update_header(id=new_id())
            self._lock()

    def _may_overwrite(self) -> bool:
        """False if the file is unreadable, or another copy of the program has added moves to it."""
        if not self.path.exists():
            return True
        try:
            saved = record_file.read(self.path).moves
        except Refusal:
            return False
        return saved == tuple(played.text for played in self._match.history[: len(saved)])
