"""Drives the program inside this process, with no X server and no worker process."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from unittest.mock import patch

from boardgames.core.worker import Worker
from boardgames.ui import prefs
from boardgames.ui.app import App
from boardgames.ui.events import InputEvent, Key, KeyRelease, Pointer, Typed, WindowChange
from boardgames.ui.window import Window
from tools.driving import probe
from tools.driving.steps import Dump, Steps

_TICK = 0.05
_KEY_NAMES = {
    "return": "enter",
    "esc": "escape",
    "plus": "=",
    "minus": "-",
    "prior": "page_up",
    "next": "page_down",
}
_KEY_NAMES |= {"ctrl": "control"}
_KEY_NAMES |= {name: f"arrow_{name}" for name in ("left", "right", "up", "down")}


class Direct(Steps):
    """Each `dump` advances the program's clock by a twentieth of a second. Only `shot` renders."""

    def __init__(self, size: tuple[int, int] = (1280, 720)) -> None:
        prefs.reload()
        self.app = App(Window.offscreen(*size), make_worker=partial(Worker, inline=True))
        self._place = 0, 0

    def dump(self) -> Dump:
        self.app.tick(_TICK, render=False)
        return probe.dump(self.app)

    def shot(self, path: str | Path) -> None:
        self.app.request_frame()
        self.app.tick(0)
        self.app.window.screenshot().save(path, quality=90)

    def key(self, *chords: str) -> Dump:
        for chord in chords:
            *modifiers, name = chord.lower().split("+")
            name = _KEY_NAMES.get(name, name)
            self.app.handle(
                Key(name, "shift" in modifiers, "ctrl" in modifiers, letter=name, alt="alt" in modifiers)
            )
            self._send(KeyRelease(name))
            dump = self.dump()
        return dump

    def hold(self, key: str, down: bool = True) -> Dump:
        """The key does not auto-repeat."""
        name, keyboard = _KEY_NAMES.get(key.lower(), key.lower()), self.app.window.keyboard
        self._send(*(keyboard.press(name, name) if down else keyboard.release(name)))
        return self.dump()

    def paste(self, text: str) -> Dump:
        with patch("copykitten.paste", return_value=text):
            return self.key("ctrl+v")

    def focus(self, ours: bool = True) -> Dump:
        self.app.window.keyboard.release_all()
        self._send(WindowChange("focus_gained" if ours else "focus_lost"))
        return self.dump()

    def minimise(self, minimised: bool = True) -> Dump:
        self._send(WindowChange("minimised" if minimised else "restored"))
        return self.focus(not minimised)

    def type(self, text: str) -> Dump:
        for char in text:
            self.app.handle(Typed(char))
        return self.dump()

    def wheel(self, notches: int) -> Dump:
        for _notch in range(abs(notches)):
            self.app.handle(Pointer("wheel", *self._place, wheel=1 if notches > 0 else -1))
        return self.dump()

    def resize(self, width: int, height: int) -> Dump:
        """Changes the layout only: screenshots keep the first size."""
        self.app.window.size = width, height
        return self.until(lambda dump: dump["size"] == [width, height], "the new size")

    def _send(self, *events: InputEvent) -> None:
        for event in events:
            if self.app.screens:
                self.app.handle(event)

    def _begin_plain_click(self, dump: Dump | None) -> None:
        # Waiting would let the program's clock run on.
        self.app.router.click_guard.reset()

    def _move_to(self, x: int, y: int) -> None:
        self._place = x, y
        self.app.handle(Pointer("move", x, y))

    def _buttons(self, button: str, *downs: bool) -> None:
        for down in downs:
            self.app.handle(Pointer("down" if down else "up", *self._place, button=button))  # type: ignore[arg-type]

    def close(self) -> None:
        self.app.close()
