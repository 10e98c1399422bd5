"""Counts whole notches of the mouse wheel.

A touchpad sends a notch in many small parts, and on Windows and macOS Panda3D reports each part as a whole
notch. On X11, the server has added the parts up already.
"""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Sequence
from typing import NamedTuple

_VERTICAL = {"wheel_up": 1, "wheel_down": -1}
_SIDEWAYS = {"wheel_left": 1, "wheel_right": -1}
NAMES = {*_VERTICAL, *_SIDEWAYS}
# A finger on a wheel is slower than this; a touchpad sends a part at least 60 times a second.
_PART_WITHIN_SECONDS = 0.03
_SECONDS_PER_NOTCH = 0.2
_WM_MOUSEWHEEL, _WHEEL_DELTA, _MK_SHIFT, _MK_CONTROL = 0x020A, 120, 0x4, 0x8


class Notch(NamedTuple):
    """`direction` is 1 away from the player, and -1 towards them."""

    direction: int
    shift: bool
    ctrl: bool


class Wheel:
    """Takes each of Panda3D's wheel events as one notch."""

    def notches(self, names: Sequence[str], dt: float, shift: bool, ctrl: bool) -> list[Notch]:
        """Returns the notches for the wheel events that arrived in the last `dt` seconds."""
        return [Notch(_VERTICAL[name], shift, ctrl) for name in names if name in _VERTICAL]


class _PartSum:
    """Adds up parts of a notch. A change of direction starts from zero."""

    def __init__(self) -> None:
        self._sum = 0.0

    def add(self, part: float) -> list[int]:
        """Returns the direction of each notch that `part` completes."""
        self._sum = part + (self._sum if self._sum * part >= 0 else 0)
        whole = int(round(self._sum, 6))
        self._sum -= whole
        return [1 if whole > 0 else -1] * abs(whole)


class MacWheel(Wheel):
    """Panda3D drops a part's size on macOS, so a stream of parts counts by how long it lasts."""

    def __init__(self) -> None:
        self._parts = _PartSum()
        self._since_event = 1.0

    def notches(self, names: Sequence[str], dt: float, shift: bool, ctrl: bool) -> list[Notch]:
        # macOS turns Shift and the wheel into sideways scrolling.
        directions = [_VERTICAL[name] for name in names if name in _VERTICAL]
        directions = directions or [_SIDEWAYS[name] for name in names if shift]
        if not directions:
            self._since_event += dt
            return []
        found: list[int] = []
        for direction in directions:
            gap, self._since_event = self._since_event + dt / len(directions), 0.0
            is_part = gap < _PART_WITHIN_SECONDS
            found += self._parts.add(direction * gap / _SECONDS_PER_NOTCH) if is_part else [direction]
        return [Notch(direction, shift, ctrl) for direction in found]


class WindowsWheel(Wheel):
    """Reads the wheel's messages before Panda3D does, since they hold each part's size."""

    def __init__(self) -> None:
        self._parts = _PartSum()
        self._waiting: list[Notch] = []

    def on_message(self, wparam: int) -> None:
        """Takes the first parameter of a WM_MOUSEWHEEL message. A pinch sets Ctrl in it."""
        delta = ctypes.c_short(wparam >> 16).value
        shift, ctrl = bool(wparam & _MK_SHIFT), bool(wparam & _MK_CONTROL)
        self._waiting += (
            Notch(direction, shift, ctrl) for direction in self._parts.add(delta / _WHEEL_DELTA)
        )

    def notches(self, names: Sequence[str], dt: float, shift: bool, ctrl: bool) -> list[Notch]:
        waiting, self._waiting = self._waiting, []
        # Panda3D sends wheel events only if `intercept` failed.
        return waiting + super().notches(names, dt, shift, ctrl)

    def intercept(self, handle: int) -> None:
        """Routes the wheel's messages for the window with this handle to `on_message`."""
        if sys.platform == "win32":
            from ctypes import wintypes

            message = wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM
            procedure = ctypes.WINFUNCTYPE(wintypes.LPARAM, *message, ctypes.c_size_t, ctypes.c_size_t)
            controls = ctypes.WinDLL("comctl32")
            controls.DefSubclassProc.argtypes, controls.DefSubclassProc.restype = message, wintypes.LPARAM
            controls.SetWindowSubclass.argtypes = wintypes.HWND, procedure, ctypes.c_size_t, ctypes.c_size_t

            def receive(window: int, kind: int, wparam: int, lparam: int, _id: int, _data: int) -> int:
                if kind != _WM_MOUSEWHEEL:
                    return int(controls.DefSubclassProc(window, kind, wparam, lparam))
                self.on_message(wparam)
                return 0

            # Windows calls it for as long as the window lives, so it must never be collected.
            _procedures.append(procedure(receive))
            controls.SetWindowSubclass(handle, _procedures[-1], 1, 0)


_procedures: list[object] = []


def for_window(handle: int) -> Wheel:
    """Returns this system's wheel for the window with this handle."""
    if sys.platform == "win32":
        wheel = WindowsWheel()
        wheel.intercept(handle)
        return wheel
    return MacWheel() if sys.platform == "darwin" else Wheel()
