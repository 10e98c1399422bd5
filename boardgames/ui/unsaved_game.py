"""The dialogs that stand between a game that cannot be saved and every way out of it."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from boardgames.core import record_store
from boardgames.core.autosave import Autosave
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.storage import describe_error, printable_path
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.hotspot import Callback

if TYPE_CHECKING:
    from boardgames.core.match import AnyMatch
    from boardgames.ui.screen import Screen, ScreenHost


@runtime_checkable
class HoldsMatch(Protocol):
    """A screen whose match may have moves that are not on disk."""

    match: AnyMatch

    def ensure_saved(self, *, always: bool = False) -> str:
        """Saves if an earlier save failed, or `always`. Returns why that failed, or "" if all is saved."""


@runtime_checkable
class HoldsDraft(Protocol):
    """A screen that saves something other than a match."""

    def unsaved_dialog(self, leave: Callback) -> Dialog | None:
        """Tries to save. If that fails, returns the dialog that asks whether to `leave` all the same."""


def first_unsaved(screens: Iterable[Screen]) -> tuple[AnyMatch, str] | None:
    """Tries to save each screen's match, and returns the first that stays unsaved, with the cause."""
    for screen in screens:
        if isinstance(screen, HoldsMatch) and (cause := screen.ensure_saved()):
            return screen.match, cause
    return None


def confirm_leaving(app: ScreenHost, screens: Iterable[Screen], then: Callback) -> None:
    """Calls `then` if the matches on `screens` are saved, or once the player agrees to lose their moves."""
    screens = list(screens)
    unsaved = first_unsaved(screens)
    if unsaved is None:
        for screen in screens:
            if isinstance(screen, HoldsDraft) and (dialog := screen.unsaved_dialog(then)):
                if type(app.top) is type(dialog):
                    app.top.close()
                app.push(dialog)
                return
        then()
        return
    if type(app.top) is NotSavedDialog:
        app.top.close()
    app.push(NotSavedDialog(unsaved[1], then))


class NotSavedDialog(Dialog):
    def __init__(self, cause: str, leave: Callback | None, go_back: Callback | None = None) -> None:
        text = _("It cannot be written to {folder}: {cause}. Mend that first, or leave and lose the moves.")
        super().__init__(
            _("The game is not saved"),
            text.format(folder=printable_path(record_store.folder()), cause=cause),
            (DialogButton(_("Leave"), leave, "danger"), DialogButton(_("Back"), go_back, "primary")),
        )


class ClosedGameDialog(NotSavedDialog):
    """Holds an unsaved match whose screen an error has closed. "Back" and Esc open it again."""

    def __init__(self, match: AnyMatch, cause: str) -> None:
        super().__init__(cause, self.ensure_saved, self._reopen)
        self.match = match

    def ensure_saved(self, *, always: bool = False) -> str:
        try:
            with closing(Autosave(self.match)) as autosave:
                autosave.save()
                return autosave.error_text
        except Refusal as refusal:
            return describe_error(refusal)

    def back(self) -> None:
        self.choose(self.choices[-1])

    def _reopen(self) -> None:
        self.app.navigator.play(self.match)
        for screen in self.app.screens:
            if isinstance(screen, HoldsMatch):
                screen.ensure_saved(always=True)
