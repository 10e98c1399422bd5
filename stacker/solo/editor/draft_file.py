"""A draft's entry on the shelf, which is written at every change, and the drafts that undo leads to."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from boardgames.core.errors import Refusal
from boardgames.core.players import check_name
from boardgames.core.storage import InUse, WriteLock, describe_error
from stacker.codes.scenario import MAX_TITLE, Scenario
from stacker.solo.editor.draft import Draft
from stacker.solo.shelf import store


class DraftFile:
    """Nothing is written before the first change. `error` is why the last write failed, or ""."""

    def __init__(self, draft: Draft, title: str = "", path: Path | None = None) -> None:
        """Without a `path`, it becomes a new entry. Raises InUse if another editor has that entry open."""
        self.draft, self.title, self.error = draft, title, ""
        self.path = path or store.new_path()
        self._earlier: list[Draft] = []
        self._later: list[Draft] = []
        self._lock: WriteLock | None = None
        # A folder that cannot be written is reported at the first change.
        with suppress(OSError):
            self._lock = WriteLock(self.path)

    @staticmethod
    def of(entry: store.Entry) -> DraftFile:
        """What was received stays as it came, and its changes go into a copy."""
        assert entry.scenario is not None
        return DraftFile(Draft.of(entry.scenario), entry.scenario.title, entry.path if entry.own else None)

    @property
    def scenario(self) -> Scenario:
        return replace(self.draft.scenario, title=self.title.strip())

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def change(self, draft: Draft) -> None:
        if draft.scenario != self.draft.scenario:
            self._later.clear()
            self._step_to(draft, self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._step_to(self._earlier.pop(), self._later)

    def redo(self) -> None:
        if self._later:
            self._step_to(self._later.pop(), self._earlier)

    def rename(self, title: str) -> None:
        """Raises a Refusal for a title that a code cannot have."""
        if title.strip():
            check_name(title.strip(), MAX_TITLE)
        self.title = title
        self.save()

    def save(self) -> None:
        try:
            if not (self._lock and self._lock.held):
                self.close()
                self._lock = WriteLock(self.path)
            store.write(self.path, self.scenario, own=True)
            self.error = ""
        except InUse:
            # Another editor has taken the entry, so this draft goes on in a new one.
            self.path = store.new_path()
            self.save()
        except (OSError, Refusal) as error:
            self.error = describe_error(error)

    def close(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _step_to(self, draft: Draft, left_behind: list[Draft]) -> None:
        left_behind.append(self.draft)
        self.draft = draft
        self.save()
