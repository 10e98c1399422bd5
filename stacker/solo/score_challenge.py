"""A solo game for a score: Reach, the ladder, or the daily raft."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from boardgames.core import scores
from boardgames.core.i18n import _
from boardgames.core.record import Header, Summary
from boardgames.ui.dialogs import DialogButton
from stacker.codes import scenario
from stacker.raft.reach import chest_points
from stacker.raft.state import State
from stacker.raft.variants import FIGURE_RULES, base_label, is_reach
from stacker.solo import daily, ladder
from stacker.solo.medals import medals_for
from stacker.solo.pace_panel import PacePanel
from stacker.solo.panels import RecordPanel
from stacker.solo.run_result import Award, RunResultDialog
from stacker.solo.solo_mode import ResultButtons
from stacker.turn import intents
from stacker.turn.match_types import RaftMatch
from stacker.view import result_texts
from stacker.view.context import ScreenContext
from stacker.view.plugin import ScreenPlugin


def record_to_beat(header: Header, saved: scores.Scores) -> Summary | None:
    return scores.best(_rival_runs(header, saved))


def record_panel(header: Header, saved: scores.Scores) -> ScreenPlugin:
    runs, title = _rival_runs(header, saved), partial(_title, header)
    if header.mode == scenario.MODE:
        # A raft from a code may start in mid-game, so no other run compares with it.
        return (
            PacePanel(title, None, None, shows_record=False) if is_reach(header.options) else ScreenPlugin()
        )
    if not is_reach(header.options):
        return RecordPanel(title, scores.best(runs))
    return PacePanel(title, scores.best(runs), scores.best(runs_by(header.players[0].name, runs)))


def runs_by(name: str, runs: Iterable[Summary]) -> list[Summary]:
    return [run for run in runs if run.header.players[0].name.casefold() == name.casefold()]


def _rival_runs(header: Header, saved: scores.Scores) -> list[Summary]:
    if day := daily.day_of(header):
        runs = daily.runs_on(day, saved, is_reach(header.options))
    else:
        runs = saved.history(header.game, ladder.MODE, header.options)
    return [run for run in runs if run.header.id != header.id]


def _title(header: Header) -> str:
    options = header.options
    if daily.day_of(header):
        return _("Daily raft")
    if level := ladder.level_of(options):
        return _(level.title)
    if any(value is True for value in options.values()):
        return _("Advanced rules")
    rule = [_(FIGURE_RULES[options["figures"]].label)] if "figures" in options else []
    return " · ".join((base_label(options), *rule))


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
        beaten = header.counts_for_best and state.score > old
        awards = [
            Award("medal-fill", medal.colour, f"{_(medal.title)} · {medal.score}", state.score >= medal.score)
            for medal in medals_for(header.options)
        ]
        return RunResultDialog(
            "trophy-fill" if beaten else "waves",
            result_texts.headline(state, [header.players[0].name]),
            self._sum_of_points(state) + self._note(state, record is not None, old),
            [buttons.leave, buttons.see_table, buttons.replay, again],
            good=beaten,
            awards=awards if header.counts_for_best else (),
            share_line=daily.share_line(self._day, saved) if self._day and header.counts_for_best else "",
        )

    def _sum_of_points(self, state: State) -> str:
        """In Reach, a line with the points of each chest that counted."""
        if not (state.is_reach and state.score):
            return ""
        turns = len(state.points_by_turn)
        counted = next(each for each in self._match.states if len(each.points_by_turn) == turns)
        terms = " + ".join(map(str, chest_points(counted.kit, counted.poses).values()))
        text = _("Your chests before the fall: {sum}") if state.falls else _("Your chests: {sum}")
        return text.format(sum=terms) + "\n"

    def _note(self, state: State, had_record: bool, old: int) -> str:
        score, header = state.score, self._match.header
        if not header.counts_for_best:
            return _("This run was practice, so it sets no record.")
        if score == 0 and state.is_reach:
            return _("Only chests that stand out over the water score. Let a figure hold your plank down!")
        if score == 0 or (state.stacked == len(state.kit.chest_ids) and not all(header.options.values())):
            return result_texts.note(state, [header.players[0].name])
        if not had_record:
            return _("That is the record to beat from now on.")
        if score > old:
            return _("A new record! The old one was {score}.").format(score=old)
        text = _("That equals the record.") if score == old else _("The record stands at {score}.")
        return text.format(score=old)
