"""The one offer of the tutorial, in a corner of the first game. It never stands in the way of playing."""

from __future__ import annotations

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.prefs import Pref
from boardgames.ui.rect import Rect
from stacker.view.plugin import ScreenPlugin

OFFERED = Pref("tutorial_offered", False, Field.flag)
_HEIGHT, _BELOW_CORNER_BUTTONS = 152, 84


class TutorialOffer(ScreenPlugin):
    def __init__(self) -> None:
        self._open = True

    def enter(self) -> None:
        OFFERED.set(True)

    def on_shown(self) -> None:
        match = self.screen.match
        self._open &= all(match.players[step.seat].bot for step in match.history)

    def draw(self, c: Canvas, side: Rect) -> None:
        if not self._open:
            return
        card = side.place(side.w, _HEIGHT, ay=1)
        if side.h < _HEIGHT:
            card = card._replace(x=c.rect.right - side.x - side.w, y=_BELOW_CORNER_BUTTONS)
        widgets.panel(c, card, radius=16)
        title, room = card.inset(14, 10).cut_top(32)
        close, title = title.cut_right(32)
        c.text(_("New to Raft?"), title, 20, font="title")
        widgets.icon_button(c, close.moved(6, 0), "x", _("No, thanks"), self._close, "quiet")
        button, words = room.cut_bottom(46, 2)
        c.text(_("Learn it in two minutes. This game will wait."), words, 15, theme.MUTED, wrap=True)
        widgets.button(c, button, _("Tutorial"), self._accept, "primary", "graduation-cap")

    def _close(self) -> None:
        self._open = False

    def _accept(self) -> None:
        from stacker.solo.tutorial import first_lesson

        self._close()
        self.screen.app.navigator.open(first_lesson)
