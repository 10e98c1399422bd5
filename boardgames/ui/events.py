"""Input events from the pointer and the keyboard."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from boardgames.ui.keys import KeyAction

Button: TypeAlias = Literal["left", "middle", "right"]


@dataclass(frozen=True)
class Pointer:
    """A pointer event, in pixels from the window and in design units for a screen. "cancel" ends a drag."""

    kind: Literal["move", "down", "up", "wheel", "cancel"]
    x: float = 0
    y: float = 0
    dx: float = 0
    dy: float = 0
    button: Button | None = None
    wheel: int = 0
    shift: bool = False
    ctrl: bool = False


@dataclass(frozen=True)
class Key:
    """A key press. `name` is the key's position on a US keyboard, `letter` the player's letter there."""

    name: str
    shift: bool = False
    ctrl: bool = False
    repeat: bool = False
    letter: str = ""

    def means(self, action: KeyAction) -> bool:
        """Whether this is the key that is bound to `action`."""
        return self.name == action.key and not self.ctrl


@dataclass(frozen=True)
class Typed:
    """A character for a text field."""

    text: str


InputEvent: TypeAlias = Pointer | Key | Typed
