"""Reads and writes settings.json. A module declares each setting that it needs.

VOLUME = Setting("volume", 0.8, lambda field: field.number(0, 1))
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from boardgames.core import versioned_json
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from boardgames.core.storage import data_folder, describe_error, locked, printable_path

T = TypeVar("T")
FORMAT = 1


@dataclass(frozen=True)
class Setting(Generic[T]):
    """`read` checks a stored value, and `write` turns one into JSON."""

    name: str
    default: T
    read: Callable[[Field], T]
    write: Callable[[T], Json] = lambda value: value


class Settings:
    """The stored settings. If the file cannot be used, it works from memory and leaves a notice."""

    def __init__(self) -> None:
        self.path = data_folder() / "settings.json"
        self._notices: list[str] = []
        self._values: dict[str, Any] = {}
        self._unsaved: dict[str, Json] = {}
        self._failing = False
        try:
            self._stored = self._read()
        except (OSError, Refusal) as error:
            self._stored = {}
            self._note_failure(error)

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting.name not in self._values:
            self._values[setting.name] = self._interpret(setting)
        return cast(T, self._values[setting.name])

    def set(self, setting: Setting[T], value: T, *, save: bool = True) -> None:
        """With `save=False` the value is only written by the next `save`, as suits a dragged slider."""
        self._values[setting.name] = value
        self._unsaved[setting.name] = setting.write(value)
        if save:
            self.save()

    def save(self) -> None:
        """Writes only what changed here, so another copy's changes and unknown keys stay."""
        if not self._unsaved:
            return
        try:
            with locked(self.path, versioned_json.LOCK_WAIT_SECONDS):
                versioned_json.write(self.path, FORMAT, self._read() | self._unsaved)
        except (OSError, Refusal) as error:
            self._note_failure(error)
        else:
            self._unsaved, self._failing = {}, False

    def take_notices(self) -> list[str]:
        """Returns the messages for the player that have come up since the last call."""
        notices, self._notices = self._notices, []
        return notices

    def _read(self) -> dict[str, Json]:
        return versioned_json.read(self.path, FORMAT, lambda root: dict(root.value), self._notices) or {}

    def _interpret(self, setting: Setting[T]) -> T:
        if self._stored.get(setting.name) is None:
            return setting.default
        try:
            return setting.read(Field(self._stored[setting.name], setting.name))
        except Refusal as refusal:
            message = _("In {file}, {reason}. The default is used.")
            self._notices.append(message.format(file=self.path.name, reason=describe_error(refusal)))
            return setting.default

    def _note_failure(self, error: Exception) -> None:
        if not self._failing:
            message = _("Settings cannot be kept in {file}: {cause}. They last until you quit.")
            self._notices.append(message.format(file=printable_path(self.path), cause=describe_error(error)))
        self._failing = True
