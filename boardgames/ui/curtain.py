"""The "Pass to NAME" screen, which hides the game while the mouse changes hands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import sound, theme, widgets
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
        c.text(note, Rect.around(x, y + 134, 900, 54), 21, "#c5e4ec", align="centre", wrap=True)
        widgets.button(
            c, Rect.around(x, y + 210, 300, 64), _("I’m ready"), self._lift, "primary", "eye", default=True
        )

    def _lift(self) -> None:
        if not self._ignores_clicks:
            self._on_lift()

    def back(self) -> None:
        self._on_escape()
