"""The turn clock: it counts down a person's turn, and draws itself as a chip."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import TYPE_CHECKING

from boardgames.ui import sound, theme
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.core.json_fields import Json
    from boardgames.ui.canvas import Canvas

WIDTH = 100
# The chip turns red for the last seconds, and ticks for the very last.
_RED_SECONDS, _TICKING_SECONDS = 10, 5


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class TurnClock:
    """With `seconds` 0 there is no clock: it never runs out, and draws nothing."""

    def __init__(self, seconds: int) -> None:
        self.seconds, self.left = seconds, float(seconds)
        self.running = False
        # Whether the players have been told that this turn's time is up.
        self.announced = False
        # How many turns in a row have run out.
        self.missed = 0
        self._turn: Hashable = None

    def advance(self, dt: float, turn: Hashable, stopped: bool = False) -> bool:
        """Lets time pass in `turn`, which is None outside a person's turn. Returns whether the chip changed.

        A turn other than the last starts with the full time.
        """
        if not self.seconds:
            return False
        before = self._whole_seconds, self.running, self._turn
        if turn != self._turn:
            if self._turn is not None:
                self.missed = self.missed + 1 if self.left == 0 else 0
            self._turn = turn
            self.reset()
        self.running = turn is not None and not stopped
        if self.running:
            self.left = max(0.0, self.left - dt)
        if 0 < self._whole_seconds < before[0] and self._whole_seconds <= _TICKING_SECONDS:
            sound.play("click", 0.6)
        return (self._whole_seconds, self.running, turn) != before

    def reset(self) -> None:
        """Gives the turn its full time."""
        self.left, self.announced = float(self.seconds), False

    @property
    def ran_out(self) -> bool:
        """Whether the time is up, and the clock is not stopped."""
        return self.running and self.left == 0

    @property
    def _whole_seconds(self) -> int:
        return math.ceil(self.left)

    def draw(self, c: Canvas, rect: Rect, is_late: bool = False) -> None:
        """`is_late` shows no time left, as in a late turn that was saved and continued."""
        if not self.seconds or self._turn is None:
            return
        seconds = 0 if is_late else self._whole_seconds
        urgent = seconds <= _RED_SECONDS
        ink = theme.WHITE if urgent else theme.INK if self.running else theme.MUTED
        c.box(rect, theme.BAD if urgent else theme.PAPER, rect.h / 2)
        dial, digits = rect.inset(9, 0).cut_left(26, 2)
        if self.running and seconds:
            c.ring(*dial.centre, 11, theme.alpha(ink, 0.25), 4)
            c.ring(*dial.centre, 11, theme.WHITE if urgent else theme.SEA, 4, fraction=seconds / self.seconds)
        else:
            c.icon("pause-fill" if seconds else "clock", dial.place(20, 20), ink)
        c.text(minutes_and_seconds(seconds), digits, 21, ink, "title", "centre")

    def draw_beside(self, c: Canvas, bar: Rect) -> Rect:
        """Draws the chip at the right end of `bar`, and returns what is left of that."""
        if not self.seconds or self._turn is None:
            return bar
        chip, rest = bar.cut_right(WIDTH, 8)
        self.draw(c, chip)
        return rest

    def facts(self) -> dict[str, Json]:
        return {"clock": round(self.left, 2)} if self.seconds else {}
