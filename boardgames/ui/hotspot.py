"""Hotspots: the areas of a screen that answer to the pointer or the keyboard."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeAlias

from boardgames.ui.events import Key, Pointer
from boardgames.ui.keys import KeyAction
from boardgames.ui.rect import Rect

Callback: TypeAlias = Callable[[], object]
PlaceCallback: TypeAlias = Callable[[float, float], object]


@dataclass(slots=True)
class Hotspot:
    """`rect` is in design units, and `visible` is the part of it that is not clipped."""

    id: Hashable
    label: str
    rect: Rect
    visible: Rect
    on_click: Callback | None = None
    disabled: str = ""
    tooltip: str = ""
    key: KeyAction | None = None
    on_drag: PlaceCallback | None = None
    on_drop: PlaceCallback | None = None
    on_key: Callable[[Key], bool] | None = None
    on_text: Callable[[str], object] | None = None
    on_wheel: Callable[[int], object] | None = None
    # Drags from the first touch, as a slider does, and not only after the pointer has moved.
    grabs: bool = False
    # Enter presses it while nothing has the focus.
    default: bool = False
    focusable: bool = True
    radius: float = 12
    value: object = None
    # What it acts on, if its id and label do not say. A double click does not act on two subjects.
    subject: object = None
    hover: bool = False
    pressed: bool = False
    focused: bool = False
    dragging: bool = False

    @property
    def usable(self) -> bool:
        return not self.disabled and bool(self.on_click or self.on_drag or self.on_drop)


@dataclass
class FocusState:
    """The ids of the hotspots on one screen that are hovered, pressed and focused."""

    hover: Hashable = None
    pressed: Hashable = None
    focus: Hashable = None
    dragging: bool = False
    # The left button's last press, in design units.
    last_press: Pointer = field(default_factory=lambda: Pointer("down"))
    # The focus shows only while the player steers with the keyboard.
    by_keyboard: bool = False
    focus_moved: bool = False
    focus_centre: tuple[float, float] = (0, 0)
