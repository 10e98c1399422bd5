"""What all solo games share: undo and hints are always at hand, and make the run practice."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial

from boardgames.core import scores
from boardgames.core.i18n import _
from boardgames.core.match import AnyMatch
from boardgames.ui import sound
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.hotspot import Callback
from stacker.raft.state import Ending
from stacker.solo.run_result import ADMIRING_SECONDS, RunResultDialog
from stacker.view.plugin import ScreenPlugin
from stacker.view.screen import RaftScreen


class RunScreen(RaftScreen, ABC):
    def __init__(self, match: AnyMatch, plugins: Sequence[ScreenPlugin]) -> None:
        if not match.header.sets_bests:
            # Imported and taken-over games set no record either, and should say so.
            match.amend(practice=True)
        super().__init__(match, plugins)
        self._judged = False

    @abstractmethod
    def verdict(self, kept: scores.Scores) -> RunResultDialog:
        """`kept` holds this run too."""

    @abstractmethod
    def ask_for_practice(self) -> tuple[str, str, str]:
        """The question, what saying yes costs, and the words for yes."""

    @property
    def offers_hint(self) -> bool:
        return True

    @property
    def why_no_undo(self) -> str:
        return "" if self.match.history and not self.live_match.resolving else super().why_no_undo

    def undo(self) -> None:
        match = self.match
        if self.why_no_undo or match.undo_is_free:
            super().undo()
        elif match.status.over and (match.header.sets_bests or match.state.ending is Ending.GOAL):
            # The finished run keeps its score and its replay.
            branch = match.branch(len(match.history) - 1)
            branch.amend(practice=True, assisted=True)
            self.app.navigator.play(branch, instead_of=self)
        else:
            self._judged = False
            self.as_practice(super().undo)

    def hint(self) -> None:
        self.as_practice(super().hint)

    def as_practice(self, then: Callback) -> None:
        def go_on() -> None:
            self.match.amend(practice=True, assisted=True)
            self.live_match.save()
            self.refresh()
            then()

        if not self.match.header.sets_bests:
            go_on()
            return
        question, cost, agree = self.ask_for_practice()
        self.app.push(
            Dialog(question, cost, (DialogButton(_("Keep playing")), DialogButton(agree, go_on, "primary")))
        )

    def show_standings(self) -> None:
        kept = scores.load()
        for notice in kept.notices:
            self.app.toast(notice)
        verdict = self.verdict(kept)
        first, self._judged = not self._judged, True
        if first and verdict.good:
            sound.play("win")
        if first and self.state.ending is not Ending.FALL:
            self.animate(ADMIRING_SECONDS, partial(self.app.push, verdict))
        else:
            self.app.push(verdict)

    def open_menu(self) -> None:
        if self.state.ending:
            self.cancel_animations()
            self.show_standings()
        else:
            super().open_menu()

    def ways_on(self) -> list[DialogButton]:
        """The quieter buttons of the verdict."""
        return [
            DialogButton(_("Leave"), self.save_and_leave, icon="house"),
            DialogButton(_("See the table"), icon="eye"),
            DialogButton(
                _("Replay"), partial(self.app.navigator.review, self.match), icon="film-strip", stays=True
            ),
        ]
