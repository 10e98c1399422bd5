"""What comes before a secret is shown: the curtain while the mouse changes hands, or only a warning."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import sound, theme, widgets
from boardgames.ui.dialogs import DialogButton, Modal
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect
from boardgames.ui.screen import Screen

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas

# The second half of the last player's double click must not lift it.
_IGNORE_CLICKS_SECONDS = 0.4


class Curtain(Screen):
    """It is not an overlay, so the screen behind it is not drawn at all."""

    def __init__(self, name: str, seat: int, on_lift: Callback, on_escape: Callback, note: str = "") -> None:
        self._name, self._seat, self._note = name, seat, note
        self._on_lift, self._on_escape = on_lift, on_escape
        self._ignores_clicks = True
        self.background = theme.mix(theme.DEEP, theme.INK, 0.45)

    def enter(self) -> None:
        self.app.notices.keep_warnings_only()
        sound.play("turn")

    @property
    def busy(self) -> bool:
        return self._ignores_clicks

    def update(self, dt: float) -> None:
        if self._ignores_clicks and self.age >= _IGNORE_CLICKS_SECONDS:
            self._ignores_clicks = False
            self.invalidate()

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Pass to {name}").format(name=self._name)
        c.hotspot(c.rect, "", self._lift, id=Curtain, focusable=False)
        x, y = c.rect.centre
        with c.at(x, y - 130, c.glide(Curtain, 1.0, 0.3, start=0.6)):
            c.circle(0, 0, 132, theme.alpha(theme.WHITE, 0.07))
            c.circle(0, 0, 100, theme.WHITE, shadow=16)
            c.emblem(self._seat, Rect.around(0, 0, 184, 184))
        c.text(c.prompt, Rect.around(x, y + 60, 1180, 130), 56, theme.WHITE, "title", "centre", wrap=True)
        note = self._note or _("Everyone else, look away.")
        _draw_warning(c, Rect.around(x, y + 134, 1100, 54), note, theme.SUN)
        widgets.button(
            c, Rect.around(x, y + 210, 300, 64), _("I’m ready"), self._lift, "primary", "eye", default=True
        )

    def _lift(self) -> None:
        if not self._ignores_clicks:
            self._on_lift()

    def back(self) -> None:
        self._on_escape()


class LookAway(Modal):
    """Warns the others before the person who has the mouse already uncovers their hand."""

    def __init__(self, name: str, seat: int, on_ready: Callback) -> None:
        self._name, self._seat, self._on_ready = name, seat, on_ready

    def draw(self, c: Canvas) -> None:
        c.prompt = _("Only {name} may look").format(name=self._name)
        badge, room = self.card(c, 640, 330).cut_top(76, 8)
        c.emblem(self._seat, badge.place(76, 76))
        title, room = room.cut_top(48)
        c.text(c.prompt, title, 34, font="title", align="centre", ellipsis=True)
        buttons, words = room.cut_bottom(54, 16)
        _draw_warning(c, words, _("Everyone else, look away."), theme.DEEP)
        show = DialogButton(_("Show my hand"), self._on_ready, "primary", "eye")
        self.draw_button_row(c, buttons, (DialogButton(_("Back")), show))


def _draw_warning(c: Canvas, rect: Rect, text: str, colour: theme.Colour) -> None:
    width = min(rect.w, c.text_width(text, 26, "title") + 48)
    icon, words = rect.place(width, rect.h).cut_left(34, 12)
    c.icon("eye-slash", icon.place(34, 34), colour)
    c.text(text, words, 26, colour, "title")
