"""Writes the log of an unexpected error, for a bug report."""

import platform
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import printable
from boardgames.core.record import now
from boardgames.core.storage import data_folder, printable_path, unused_path, write_atomically


def write(error: BaseException) -> Path | None:
    """Writes to the data folder or else the temporary folder. Returns the path, or None if both fail."""
    text = f"Python {sys.version}\n{platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
    folders: list[Callable[[], Path]] = [lambda: data_folder() / "logs", lambda: Path(tempfile.gettempdir())]
    for folder in folders:
        with suppress(OSError, Refusal):
            path = unused_path(folder() / f"stacker-error-{now():%Y%m%d-%H%M%S}.log")
            write_atomically(path, text.encode(errors="backslashreplace"))
            return path
    return None


def report(error: BaseException) -> str:
    """Writes the log, and returns the message that says where it is."""
    if path := write(error):
        return _("Something went wrong. The details are in {file}.").format(file=printable_path(path))
    return _("Something went wrong: {error}").format(error=printable(repr(error)))
