"""The base of everything that fills the window."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from boardgames.ui import theme
from boardgames.ui.hotspot import Callback, FocusState
from boardgames.ui.motion import Motion, Tween

if TYPE_CHECKING:
    from panda3d.core import DisplayRegion

    from boardgames.core.json_fields import Json
    from boardgames.ui.app import App
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key, Pointer


class Screen:
    """`app` is set when the screen is pushed, just before `enter`."""

    app: App
    background: theme.Colour = theme.SAND
    overlay = False
    # Even the keys that work on every screen go to `on_key`.
    takes_all_keys = False
    age = 0.0
    region: DisplayRegion | None = None

    @cached_property
    def motion(self) -> Motion:
        return Motion()

    @cached_property
    def focus_state(self) -> FocusState:
        return FocusState()

    @cached_property
    def memory(self) -> dict[Hashable, Any]:
        return {}

    def attach(self, app: App) -> None:
        """Called when the screen is pushed, before `enter`."""
        self.app = app

    def draw(self, c: Canvas) -> None:
        """Describes the screen as it is now. It may run several times for one frame."""

    def enter(self) -> None:
        """The screen was pushed."""

    def resume(self) -> None:
        """The screen above it was closed."""

    def leave(self) -> None:
        """The screen is gone for good."""

    def update(self, dt: float) -> None:
        """Runs on every tick while the screen is on top."""

    def on_key(self, key: Key) -> bool:
        """True keeps the key from shortcuts and from moving the focus."""
        return False

    def on_pointer(self, event: Pointer) -> object:
        """Gets what no hotspot took."""
        return None

    def back(self) -> None:
        """Esc, where `on_key` had no use for it."""
        if len(self.app.screens) > 1:
            self.close()

    def tick(self, dt: float) -> None:
        """For base classes that need a tick of their own, whatever their subclasses do with `update`."""
        self.update(dt)

    def dispose(self) -> None:
        """The same for `leave`."""
        self.leave()

    def shortcut(self, key: Key) -> bool:
        """The same for `on_key`; it gets the keys that nothing else took."""
        return False

    def close(self) -> None:
        self.app.remove(self)

    def invalidate(self) -> None:
        if hasattr(self, "app"):
            self.app.invalidate()

    def animate(self, seconds: float, then: Callback | None = None) -> Tween:
        tween = Tween(seconds, then)
        self.motion.tweens.append(tween)
        self.invalidate()
        return tween

    def cancel_animations(self) -> None:
        """Drops the running tweens without calling what was to follow them."""
        self.motion.tweens.clear()

    @property
    def animating(self) -> bool:
        return bool(self.motion.tweens)

    def region_3d(self) -> DisplayRegion:
        if self.region is None:
            self.region = self.app.window.output.make_display_region()
            self.region.sort = 10
            self.region.set_clear_depth_active(True)
        return self.region

    @property
    def busy(self) -> bool:
        """Whether the screen will change with no help from the player. Animations count by themselves."""
        return False

    def facts(self) -> Mapping[str, Json]:
        """What the window driver reports. Only what the player at the screen may know."""
        return {}

    def spots(self) -> Mapping[str, tuple[float, float]]:
        """Named places that are no hotspots, such as a 3D figure, in design units."""
        return {}
