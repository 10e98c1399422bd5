"""What the check does with a download on either system, and the driver for the installed program's window."""

import socket
import subprocess
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from tools.driving.real import Driver
from tools.driving.steps import TIMEOUT_SECONDS, DriveError
from tools.installers.commands import run
from tools.installers.runtime import Layout

Command = Sequence[str | Path]
FOLDER_NAME = "Spiele für alle"


class Installation(ABC):
    layout: Layout
    env: dict[str, str]
    # Where the program is installed, and where it keeps the player's data when nothing says otherwise.
    folder: Path
    data_folder: Path

    @abstractmethod
    def install(self) -> None: ...

    @abstractmethod
    def upgrade(self) -> None: ...

    @abstractmethod
    def uninstall(self) -> None: ...

    @abstractmethod
    def desktop_entries(self) -> dict[str, bool]:
        """Returns, for each thing that installing adds to the desktop, whether it is there."""

    @abstractmethod
    def native_path(self, path: Path) -> str:
        """Returns a path as the installed program would write it."""

    @abstractmethod
    def stacker(self, *arguments: str | Path) -> str:
        """Runs the installed `stacker` command, and returns its output."""

    @abstractmethod
    def menu_command(self) -> Command:
        """Returns a command that does what a click on the menu entry does."""

    @abstractmethod
    def double_click_command(self, file: Path) -> Command:
        """Returns a command that opens a file by its type."""


class InstalledWindow(Driver):
    """Runs `command`, and drives the window of the program that then connects to `listener`."""

    def __init__(self, command: Command, env: Mapping[str, str], listener: socket.socket) -> None:
        self.env, self._managed = dict(env), False
        with ExitStack() as self._cleanup:
            self._log = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()), "stderr")
            self._log.touch()
            quiet = subprocess.DEVNULL
            self.process = subprocess.Popen(command, env=env, stdin=quiet, stdout=quiet, stderr=quiet)
            listener.settimeout(TIMEOUT_SECONDS)
            try:
                self._channel = self._cleanup.enter_context(listener.accept()[0])
            except TimeoutError:
                self.process.kill()
                raise DriveError(f"no window was opened by {' '.join(map(str, command))}") from None
            self._channel.settimeout(TIMEOUT_SECONDS)
            self._answers = self._cleanup.enter_context(self._channel.makefile("r", encoding="utf-8"))
            # The command ends before the program does. The channel closes with the program.
            self._cleanup.callback(self._answers.read)
            self._cleanup.callback(self.quit)
            self.dump()
            search = "xdotool", "search", "--sync", "--onlyvisible", "--name", "^Stacker"
            self.window_id = run(*search, env=env, timeout=TIMEOUT_SECONDS).split()[0]
            self.focus()
            self._cleanup = self._cleanup.pop_all()

    def shot_as(self, native_path: str) -> None:
        """Like `shot`, for a path in the program's own notation."""
        self._ask(shot=native_path)
