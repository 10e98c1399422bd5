"""Installs the Linux download for a user with a scratch home folder."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.installers import runtime
from tools.installers.commands import run
from tools.installers.installation import FOLDER_NAME, Command, Installation

TOOLS = ("Xvfb", "xdotool", "gio", "desktop-file-validate", "update-mime-database")


@contextmanager
def scratch_system(archive: Path, scratch: Path, display: str) -> Iterator[Installation]:
    yield OnLinux(archive, scratch, display)


class OnLinux(Installation):
    layout = runtime.LINUX

    def __init__(self, archive: Path, scratch: Path, display: str) -> None:
        self._archive, self._home = archive, scratch / "home"
        self.env = {"HOME": str(self._home), "PATH": os.defpath, "DISPLAY": display, "LC_ALL": "C.UTF-8"}
        self.folder = self._home / FOLDER_NAME / "Stacker"
        self._share = self._home / ".local/share"
        self.data_folder = self._share / "stacker"
        self._entry = self._share / "applications/stacker.desktop"
        self._command = self._home / ".local/bin/stacker"

    def install(self) -> None:
        downloads = self._home / "Downloads"
        downloads.mkdir(parents=True)
        run("tar", "-xf", self._archive, "-C", downloads)
        [unpacked] = downloads.iterdir()
        run(unpacked / "install", self.folder, env=self.env)
        shutil.rmtree(downloads)
        run("desktop-file-validate", self._entry)

    def upgrade(self) -> None:
        self.install()

    def uninstall(self) -> None:
        run(self.folder / "uninstall", env=self.env)

    def desktop_entries(self) -> dict[str, bool]:
        patterns = self._share / "mime/globs2"
        return {
            "menu entry": self._entry.exists(),
            "icon": (self._share / "icons/hicolor/128x128/apps/stacker.png").exists(),
            "file type": patterns.exists() and "*.stacker" in patterns.read_text(),
            "command": os.path.lexists(self._command),
        }

    def native_path(self, path: Path) -> str:
        return str(path)

    def stacker(self, *arguments: str | Path) -> str:
        return run(self._command, *arguments, env=self.env, timeout=600)

    def menu_command(self) -> Command:
        return "gio", "launch", self._entry

    def double_click_command(self, file: Path) -> Command:
        return "gio", "open", file
