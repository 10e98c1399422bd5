"""Installs the Windows download in a scratch wine prefix."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tools.installers import runtime, wine
from tools.installers.commands import PackagingError, run
from tools.installers.installation import FOLDER_NAME, Command, Installation

TOOLS = (*wine.TOOLS, "xdotool")
_UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Stacker"
_UNINSTALL_SECONDS = 120


@contextmanager
def scratch_system(installer: Path, scratch: Path, display: str) -> Iterator[Installation]:
    with wine.new_prefix(scratch / "prefix", display) as env:
        yield OnWine(installer, env)


class OnWine(Installation):
    layout = runtime.WINDOWS

    def __init__(self, installer: Path, env: dict[str, str]) -> None:
        self._installer, self.env = installer, env
        self._drive = Path(env["WINEPREFIX"], "drive_c")
        [user] = (path for path in (self._drive / "users").iterdir() if path.name != "Public")
        self.folder = self._drive / FOLDER_NAME / "Stacker"
        self.data_folder = user / "AppData/Local/stacker"
        self._shortcut = user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Stacker.lnk"

    def install(self) -> None:
        # NSIS takes the rest of its command line as the folder, and wine would put quotes around one word.
        self._wine(self._installer, "/S", *f"/D={self.native_path(self.folder)}".split(" "))

    def upgrade(self) -> None:
        """Names no folder, since the installer must find the old one itself."""
        self._wine(self._installer, "/S")

    def uninstall(self) -> None:
        self._wine(self.folder / "uninstall.exe", "/S")
        # The uninstaller returns at once, and goes on as a copy of itself.
        deadline = time.monotonic() + _UNINSTALL_SECONDS
        while (self.folder.exists() or self._has_key(_UNINSTALL_KEY)) and time.monotonic() < deadline:
            time.sleep(1)

    def desktop_entries(self) -> dict[str, bool]:
        return {
            "Start menu entry": self._shortcut.exists(),
            "icon": (self.folder / "stacker.ico").exists(),
            "file name extension": self._has_key(r"HKCU\Software\Classes\.stacker"),
            "file type": self._has_key(r"HKCU\Software\Classes\Stacker.Record\DefaultIcon"),
            "entry in the list of programs": self._has_key(_UNINSTALL_KEY),
        }

    def native_path(self, path: Path) -> str:
        if path.is_relative_to(self._drive):
            return "C:\\" + "\\".join(path.relative_to(self._drive).parts)
        return wine.windows_path(path)

    def stacker(self, *arguments: str | Path) -> str:
        words = (self.native_path(word) if isinstance(word, Path) else word for word in arguments)
        return self._wine("cmd", "/c", "call", self.native_path(self.folder / "stacker.cmd"), *words)

    def menu_command(self) -> Command:
        return "wine", "start", "/unix", self._shortcut

    def double_click_command(self, file: Path) -> Command:
        # Windows reads a user's file types together with the machine's. Wine reads only the machine's.
        for name in (".stacker", "Stacker.Record"):
            keys = (rf"{root}\Software\Classes\{name}" for root in ("HKCU", "HKLM"))
            self._wine("reg", "copy", *keys, "/s", "/f")
        return "wine", "start", "/unix", file

    def _wine(self, *words: str | Path) -> str:
        return run("wine", *words, env=self.env, timeout=600)

    def _has_key(self, key: str) -> bool:
        with suppress(PackagingError):
            self._wine("reg", "query", key)
            return True
        return False
