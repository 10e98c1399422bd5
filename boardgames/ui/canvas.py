"""What a screen draws on: the painter, plus hotspots, motion and memory between frames."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar, overload

from boardgames.ui import prefs
from boardgames.ui.hotspot import Callback, FocusState, Hotspot, PlaceCallback
from boardgames.ui.painter import Painter
from boardgames.ui.quad_renderer import QuadBatch
from boardgames.ui.quads import Transform
from boardgames.ui.rect import Rect

if TYPE_CHECKING:
    from boardgames.ui.keys import KeyAction
    from boardgames.ui.motion import Motion
    from boardgames.ui.sprite_cache import SpriteCache

Kept = TypeVar("Kept")
Place = TypeVar("Place", bound=tuple[float, ...])


class WidgetServices(Protocol):
    """What a widget's callbacks may ask of the app."""

    @property
    def pointer(self) -> tuple[float, float]: ...
    def toast(self, text: str) -> None: ...


class Drawable(Protocol):
    """What a canvas and its widgets need of the screen that they draw. `Screen` implements it."""

    @property
    def app(self) -> WidgetServices: ...
    @property
    def motion(self) -> Motion: ...
    @property
    def focus_state(self) -> FocusState: ...
    @property
    def memory(self) -> dict[Hashable, Any]: ...
    def draw(self, c: Canvas) -> None: ...
    def back(self) -> None: ...
    def invalidate(self) -> None: ...


class _Replay(NamedTuple):
    batches: list[QuadBatch]
    texts: list[str]
    overflows: list[str]


@lru_cache(maxsize=2048)
def _on_canvas(rect: Rect, transform: Transform, clip: Rect | None, unit: float) -> tuple[Rect, Rect]:
    """Where `rect` lies in the canvas's own units, and what the clip leaves of it."""
    pixels = transform.bounds(rect)
    visible = pixels.overlap(clip) if clip else pixels
    return Rect(*(side / unit for side in pixels)), Rect(*(side / unit for side in visible))


class Canvas(Painter):
    screen: Drawable

    def __init__(
        self, pictures: SpriteCache, size: tuple[int, int], scale: float, pointer: tuple[float, float]
    ) -> None:
        super().__init__(pictures, size, scale)
        self.hotspots: list[Hotspot] = []
        self.prompt = ""
        self.follows_pointer = False
        self._pointer = pointer
        self._attention = FocusState()
        self._ids: dict[Hashable, int] = {}
        self._on_top = True
        self._replays: dict[Hashable, _Replay] = {}

    def draw_screen(self, screen: Drawable, on_top: bool) -> None:
        self.screen, self._on_top = screen, on_top
        self._attention = screen.focus_state if on_top else FocusState()
        self.hotspots, self._ids, self._replays = [], {}, {}
        self.moving = screen.motion.gliding or bool(screen.motion.tweens)
        screen.motion.begin_frame()
        screen.draw(self)
        screen.memory[_Replay] = self._replays

    @property
    def pointer(self) -> tuple[float, float]:
        self.follows_pointer = self.follows_pointer or self._on_top
        return self._pointer

    def remember(self, key: Hashable, make: Callable[[], Kept]) -> Kept:
        """A widget's own state, such as how far a list is scrolled. It lasts as long as the screen."""
        if key not in self.screen.memory:
            self.screen.memory[key] = make()
        kept: Kept = self.screen.memory[key]
        return kept

    @overload
    def glide(
        self,
        key: Hashable,
        target: float,
        seconds: float = ...,
        start: float | None = ...,
        delay: float = ...,
    ) -> float: ...
    @overload
    def glide(
        self,
        key: Hashable,
        target: Place,
        seconds: float = ...,
        start: Place | None = ...,
        delay: float = ...,
    ) -> Place: ...
    def glide(
        self, key: Hashable, target: Any, seconds: float = 0.25, start: Any = None, delay: float = 0
    ) -> Any:
        return self.screen.motion.glide(key, target, seconds, start, delay)

    def cached(self, key: Hashable, paint: Callable[[Canvas], object]) -> None:
        key = key, self._transform, self._clip, self.rect, self._pictures.edition, prefs.edition()
        replay = self.screen.memory.get(_Replay, {}).get(key)
        if replay is None:
            outer = self.batches, self.texts, self.overflows, self.moving
            replay = _Replay([QuadBatch([], self._clip)], [], [])
            self.batches, self.texts, self.overflows, self.moving = *replay, False
            paint(self)
            self.batches, self.texts, self.overflows, self.moving = outer
            for batch in replay.batches:
                batch.quads[:] = [b"".join(batch.quads)] if batch.quads else []
        self._replays[key] = replay
        self.batches[-1].quads.extend(replay.batches[0].quads)
        self.batches += (batch._replace(quads=list(batch.quads)) for batch in replay.batches[1:])
        self.texts += replay.texts
        self.overflows += replay.overflows

    def hotspot(
        self,
        rect: Rect,
        label: str,
        on_click: Callback | None = None,
        *,
        id: Hashable = None,
        disabled: str | None = "",
        tooltip: str | None = "",
        key: KeyAction | None = None,
        on_drag: PlaceCallback | None = None,
        on_drop: PlaceCallback | None = None,
        default: bool = False,
        focusable: bool = True,
        radius: float = 12,
    ) -> Hotspot:
        """`disabled` is the reason why it cannot be used now. `id` must stay the same from frame to frame."""
        name = label if id is None else id
        self._ids[name] = twins = self._ids.get(name, -1) + 1
        name = (name, twins) if twins else name
        whole, visible = _on_canvas(rect, self._transform, self._clip, self.unit)
        spot = Hotspot(
            name, label, whole, visible, on_click, disabled or "", tooltip or "", key, on_drag, on_drop
        )
        spot.default, spot.radius = default, radius
        spot.focusable = focusable and bool(on_click or on_drag or on_drop or disabled or tooltip)
        focus_state = self._attention
        spot.focused = focus_state.focus == name
        spot.hover = spot.focused if focus_state.by_keyboard else focus_state.hover == name
        if focus_state.pressed == name and not disabled:
            spot.dragging = focus_state.dragging
            spot.pressed = spot.hover or spot.dragging
        self.hotspots.append(spot)
        return spot

    def block(self, rect: Rect) -> Hotspot:
        return self.hotspot(rect, "", id=Canvas.block)
