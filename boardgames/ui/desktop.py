"""Shows a folder or a file in the system's file manager."""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.core.storage import printable_path

if TYPE_CHECKING:
    from boardgames.ui.screen import ScreenHost


def show_folder(app: ScreenHost, folder: Path) -> None:
    """Opens the folder, and names it in a toast in case the system has no file manager."""
    app.toast(_("The folder is {folder}").format(folder=printable_path(folder)))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        _launch(folder)


def show_file(app: ScreenHost, file: Path) -> None:
    """Opens the file's folder with the file selected, and names both in a toast."""
    text = _("Saved as “{name}” in {folder}")
    app.toast(text.format(name=printable_path(Path(file.name)), folder=printable_path(file.parent)))
    _launch(file.parent, file)


def _launch(folder: Path, selected: Path | None = None) -> None:
    # A file manager may take seconds to answer, or not return until it is closed.
    threading.Thread(target=_run_file_manager, args=(folder, selected), daemon=True).start()


def _run_file_manager(folder: Path, selected: Path | None) -> None:
    if selected and _select(selected):
        return
    if sys.platform == "win32":
        with suppress(OSError):
            os.startfile(folder)
    else:
        _run(["open" if sys.platform == "darwin" else "xdg-open", str(folder)])


def _select(file: Path) -> bool:
    """Returns whether a file manager agreed to show the file."""
    if sys.platform == "win32":
        explorer = Path(os.environ.get("SYSTEMROOT", r"C:\Windows"), "explorer.exe")
        # Explorer splits its line at commas outside quotes, and its exit status says nothing.
        return _run(f'"{explorer}" /select,"{file}"') is not None
    if sys.platform == "darwin":
        return _run(["open", "-R", str(file)]) == 0
    service = "org.freedesktop.FileManager1"
    call = ["/org/freedesktop/FileManager1", f"{service}.ShowItems"]
    # The URI escapes commas, at which dbus-send would split its array.
    arguments = [f"array:string:{file.as_uri()}", "string:"]
    return _run(["dbus-send", "--session", "--print-reply", f"--dest={service}", *call, *arguments]) == 0


def _run(command: str | list[str]) -> int | None:
    """Runs a program without a shell. Returns its exit status, or None if it cannot be started."""
    quiet = subprocess.DEVNULL
    try:
        return subprocess.call(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    except OSError:
        return None
