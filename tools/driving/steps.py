"""The steps that drive the program (click, key, wait and so on), shared by `Driver` and `Direct`."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self, TypeAlias

Dump: TypeAlias = dict[str, Any]
# A thing's label or id, a named spot, or window pixels.
Target: TypeAlias = str | Sequence[float]
# Generous, since a step ends as soon as its state is reached.
TIMEOUT_SECONDS = 120.0


class DriveError(AssertionError):
    pass


class Steps(ABC):
    """A "thing" is a hotspot in the dump. Most steps return the dump that follows them."""

    @abstractmethod
    def dump(self) -> Dump:
        """Returns what the screen shows, once all input so far has been handled."""

    @abstractmethod
    def shot(self, path: str | Path) -> None:
        """Saves a screenshot."""

    @abstractmethod
    def key(self, *chords: str) -> Dump:
        """Presses keys, as xdotool names them: `q`, `Return`, `shift+Left`."""

    @abstractmethod
    def hold(self, key: str, down: bool = True) -> Dump:
        """Presses a key and keeps it down, or releases it."""

    @abstractmethod
    def type(self, text: str) -> Dump: ...

    @abstractmethod
    def paste(self, text: str) -> Dump:
        """Puts `text` on the clipboard, and presses Ctrl+V."""

    @abstractmethod
    def focus(self, ours: bool = True) -> Dump:
        """Gives the keyboard to the window, or takes it away as another window would."""

    @abstractmethod
    def minimise(self, minimised: bool = True) -> Dump:
        """Minimises the window, or restores it."""

    @abstractmethod
    def wheel(self, notches: int) -> Dump:
        """Turns the mouse wheel; positive is away from the player."""

    @abstractmethod
    def resize(self, width: int, height: int) -> Dump: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _move_to(self, x: int, y: int) -> None: ...

    @abstractmethod
    def _buttons(self, button: str, *downs: bool) -> None: ...

    @abstractmethod
    def _begin_plain_click(self, dump: Dump | None) -> None:
        """Makes sure that the next press is no part of a double click. `dump` is the latest, if known."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def until(
        self, reached: Callable[[Dump], object], what: str = "a state", seconds: float = TIMEOUT_SECONDS
    ) -> Dump:
        """Returns the first dump for which `reached` is true, or raises DriveError after `seconds`."""
        deadline = time.monotonic() + seconds
        while not reached(dump := self.dump()):
            if self._timed_out(deadline):
                labels = [thing["label"] for thing in dump["things"]]
                shown = f"{dump['screen']}, {dump['prompt']!r}, things {labels}, toasts {dump['toasts']}"
                raise DriveError(f"waited in vain for {what}; the window shows {shown}")
        return dump

    def _timed_out(self, deadline: float) -> bool:
        return time.monotonic() > deadline

    def wait(self, text: str, seconds: float = TIMEOUT_SECONDS) -> Dump:
        """Waits until a text or label on the screen contains `text`."""

        def shown(dump: Dump) -> bool:
            labels = (thing["label"] for thing in dump["things"])
            return any(text in each for each in (dump["prompt"], *dump["texts"], *labels))

        return self.until(shown, repr(text), seconds)

    def idle(self) -> Dump:
        """Waits until no animation, physics or bot is running."""
        return self.until(lambda dump: not dump["busy"], "rest")

    def thing(self, label: str) -> dict[str, Any]:
        """Waits for the thing with this label or id, and returns it."""
        found: dict[str, Any] = _find(self.until(lambda dump: _find(dump, label), repr(label)), label)
        return found

    def place(self, target: Target) -> tuple[int, int]:
        """Returns a target's position in pixels. A named one is waited for until it stands still."""
        if isinstance(target, str):
            name, seen = target, []

            def still(dump: Dump) -> bool:
                found = _find(dump, name)
                seen.append(found and found["at"])
                needed = 40 if dump["busy"] else 1
                return bool(found) and seen[-needed:] == [seen[-1]] * needed

            self.until(still, repr(name))
            target = seen[-1]
        return round(target[0]), round(target[1])

    def move(self, target: Target | float, y: float | None = None) -> Dump:
        self._move_to(*self.place(_target(target, y)))
        return self.dump()

    def click(self, target: Target | float, y: float | None = None, *, button: str = "left") -> Dump:
        """Makes a single, deliberate click, however soon it follows another."""
        self._begin_plain_click(self.move(target, y))
        self._buttons(button, True, False)
        return self.dump()

    def double_click(self, target: Target | float, y: float | None = None) -> Dump:
        self.click(target, y)
        self._buttons("left", True, False)
        return self.dump()

    def press(self, button: str = "left") -> Dump:
        self._begin_plain_click(None)
        self._buttons(button, True)
        return self.dump()

    def release(self, button: str = "left") -> Dump:
        self._buttons(button, False)
        return self.dump()

    def drag(self, start: Target, end: Target, *, button: str = "left") -> Dump:
        (x1, y1), (x2, y2) = self.place(start), self.place(end)
        self.move(x1, y1)
        self.press(button)
        self.move((x1 + x2) / 2, (y1 + y2) / 2)
        self.move(x2, y2)
        return self.release(button)


def _target(target: Target | float, y: float | None) -> Target:
    if isinstance(target, int | float):
        assert y is not None
        return target, y
    return target


def _find(dump: Dump, name: str) -> Any:
    """Returns the thing or spot called `name`, preferring one that is enabled."""
    named = [thing for thing in dump["things"] if name in (thing["label"], thing["id"])]
    if named:
        return min(named, key=lambda thing: bool(thing["disabled"]))
    return {"at": dump["spots"][name]} if name in dump["spots"] else None
