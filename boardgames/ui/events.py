"""Input events from the pointer, the keyboard and the window."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

if TYPE_CHECKING:
    from boardgames.ui.keys import KeyAction

Button: TypeAlias = Literal["left", "middle", "right"]


@dataclass(frozen=True)
class Pointer:
    """A pointer event, in pixels from the window and in design units for a screen.

    "cancel" ends every drag and hold, of keys too; their releases are then not reported.
    """

    kind: Literal["move", "down", "up", "wheel", "cancel"]
    x: float = 0
    y: float = 0
    dx: float = 0
    dy: float = 0
    button: Button | None = None
    wheel: int = 0
    shift: bool = False
    ctrl: bool = False
    # Whether this "down" is the second of a double click.
    double: bool = False


@dataclass(frozen=True)
class Key:
    """A key press, or with `repeat` its auto-repeat. `ctrl` includes Cmd on a Mac.

    For a key that types a character, `name` is its position on a US keyboard, and `letter` is the player's
    letter there. Any other key is named as the system maps it.
    """

    name: str
    shift: bool = False
    ctrl: bool = False
    repeat: bool = False
    letter: str = ""
    alt: bool = False

    def means(self, action: KeyAction) -> bool:
        """Whether this is the key that is bound to `action`."""
        return self.name in action.names and not self.ctrl


@dataclass(frozen=True)
class KeyRelease:
    """A key has gone up. Auto-repeat sends none."""

    name: str


@dataclass(frozen=True)
class Typed:
    """A character for a text field."""

    text: str


@dataclass(frozen=True)
class WindowChange:
    kind: Literal["focus_lost", "focus_gained", "minimised", "restored"]


InputEvent: TypeAlias = Pointer | Key | KeyRelease | Typed | WindowChange
