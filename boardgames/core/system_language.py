"""Asks the system in which languages it shows its own menus."""

import ctypes
import locale
import os
import plistlib
import sys
from pathlib import Path
from xml.parsers.expat import ExpatError

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def preferred() -> list[str]:
    """Returns two-letter codes, the most wanted first. An environment variable goes before the system."""
    wanted = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    names = wanted.split(":") if wanted else _display_languages()
    return [name[:2].lower() for name in names]


def _display_languages() -> list[str]:
    if sys.platform == "win32":
        # The regional format, which `locale` reports, may be another country's.
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        # Finder sets no variable for the programs that it starts.
        return mac_languages(Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist")
    return [locale.setlocale(locale.LC_CTYPE)]


def mac_languages(preferences: Path) -> list[str]:
    """Returns the language list from macOS's global preferences, or none if it cannot be read."""
    try:
        return [str(name) for name in plistlib.loads(preferences.read_bytes())["AppleLanguages"]]
    except (OSError, ValueError, LookupError, TypeError, ExpatError):
        return []
