"""What is drawn above every screen: the focus ring, tooltips and toasts."""

from __future__ import annotations

import math
from collections.abc import Hashable

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Pointer
from boardgames.ui.hotspot import Hotspot
from boardgames.ui.rect import Rect

_TIP_DELAY = 0.35
_POINTER_MOVED_AFTER = 6
_TIP_WIDTH = 340
_TOAST_WIDTH = 720
_MAX_TOASTS = 3


class Notices:
    def __init__(self) -> None:
        # Text to the seconds it has left.
        self.toasts: dict[str, float] = {}
        self._warnings: set[str] = set()
        # The toasts that no frame has shown yet.
        self._unseen: set[str] = set()
        self._hovered_id: Hashable = None
        self._hovered_for = 0.0
        self._has_tip = False
        # Where the last click was. A hotspot that appears under the unmoved pointer shows no tooltip.
        self._clicked_at: tuple[float, float] | None = None

    def toast(self, text: str) -> None:
        self.toasts.pop(text, None)
        self.toasts[text] = 2.5 + len(text) / 18
        self._unseen.add(text)
        if len(self.toasts) > _MAX_TOASTS:
            del self.toasts[next(iter(self.toasts))]

    def dismiss(self, text: str) -> None:
        self.toasts.pop(text, None)

    def warn(self, text: str) -> None:
        self.toast(text)
        self._warnings = self._warnings & self.toasts.keys() | {text}

    def keep_warnings_only(self) -> None:
        """Removes all other toasts, since they may mention a player's secret."""
        self._keep(self._warnings)

    def on_screen_changed(self) -> None:
        """Removes the old screen's toasts. Warnings stay, and so does a toast that came with the change."""
        self._keep(self._warnings | self._unseen)

    def _keep(self, kept: set[str]) -> None:
        self.toasts = {text: left for text, left in self.toasts.items() if text in kept}

    def on_pointer(self, event: Pointer) -> bool:
        """Hides tooltips after a click until the pointer moves on. Returns True when they come back."""
        if event.kind == "up":
            self._clicked_at = event.x, event.y
        elif self._clicked_at and math.dist(self._clicked_at, (event.x, event.y)) > _POINTER_MOVED_AFTER:
            self._clicked_at, self._hovered_for = None, 0.0
            return True
        return False

    def advance(self, dt: float) -> bool:
        """Lets `dt` seconds pass. Returns whether a toast or tooltip appeared or disappeared."""
        count, waited = len(self.toasts), self._hovered_for
        self.toasts = {text: left - dt for text, left in self.toasts.items() if left > dt}
        self._hovered_for += dt
        return len(self.toasts) != count or (self._has_tip and waited < _TIP_DELAY <= self._hovered_for)

    def draw(self, c: Canvas, toast_top: float) -> None:
        spot = next((spot for spot in c.hotspots if spot.hover), None)
        if spot and c.screen.focus_state.by_keyboard:
            c.box(spot.visible.inset(-6), None, spot.radius + 6, theme.WHITE, 7)
            c.box(spot.visible.inset(-4), None, spot.radius + 4, theme.INK, 3)
        if (spot and spot.id) != self._hovered_id or (spot and spot.pressed):
            self._hovered_id, self._hovered_for = spot and spot.id, 0.0
        tooltips_on = self._clicked_at is None or c.screen.focus_state.by_keyboard
        self._has_tip = bool(tooltips_on and spot and (spot.disabled or spot.tooltip))
        if spot and self._has_tip and self._hovered_for >= _TIP_DELAY and spot.disabled not in self.toasts:
            _tooltip(c, spot)
        y = c.rect.y + toast_top
        self._unseen.clear()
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
