"""A solo game with a goal. Its hints come from the stored solution, since no bot knows of goals."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from boardgames.core import record_store, scores
from boardgames.core.errors import Refusal
from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.match import AnyMatch
from boardgames.ui.dialogs import Dialog, DialogButton
from stacker.raft.moves import TakePlank
from stacker.raft.state import Ending
from stacker.solo import puzzles, solution_hints
from stacker.solo.buoys import Buoys
from stacker.solo.panels import GoalPanel
from stacker.solo.run_result import Award, RunResultDialog
from stacker.solo.run_screen import RunScreen
from stacker.view.plugin import ScreenPlugin

_GOLD = "#f2b200"


class PuzzleRun(RunScreen):
    def __init__(self, match: AnyMatch, plugins: Sequence[ScreenPlugin]) -> None:
        self._puzzle = puzzle = puzzles.puzzle_of(match)
        self._panel = GoalPanel(puzzle.title, puzzle.par) if puzzle else GoalPanel(N_("Puzzle"), None)
        super().__init__(match, [self._panel, Buoys(match.state.goal), *plugins])

    @property
    def offers_hint(self) -> bool:
        return self._puzzle is not None

    def ask_for_practice(self) -> tuple[str, str, str]:
        cost = _(
            "Undo and hints make this try practice, which costs one star. A fresh try can win all three."
        )
        return _("Make this try practice?"), cost, _("Go on as practice")

    def hint(self) -> None:
        self.as_practice(self._give_hint)

    def _give_hint(self) -> None:
        """The first one gives the idea, and each later one the next move."""
        puzzle, advanced = self._puzzle, self.state.advanced
        assert puzzle is not None
        if not self._panel.tip:
            self._panel.tip = puzzle.tip
            self.app.toast(_("Ask again to be shown each move."))
            return
        played = [step.move for step in self.match.history]
        move = solution_hints.next_move(
            puzzle.solution, played, any_plank=not (advanced.nails or advanced.cracks)
        )
        if move is None:
            text = _("Your way may work too, but the hints know only one. Follow theirs from the start?")
            choices = (
                DialogButton(_("Keep playing")),
                DialogButton(_("Start again"), self._start_guided, "primary"),
            )
            self.app.push(Dialog(_("You have gone your own way"), text, choices))
        elif hand := self.director.hand:
            if isinstance(move, TakePlank) and move.plank not in self.state.sea_planks:
                move = TakePlank(self.state.sea_planks[0])
            # A plank in hand that is the wrong one, or in the wrong place, is put right first.
            if hand.spot is not None and type(move) is not type(hand.spot):
                self.director.play(move)
            else:
                hand.follow(move)
                self.on_hint()

    def _start_guided(self) -> None:
        while self.match.history:
            self.live_match.undo()
        self.on_undone()
        self._give_hint()

    def menu_choices(self) -> Sequence[DialogButton]:
        """Trying again is the whole of a puzzle, so it needs no second question."""
        again = DialogButton(_("Restart"), self.restart, icon="arrow-counter-clockwise")
        return [again if choice.label == again.label else choice for choice in super().menu_choices()]

    def restart(self) -> None:
        match = self.match.rematch(self.match.header.seed)
        match.amend(practice=False)
        self.app.navigator.play(match, instead_of=self)
        if self._puzzle and not self.match.status.over:
            # Or the launcher would offer to continue the try that was given up.
            with suppress(OSError, Refusal):
                record_store.discard(record_store.path_for(self.match.header))

    def verdict(self, kept: scores.Scores) -> RunResultDialog:
        state, puzzle = self.state, self._puzzle
        leave, look, replay = self.ways_on()
        if state.ending is not Ending.GOAL:
            headlines = {Ending.FALL: _("Splash!"), Ending.DROPS: _("There was no legal place left.")}
            back = DialogButton(_("Undo"), self.undo, icon="arrow-u-up-left")
            again = DialogButton(_("Try again"), self.restart, "primary", "arrow-clockwise")
            headline = headlines.get(state.ending or Ending.FALL, _("Out of turns"))
            note = _("The puzzle is not solved yet. The replay’s X-ray shows what rested on what.")
            return RunResultDialog("waves", headline, note, [leave, replay, back, again], good=False)
        again = DialogButton(_("Play again"), self.restart, icon="arrow-clockwise")
        if puzzle is None:
            return RunResultDialog("puzzle-piece-fill", _("Solved!"), "", [leave, look, replay, again])
        par = ngettext("In {count} turn", "In {count} turns", puzzle.par).format(count=puzzle.par)
        labels = _("Solved"), _("No undo, no hint"), par
        won = puzzle.stars(self.match.summary())
        awards = [Award("star-fill", _GOLD, label, star) for label, star in zip(labels, won, strict=True)]
        choices = [leave, replay, again]
        if following := puzzles.after(puzzle):
            go_on = partial(self._play, following)
            choices.append(DialogButton(_("Next puzzle"), go_on, "primary", "arrow-right"))
        return RunResultDialog("puzzle-piece-fill", _("Solved!"), "", choices, awards=awards)

    def _play(self, puzzle: puzzles.Puzzle) -> None:
        self.app.navigator.play(puzzle.start(self.match.players[0]), instead_of=self)
