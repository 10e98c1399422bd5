"""The base class of all screens, and what a screen may ask of the app."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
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
    from boardgames.core.players import Player
    from boardgames.core.series import Series
    from boardgames.core.worker import WorkerFactory
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.events import Key, KeyRelease, Pointer, WindowChange
    from boardgames.ui.input_router import InputRouter
    from boardgames.ui.notices import Notices
    from boardgames.ui.window import Window


class Navigation(Protocol):
    """The screens that any screen can open. `Navigator` implements it, and describes each method."""

    def home(self) -> None: ...
    def set_up(self, game_id: str) -> None: ...
    def confirm_leaving(self, then: Callback) -> None: ...
    def close_after_error(self) -> bool: ...
    def play(self, match: AnyMatch, instead_of: Screen | None = None) -> None: ...
    def play_next(self, series: Series) -> None: ...
    def scoreboard(self, series: Series) -> None: ...
    def play_on_top(self, match: AnyMatch) -> None: ...
    def take_over(self, match: AnyMatch, moves: int) -> None: ...
    def review(self, match: AnyMatch) -> None: ...
    def send(self, match: AnyMatch) -> None: ...
    def rules(self, game_id: str) -> None: ...
    def tutorial(self, game_id: str) -> None: ...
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
    @property
    def in_front(self) -> bool: ...
    def push(self, screen: Screen) -> None: ...
    def remove(self, screen: Screen) -> None: ...
    def close_all_but_lowest(self, keep: int) -> None: ...
    def quit(self) -> None: ...
    def toast(self, text: str) -> None: ...
    def warn(self, text: str) -> None: ...
    def invalidate(self) -> None: ...
    def request_frame(self) -> None: ...


class Screen:
    """One page of the program. `app` is set when the screen is pushed, just before `enter`."""

    app: ScreenHost
    background: theme.Colour = theme.SAND
    # Whether the screen below still shows, paused.
    overlay = False
    # Even the keys that work on every screen go to `on_key`.
    takes_all_keys = False
    # How far down the toasts begin, so that they cover no prompt.
    toast_top = 92
    # Seconds that the screen has been on top.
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
        """State that widgets keep between frames; see `Canvas.remember`."""
        return {}

    @property
    def seated_players(self) -> Sequence[Player]:
        """The players whose styles the seats have. If there are none, those of the screen below apply."""
        return ()

    def attach(self, app: ScreenHost) -> None:
        """Called when the screen is pushed, before `enter`."""
        self.app = app

    def draw(self, c: Canvas) -> None:
        """Draws the screen, and changes no state: it may run several times for one frame."""

    def enter(self) -> None:
        """Called once the screen has been pushed."""

    def offer_tutorial(self) -> None:
        """Called on a play screen, before it is pushed, if its game has a tutorial."""

    def resume(self) -> None:
        """Called when the screen above this one has been closed."""

    def leave(self) -> None:
        """Called when this screen has been closed."""

    def update(self, dt: float) -> None:
        """Runs on every tick while the screen is on top."""

    def on_key(self, key: Key) -> bool:
        """Handles a key. Returning True keeps it from the shortcuts and from moving the focus."""
        return False

    def on_key_release(self, key: KeyRelease) -> None:
        """Called when a key goes up for whose press `on_key` returned True."""

    def on_window(self, change: WindowChange) -> None:
        """Called when the window loses or gains the focus, or is minimised or restored."""

    def on_pointer(self, event: Pointer) -> object:
        """Handles a pointer event that no hotspot took."""
        return None

    def back(self) -> None:
        """Handles Esc, unless `on_key` took it. By default it closes the screen."""
        if len(self.app.screens) > 1:
            self.close()

    def tick(self, dt: float) -> None:
        """Calls `update`. A base class overrides this, so that its subclasses are free to use `update`."""
        self.update(dt)

    def dispose(self) -> None:
        """Calls `leave`. A base class overrides this, so that its subclasses are free to use `leave`."""
        self.leave()

    def shortcut(self, key: Key) -> bool:
        """Handles a key that `on_key`, the hotspots and the focus did not take. Returns whether it did."""
        return False

    def close(self) -> None:
        self.app.remove(self)

    def invalidate(self) -> None:
        """Makes `draw` run again."""
        if hasattr(self, "app"):
            self.app.invalidate()

    def animate(self, seconds: float, then: Callback | None = None) -> Tween:
        """Starts a tween, and calls `then` when it ends or a click skips it."""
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
        """Returns this screen's display region for a 3D scene, which lies under the 2D drawing."""
        if self.region is None:
            self.region = self.app.window.output.make_display_region()
            self.region.sort = 10
            self.region.set_clear_depth_active(True)
        return self.region

    @property
    def busy(self) -> bool:
        """Whether the screen will change without input, for a reason other than an animation."""
        return False

    def facts(self) -> Mapping[str, Json]:
        """Returns values for the window driver's dump. They must hold no secret from the player."""
        return {}

    def spots(self) -> Mapping[str, tuple[float, float]]:
        """Returns named points for the window driver that are not hotspots, such as a 3D figure's."""
        return {}
