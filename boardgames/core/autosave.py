"""Keeps one match's record, and its score, on disk while it is played."""

from __future__ import annotations

from contextlib import ExitStack, suppress

from boardgames.core import record_file, record_store, scores
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch
from boardgames.core.record import new_id
from boardgames.core.storage import cause, locked, shown


class Autosave:
    def __init__(self, match: AnyMatch) -> None:
        """Raises InUse if another copy of the program is playing this record."""
        self._match = match
        self._held = ExitStack()
        self._locked = False
        # Why the last save failed; empty if it worked.
        self.fault = ""
        # A folder that cannot be written is reported by the first save; the game goes on.
        with suppress(OSError):
            self._lock()

    def save(self) -> list[str]:
        """Returns what the player should be told: a failure once, and the recovery from it."""
        match = self._match
        try:
            self._lock()
            # The score first: a crash between the two then costs a move, not a best.
            notices = scores.enter(match.summary())
            record_file.write(self.path, match.record(), match.summary())
        except (OSError, Refusal) as error:
            was_failing, self.fault = bool(self.fault), cause(error) or repr(error)
            message = _("The game cannot be saved in {folder}: {cause}. Play on: every move tries again.")
            return (
                [] if was_failing else [message.format(folder=shown(record_store.folder()), cause=self.fault)]
            )
        if self.fault:
            self.fault = ""
            notices.append(_("Saving works again. Nothing was lost."))
        return notices

    def close(self) -> None:
        if self.fault:
            self.save()
        self._held.close()
        self._locked = False

    def _lock(self) -> None:
        if self._locked:
            return
        self.path = record_store.path_for(self._match.header)
        self._held.enter_context(locked(self.path))
        self._locked = True
        if not self._may_overwrite():
            self._held.close()
            self._locked = False
            self._match.amend(id=new_id())
            self._lock()

    def _may_overwrite(self) -> bool:
        """Not if the file holds moves that this match lacks: another copy played on since it was read."""
        if not self.path.exists():
            return True
        try:
            saved = record_file.read(self.path).moves
        except Refusal:
            return False
        return saved == tuple(step.text for step in self._match.history[: len(saved)])
