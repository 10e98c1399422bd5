"""Edits one line of text: the caret, the selection, the clipboard and undo."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field

from boardgames.core.i18n import _
from boardgames.core.json_fields import quote
from boardgames.ui import clipboard, fonts
from boardgames.ui.events import Key

_WORD = re.compile(r"\w+")
_MAX_UNDO_STEPS = 100


@dataclass
class EditState:
    """What a field keeps between frames. The selection runs from `anchor` to `caret`."""

    anchor: int = 0
    caret: int = sys.maxsize
    # Earlier texts, and those that were undone.
    undo: list[str] = field(default_factory=list)
    redo: list[str] = field(default_factory=list)
    # Characters that are typed in a row are undone together.
    typing: bool = False


class LineEditor:
    """`on_change` gets each new text, and `refuse` the reason why something was not entered."""

    def __init__(
        self,
        text: str,
        state: EditState,
        limit: int,
        on_change: Callable[[str], object],
        refuse: Callable[[str], object],
        mac: bool = sys.platform == "darwin",
    ) -> None:
        self._text, self._state, self._limit = text, state, limit
        self._on_change, self._refuse, self._mac = on_change, refuse, mac

    @property
    def caret(self) -> int:
        return min(self._state.caret, len(self._text))

    @property
    def selection(self) -> tuple[int, int]:
        anchor = min(self._state.anchor, len(self._text))
        return min(anchor, self.caret), max(anchor, self.caret)

    def select(self, anchor: int, caret: int) -> None:
        self._state.anchor, self._state.caret, self._state.typing = anchor, caret, False

    def select_all(self) -> None:
        self.select(0, sys.maxsize)

    def select_word(self, index: int) -> None:
        words = (word.span() for word in _WORD.finditer(self._text) if word.start() <= index <= word.end())
        self.select(*next(words, (0, len(self._text))))

    def move(self, index: int, extend: bool) -> None:
        self.select(self._state.anchor if extend else index, index)

    def type(self, text: str) -> None:
        if self._insert(text, joins_last_step=self._state.typing):
            self._state.typing = True

    def press(self, key: Key) -> bool:
        """Handles an editing key, and returns whether it was one."""
        start, end = self.selection
        if command := self._command(key):
            command()
        elif key.name in ("home", "end"):
            self.move(0 if key.name == "home" else len(self._text), key.shift)
        elif key.name in ("arrow_left", "arrow_right"):
            forwards = key.name == "arrow_right"
            leaves_selection = start < end and not (key.shift or key.ctrl or key.alt)
            edge = end if forwards else start
            self.move(edge if leaves_selection else self._step(key, forwards), key.shift)
        elif key.name in ("backspace", "delete"):
            if start == end:
                start, end = sorted((start, self._step(key, key.name == "delete")))
            self._replace(start, end, "")
        else:
            return False
        return True

    def _command(self, key: Key) -> Callable[[], object] | None:
        if key.name == "insert":
            return self._paste if key.shift else self._copy if key.ctrl else None
        if key.name == "delete" and key.shift:
            return self._cut
        state = self._state
        # On a layout with no Latin letters, shortcuts keep their places.
        letter = key.letter if key.letter and key.letter.isascii() else key.name
        commands: dict[str, Callable[[], object]] = {
            "a": self.select_all,
            "c": self._copy,
            "x": self._cut,
            "v": self._paste,
            "y": lambda: self._restore(state.redo, state.undo),
            "z": lambda: self._restore(state.undo, state.redo),
        }
        return commands.get("y" if letter == "z" and key.shift else letter) if key.ctrl else None

    def _step(self, key: Key, forwards: bool) -> int:
        """Returns where the key leads from the caret: a character on, a word on, or to the line's end."""
        caret, end = self.caret, len(self._text)
        if self._mac and key.ctrl:
            return end if forwards else 0
        if not (key.alt if self._mac else key.ctrl):
            return min(end, caret + 1) if forwards else max(0, caret - 1)
        words = list(_WORD.finditer(self._text))
        if forwards:
            return min((word.end() for word in words if word.end() > caret), default=end)
        return max((word.start() for word in words if word.start() < caret), default=0)

    def _copy(self) -> bool:
        start, end = self.selection
        return start < end and clipboard.write(self._text[start:end])

    def _cut(self) -> None:
        if self._copy():
            self._replace(*self.selection, "")

    def _paste(self) -> None:
        # One character more than can fit is enough to say that it does not.
        text = clipboard.read().strip()[: 4 * self._limit + 1]
        # Copied text often brings line breaks and invisible marks along.
        text = "".join(char for char in text if unicodedata.category(char) != "Cf")
        self._insert(unicodedata.normalize("NFC", re.sub(r"\r\n|\s", " ", text)))

    def _insert(self, text: str, joins_last_step: bool = False) -> bool:
        """Puts as much of `text` as fits in the place of the selection. Returns whether any did."""
        start, end = self.selection
        fitting = text[: max(0, self._limit - len(self._text) + end - start)]
        if missing := next((char for char in fitting if not fonts.can_show(char)), None):
            name = quote(f"U+{ord(missing):04X} {unicodedata.name(missing, '')}".strip())
            self._refuse(_("No font on this computer has the character {character}.").format(character=name))
            return False
        if fitting != text:
            self._refuse(_("There is room for {limit} characters.").format(limit=self._limit))
        if fitting:
            self._replace(start, end, fitting, joins_last_step)
        return bool(fitting)

    def _replace(self, start: int, end: int, text: str, joins_last_step: bool = False) -> None:
        changed = self._text[:start] + text + self._text[end:]
        if changed != self._text and not joins_last_step:
            self._state.undo[:] = [*self._state.undo[1 - _MAX_UNDO_STEPS :], self._text]
            self._state.redo.clear()
        self._change(changed, start + len(text))

    def _restore(self, source: list[str], other: list[str]) -> None:
        if source:
            other.append(self._text)
            text = source.pop()
            self._change(text, len(text))

    def _change(self, text: str, caret: int) -> None:
        self._text = text
        self.select(caret, caret)
        self._on_change(text)
