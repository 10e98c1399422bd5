"""The settings that screens read. A change shows at once, and is saved when no slider is held."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from boardgames.core import i18n
from boardgames.core.json_fields import Field, Json
from boardgames.core.settings import Setting, Settings

T = TypeVar("T")

_store: Settings | None = None
_revision = 0


def store() -> Settings:
    global _store
    if _store is None:
        _store = Settings()
    return _store


def reload() -> None:
    """Reads the settings from the data folder, and switches to their language."""
    global _store, _revision
    _store = None
    _revision += 1
    i18n.set_language(LANGUAGE.get())


def revision() -> int:
    """Returns a number that grows whenever a setting changes."""
    return _revision


class Pref(Generic[T]):
    """A `Setting` that is read from and written to the program's one store."""

    def __init__(
        self,
        name: str,
        default: T,
        read: Callable[[Field], T],
        write: Callable[[T], Json] = lambda value: value,
    ) -> None:
        self.setting = Setting(name, default, read, write)

    def get(self) -> T:
        return store()[self.setting]

    def set(self, value: T) -> None:
        global _revision
        if value != self.get():
            store().set(self.setting, value, save=False)
            _revision += 1
            if self.setting.name == LANGUAGE.setting.name:
                i18n.set_language(LANGUAGE.get())

    def reset(self) -> None:
        self.set(self.setting.default)


class NumberPref(Pref[float]):
    """A setting that is a number from `low` to `high`."""

    def __init__(self, name: str, default: float, low: float, high: float) -> None:
        super().__init__(name, default, lambda field: field.number(low, high))
        self.low, self.high = low, high


def _read_size(field: Field) -> tuple[int, int] | None:
    width, height = (side.integer(1, 16384) for side in field.items(2))
    return width, height


def _read_keys(field: Field) -> Mapping[str, str]:
    return {action: key.text().strip().lower()[:20] for action, key in field.entries().items()}


QUALITIES = ("auto", "low", "medium", "high")

LANGUAGE = Pref("language", "auto", lambda field: field.choice(("auto", *i18n.LANGUAGES)))
FULL_SCREEN = Pref("full_screen", False, Field.flag)
WINDOW_SIZE = Pref[tuple[int, int] | None]("window_size", None, _read_size)
SCALE = NumberPref("scale", 1.0, 0.7, 1.2)
QUALITY = Pref("quality", "auto", lambda field: field.choice(QUALITIES))
MUTE = Pref("mute", False, Field.flag)
VOLUME = NumberPref("volume", 0.8, 0, 1)
EFFECTS_VOLUME = NumberPref("effects_volume", 1.0, 0, 1)
SEA_VOLUME = NumberPref("sea_volume", 0.5, 0, 1)
QUIET_IN_BACKGROUND = Pref("quiet_in_background", True, Field.flag)
ANIMATION_SPEED = NumberPref("animation_speed", 1.0, 0.5, 3)
REDUCED_MOTION = Pref("reduced_motion", False, Field.flag)
INSTANT_REPLAY = Pref("instant_replay", True, Field.flag)
AIM_HELP = Pref("aim_help", True, Field.flag)
TWO_PRESSES = Pref("two_presses", False, Field.flag)
CAMERA_SPEED = NumberPref("camera_speed", 1.0, 0.3, 2.5)
INVERT_X = Pref("invert_x", False, Field.flag)
INVERT_Y = Pref("invert_y", False, Field.flag)
KEYS = Pref[Mapping[str, str]]("keys", {}, _read_keys, dict)
