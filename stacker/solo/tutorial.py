"""The tutorial. Every lesson ends with a dialog that leads on, whatever the learner did."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.ui import sound, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import DialogButton
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect
from stacker.raft.moves import Lay, Move, TakeFigure
from stacker.raft.state import State
from stacker.solo.buoys import Buoys
from stacker.solo.lessons import Lesson, all_lessons
from stacker.solo.run_result import RESULT_DELAY_SECONDS, RunResultDialog
from stacker.solo.tutorial_offer import OFFERED
from stacker.turn import intents
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.mode import Mode
from stacker.view.plugin import ScreenPlugin
from stacker.view.screen import RaftScreen


def first_lesson(game_waits: bool = False) -> RaftScreen:
    """The tutorial leads to Raft's set-up, or back to the game that waits below it."""
    OFFERED.set(True)
    return lesson_screen(all_lessons(), 0, game_waits)


def lesson_screen(lessons: Sequence[Lesson], index: int, game_waits: bool = False) -> RaftScreen:
    lesson, mode = lessons[index], LessonMode(lessons, index, game_waits)
    coach = Coach(lesson, index + 1, len(lessons), mode.go_on)
    return RaftScreen(lesson.start(), [coach, *([Buoys(lesson.goal)] if lesson.goal else [])], mode)


def _is_finished(state: State) -> bool:
    """A lesson is one turn."""
    return state.turn > 1


class LessonMode(Mode):
    saves = False
    repeats_result = True

    def __init__(self, lessons: Sequence[Lesson], index: int, game_waits: bool) -> None:
        self._game_waits = game_waits
        self._lessons, self._index, self._lesson = lessons, index, lessons[index]
        self._is_last = index == len(lessons) - 1

    def is_over(self, state: State) -> bool:
        return _is_finished(state)

    def show_result(self, state: State) -> None:
        self.context.after(RESULT_DELAY_SECONDS, lambda: self.context.navigation.push(self._result(state)))

    def restart(self) -> None:
        self._open(self._index)

    def go_on(self) -> None:
        """Opens the next lesson, or ends the tutorial after the last."""
        if not self._is_last:
            self._open(self._index + 1)
        elif self._game_waits:
            self.context.navigation.close()
        else:
            self.context.navigation.open_set_up()

    def menu_buttons(self, usual: Sequence[DialogButton]) -> Sequence[DialogButton]:
        navigation = self.context.navigation
        return (
            DialogButton(_("Resume"), None, "primary", "play-fill"),
            DialogButton(_("Settings"), navigation.open_settings, icon="gear-six", stays=True),
            DialogButton(_("Restart"), self.restart, icon="arrow-counter-clockwise"),
            DialogButton(_("Skip"), self.go_on, icon="skip-forward-fill"),
            DialogButton(_("Leave"), navigation.close, icon="sign-out"),
        )

    def facts(self) -> Mapping[str, Json]:
        return {"lesson": self._index + 1}

    def _open(self, index: int) -> None:
        self.context.navigation.open_instead(lesson_screen(self._lessons, index, self._game_waits))

    def _result(self, state: State) -> RunResultDialog:
        leave = DialogButton(_("Leave"), self.context.navigation.close, icon="house")
        if failure := self._lesson.failure(self.context.match):
            skip = DialogButton(_("Skip"), self.go_on, icon="skip-forward-fill")
            again = DialogButton(_("Try again"), self.restart, "primary", "arrow-clockwise")
            return RunResultDialog("waves", *failure, [leave, skip, again], good=False)
        sound.play("win" if self._is_last else "coin")
        again = DialogButton(_("Once more"), self.restart, icon="arrow-clockwise")
        onward = partial(DialogButton, action=self.go_on, kind="primary")
        choices = [leave, again, onward(_("Next lesson"), icon="arrow-right")]
        if self._is_last:
            choices = [again, onward(_("Ready to play"), icon="check")]
        return RunResultDialog(
            "graduation-cap", _(self._lesson.success_title), _(self._lesson.success_text), choices
        )


class Coach(ScreenPlugin):
    """Shows the lesson's text and prompts, and suggests each move."""

    def __init__(self, lesson: Lesson, number: int, count: int, skip: Callback) -> None:
        self._lesson, self._number, self._count, self._skip = lesson, number, count, skip

    def on_step(self, state: State) -> None:
        match = self.context.match
        if not _is_finished(state):
            lays = [step.move for step in match.history if isinstance(step.move, Lay)]
            move = self._lesson.suggestion(state, lays[-1] if lays else None)
            if move and match.allows(move):
                self.context.send(intents.Suggest(move))

    def prompt(self, usual: str, turn: TurnSnapshot) -> str:
        if turn.playback:
            return _("Splash!") if turn.playback.splashes else _("Will it hold?")
        if _is_finished(turn.state):
            return _("The turn is over.")
        if turn.giving_up or (turn.aim and turn.aim.no_room):
            return _("There is no legal place left.")
        return _(self._lesson.prompt(turn.state)) or usual

    def veto(self, move: Move) -> str | None:
        if _is_finished(self.context.turn().state):
            return _("The turn is over.")
        if (
            self._lesson.expects_fall
            and isinstance(move, TakeFigure)
            and move not in self._lesson.suggestions.values()
        ):
            return _("That one is safe to take. This time, lift the Cook.")
        return None

    def draw(self, c: Canvas, side: Rect, turn: TurnSnapshot) -> None:
        text = _(self._lesson.text)
        panel = side._replace(h=124 + c.text_height(text, side.w - 28, 16))
        widgets.panel(c, panel, "#fff1c4", 16)
        count, room = panel.inset(14, 10).cut_top(20)
        progress = _("Lesson {number} of {count}").format(number=self._number, count=self._count)
        c.text(progress, count, 14, theme.MUTED, "bold")
        title, room = room.cut_top(32, 2)
        c.text(_(self._lesson.title), title, 24, font="title")
        skip, body = room.cut_bottom(38, 6)
        c.text(text, body, 16, valign="top", wrap=True)
        widgets.button(c, skip, _("Skip"), self._skip, icon="skip-forward-fill")
