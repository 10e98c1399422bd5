"""Turns the state of Panda3D's window, pointer and keyboard into input events, once a frame."""

from __future__ import annotations

from dataclasses import replace

from panda3d import core as p3d

from boardgames.ui import wheel
from boardgames.ui.events import Button, InputEvent, Pointer, WindowChange
from boardgames.ui.keyboard import Keyboard, read_layout

_BUTTONS: dict[str, Button] = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}


class Devices:
    def __init__(self, window: p3d.GraphicsWindow, keyboard: Keyboard) -> None:
        self._window, self._keyboard = window, keyboard
        self._wheel = wheel.for_window(window.get_window_handle().get_int_handle())
        self._place = -1.0, -1.0
        self._focused = self._minimised = False

    def poll(self, dt: float) -> list[InputEvent]:
        keyboard = self._keyboard
        # The events point into `batch`, which must outlive them.
        batch = self._window.get_input_device(0).get_button_events()
        pending = list(batch.events)
        changes = self._window_changes()
        if any(change.kind in ("focus_lost", "minimised") for change in changes):
            # The system sends no release for what is held now, or a false one that would drop a piece.
            keyboard.release_all()
            return [*changes]
        events: list[InputEvent] = [*changes, *self._pointer_move()]
        turns: list[str] = []
        shift, ctrl = keyboard.shift, keyboard.ctrl
        for index, event in enumerate(pending):
            name, down = event.button.name, event.type == event.T_down
            if name in _BUTTONS:
                click = Pointer("down" if down else "up", *self._place, button=_BUTTONS[name])
                events.append(replace(click, shift=keyboard.shift, ctrl=keyboard.ctrl))
            elif name in wheel.NAMES and down:
                turns.append(name)
                shift, ctrl = keyboard.shift, keyboard.ctrl
            else:
                events += keyboard.translate(pending, index)
        for notch in self._wheel.notches(turns, dt, shift, ctrl):
            events.append(
                Pointer("wheel", *self._place, wheel=notch.direction, shift=notch.shift, ctrl=notch.ctrl)
            )
        return events if pending else events + keyboard.repeat(dt)

    def _window_changes(self) -> list[WindowChange]:
        properties = self._window.get_properties()
        focused, minimised = properties.get_foreground(), properties.get_minimized()
        changes = []
        if minimised != self._minimised:
            changes.append(WindowChange("minimised" if minimised else "restored"))
        if focused != self._focused:
            changes.append(WindowChange("focus_gained" if focused else "focus_lost"))
            if focused:
                read_layout(self._window)
        self._focused, self._minimised = focused, minimised
        return changes

    def _pointer_move(self) -> list[Pointer]:
        pointer = self._window.get_pointer(0)
        place = (pointer.x, pointer.y) if pointer.in_window else self._place
        if place == self._place:
            return []
        self._place = place
        return [Pointer("move", *place, shift=self._keyboard.shift, ctrl=self._keyboard.ctrl)]
