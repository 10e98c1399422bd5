"""Things that change place move there."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from boardgames.ui import prefs


def ease(share: float) -> float:
    """Quick away and gently in."""
    return 1 - (1 - min(1.0, max(0.0, share))) ** 3


def blend(start: Any, end: Any, share: float) -> Any:
    """Between two numbers, or two tuples of them."""
    if not isinstance(end, tuple):
        return start + (end - start) * share
    return tuple.__new__(type(end), [a + (b - a) * share for a, b in zip(start, end, strict=True)])


@dataclass
class Tween:
    """A stretch of time that a screen waits for. `t` runs from 0 to 1."""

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
        self._still_at = 0.0
        self._glides: dict[Hashable, _Glide] = {}
        self._earlier: dict[Hashable, _Glide] = {}

    @property
    def gliding(self) -> bool:
        return self._now < self._still_at

    def begin_frame(self) -> None:
        self._earlier, self._glides = self._glides, {}
        self._still_at = 0.0

    def glide(self, key: Hashable, target: Any, seconds: float, start: Any, delay: float) -> Any:
        now = self._now
        glide = self._glides.get(key) or self._earlier.get(key)
        if glide is None or glide.target != target:
            origin = glide.at(now) if glide else start
            if origin is None or origin == target or prefs.REDUCED_MOTION.get():
                glide = _Glide(target, target, now, now)
            else:
                glide = _Glide(origin, target, now + delay, now + delay + seconds)
        self._glides[key] = glide
        if glide.ends > self._still_at:
            self._still_at = glide.ends
        return glide.at(now)

    def advance(self, dt: float, paused: bool) -> bool:
        """Says whether anything moved. A paused screen ends its glides, but its tweens wait."""
        moved = self.gliding or (bool(self.tweens) and not paused)
        dt *= prefs.ANIMATION_SPEED.get()
        self._now += dt
        if self.tweens and not paused:
            for tween in self.tweens:
                tween.t = min(1.0, tween.t + dt / tween.seconds) if tween.seconds > 0 else 1.0
            self._finish()
        return moved

    def skip(self) -> bool:
        """Ends what runs now, and says whether the screen was waiting for any of it."""
        waiting = bool(self.tweens)
        self._now = max(self._now, self._still_at)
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
