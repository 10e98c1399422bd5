"""A solo game with a goal. Its hints come from the stored solution, since no bot knows of goals."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from boardgames.core import record_store, scores
from boardgames.core.errors import Refusal
from boardgames.core.i18n import N_, _, ngettext
from boardgames.ui.dialogs import Dialog, DialogButton
from stacker.codes import scenario
from stacker.raft.moves import TakePlank
from stacker.raft.state import Ending, State
from stacker.solo import chapters, puzzles, solution_hints
from stacker.solo.panels import GoalPanel
from stacker.solo.run_result import Award, RunResultDialog
from stacker.solo.solo_mode import ResultButtons
from stacker.turn import intents
from stacker.turn.match_types import RaftMatch
from stacker.view.context import ScreenContext

_GOLD = "#f2b200"


class PuzzleChallenge:
    # A puzzle is tried again and again, so asking each time would be in the way.
    confirms_restart = False

    def __init__(self, match: RaftMatch, puzzle: puzzles.Puzzle | None = None) -> None:
        """`puzzle` is needed only for one that is not on the voyage."""
        self._match = match
        self._puzzle = puzzle = puzzle or puzzles.puzzle_of(match)
        self.panel = GoalPanel(puzzle.title, puzzle.par) if puzzle else GoalPanel(N_("Puzzle"), None)
        if chapter := puzzle and chapters.opened_by(puzzle):
            self.panel.introduction = chapter.explanation

    def enter(self, context: ScreenContext) -> None:
        self._context = context

    @property
    def offers_hint(self) -> bool:
        return self._puzzle is not None

    def practice_question(self) -> tuple[str, str]:
        cost = _(
            "Undo and hints make this try practice, which costs one star. A fresh try can win all three."
        )
        return _("Make this try practice?"), cost

    def hint(self) -> None:
        """The first hint shows the puzzle's tip, and each later one the next move."""
        puzzle, state = self._puzzle, self._context.turn().state
        advanced = state.advanced
        assert puzzle is not None
        if puzzle.tip and not self.panel.tip:
            self.panel.tip = puzzle.tip
            self._context.toast(_("Ask again to be shown each move."))
            return
        played = [step.move for step in self._match.history]
        move = solution_hints.next_move(
            puzzle.solution, played, any_plank=not (advanced.nails or advanced.cracks)
        )
        if move is None:
            text = _("Your way may work too, but the hints know only one. Follow theirs from the start?")
            choices = (
                DialogButton(_("Keep playing")),
                DialogButton(_("Start again"), self._start_guided, "primary"),
            )
            self._context.navigation.push(Dialog(_("You have gone your own way"), text, choices))
        elif isinstance(move, TakePlank) and state.sea_planks and move.plank not in state.sea_planks:
            self._context.send(intents.Hint(TakePlank(state.sea_planks[0])))
        else:
            self._context.send(intents.Hint(move))

    def _start_guided(self) -> None:
        self._context.send(intents.Undo(to_start=True))
        self.hint()

    def restart(self) -> None:
        match = self._match.rematch(self._match.header.seed)
        match.update_header(practice=False)
        self._context.navigation.play_instead(match)
        if (self._puzzle or self._match.header.mode == scenario.MODE) and not self._match.status.over:
            # Otherwise the launcher would offer to continue the try that was given up.
            with suppress(OSError, Refusal):
                record_store.discard(record_store.path_for(self._match.header))

    def result(self, state: State, saved: scores.Scores, buttons: ResultButtons) -> RunResultDialog:
        puzzle = self._puzzle
        leave, see_table, replay, undo = buttons
        if state.ending is not Ending.GOAL:
            headlines = {Ending.FALL: _("Splash!"), Ending.DROPS: _("There was no legal place left.")}
            again = DialogButton(_("Try again"), self.restart, "primary", "arrow-clockwise")
            headline = headlines.get(state.ending or Ending.FALL, _("Out of turns"))
            note = _("The puzzle is not solved yet.")
            if state.ending is Ending.FALL:
                note += " " + _("The replay shows why it fell.")
            return RunResultDialog("waves", headline, note, [leave, replay, undo, again], good=False)
        again = DialogButton(_("Play again"), self.restart, icon="arrow-clockwise")
        if puzzle is None:
            return RunResultDialog("puzzle-piece-fill", _("Solved!"), "", [leave, see_table, replay, again])
        par = ngettext("In {count} turn", "In {count} turns", puzzle.par).format(count=puzzle.par)
        labels = _("Solved"), _("No undo, no hint"), par
        won = puzzle.stars(self._match.summary())
        awards = [Award("star-fill", _GOLD, label, star) for label, star in zip(labels, won, strict=True)]
        choices = [leave, replay, again]
        if following := puzzles.next_puzzle(puzzle):
            go_on = partial(self._play, following)
            choices.append(DialogButton(_("Next puzzle"), go_on, "primary", "arrow-right"))
        return RunResultDialog("puzzle-piece-fill", _("Solved!"), "", choices, awards=awards)

    def _play(self, puzzle: puzzles.Puzzle) -> None:
        self._context.navigation.play_instead(puzzle.start(self._match.players[0]))
