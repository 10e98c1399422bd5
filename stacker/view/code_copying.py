"""Puts a scenario's code on the clipboard."""

from __future__ import annotations

from collections.abc import Callable

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.storage import data_folder, describe_error, printable_path, write_atomically
from boardgames.ui import clipboard
from stacker.codes.packing import to_code
from stacker.codes.scenario import Scenario


def copy_code(scenario: Scenario, tell: Callable[[str], None], message: str = "") -> None:
    """Copies the code, below any `message`. It is too long to read off, so it may go into a file instead."""
    try:
        text = f"{message}\n{to_code(scenario)}".lstrip()
        if clipboard.write(text):
            tell(_("The code is copied. Paste it into a mail or a chat."))
            return
        path = data_folder() / "codes" / f"{scenario.fingerprint}.txt"
        write_atomically(path, f"{text}\n".encode())
        tell(_("There is no clipboard, so the code is in {file}.").format(file=printable_path(path)))
    except (OSError, Refusal) as error:
        tell(_("The code cannot be copied: {cause}.").format(cause=describe_error(error)))
