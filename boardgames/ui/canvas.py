"""What a screen draws on: a `Painter` with hotspots, animated values and state kept between frames."""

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


class _CachedDrawing(NamedTuple):
    """What one `Canvas.cached` call drew."""

    batches: list[QuadBatch]
    texts: list[str]
    overflows: list[str]


@lru_cache(maxsize=2048)
def _on_canvas(rect: Rect, transform: Transform, clip: Rect | None, unit: float) -> tuple[Rect, Rect]:
    """Returns `rect` in design units, whole and clipped."""
    pixels = transform.bounds(rect)
    visible = pixels.overlap(clip) if clip else pixels
    return Rect(*(side / unit for side in pixels)), Rect(*(side / unit for side in visible))


class Canvas(Painter):
    """One frame. `prompt` is the line that tells the player what to do, as the window driver reports it."""

    screen: Drawable

    def __init__(
        self, sprites: SpriteCache, size: tuple[int, int], scale: float, pointer: tuple[float, float]
    ) -> None:
        super().__init__(sprites, size, scale)
        self.hotspots: list[Hotspot] = []
        self.prompt = ""
        self.follows_pointer = False
        self._pointer = pointer
        self._focus_state = FocusState()
        self._ids: dict[Hashable, int] = {}
        self._on_top = True
        self._cached_drawings: dict[Hashable, _CachedDrawing] = {}

    def draw_screen(self, screen: Drawable, on_top: bool) -> None:
        self.screen, self._on_top = screen, on_top
        self._focus_state = screen.focus_state if on_top else FocusState()
        self.hotspots, self._ids, self._cached_drawings = [], {}, {}
        self.moving = screen.motion.gliding or bool(screen.motion.tweens)
        screen.motion.begin_frame()
        screen.draw(self)
        screen.memory[_CachedDrawing] = self._cached_drawings

    @property
    def pointer(self) -> tuple[float, float]:
        """The pointer in design units. A screen that reads it is drawn again on every pointer move."""
        self.follows_pointer = self.follows_pointer or self._on_top
        return self._pointer

    def remember(self, key: Hashable, make: Callable[[], Kept]) -> Kept:
        """Returns a widget's state under `key`, made on first use. It lasts as long as the screen."""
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
        """Returns a value that eases towards `target` over the frames. A new `key` begins at `start`."""
        return self.screen.motion.glide(key, target, seconds, start, delay)

    def cached(self, key: Hashable, paint: Callable[[Canvas], object]) -> None:
        """Calls `paint`, or repeats what it drew last frame under the same `key`. It may add no hotspot."""
        key = (
            key,
            self.styles,
            self._transform,
            self._clip,
            self.rect,
            self._sprites.revision,
            prefs.revision(),
        )
        drawing = self.screen.memory.get(_CachedDrawing, {}).get(key)
        if drawing is None:
            outer = self.batches, self.texts, self.overflows, self.moving
            drawing = _CachedDrawing([QuadBatch([], self._clip)], [], [])
            self.batches, self.texts, self.overflows, self.moving = *drawing, False
            paint(self)
            self.batches, self.texts, self.overflows, self.moving = outer
            for batch in drawing.batches:
                batch.quads[:] = [b"".join(batch.quads)] if batch.quads else []
        self._cached_drawings[key] = drawing
        self.batches[-1].quads.extend(drawing.batches[0].quads)
        self.batches += (batch._replace(quads=list(batch.quads)) for batch in drawing.batches[1:])
        self.texts += drawing.texts
        self.overflows += drawing.overflows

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
        """Makes `rect` answer to the pointer and keyboard, and returns its present state.

        `disabled` is the reason why it cannot be used. `id` (by default the label) must stay the same
        from frame to frame.
        """
        name = label if id is None else id
        self._ids[name] = duplicates = self._ids.get(name, -1) + 1
        name = (name, duplicates) if duplicates else name
        whole, visible = _on_canvas(rect, self._transform, self._clip, self.unit)
        spot = Hotspot(
            name, label, whole, visible, on_click, disabled or "", tooltip or "", key, on_drag, on_drop
        )
        spot.default, spot.radius = default, radius
        spot.focusable = focusable and bool(on_click or on_drag or on_drop or disabled or tooltip)
        focus_state = self._focus_state
        spot.focused = focus_state.focus == name
        spot.hover = spot.focused if focus_state.by_keyboard else focus_state.hover == name
        if focus_state.pressed == name and not disabled:
            spot.dragging = focus_state.dragging
            spot.pressed = spot.hover or spot.dragging
        self.hotspots.append(spot)
        return spot

    def block(self, rect: Rect) -> Hotspot:
        """Keeps the pointer from whatever was drawn under `rect`."""
        return self.hotspot(rect, "", id=Canvas.block)
