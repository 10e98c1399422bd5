"""What the pointer and the keyboard did."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from boardgames.ui.keys import KeyAction

Button: TypeAlias = Literal["left", "middle", "right"]


@dataclass(frozen=True)
class Pointer:
    """A window gives places in pixels; a screen gets them in its units. "cancel" ends any drag."""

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
    """`name` is the key's place on a US keyboard, and `letter` what the player's layout has there."""

    name: str
    shift: bool = False
    ctrl: bool = False
    repeat: bool = False
    letter: str = ""

    def means(self, action: KeyAction) -> bool:
        return self.name == action.key and not self.ctrl


@dataclass(frozen=True)
class Typed:
    text: str


InputEvent: TypeAlias = Pointer | Key | Typed
