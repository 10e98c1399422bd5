"""The tutorial's screen. Every lesson ends on a card that leads on, whatever the learner did."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.ui import sound, theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.dialogs import DialogButton
from boardgames.ui.rect import Rect
from stacker.raft.moves import Lay, Move, TakeFigure
from stacker.solo.buoys import Buoys
from stacker.solo.lessons import Lesson, all_lessons
from stacker.solo.run_result import ADMIRING_SECONDS, RunResultDialog
from stacker.solo.tutorial_offer import OFFERED
from stacker.view.plugin import ScreenPlugin
from stacker.view.screen import RaftScreen


def first_lesson() -> LessonScreen:
    OFFERED.set(True)
    return LessonScreen(all_lessons(), 0)


class LessonScreen(RaftScreen):
    def __init__(self, lessons: Sequence[Lesson], index: int) -> None:
        self.lessons, self.index, self.lesson = lessons, index, lessons[index]
        buoys = [Buoys(self.lesson.goal)] if self.lesson.goal else []
        super().__init__(self.lesson.start(), [Coach(self), *buoys], saves=False)

    @property
    def finished(self) -> bool:
        return self.state.turn > 1

    @property
    def is_last(self) -> bool:
        return self.index == len(self.lessons) - 1

    @property
    def busy(self) -> bool:
        return super().busy or self.finished

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.finished and not (self.director.piece_animations or self.animating):
            self.animate(ADMIRING_SECONDS, lambda: self.app.push(self._verdict()))

    def restart(self) -> None:
        self._open(self.index)

    def go_on(self) -> None:
        if self.is_last:
            self.close()
        else:
            self._open(self.index + 1)

    def menu_choices(self) -> Sequence[DialogButton]:
        return (
            DialogButton(_("Resume"), None, "primary", "play-fill"),
            DialogButton(_("Settings"), self.app.navigator.settings, icon="gear-six", stays=True),
            DialogButton(_("Restart"), self.restart, icon="arrow-counter-clockwise"),
            DialogButton(_("Leave"), self.close, icon="sign-out"),
        )

    def facts(self) -> Mapping[str, Json]:
        return {**super().facts(), "lesson": self.index + 1}

    def _open(self, index: int) -> None:
        self.app.unwind(self.app.screens.index(self))
        self.app.push(LessonScreen(self.lessons, index))

    def _verdict(self) -> RunResultDialog:
        leave = DialogButton(_("Leave"), self.close, icon="house")
        if shortfall := self.lesson.shortfall(self.state):
            skip = DialogButton(_("Skip"), self.go_on, icon="skip-forward-fill")
            again = DialogButton(_("Try again"), self.restart, "primary", "arrow-clockwise")
            return RunResultDialog("waves", *shortfall, [leave, skip, again], good=False)
        sound.play("win" if self.is_last else "coin")
        again = DialogButton(_("Once more"), self.restart, icon="arrow-clockwise")
        onward = partial(DialogButton, action=self.go_on, kind="primary")
        choices = [leave, again, onward(_("Next lesson"), icon="arrow-right")]
        if self.is_last:
            choices = [again, onward(_("Ready to play"), icon="check")]
        return RunResultDialog("graduation-cap", _(self.lesson.praise), _(self.lesson.moral), choices)


class Coach(ScreenPlugin):
    def __init__(self, school: LessonScreen) -> None:
        self._school, self._lesson = school, school.lesson

    def on_shown(self) -> None:
        screen = self._school
        hand = screen.director.hand
        if hand and not screen.finished:
            lays = [step.move for step in screen.match.history if isinstance(step.move, Lay)]
            move = self._lesson.suggestion(screen.state, lays[-1] if lays else None)
            if move and screen.match.allows(move):
                hand.follow(move)

    def prompt(self, usual: str) -> str:
        screen = self._school
        director = screen.director
        if director.playback:
            return _("Splash!") if director.playback.splashes else _("Will it hold?")
        if screen.finished:
            return _("The turn is over.")
        if director.hand and director.hand.stuck:
            return _("There is no legal place left.")
        return _(self._lesson.prompts.get(screen.state.phase, "")) or usual

    def refusal(self, move: Move) -> str | None:
        if self._school.finished:
            return _("The turn is over.")
        if (
            self._lesson.topples
            and isinstance(move, TakeFigure)
            and move not in self._lesson.suggestions.values()
        ):
            return _("That one is safe to take. This time, lift the Cook.")
        return None

    def draw(self, c: Canvas, side: Rect) -> None:
        school, text = self._school, _(self._lesson.text)
        card = side._replace(h=124 + c.text_height(text, side.w - 28, 16))
        widgets.panel(c, card, "#fff1c4", 16)
        count, room = card.inset(14, 10).cut_top(20)
        progress = _("Lesson {number} of {count}").format(number=school.index + 1, count=len(school.lessons))
        c.text(progress, count, 14, theme.MUTED, "bold")
        title, room = room.cut_top(32, 2)
        c.text(_(self._lesson.title), title, 24, font="title")
        skip, words = room.cut_bottom(38, 6)
        c.text(text, words, 16, valign="top", wrap=True)
        widgets.button(c, skip, _("Skip"), school.go_on, icon="skip-forward-fill")
