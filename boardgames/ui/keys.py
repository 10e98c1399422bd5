"""Actions whose keys the player can rebind. A key is bound by position and shown by its printed letter."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from dataclasses import dataclass

from boardgames.core.i18n import N_, _
from boardgames.ui import prefs

# These move the focus and close things on every screen, so no action may take them.
RESERVED = ("escape", "enter", "tab")
_NAMES = {
    "escape": N_("Esc"),
    "enter": N_("Enter"),
    "space": N_("Space"),
    "tab": N_("Tab"),
    "backspace": N_("Backspace"),
    "delete": N_("Del"),
    "insert": N_("Ins"),
    "home": N_("Home key"),
    "end": N_("End key"),
    "page_up": N_("PgUp"),
    "page_down": N_("PgDn"),
    "caps_lock": N_("Caps Lock"),
}
ARROWS = {"arrow_left": "←", "arrow_up": "↑", "arrow_right": "→", "arrow_down": "↓"}
# A key's place to the letter that the player's layout has there; the window fills it.
layout: dict[str, str] = {}


@dataclass(frozen=True)
class KeyAction:
    """`label` is untranslated (`N_`), and `default` is a key's position on a US keyboard."""

    id: str
    label: str
    default: str

    @property
    def key(self) -> str:
        # The settings file may have been edited.
        key = prefs.KEYS.get().get(self.id)
        return key if key and key not in RESERVED else self.default

    @property
    def names(self) -> tuple[str, ...]:
        """The keys that mean this action. The number pad's plus stands for the main one, if it is free."""
        return ("=", "+") if self.key == "=" and "+" not in prefs.KEYS.get().values() else (self.key,)

    @property
    def hint(self) -> str:
        """The bound key's name, as the player sees it."""
        return key_label(self.key)


RULES = KeyAction("rules", N_("Rules"), "f1")
UNDO = KeyAction("undo", N_("Undo"), "u")
HINT = KeyAction("hint", N_("Hint"), "h")
# macOS keeps F11 for showing the desktop.
FULL_SCREEN = KeyAction("full_screen", N_("Full screen"), "f2" if sys.platform == "darwin" else "f11")
COMMON = (RULES, UNDO, HINT, FULL_SCREEN)


def key_label(name: str) -> str:
    if name in _NAMES:
        return _(_NAMES[name])
    letter = ARROWS.get(name) or layout.get(name) or name.replace("_", " ")
    return letter if letter == "ß" else letter.capitalize()


def rebind(action: KeyAction, key: str, rivals: Iterable[KeyAction]) -> list[KeyAction]:
    """Binds `key` to `action`. Any of `rivals` that had it gets the action's old key, and is returned."""
    displaced = [rival for rival in rivals if rival.key == key and rival != action]
    prefs.KEYS.set({**prefs.KEYS.get(), **{rival.id: action.key for rival in displaced}, action.id: key})
    return displaced
