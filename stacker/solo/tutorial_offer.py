"""Offers the tutorial once, in a corner of the first game. Playing a move dismisses it."""

from __future__ import annotations

from collections.abc import Callable

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.prefs import Pref
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen
from stacker.raft.state import State
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.plugin import ScreenPlugin

OFFERED = Pref("tutorial_offered", False, Field.flag)
_HEIGHT, _BELOW_CORNER_BUTTONS = 152, 84


class TutorialOffer(ScreenPlugin):
    def __init__(self, make_tutorial: Callable[[], Screen]) -> None:
        self._make_tutorial = make_tutorial
        self._open = True

    def enter(self) -> None:
        OFFERED.set(True)

    def on_step(self, state: State) -> None:
        match = self.context.match
        self._open &= all(match.players[step.seat].bot for step in match.history)

    def draw(self, c: Canvas, side: Rect, turn: TurnSnapshot) -> None:
        if not self._open:
            return
        panel = side.place(side.w, _HEIGHT, ay=1)
        if side.h < _HEIGHT:
            panel = panel._replace(x=c.rect.right - side.x - side.w, y=_BELOW_CORNER_BUTTONS)
        widgets.panel(c, panel, radius=16)
        title, room = panel.inset(14, 10).cut_top(32)
        close, title = title.cut_right(32)
        c.text(_("New to Raft?"), title, 20, font="title")
        widgets.icon_button(c, close.moved(6, 0), "x", _("No, thanks"), self._close, "quiet")
        button, body = room.cut_bottom(46, 2)
        c.text(_("Learn it in two minutes. This game will wait."), body, 15, theme.MUTED, wrap=True)
        widgets.button(c, button, _("Tutorial"), self._accept, "primary", "graduation-cap")

    def _close(self) -> None:
        self._open = False

    def _accept(self) -> None:
        self._close()
        self.context.navigation.push(self._make_tutorial())
