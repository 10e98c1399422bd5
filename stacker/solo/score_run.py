"""A solo game for a score: on the ladder, or the daily raft."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from boardgames.core import scores
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch
from boardgames.core.record import Header, Summary
from boardgames.ui.dialogs import DialogButton
from stacker.raft.pieces import CHESTS
from stacker.solo import daily, ladder
from stacker.solo.panels import RecordPanel
from stacker.solo.run_result import Award, RunResultDialog
from stacker.solo.run_screen import RunScreen
from stacker.view import result_texts
from stacker.view.plugin import ScreenPlugin


def record_to_beat(header: Header, kept: scores.Scores) -> Summary | None:
    day = daily.day_of(header)
    runs = daily.runs_on(day, kept) if day else kept.history(header.game, ladder.MODE, header.options)
    return scores.best(run for run in runs if run.header.id != header.id)


def record_panel(header: Header, kept: scores.Scores) -> RecordPanel:
    rung = ladder.level_of(header.options)
    title = N_("Daily raft") if daily.day_of(header) else rung.title if rung else N_("Advanced rules")
    return RecordPanel(title, record_to_beat(header, kept))


class ScoreRun(RunScreen):
    def __init__(self, match: AnyMatch, plugins: Sequence[ScreenPlugin]) -> None:
        self._before = scores.load()
        self._meant_as_practice = match.header.practice and not match.header.assisted
        self._day = daily.day_of(match.header)
        super().__init__(match, [record_panel(match.header, self._before), *plugins])

    def enter(self) -> None:
        super().enter()
        for notice in self._before.notices:
            self.app.toast(notice)

    def ask_for_practice(self) -> tuple[str, str, str]:
        cost = _(
            "In practice you can take back any move, ask for hints and use the X-ray. It sets no record."
        )
        return _("Make this run practice?"), cost, _("Go on as practice")

    def restart(self) -> None:
        """After a run that turned into practice on the way, the next counts, unless it has a head start."""
        header = self.match.header
        if self._day:
            match = daily.start(header.players[0], daily.today())
        else:
            match = self.match.rematch()
            match.amend(practice=self._meant_as_practice or match.position is not None, hints_allowed=False)
        self.app.navigator.play(match, instead_of=self)

    def verdict(self, kept: scores.Scores) -> RunResultDialog:
        state, header = self.state, self.match.header
        record = record_to_beat(header, kept)
        old = record.status.scores[0] if record else 0
        beaten = header.sets_bests and state.stacked > old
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
            result_texts.headline(state, self.names),
            self._note(record is not None, old),
            [*self.ways_on(), DialogButton(_("Play again"), self.restart, "primary", "arrow-clockwise")],
            good=beaten,
            awards=awards if header.sets_bests else (),
            share_line=daily.share_line(self._day, kept) if self._day and header.sets_bests else "",
        )

    def _note(self, was_set: bool, old: int) -> str:
        score, header = self.state.stacked, self.match.header
        if not header.sets_bests:
            return _("This run was practice, so it sets no record.")
        if score == 0 or (score == len(CHESTS) and not all(header.options.values())):
            return result_texts.note(self.state, self.names)
        if not was_set:
            return _("That is the record to beat from now on.")
        if score > old:
            return _("A new record! The old one was {score}.").format(score=old)
        text = _("That equals the record.") if score == old else _("The record stands at {score}.")
        return text.format(score=old)

    def facts(self) -> Mapping[str, Json]:
        return {**super().facts(), "practice": not self.match.header.sets_bests}
