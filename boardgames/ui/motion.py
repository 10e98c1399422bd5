"""Animation: tweens, which a screen waits for, and glides, which ease a drawn value to its target."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from boardgames.ui import prefs


def ease(share: float) -> float:
    """Cubic ease-out: maps 0 to 0 and 1 to 1, fast at first and slow at the end."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


def blend(start: Any, end: Any, share: float) -> Any:
    """Interpolates linearly between two numbers, or two tuples of numbers."""
    if not isinstance(end, tuple):
        return start + (end - start) * share
    return tuple.__new__(type(end), [a + (b - a) * share for a, b in zip(start, end, strict=True)])


@dataclass
class Tween:
    """A timer whose `t` runs from 0 to 1 in `seconds`. `then` is called at its end."""

    seconds: float
    then: Callable[[], object] | None = None
    t: float = 0.0

    @property
    def done(self) -> bool:
        return self.t >= 1


@dataclass(slots=True)
class _Glide:
    start: Any
    target: Any
    begins: float
    ends: float

    def at(self, now: float) -> Any:
        if now >= self.ends:
            return self.target
        if now <= self.begins:
            return self.start
        return blend(self.start, self.target, ease((now - self.begins) / (self.ends - self.begins)))


class Motion:
    """One screen's animations. A glide is forgotten once a frame is drawn without it."""

    def __init__(self) -> None:
        self.tweens: list[Tween] = []
        self._now = 0.0
        self._glides_end_at = 0.0
        self._glides: dict[Hashable, _Glide] = {}
        self._last_frame_glides: dict[Hashable, _Glide] = {}

    @property
    def gliding(self) -> bool:
        return self._now < self._glides_end_at

    def begin_frame(self) -> None:
        self._last_frame_glides, self._glides = self._glides, {}
        self._glides_end_at = 0.0

    def glide(self, key: Hashable, target: Any, seconds: float, start: Any, delay: float) -> Any:
        now = self._now
        glide = self._glides.get(key) or self._last_frame_glides.get(key)
        if glide is None or glide.target != target:
            origin = glide.at(now) if glide else start
            if origin is None or origin == target or prefs.REDUCED_MOTION.get():
                glide = _Glide(target, target, now, now)
            else:
                glide = _Glide(origin, target, now + delay, now + delay + seconds)
        self._glides[key] = glide
        if glide.ends > self._glides_end_at:
            self._glides_end_at = glide.ends
        return glide.at(now)

    def advance(self, dt: float, paused: bool) -> bool:
        """Lets `dt` seconds pass, and returns whether anything moved. `paused` stops the tweens only."""
        moved = self.gliding or (bool(self.tweens) and not paused)
        dt *= prefs.ANIMATION_SPEED.get()
        self._now += dt
        if self.tweens and not paused:
            for tween in self.tweens:
                tween.t = min(1.0, tween.t + dt / tween.seconds) if tween.seconds > 0 else 1.0
            self._finish()
        return moved

    def skip(self) -> bool:
        """Ends all running animations at once. Returns whether any of them was a tween."""
        waiting = bool(self.tweens)
        self._now = max(self._now, self._glides_end_at)
        for tween in self.tweens:
            tween.t = 1.0
        self._finish()
        return waiting

    def _finish(self) -> None:
        for tween in [tween for tween in self.tweens if tween.done]:
            # An earlier callback may have cancelled it.
            if any(tween is running for running in self.tweens):
                self.tweens = [running for running in self.tweens if running is not tween]
                if tween.then:
                    tween.then()
