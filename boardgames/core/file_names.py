"""Makes a file's name from text that players typed."""

from __future__ import annotations

import re
import unicodedata

# Windows forbids these, and the slash would lead to another folder everywhere.
_FORBIDDEN = frozenset('<>:"/\\|?*')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
# This leaves room for a folder, a number and a suffix within every system's limits.
_MOST_BYTES = 100


def safe_stem(text: str) -> str:
    """One name without a suffix that every system accepts, and hides on none. Letters of any script stay."""
    letters = unicodedata.normalize("NFC", text)
    words = "".join(
        char if char.isprintable() and char not in _FORBIDDEN else " " for char in letters
    ).split()
    stem = " ".join(words).lstrip(".- ").encode()[:_MOST_BYTES].decode(errors="ignore").rstrip(". ")
    return f"_{stem}" if not stem or _DEVICE.match(stem) else stem
