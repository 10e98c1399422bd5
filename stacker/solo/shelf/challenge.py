"""A game of a puzzle from the shelf. Solving one of your own publishes it."""

from __future__ import annotations

from dataclasses import replace

from boardgames.core import scores
from boardgames.core.i18n import _, ngettext
from boardgames.ui.dialogs import DialogButton
from stacker.codes.scenario import at_turn, par_of, title_of
from stacker.raft.state import Ending, State
from stacker.solo.panels import GoalPanel
from stacker.solo.puzzle_challenge import PuzzleChallenge
from stacker.solo.run_result import RunResultDialog
from stacker.solo.shelf import solving
from stacker.solo.solo_mode import ResultButtons
from stacker.turn.match_types import RaftMatch
from stacker.view.code_copying import copy_code


class ShelfChallenge(PuzzleChallenge):
    def __init__(self, match: RaftMatch) -> None:
        super().__init__(match)
        # There are no stars to lose, so a new try is practice too.
        match.update_header(practice=True)
        self.panel = GoalPanel(title_of(match.header) or _("Puzzle"), par_of(match.header), translate=False)

    def result(self, state: State, saved: scores.Scores, buttons: ResultButtons) -> RunResultDialog:
        if state.ending is not Ending.GOAL:
            return super().result(state, saved, buttons)
        header, par = self._match.header, par_of(self._match.header)
        note = ngettext("You took {count} turn.", "You took {count} turns.", state.turn).format(
            count=state.turn
        )
        again = DialogButton(_("Play again"), self.restart, icon="arrow-clockwise")
        if solving.BY_AUTHOR not in header.tags:
            if par:
                note += " " + _("Its par is {par}.").format(par=par)
            choices = [replace(buttons.leave, kind="primary"), buttons.replay, again]
            return RunResultDialog("puzzle-piece-fill", _("Solved!"), note, choices)
        own = at_turn(self._match)
        own = solving.published(own, [*saved.runs, self._match.summary()]) or own
        note += " " + _("Copy its code, and send it to a friend.")
        copy = DialogButton(
            _("Copy code"), lambda: copy_code(own, self._context.toast), "primary", "copy", stays=True
        )
        headline = _("Your puzzle is ready!")
        return RunResultDialog("puzzle-piece-fill", headline, note, [buttons.leave, again, copy])
