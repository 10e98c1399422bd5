"""A solo game for a score: on the ladder, or the daily raft."""

from __future__ import annotations

from boardgames.core import scores
from boardgames.core.i18n import N_, _
from boardgames.core.record import Header, Summary
from boardgames.ui.dialogs import DialogButton
from stacker.raft.state import State
from stacker.solo import daily, ladder
from stacker.solo.panels import RecordPanel
from stacker.solo.run_result import Award, RunResultDialog
from stacker.solo.solo_mode import ResultButtons
from stacker.turn import intents
from stacker.turn.match_types import RaftMatch
from stacker.view import result_texts
from stacker.view.context import ScreenContext


def record_to_beat(header: Header, saved: scores.Scores) -> Summary | None:
    day = daily.day_of(header)
    runs = daily.runs_on(day, saved) if day else saved.history(header.game, ladder.MODE, header.options)
    return scores.best(run for run in runs if run.header.id != header.id)


def record_panel(header: Header, saved: scores.Scores) -> RecordPanel:
    level = ladder.level_of(header.options)
    title = N_("Daily raft") if daily.day_of(header) else level.title if level else N_("Advanced rules")
    return RecordPanel(title, record_to_beat(header, saved))


class ScoreChallenge:
    confirms_restart = offers_hint = True

    def __init__(self, match: RaftMatch) -> None:
        self._match = match
        self._scores_at_start = scores.load(match.game)
        self._began_as_practice = match.header.practice and not match.header.assisted
        self._day = daily.day_of(match.header)
        self.panel = record_panel(match.header, self._scores_at_start)

    def enter(self, context: ScreenContext) -> None:
        self._context = context
        for notice in self._scores_at_start.notices:
            context.toast(notice)

    def hint(self) -> None:
        self._context.send(intents.Hint())

    def practice_question(self) -> tuple[str, str]:
        cost = _(
            "In practice you can take back any move, ask for hints and use the X-ray. It sets no record."
        )
        return _("Make this run practice?"), cost

    def restart(self) -> None:
        """The new run counts, unless this one began as practice or from a given position."""
        header = self._match.header
        if self._day:
            match = daily.start(header.players[0], daily.today())
        else:
            match = self._match.rematch()
            match.update_header(
                practice=self._began_as_practice or match.position is not None, hints_allowed=False
            )
        self._context.navigation.play_instead(match)

    def result(self, state: State, saved: scores.Scores, buttons: ResultButtons) -> RunResultDialog:
        header = self._match.header
        again = DialogButton(_("Play again"), self.restart, "primary", "arrow-clockwise")
        record = record_to_beat(header, saved)
        old = record.status.scores[0] if record else 0
        beaten = header.counts_for_best and state.stacked > old
        awards = [
            Award(
                "medal-fill",
                medal.colour,
                f"{_(medal.title)} · {medal.chests}",
                state.stacked >= medal.chests,
            )
            for medal in ladder.MEDALS
        ]
        return RunResultDialog(
            "trophy-fill" if beaten else "waves",
            result_texts.headline(state, [header.players[0].name]),
            self._note(state, record is not None, old),
            [buttons.leave, buttons.see_table, buttons.replay, again],
            good=beaten,
            awards=awards if header.counts_for_best else (),
            share_line=daily.share_line(self._day, saved) if self._day and header.counts_for_best else "",
        )

    def _note(self, state: State, had_record: bool, old: int) -> str:
        score, header = state.stacked, self._match.header
        if not header.counts_for_best:
            return _("This run was practice, so it sets no record.")
        if score == 0 or (score == len(state.kit.chest_ids) and not all(header.options.values())):
            return result_texts.note(state, [header.players[0].name])
        if not had_record:
            return _("That is the record to beat from now on.")
        if score > old:
            return _("A new record! The old one was {score}.").format(score=old)
        text = _("That equals the record.") if score == old else _("The record stands at {score}.")
        return text.format(score=old)
