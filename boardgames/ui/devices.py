"""Turns Panda3D's pointer and keyboard state into input events, once a frame."""

from __future__ import annotations

from dataclasses import replace

from panda3d import core as p3d

from boardgames.ui import keys
from boardgames.ui.events import Button, InputEvent, Key, Pointer, Typed

_BUTTONS: dict[str, Button] = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}
_WHEEL = {"wheel_up": 1, "wheel_down": -1}
_MODIFIERS = {side + name: name for side in ("l", "r") for name in ("shift", "control", "alt", "meta")}
_NEVER_REPEATED = {"enter", "escape", "space", *(f"f{number}" for number in range(1, 13))}
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05


class Devices:
    """`held` names the keys that are down, with "shift" and "control" for either side's."""

    def __init__(self, window: p3d.GraphicsWindow | None) -> None:
        self.held: set[str] = set()
        self._window = window
        self._place = -1.0, -1.0
        self._focused = False
        self._repeating: Key | None = None
        self._until_repeat = 0.0

    def poll(self, dt: float) -> list[InputEvent]:
        assert self._window is not None
        pending = self._window.get_input_device(0).get_button_events().events
        focused, was_focused = self._window.get_properties().get_foreground(), self._focused
        self._focused = focused
        if was_focused and not focused:
            # The system sends no release for what is held now, or a false one that would drop a piece.
            self.held.clear()
            self._repeating = None
            return [Pointer("cancel", *self._place)]
        if focused and not was_focused:
            self._read_layout()
        events = self._pointer_move()
        for event in pending:
            events += self._translate(event)
        if self._repeating and not pending:
            self._until_repeat -= dt
            if self._until_repeat <= 0:
                self._until_repeat = _REPEAT_EVERY
                events.append(replace(self._repeating, repeat=True, shift="shift" in self.held))
        return events

    def _pointer_move(self) -> list[InputEvent]:
        assert self._window is not None
        pointer = self._window.get_pointer(0)
        place = (pointer.x, pointer.y) if pointer.in_window else self._place
        if place == self._place:
            return []
        self._place = place
        return [Pointer("move", *place, shift="shift" in self.held, ctrl="control" in self.held)]

    def _translate(self, event: p3d.ButtonEvent) -> list[InputEvent]:
        kind, name = event.type, event.button.name
        shift, ctrl = "shift" in self.held, bool({"control", "meta"} & self.held)
        if kind == event.T_keystroke:
            return [Typed(chr(event.keycode))] if event.keycode >= 32 and event.keycode != 127 else []
        if kind == event.T_raw_up:
            self.held.discard(_MODIFIERS.get(name, name))
            if self._repeating and self._repeating.name == name:
                self._repeating = None
        elif kind == event.T_raw_down and name not in self.held:
            self.held.add(_MODIFIERS.get(name, name))
            if name not in _MODIFIERS and name != "none" and not ("alt" in self.held and name == "tab"):
                key = Key(name, shift, ctrl, letter=keys.layout.get(name, name))
                self._repeating = None if name in _NEVER_REPEATED else key
                self._until_repeat = _REPEAT_AFTER
                return [key]
        elif name in _BUTTONS and kind in (event.T_down, event.T_up):
            pointer = Pointer("down", *self._place, button=_BUTTONS[name], shift=shift, ctrl=ctrl)
            return [pointer if kind == event.T_down else replace(pointer, kind="up")]
        elif name in _WHEEL and kind == event.T_down:
            return [Pointer("wheel", *self._place, wheel=_WHEEL[name], shift=shift, ctrl=ctrl)]
        return []

    def _read_layout(self) -> None:
        assert self._window is not None
        mapping = self._window.get_keyboard_map()
        keys.layout.clear()
        for index in range(mapping.get_num_buttons()):
            place, button = mapping.get_raw_button(index).name, mapping.get_mapped_button(index).name
            letter = button if len(button) == 1 else mapping.get_mapped_button_label(index).lower()
            # The number pad shares its places with the main keys, which come first.
            if len(place) == 1 and len(letter) == 1:
                keys.layout.setdefault(place, letter)
