"""Finds where on the screen a window is."""

from __future__ import annotations

import ctypes
import sys
from contextlib import suppress

from panda3d import core as p3d

# Panda3D's origin for a window in the middle of the screen.
CENTRED = -2, -2


def origin(window: p3d.GraphicsWindow) -> tuple[int, int]:
    """Returns the top left corner of the window's inside, in the screen's pixels."""
    if sys.platform == "linux":
        # After a resize under a window manager, Panda3D's origin counts from the window's own frame.
        with suppress(OSError):
            return _ask_x_server(window.get_window_handle().get_int_handle())
    properties = window.get_properties()
    return (properties.get_x_origin(), properties.get_y_origin()) if properties.has_origin() else CENTRED


def _ask_x_server(handle: int) -> tuple[int, int]:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype, xlib.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        raise OSError("the X server takes no second connection")
    x, y, child = ctypes.c_int(), ctypes.c_int(), ctypes.c_ulong()
    window, root = ctypes.c_ulong(handle), ctypes.c_ulong(xlib.XDefaultRootWindow(display))
    xlib.XTranslateCoordinates(display, window, root, 0, 0, *map(ctypes.byref, (x, y, child)))
    xlib.XCloseDisplay(display)
    return x.value, y.value
