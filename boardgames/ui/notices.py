"""What floats above every screen: the focus ring, tooltips and toasts."""

from __future__ import annotations

import math
from collections.abc import Hashable

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Pointer
from boardgames.ui.hotspot import Hotspot
from boardgames.ui.rect import Rect

_TIP_DELAY = 0.35
_STIR = 6
_TIP_WIDTH = 340
_TOAST_WIDTH = 720
_MOST_TOASTS = 3


class Notices:
    def __init__(self) -> None:
        # Text to the seconds it has left.
        self.toasts: dict[str, float] = {}
        self._warnings: set[str] = set()
        self._rested_on: Hashable = None
        self._rested_for = 0.0
        self._has_tip = False
        # Where the last click was. What lands under a pointer that rests there was not asked about.
        self._clicked_at: tuple[float, float] | None = None

    def toast(self, text: str) -> None:
        self.toasts.pop(text, None)
        self.toasts[text] = 2.5 + len(text) / 18
        if len(self.toasts) > _MOST_TOASTS:
            del self.toasts[next(iter(self.toasts))]

    def warn(self, text: str) -> None:
        self.toast(text)
        self._warnings = self._warnings & self.toasts.keys() | {text}

    def keep_warnings_only(self) -> None:
        """Any other toast may speak of a player's secret."""
        self.toasts = {text: left for text, left in self.toasts.items() if text in self._warnings}

    def follow(self, event: Pointer) -> bool:
        """Says whether tooltips have just come back."""
        if event.kind == "up":
            self._clicked_at = event.x, event.y
        elif self._clicked_at and math.dist(self._clicked_at, (event.x, event.y)) > _STIR:
            self._clicked_at, self._rested_for = None, 0.0
            return True
        return False

    def advance(self, dt: float) -> bool:
        """Says whether something appeared or went."""
        count, waited = len(self.toasts), self._rested_for
        self.toasts = {text: left - dt for text, left in self.toasts.items() if left > dt}
        self._rested_for += dt
        return len(self.toasts) != count or (self._has_tip and waited < _TIP_DELAY <= self._rested_for)

    def draw(self, c: Canvas) -> None:
        spot = next((spot for spot in c.hotspots if spot.hover), None)
        if spot and c.screen.focus_state.by_keyboard:
            c.box(spot.visible.inset(-6), None, spot.radius + 6, theme.WHITE, 7)
            c.box(spot.visible.inset(-4), None, spot.radius + 4, theme.INK, 3)
        if (spot and spot.id) != self._rested_on or (spot and spot.pressed):
            self._rested_on, self._rested_for = spot and spot.id, 0.0
        asked = self._clicked_at is None or c.screen.focus_state.by_keyboard
        self._has_tip = bool(asked and spot and (spot.disabled or spot.tooltip))
        if spot and self._has_tip and self._rested_for >= _TIP_DELAY and spot.disabled not in self.toasts:
            _tooltip(c, spot)
        y = c.rect.y + 92
        for text in self.toasts:
            w = min(_TOAST_WIDTH, c.text_width(text, 19, "bold") + 2)
            rect = Rect(c.rect.cx - w / 2 - 40, y, w + 80, c.text_height(text, w, 19, "bold") + 28)
            c.box(rect, theme.INK, 18, shadow=12)
            c.icon("info", Rect(rect.x + 18, rect.cy - 13, 26, 26), theme.SUN)
            c.text(text, Rect(rect.x + 56, rect.y + 14, w, rect.h - 28), 19, theme.WHITE, "bold", wrap=True)
            y = rect.bottom + 8


def _tooltip(c: Canvas, spot: Hotspot) -> None:
    text = spot.disabled or spot.tooltip
    if spot.key and not spot.disabled:
        text = f"{text}  ({spot.key.hint})"
    w = min(_TIP_WIDTH, c.text_width(text, 16) + 2)
    h = c.text_height(text, w, 16)
    anchor = spot.visible
    x = min(max(20, anchor.cx - w / 2), c.rect.right - w - 20)
    y = anchor.y - h - 20 if anchor.y - h > 36 else min(anchor.bottom + 20, c.rect.bottom - h - 16)
    c.box(Rect(x, y, w, h).inset(-12, -9), theme.INK, 10, shadow=8)
    c.text(text, Rect(x, y, w, h), 16, theme.WHITE, wrap=True)
