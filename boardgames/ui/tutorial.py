"""The frame for the tutorials of Pool and Cruise: the coach who leads through the steps, and the offer."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from boardgames.ui import sound, theme, widgets
from boardgames.ui.prefs import Pref
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.hotspot import Callback

_NOTE_PAPER = "#fff1c4"
_ROOM_FOR_ARROW = 60


def was_offered(game_id: str) -> Pref[bool]:
    return Pref(f"tutorial_offered_{game_id}", False, Field.flag)


@dataclass(frozen=True)
class Step:
    """One step of a tutorial. Its texts are untranslated (`N_`)."""

    title: str
    text: str
    # Whether the step is over. A step without it is only read, and ends with a button.
    done: Callable[[], bool] | None = None
    # Whether the learner may make this move. Without it, any move will do.
    allows: Callable[[Any], bool] | None = None
    # The ids or labels of the hotspots that get a ring.
    points_at: Callable[[], Iterable[Hashable]] | None = None


class Classroom(Protocol):
    """What a coach needs of the play screen. `GameScreen` implements it."""

    def close(self) -> None: ...
    def invalidate(self) -> None: ...
    def on_tutorial_step(self) -> None: ...


class Coach:
    def __init__(self, screen: Classroom, steps: Sequence[Step]) -> None:
        self._screen, self._steps = screen, steps
        self.index = 0

    @property
    def step(self) -> Step:
        return self._steps[self.index]

    @property
    def waits(self) -> bool:
        """Whether the learner is reading, so that nothing should move."""
        return self.step.done is None

    def veto(self, move: object) -> str:
        """Why the learner may not make this move now, or "" if they may."""
        if self.waits:
            return _("First read the yellow note, and press its button.")
        if self.step.allows and not self.step.allows(move):
            return _("In a real game you could. For now, do as the yellow note says.")
        return ""

    def update(self) -> None:
        if self.step.done and self.step.done():
            self._go_on()

    def _go_on(self) -> None:
        if self.index == len(self._steps) - 1:
            self._screen.close()
            return
        self.index += 1
        sound.play("turn")
        self._screen.invalidate()
        self._screen.on_tutorial_step()

    def draw(self, c: Canvas, panel: Rect) -> None:
        step, count = self.step, len(self._steps)
        c.block(panel)
        c.box(panel, _NOTE_PAPER, 14, theme.SUN, 3, shadow=8)
        progress, room = panel.inset(14, 10).cut_top(20)
        text = _("Step {number} of {count}").format(number=self.index + 1, count=count)
        c.text(text, progress, 14, theme.MUTED, "bold")
        title, room = room.cut_top(32, 2)
        c.text(_(step.title), title, 23, font="title")
        button, body = room.cut_bottom(52 if self.waits else 0)
        with c.at(opacity=c.glide((Coach, self.index), 1.0, 0.3, start=0.0)):
            c.text(_(step.text), body, 17, valign="top", wrap=True)
        if self.waits:
            label = _("Ready to play") if self.index == count - 1 else _("Next")
            spot = widgets.button(c, button.cut_top(6)[1], label, self._go_on, "primary", default=True)
            spot.subject = self.index
        self._draw_rings(c)

    def _draw_rings(self, c: Canvas) -> None:
        names = set(self.step.points_at()) if self.step.points_at else set()
        for spot in c.hotspots:
            if spot.id in names or spot.label in names:
                reach = c.glide((Coach, self.index, spot.id), 6.0, 0.45, start=26.0)
                widgets.attention_ring(c, spot.rect, spot.radius, reach)
                if spot.rect.y > _ROOM_FOR_ARROW:
                    x, y = spot.rect.cx, spot.rect.y - reach - 16
                    c.circle(x, y, 20, theme.CORAL, theme.WHITE, 3)
                    c.icon("arrow-down", Rect.around(x, y, 26, 26), theme.WHITE)


def draw_offer(c: Canvas, area: Rect, game: str, accept: Callback, decline: Callback) -> None:
    """Draws the offer of a tutorial at the foot of `area`."""
    panel = area.place(area.w, 146, ay=1)
    c.block(panel)
    c.box(panel, _NOTE_PAPER, 14, theme.SUN, 3, shadow=8)
    title, room = panel.inset(14, 10).cut_top(32)
    close, title = title.cut_right(28)
    c.text(_("New to {game}?").format(game=game), title, 20, font="title")
    widgets.icon_button(c, close.place(32, 32).moved(6, 0), "x", _("No, thanks"), decline, "quiet")
    button, body = room.cut_bottom(46, 2)
    c.text(_("Learn it in two minutes. This game will wait."), body, 15, theme.MUTED, wrap=True)
    widgets.button(c, button, _("Tutorial"), accept, "primary", "graduation-cap")
