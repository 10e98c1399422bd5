"""Turns Panda3D's key events into `Key`, `KeyRelease` and `Typed` events.

Panda3D reports each press twice: by the key's position ("raw"), and by what the system maps it to. A key
that types a character is named by its position, so that W, A, S and D stay together on every layout. Any
other key follows the mapping, such as Caps Lock as Esc, or the number pad's arrows.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import replace

from panda3d import core as p3d

from boardgames.ui import keys
from boardgames.ui.events import InputEvent, Key, KeyRelease, Typed

_MODIFIERS = {side + name: name for side in ("", "l", "r") for name in ("shift", "control", "alt", "meta")}
_NEVER_REPEATED = {"enter", "escape", "space", *(f"f{number}" for number in range(1, 13))}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05


class Keyboard:
    """`held` names the keys that are down, with "shift" and "control" for either side's."""

    def __init__(self, platform: str = sys.platform) -> None:
        self._platform = platform
        # The position of each key that is down, to its name.
        self._down: dict[str, str] = {}
        self._repeating: Key | None = None
        self._until_repeat = 0.0

    @property
    def held(self) -> set[str]:
        return set(self._down.values())

    @property
    def shift(self) -> bool:
        return "shift" in self.held

    @property
    def ctrl(self) -> bool:
        """Whether Ctrl is down, or Cmd on a Mac. Windows reports AltGr as Ctrl and Alt, which is neither."""
        held = self.held
        return ("control" in held and "alt" not in held) or ("meta" in held and self._platform == "darwin")

    def release_all(self) -> None:
        self._down.clear()
        self._repeating = None

    def translate(self, pending: Sequence[p3d.ButtonEvent], index: int) -> list[InputEvent]:
        """Returns the events for `pending[index]`."""
        event = pending[index]
        if event.type == event.T_keystroke:
            # With Ctrl, a Mac types the shortcut's letter, and Panda3D on Windows types the clipboard.
            typed = event.keycode >= 32 and event.keycode != 127 and not self.ctrl
            return [Typed(chr(event.keycode))] if typed else []
        position = event.button.name
        if event.type == event.T_raw_up and position in self._down:
            return self.release(position)
        if event.type == event.T_raw_down and position not in self._down and position != "none":
            mapped = self._mapped_name(pending, index) or position
            return self.press(position, position if len(position) == len(mapped) == 1 else mapped)
        return []

    def press(self, position: str, name: str) -> list[InputEvent]:
        self._down[position] = _MODIFIERS.get(name, name)
        alt = "alt" in self.held
        if name in _MODIFIERS or (alt and name == "tab"):
            return []
        key = Key(name, self.shift, self.ctrl, letter=keys.layout.get(name, name), alt=alt)
        self._repeating = None if name in _NEVER_REPEATED else key
        self._until_repeat = _REPEAT_AFTER
        return [key]

    def release(self, position: str) -> list[InputEvent]:
        name = self._down.pop(position, None)
        if self._repeating and self._repeating.name == name:
            self._repeating = None
        return [] if name is None or name in _MODIFIERS else [KeyRelease(name)]

    def repeat(self, dt: float) -> list[InputEvent]:
        """Lets `dt` seconds pass, and returns the held key's auto-repeat if one is due."""
        self._until_repeat -= dt
        if self._repeating is None or self._until_repeat > 0:
            return []
        self._until_repeat = _REPEAT_EVERY
        return [replace(self._repeating, repeat=True, shift=self.shift)]

    def _mapped_name(self, pending: Sequence[p3d.ButtonEvent], index: int) -> str | None:
        """Returns the system's name for the raw press at `index`. Windows sends it before, X11 after."""
        if self._platform == "darwin":
            # macOS applies its mapping before it gives the position.
            return None
        neighbours = pending[:index][-1:] if self._platform == "win32" else pending[index + 1 :]
        mapped = next((event for event in neighbours if event.type != event.T_keystroke), None)
        if mapped is None or mapped.type != mapped.T_down:
            return None
        name = mapped.button.name
        return None if name == "none" or name.startswith(("mouse", "wheel")) else name


def read_layout(window: p3d.GraphicsWindow) -> None:
    """Fills `keys.layout` from the system's keyboard layout."""
    mapping = window.get_keyboard_map()
    keys.layout.clear()
    for index in range(mapping.get_num_buttons()):
        place, button = mapping.get_raw_button(index).name, mapping.get_mapped_button(index).name
        letter = button if len(button) == 1 else mapping.get_mapped_button_label(index).lower()
        # The number pad shares its places with the main keys, which come first.
        if len(place) == 1 and len(letter) == 1:
            keys.layout.setdefault(place, letter)
