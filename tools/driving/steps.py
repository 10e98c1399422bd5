"""The steps of a script, whatever carries them to the program."""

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
PATIENCE = 120.0


class DriveError(AssertionError):
    pass


class Steps(ABC):
    @abstractmethod
    def dump(self) -> Dump:
        """What the screen shows, once all input so far was handled."""

    @abstractmethod
    def shot(self, path: str | Path) -> None: ...

    @abstractmethod
    def key(self, *chords: str) -> Dump:
        """Keys as xdotool names them: `q`, `Return`, `shift+Left`."""

    @abstractmethod
    def type(self, text: str) -> Dump: ...

    @abstractmethod
    def wheel(self, notches: int) -> Dump:
        """Positive is away from the player."""

    @abstractmethod
    def resize(self, width: int, height: int) -> Dump: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _move_to(self, x: int, y: int) -> None: ...

    @abstractmethod
    def _buttons(self, button: str, *downs: bool) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def until(
        self, reached: Callable[[Dump], object], what: str = "a state", seconds: float = PATIENCE
    ) -> Dump:
        deadline = time.monotonic() + seconds
        while not reached(dump := self.dump()):
            if self._out_of_patience(deadline):
                labels = [thing["label"] for thing in dump["things"]]
                shown = f"{dump['screen']}, {dump['prompt']!r}, things {labels}, toasts {dump['toasts']}"
                raise DriveError(f"waited in vain for {what}; the window shows {shown}")
        return dump

    def _out_of_patience(self, deadline: float) -> bool:
        return time.monotonic() > deadline

    def wait(self, text: str, seconds: float = PATIENCE) -> Dump:
        """Until some text on the screen, or some thing's label, contains `text`."""

        def shown(dump: Dump) -> bool:
            labels = (thing["label"] for thing in dump["things"])
            return any(text in each for each in (dump["prompt"], *dump["texts"], *labels))

        return self.until(shown, repr(text), seconds)

    def idle(self) -> Dump:
        """Until nothing moves and nobody thinks."""
        return self.until(lambda dump: not dump["busy"], "rest")

    def thing(self, label: str) -> dict[str, Any]:
        """Waits for the thing with this label or id."""
        found: dict[str, Any] = _find(self.until(lambda dump: _find(dump, label), repr(label)), label)
        return found

    def place(self, target: Target) -> tuple[int, int]:
        """Waits until a named thing is there and stands still; longer while the screen is busy."""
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
        self.move(target, y)
        self._buttons(button, True, False)
        return self.dump()

    def press(self, button: str = "left") -> Dump:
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
    """Of things with one label, the first that can be used."""
    named = [thing for thing in dump["things"] if name in (thing["label"], thing["id"])]
    if named:
        return min(named, key=lambda thing: bool(thing["disabled"]))
    return {"at": dump["spots"][name]} if name in dump["spots"] else None
