"""The base of everything that fills the window."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from boardgames.ui import theme
from boardgames.ui.hotspot import Callback, FocusState
from boardgames.ui.motion import Motion, Tween

if TYPE_CHECKING:
    from panda3d.core import DisplayRegion

    from boardgames.core.errors import Refusal
    from boardgames.core.json_fields import Json
    from boardgames.core.match import AnyMatch
    from boardgames.core.worker import WorkerFactory
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key, Pointer
    from boardgames.ui.input_router import InputRouter
    from boardgames.ui.notices import Notices
    from boardgames.ui.window import Window


class Navigation(Protocol):
    """The screens that any screen can open. `Navigator` implements it, and describes each method."""

    def home(self) -> None: ...
    def play(self, match: AnyMatch, instead_of: Screen | None = None) -> None: ...
    def take_over(self, match: AnyMatch, moves: int) -> None: ...
    def review(self, match: AnyMatch) -> None: ...
    def rules(self, game_id: str) -> None: ...
    def settings(self) -> None: ...
    def open(self, make: Callable[[], Screen]) -> None: ...
    def report(self, refusal: Refusal) -> None: ...
    def warn_of_missing_fonts(self, match: AnyMatch) -> None: ...


class ScreenHost(Protocol):
    """What a screen may ask of the app that shows it. `App` implements it, and describes each member."""

    window: Window
    screens: list[Screen]
    navigator: Navigation
    notices: Notices
    router: InputRouter
    make_worker: WorkerFactory
    frames: int

    @property
    def top(self) -> Screen: ...
    @property
    def size(self) -> tuple[float, float]: ...
    @property
    def pointer(self) -> tuple[float, float]: ...
    @property
    def held(self) -> set[str]: ...
    def push(self, screen: Screen) -> None: ...
    def remove(self, screen: Screen) -> None: ...
    def unwind(self, keep: int) -> None: ...
    def quit(self) -> None: ...
    def toast(self, text: str) -> None: ...
    def warn(self, text: str) -> None: ...
    def invalidate(self) -> None: ...
    def request_frame(self) -> None: ...


class Screen:
    """`app` is set when the screen is pushed, just before `enter`."""

    app: ScreenHost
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

    def attach(self, app: ScreenHost) -> None:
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
