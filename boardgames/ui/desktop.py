"""Opens a folder in the system's file manager."""

from __future__ import annotations

import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.core.storage import printable_path

if TYPE_CHECKING:
    from boardgames.ui.screen import ScreenHost


def show_folder(app: ScreenHost, folder: Path) -> None:
    """Opens the folder, and names it in a toast in case the system has no file manager."""
    app.toast(_("The folder is {folder}").format(folder=printable_path(folder)))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _launch(folder)
    except OSError:
        return


def _launch(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
        return
    quiet = subprocess.DEVNULL
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
    process = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
    threading.Thread(target=process.wait, daemon=True).start()
