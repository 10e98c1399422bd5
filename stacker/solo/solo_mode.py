"""The mode of every solo game: undo and hints are always offered, and using one makes the run practice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from boardgames.core import scores
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.ui import sound
from boardgames.ui.dialogs import Dialog, DialogButton
from boardgames.ui.hotspot import Callback
from stacker.raft.state import Ending, State
from stacker.solo.run_result import RESULT_DELAY_SECONDS, RunResultDialog
from stacker.turn import intents
from stacker.view.context import ScreenContext
from stacker.view.mode import Mode


class ResultButtons(NamedTuple):
    """The buttons that a challenge may put in its result dialog."""

    leave: DialogButton
    see_table: DialogButton
    replay: DialogButton
    undo: DialogButton


class Challenge(Protocol):
    """What a solo game is played for: a score or a puzzle's goal."""

    # Whether the pause menu asks before it restarts.
    confirms_restart: bool

    @property
    def offers_hint(self) -> bool: ...

    def enter(self, context: ScreenContext) -> None: ...

    def practice_question(self) -> tuple[str, str]:
        """Returns the question that comes before the first undo or hint, and what agreeing costs."""

    def hint(self) -> None: ...

    def restart(self) -> None: ...

    def result(self, state: State, saved: scores.Scores, buttons: ResultButtons) -> RunResultDialog:
        """`saved` includes this run."""


class SoloMode(Mode):
    always_offers_undo = True

    def __init__(self, challenge: Challenge) -> None:
        self._challenge = challenge
        self._result_was_shown = False

    def enter(self) -> None:
        self._challenge.enter(self.context)

    @property
    def offers_hint(self) -> bool:
        return self._challenge.offers_hint

    def hint(self) -> None:
        self._as_practice(self._challenge.hint)

    def undo(self) -> None:
        match = self.context.match
        take_back = partial(self.context.send, intents.Undo())
        if not match.history or match.undo_is_free or self.context.turn().resolving:
            take_back()
        elif match.status.over and (match.header.counts_for_best or match.state.ending is Ending.GOAL):
            # The finished run keeps its score and its replay.
            branch = match.branch(len(match.history) - 1)
            branch.update_header(practice=True, assisted=True)
            self.context.navigation.play_instead(branch)
        else:
            self._result_was_shown = False
            self._as_practice(take_back)

    def restart(self) -> None:
        self._challenge.restart()

    def menu_buttons(self, usual: Sequence[DialogButton]) -> Sequence[DialogButton]:
        if self._challenge.confirms_restart:
            return usual
        restart = DialogButton(_("Restart"), self.restart, icon="arrow-counter-clockwise")
        return [restart if choice.label == restart.label else choice for choice in usual]

    def show_result(self, state: State) -> None:
        navigation, saved = self.context.navigation, scores.load(self.context.match.game)
        for notice in saved.notices:
            self.context.toast(notice)
        buttons = ResultButtons(
            DialogButton(_("Leave"), navigation.save_and_leave, icon="house"),
            DialogButton(_("See the table"), icon="eye"),
            DialogButton(_("Replay"), navigation.open_replay, icon="film-strip", stays=True),
            DialogButton(_("Undo"), self.undo, icon="arrow-u-up-left"),
        )
        dialog = self._challenge.result(state, saved, buttons)
        dialog.draw_beside = self.context.draw_beside_result
        first, self._result_was_shown = not self._result_was_shown, True
        if first and dialog.good:
            sound.play("win")
        if first and state.ending is not Ending.FALL:
            self.context.after(RESULT_DELAY_SECONDS, partial(navigation.push, dialog))
        else:
            navigation.push(dialog)

    def facts(self) -> Mapping[str, Json]:
        return {"practice": not self.context.match.header.counts_for_best}

    def _as_practice(self, action: Callback) -> None:
        """Makes the run practice and then acts. A run that could still set a record asks first."""
        context = self.context

        def agree() -> None:
            context.match.update_header(practice=True, assisted=True)
            context.save()
            context.redraw()
            action()

        if not context.match.header.counts_for_best:
            agree()
            return
        choices = DialogButton(_("Keep playing")), DialogButton(_("Go on as practice"), agree, "primary")
        context.navigation.push(Dialog(*self._challenge.practice_question(), choices))
