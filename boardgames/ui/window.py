"""Opens Panda3D's window, or an offscreen buffer that needs no display."""

from __future__ import annotations

import os
import sys

from panda3d import core as p3d
from PIL import Image

from boardgames.core.assets import asset_path
from boardgames.core.errors import Unavailable
from boardgames.core.i18n import _
from boardgames.core.stderr import stderr_muted
from boardgames.ui import theme
from boardgames.ui.devices import Devices
from boardgames.ui.events import InputEvent
from boardgames.ui.keyboard import Keyboard
from boardgames.ui.window_origin import CENTRED, origin

MIN_SIZE = 1024, 600
_CONFIG = """
textures-power-2 none
auto-flip true
sleep-precision 0
notify-level-display fatal
notify-level-device fatal
notify-level-audio fatal
print-pipe-types false
model-cache-dir
cocoa-invert-wheel-x false
x-wm-class Stacker
x-wm-class-name stacker
"""
# Bits of colour and of depth, from the best to whatever there is.
FRAMEBUFFERS = ((24, 24), (24, 16), (16, 16), (1, 1))
_CLOSE_REQUEST = "close-request"
# How long a window may take to come back from full screen, and the tallest title bar in pixels.
_RETURN_SECONDS, _LARGEST_FRAME = 2.0, 120


class NoDisplay(Unavailable):
    """There is no screen to open a window on."""


class DriverTooOld(Unavailable):
    """The graphics driver cannot draw the game."""


def _pipe(module: str) -> p3d.GraphicsPipe | None:
    p3d.load_prc_file_data("stacker", _CONFIG)
    pipe = p3d.GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
    return pipe if pipe is not None and pipe.is_valid() else None


def _output(
    pipe: p3d.GraphicsPipe, properties: p3d.WindowProperties, flags: int
) -> p3d.GraphicsOutput | None:
    engine = p3d.GraphicsEngine.get_global_ptr()
    for colour, depth in FRAMEBUFFERS:
        wanted = p3d.FrameBufferProperties()
        wanted.rgb_color = True
        wanted.color_bits, wanted.depth_bits = colour, depth
        wanted.back_buffers = int(flags == p3d.GraphicsPipe.BF_require_window)
        output = engine.make_output(pipe, "stacker", 0, wanted, properties, flags)
        if output is not None:
            engine.open_windows()
            if output.is_valid():
                return output
            engine.remove_window(output)
    return None


def driver_too_old(output: p3d.GraphicsOutput | None) -> DriverTooOld:
    found = output.get_gsg().driver_version if output is not None else _("none")
    message = _(
        "The game needs OpenGL 2.1 or newer (found: {found}). Update the graphics driver; "
        "on Linux, install Mesa (libgl1, libegl1 and libgl1-mesa-dri)."
    )
    return DriverTooOld(message.format(found=found))


def shader_rejected(output: p3d.GraphicsOutput) -> DriverTooOld:
    message = _(
        "The graphics driver ({driver}) rejects a shader that the game needs. Update the graphics driver."
    )
    return DriverTooOld(message.format(driver=output.get_gsg().driver_renderer))


def lacks_xwayland() -> bool:
    """Whether this is a Wayland desktop with no X server, which Panda3D needs."""
    on_wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return bool(on_wayland) and not os.environ.get("DISPLAY")


def _no_display() -> NoDisplay:
    if lacks_xwayland():
        return NoDisplay(
            _(
                "This desktop runs Wayland without XWayland, which the window needs. "
                "Install or switch on XWayland (the package is usually called xwayland), and log in again."
            )
        )
    return NoDisplay(_("There is no display to open a window on."))


class Window:
    def __init__(self, output: p3d.GraphicsOutput | None) -> None:
        if output is None:
            raise driver_too_old(None)
        self.output = output
        self.engine = output.get_engine()
        gsg = output.get_gsg()
        glsl = gsg.driver_shader_version_major, gsg.driver_shader_version_minor
        if not gsg.supports_glsl or glsl < (1, 20):
            refusal = driver_too_old(output)
            self.engine.remove_window(output)
            raise refusal
        self.size = output.get_x_size(), output.get_y_size()
        self.closed = False
        self._window = output if isinstance(output, p3d.GraphicsWindow) else None
        self.keyboard = Keyboard()
        self._devices = None if self._window is None else Devices(self._window, self.keyboard)
        if self._window is not None:
            self._window.close_request_event = _CLOSE_REQUEST
        self._windowed_size = self.size
        self._windowed_origin = CENTRED
        self._full_screen = False
        self._seconds_to_correct_origin = 0.0

    @classmethod
    def open(cls, title: str, size: tuple[int, int] | None = None) -> Window:
        """Opens a window, by default over most of the screen. Raises NoDisplay or DriverTooOld."""
        has_display = sys.platform in ("win32", "darwin") or os.environ.get("DISPLAY")
        with stderr_muted():
            pipe = _pipe("pandagl") if has_display else None
        if pipe is None:
            raise _no_display()
        properties = p3d.WindowProperties()
        properties.title = title
        properties.set_size(*first_size(size, (pipe.get_display_width(), pipe.get_display_height())))
        properties.set_origin(*CENTRED)
        properties.foreground = True
        icon = asset_path("icons", "window.ico" if sys.platform == "win32" else "window.png")
        properties.icon_filename = p3d.Filename.from_os_specific(str(icon))
        with stderr_muted():
            return cls(_output(pipe, properties, p3d.GraphicsPipe.BF_require_window))

    @classmethod
    def offscreen(cls, width: int, height: int) -> Window:
        properties = p3d.WindowProperties(size=(width, height))
        for module in ("p3headlessgl", "pandagl"):
            with stderr_muted():
                pipe = _pipe(module)
                output = _output(pipe, properties, p3d.GraphicsPipe.BF_refuse_window) if pipe else None
            if output is not None:
                return cls(output)
        raise driver_too_old(None)

    @property
    def visible(self) -> bool:
        return self._window is None or not self._window.get_properties().minimized

    def poll(self, dt: float) -> list[InputEvent]:
        if self._window is None or self._devices is None:
            return []
        self.closed = self.closed or self._window.is_closed()
        if self.closed:
            return []
        self.size = max(1, self.output.get_x_size()), max(1, self.output.get_y_size())
        if self._seconds_to_correct_origin > 0:
            self._seconds_to_correct_origin -= dt
            self._correct_origin(self._window)
        return self._devices.poll(dt)

    def take_close_request(self) -> bool:
        """Whether the player has asked the system to close the window since the last call."""
        queue, asked = p3d.EventQueue.get_global_event_queue(), False
        while self._window is not None and not queue.is_queue_empty():
            asked |= queue.dequeue_event().name == _CLOSE_REQUEST
        return asked

    def render(self, background: theme.Colour | None) -> None:
        """Renders a frame on `background`. With None, it only fetches the system's events."""
        self.output.active = background is not None
        if background is not None:
            self.output.set_clear_color_active(True)
            self.output.clear_color = p3d.LColor(*theme.rgba(background))
        self.engine.render_frame()
        if background is not None:
            # ShowBase would do this; without it, every texture that was ever shown stays in memory.
            p3d.RenderState.garbage_collect()
            p3d.TransformState.garbage_collect()

    @property
    def windowed_size(self) -> tuple[int, int]:
        """The size that the window has, or returns to from full screen."""
        return self._windowed_size if self._full_screen else self.size

    def set_size(self, size: tuple[int, int]) -> None:
        self._windowed_size = size
        if self._window is not None and not self._full_screen:
            self._window.request_properties(p3d.WindowProperties(size=size))

    @property
    def screen_size(self) -> tuple[int, int]:
        pipe = self.output.get_pipe()
        return pipe.get_display_width(), pipe.get_display_height()

    def set_full_screen(self, full: bool) -> None:
        if self._window is None or full == self._full_screen:
            return
        wanted = p3d.WindowProperties(fullscreen=full, size=self.screen_size if full else self._windowed_size)
        if not full:
            wanted.set_origin(*self._windowed_origin)
        elif self._seconds_to_correct_origin <= 0:
            # While it is still on its way back from full screen, the window's own size and place are wrong.
            self._windowed_size, self._windowed_origin = self.size, origin(self._window)
        self._full_screen = full
        self._seconds_to_correct_origin = 0.0 if full else _RETURN_SECONDS
        self._window.request_properties(wanted)

    def _correct_origin(self, window: p3d.GraphicsWindow) -> None:
        """Moves the window back by its frame: on X11, a request places the frame and not the inside."""
        (x, y), (wanted_x, wanted_y) = origin(window), self._windowed_origin
        right, down = x - wanted_x, y - wanted_y
        if self.size == self._windowed_size and 0 <= right <= _LARGEST_FRAME and 0 <= down <= _LARGEST_FRAME:
            self._seconds_to_correct_origin = 0.0
            if right or down:
                window.request_properties(p3d.WindowProperties(origin=(wanted_x - right, wanted_y - down)))

    def screenshot(self, region: p3d.DisplayRegion | None = None) -> Image.Image:
        """Returns the frame that was rendered last, or the part of it that `region` covers."""
        texture = (region or self.output).get_screenshot()
        pixels = bytes(memoryview(texture.get_ram_image_as("RGB")))  # type: ignore[arg-type]
        return Image.frombytes(
            "RGB", (texture.get_x_size(), texture.get_y_size()), pixels, "raw", "RGB", 0, -1
        )

    def close(self) -> None:
        self.closed = True
        self.engine.remove_window(self.output)


def first_size(wanted: tuple[int, int] | None, screen: tuple[int, int]) -> tuple[int, int]:
    """Returns the size to open the window at: `wanted` or a default, kept within the screen."""
    if min(screen) <= 0:
        return wanted or (1280, 720)
    if wanted is None:
        width = max(1280, min(screen[0] * 3 // 4, screen[1] * 4 // 3))
        wanted = width, width * 9 // 16
    return min(screen[0], max(MIN_SIZE[0], wanted[0])), min(screen[1], max(MIN_SIZE[1], wanted[1]))
