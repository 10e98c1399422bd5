"""Tells a click that the player means from one that comes with another action."""

from __future__ import annotations

import math
from typing import NamedTuple

# From press to press, as Windows and macOS count by default.
_DOUBLE_CLICK_SECONDS = 0.5
_DOUBLE_CLICK_UNITS = 8.0
_RAISING_CLICK_SECONDS = 0.25


class _Click(NamedTuple):
    time: float
    place: tuple[float, float]
    target: object


class ClickGuard:
    """A `target` is any value that compares equal while the same thing lies under the pointer."""

    def __init__(self) -> None:
        self._now = 0.0
        self._first: _Click | None = None
        self._ignore_until = 0.0

    def advance(self, dt: float) -> None:
        self._now += dt

    def on_window_raised(self) -> None:
        """Ignores clicks for a moment, since one of them may have brought the window forward."""
        self._ignore_until = self._now + _RAISING_CLICK_SECONDS

    def reset(self) -> None:
        """Makes the next click a first one."""
        self._first, self._ignore_until = None, 0.0

    def is_second(self, place: tuple[float, float]) -> bool:
        """Whether a click at `place` would be the second of a double click."""
        first = self._first
        if first is None or self._now - first.time >= _DOUBLE_CLICK_SECONDS:
            return False
        return math.dist(place, first.place) <= _DOUBLE_CLICK_UNITS

    def ignores(self, place: tuple[float, float], target: object) -> bool:
        """Whether a click would raise the window, or hit what the click before it brought there."""
        changed = self._first is not None and self._first.target != target
        return self._now < self._ignore_until or (changed and self.is_second(place))

    def note(self, place: tuple[float, float], target: object) -> None:
        self._first = _Click(self._now, place, target)
