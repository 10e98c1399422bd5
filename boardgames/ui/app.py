"""The stack of screens and the main loop, which draws only when something has changed."""

from __future__ import annotations

import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from boardgames.core import people
from boardgames.core.players import Player
from boardgames.core.worker import Worker, WorkerFactory
from boardgames.ui import keys, prefs, sound
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import InputEvent, Key, KeyRelease, Pointer, Typed, WindowChange
from boardgames.ui.hotspot import Hotspot
from boardgames.ui.input_router import InputRouter
from boardgames.ui.notices import Notices
from boardgames.ui.painter import pixels_per_unit
from boardgames.ui.quad_renderer import QuadRenderer
from boardgames.ui.screen import Navigation, Screen
from boardgames.ui.sprite_cache import SpriteCache
from boardgames.ui.window import Window, shader_rejected

_FRAME = 1 / 60
_LONGEST_STEP = 0.1
# With no compositor an uncovered window is not restored, and Panda3D does not pass on that it was uncovered.
_REPAINT_AFTER = 4.0
_IDLE_AFTER, _IDLE_FRAME = 0.5, 1 / 30
_RESIZE_PAUSE = 0.15
_MAX_LAYOUT_PASSES = 6


class App:
    """Shows the top screen and sends it the input. The program sets `navigator` before the first push."""

    navigator: Navigation

    def __init__(self, window: Window, make_worker: WorkerFactory = Worker) -> None:
        self.window = window
        self.make_worker = make_worker
        self.screens: list[Screen] = []
        self.notices = Notices()
        self.router = InputRouter(self)
        self.frames = 0
        self._sprites = SpriteCache()
        self.quad_renderer = QuadRenderer(window.output, self._sprites)
        self._pointer_pixels = -1.0, -1.0
        self._layout_size = self._seen_size = window.size
        self._size_held_for = 0.0
        self.canvas = self._new_canvas()
        self._drawn_for: object = None
        self._saved_revision = -1
        self._needs_layout = self._wants_frame = True
        self._uploaded = False
        self._since_frame = 0.0
        # A window that no window manager has given the focus yet counts as having it.
        self._focused, self._minimised = True, False

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def unit(self) -> float:
        """Pixels per design unit."""
        return pixels_per_unit(self._layout_size, prefs.SCALE.get())

    @property
    def size(self) -> tuple[float, float]:
        """The canvas's size in design units."""
        return self._layout_size[0] / self.unit, self._layout_size[1] / self.unit

    @property
    def pointer(self) -> tuple[float, float]:
        """The pointer's position in design units."""
        return self._pointer_pixels[0] / self.unit, self._pointer_pixels[1] / self.unit

    @property
    def held(self) -> set[str]:
        """The names of the keys that are down."""
        return self.window.keyboard.held

    @property
    def in_front(self) -> bool:
        """Whether the window has the focus and is not minimised."""
        return self._focused and not self._minimised

    @property
    def hotspots(self) -> list[Hotspot]:
        return self.canvas.hotspots

    @property
    def busy(self) -> bool:
        """Whether the picture will change without any input."""
        return self.top.busy or self.top.animating or self.top.motion.gliding or self.resizing

    @property
    def resizing(self) -> bool:
        return self._layout_size != self.window.size

    def push(self, screen: Screen) -> None:
        """Opens a screen above the others."""
        if self.screens:
            self.router.cancel()
            screen.focus_state.by_keyboard = self.top.focus_state.by_keyboard
        if not screen.overlay:
            self.notices.on_screen_changed()
        screen.attach(self)
        self.screens.append(screen)
        self._needs_layout = True
        screen.enter()

    def pop(self) -> None:
        self.remove(self.top)

    def remove(self, screen: Screen) -> None:
        """Closes a screen and all above it, and resumes the one below."""
        if screen in self.screens:
            self.close_all_but_lowest(self.screens.index(screen))
            if self.screens:
                self.top.resume()

    def close_all_but_lowest(self, keep: int) -> None:
        """Closes all but the lowest `keep` screens, and resumes none."""
        self._needs_layout = True
        if len(self.screens) > keep:
            self.router.release_all()
        while len(self.screens) > keep:
            screen = self.screens.pop()
            if not screen.overlay:
                self.notices.on_screen_changed()
            try:
                screen.dispose()
            finally:
                if screen.region is not None:
                    self.window.output.remove_display_region(screen.region)
                    screen.region = None

    def quit(self) -> None:
        """Ends the main loop, but asks first if a game cannot be saved."""
        self.navigator.confirm_leaving(lambda: setattr(self.window, "closed", True))

    def toast(self, text: str) -> None:
        """Shows a short message for a few seconds, or until another screen takes the whole window."""
        self.notices.toast(text)
        self._needs_layout = True

    def warn(self, text: str) -> None:
        """Shows a toast that holds no secret, and that stays when the screen changes."""
        self.notices.warn(text)
        self._needs_layout = True

    def invalidate(self) -> None:
        """Makes the screens' `draw` run again."""
        self._needs_layout = True

    def request_frame(self) -> None:
        """Renders another frame without running `draw`, as a moving 3D scene needs."""
        self._wants_frame = True

    def handle(self, event: InputEvent) -> None:
        if not (isinstance(event, Pointer) and event.kind == "move"):
            self._layout_size = self.window.size
        # An event is aimed at what the one before it left on the screen.
        self.lay_out()
        if isinstance(event, Pointer):
            self._handle_pointer(event)
            return
        self._needs_layout = True
        if isinstance(event, Typed):
            self.router.typed(event.text)
        elif isinstance(event, KeyRelease):
            self.router.key_release(event)
        elif isinstance(event, WindowChange):
            self._handle_window_change(event)
        elif self._means_full_screen(event):
            if not event.repeat:
                prefs.FULL_SCREEN.set(not prefs.FULL_SCREEN.get())
        else:
            self.router.key(event)

    def _means_full_screen(self, key: Key) -> bool:
        mac_shortcut = sys.platform == "darwin" and key.ctrl and key.letter == "f"
        return mac_shortcut or (key.means(keys.FULL_SCREEN) and not self.router.is_typing(key))

    def _handle_window_change(self, change: WindowChange) -> None:
        was_in_front = self.in_front
        if change.kind in ("minimised", "restored"):
            self._minimised = change.kind == "minimised"
        else:
            self._focused = change.kind == "focus_gained"
        if change.kind in ("focus_lost", "minimised"):
            self.router.cancel()
        elif self.in_front and not was_in_front:
            self.router.click_guard.on_window_raised()
        self.top.on_window(change)

    def _handle_pointer(self, event: Pointer) -> None:
        before, self._pointer_pixels = self.pointer, (event.x, event.y)
        x, y = self.pointer
        screen = self.top
        focus_state = screen.focus_state
        watched = self.canvas.follows_pointer or type(screen).on_pointer is not Screen.on_pointer
        self._needs_layout |= (
            event.kind != "move" or watched or focus_state.by_keyboard or focus_state.pressed is not None
        )
        self._needs_layout |= self.notices.on_pointer(event)
        self.router.pointer(replace(event, x=x, y=y, dx=x - before[0], dy=y - before[1]))
        if not self._needs_layout:
            self._needs_layout = self.router.update_hover_and_focus()

    def tick(self, dt: float, render: bool = True) -> None:
        """Runs the loop once, for `dt` seconds. With `render` off, screens are laid out but not rendered."""
        self.router.click_guard.advance(dt)
        for event in self.window.poll(dt):
            if self.screens:
                self.handle(event)
        if self.window.take_close_request():
            self.quit()
        if self.window.closed or not self.screens:
            return
        self._since_frame += dt
        self._follow_size(dt)
        top = self.top
        top.age += dt
        self._needs_layout |= self.notices.advance(dt)
        for screen in self._visible_screens():
            if screen.motion.advance(dt, paused=screen is not top):
                self._needs_layout = True
        if self.screens:
            self.top.tick(dt)
        self._save_settings()
        if self.screens:
            self.lay_out()
            self.window.set_full_screen(prefs.FULL_SCREEN.get())
            sound.update(self.in_front)
            if render:
                self._render()

    def _follow_size(self, dt: float) -> None:
        """Adopts a new window size once it has held still, since art is slow to rasterise again."""
        if self.window.size != self._seen_size:
            self._seen_size, self._size_held_for, self._wants_frame = self.window.size, 0.0, True
        else:
            self._size_held_for += dt
        if self._size_held_for >= _RESIZE_PAUSE or not self.frames:
            self._layout_size = self._seen_size

    def _save_settings(self) -> None:
        if self._saved_revision != prefs.revision() and self.screens and not self.top.focus_state.dragging:
            self._saved_revision = prefs.revision()
            prefs.store().save()
        for notice in prefs.store().take_notices() + people.take_notices():
            self.warn(notice)

    def _visible_screens(self) -> list[Screen]:
        first = max((index for index, screen in enumerate(self.screens) if not screen.overlay), default=0)
        return self.screens[first:]

    def _players_seated_at(self, screen: Screen) -> Sequence[Player]:
        downwards = self.screens[self.screens.index(screen) :: -1]
        return next((players for each in downwards if (players := each.seated_players)), ())

    def _new_canvas(self) -> Canvas:
        return Canvas(self._sprites, self._layout_size, prefs.SCALE.get(), self.pointer)

    def lay_out(self) -> None:
        """Runs the screens' `draw` if anything changed since it last ran."""
        # With the date among them, a page that shows "today" follows at midnight.
        conditions = self._layout_size, prefs.revision(), date.today()
        if not self._needs_layout and conditions == self._drawn_for:
            return
        self._drawn_for = conditions
        atlas_overflowed = False
        for attempt in range(_MAX_LAYOUT_PASSES):
            self._needs_layout = False
            self.canvas = canvas = self._new_canvas()
            for screen in self._visible_screens():
                with canvas.seated(self._players_seated_at(screen)):
                    canvas.draw_screen(screen, screen is self.top)
            self.notices.draw(canvas, self.top.toast_top)
            if self._sprites.clear_if_full(grow=atlas_overflowed):
                atlas_overflowed = True
            elif not ((self.router.update_hover_and_focus() or self._needs_layout) and attempt < 2):
                break
        self._wants_frame = True
        self._uploaded = False

    def _render(self) -> None:
        if not (self._wants_frame or self._since_frame > _REPAINT_AFTER) or not self.window.visible:
            self.window.render(None)
            return
        showing = self._visible_screens()
        for screen in self.screens:
            if screen.region is not None:
                screen.region.active = screen in showing
        if not self._uploaded:
            self.quad_renderer.show(self.canvas.batches, self._layout_size)
        self._uploaded, self._wants_frame, self._since_frame = True, False, 0.0
        self.window.render(showing[0].background)
        if not self.quad_renderer.can_draw:
            raise shader_rejected(self.window.output)
        if self.quad_renderer.replace_rejected_shaders():
            self.quad_renderer.show(self.canvas.batches, self._layout_size)
            self.window.render(showing[0].background)
        self.frames += 1

    def run(self) -> None:
        """Runs the main loop until the window or the last screen is closed."""
        last = time.monotonic()
        while self.screens and not self.window.closed:
            now = time.monotonic()
            self.tick(min(now - last, _LONGEST_STEP))
            last = now
            self.wait_for_next_frame(now)

    def wait_for_next_frame(self, frame_began: float) -> None:
        """Sleeps for the rest of the frame, and for longer while nothing changes."""
        idle = self._since_frame > _IDLE_AFTER and bool(self.screens) and not self.busy
        time.sleep(max(0, frame_began + (_IDLE_FRAME if idle else _FRAME) - time.monotonic()))

    def close(self) -> None:
        try:
            self.close_all_but_lowest(0)
        finally:
            prefs.store().save()
            sound.close()
            self.window.close()
