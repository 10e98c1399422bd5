"""The real program on its own Xvfb, driven by real pointer and key events."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tools.driving.steps import TIMEOUT_SECONDS, DriveError, Dump, Steps, Target

ROOT = Path(__file__).resolve().parents[2]
# The driver raises DriveError when this screen shows.
CRASH_SCREEN = "CrashDialog"
_BUTTONS = {"left": "1", "middle": "2", "right": "3"}
_DOUBLE_CLICK_MS = 150
_KEY_NAMES = {"enter": "Return", "esc": "Escape", "backspace": "BackSpace", "+": "plus", "-": "minus"}
_KEY_NAMES |= {
    name.lower(): name for name in ("Escape", "Tab", "Left", "Right", "Up", "Down", "Home", "End", "Delete")
}
_KEY_NAMES |= {f"f{number}": f"F{number}" for number in range(1, 13)}


@contextmanager
def virtual_display(size: tuple[int, int], depth: int = 24) -> Iterator[str]:
    """Yields the value for DISPLAY."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-nolisten", "tcp", "-noreset", "-screen", "0"]
    with open(read) as announced:
        try:
            server = subprocess.Popen(
                [*command, f"{size[0]}x{size[1]}x{depth}"], pass_fds=[write], stderr=subprocess.DEVNULL
            )
        finally:
            os.close(write)
        try:
            if not (number := announced.readline().strip()):
                raise DriveError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()
            server.wait()


class Driver(Steps):
    """`home` is the data folder; without one, STACKER_HOME or else a temporary folder is used.

    `layout` holds arguments for setxkbmap. With `managed`, the display runs the window manager Openbox.
    """

    def __init__(
        self,
        *arguments: str | Path,
        size: tuple[int, int] = (1280, 720),
        screen: tuple[int, int] | None = None,
        home: Path | None = None,
        env: Mapping[str, str] | None = None,
        layout: str | None = None,
        depth: int = 24,
        host: str = "tools.driving.host",
        managed: bool = False,
    ) -> None:
        self._managed = managed
        self._cleanup = ExitStack()
        try:
            scratch = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
            self.home = home or Path(os.environ.get("STACKER_HOME") or scratch / "home")
            display = self._cleanup.enter_context(
                virtual_display(screen or (max(size[0], 1920), max(size[1], 1080)), depth)
            )
            self.env = {
                **os.environ,
                "DISPLAY": display,
                "STACKER_HOME": str(self.home),
                "ALSOFT_DRIVERS": "null",
            }
            self.env |= {"PYTHONPATH": str(ROOT), "LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
            self.env |= {"STACKER_WINDOW": f"{size[0]}x{size[1]}", **(env or {})}
            if layout:
                subprocess.run(["setxkbmap", *layout.split()], env=self.env, check=True)
            if managed:
                self._start_window_manager(scratch)
            self._log = scratch / "stderr"
            self._start(host, [str(argument) for argument in arguments])
        except BaseException:
            self._cleanup.close()
            raise

    def _start_window_manager(self, scratch: Path) -> None:
        env = self.env | {"XDG_CACHE_HOME": str(scratch), "XDG_CONFIG_HOME": str(scratch)}
        command = ["openbox", "--sm-disable", "--startup", "echo ready"]
        manager = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._cleanup.enter_context(manager)
        self._cleanup.callback(manager.terminate)
        if not (manager.stdout and b"ready\n" in manager.stdout):
            raise DriveError("Openbox did not start")

    def _start(self, host: str, arguments: list[str]) -> None:
        ours, theirs = socket.socketpair()
        self._cleanup.enter_context(ours).settimeout(TIMEOUT_SECONDS)
        with theirs, self._log.open("wb") as log:
            command = [sys.executable, "-m", host, str(theirs.fileno()), *arguments]
            self.process = subprocess.Popen(command, env=self.env, pass_fds=[theirs.fileno()], stderr=log)
        self._channel, self._answers = ours, self._cleanup.enter_context(ours.makefile("r", encoding="utf-8"))
        self._cleanup.callback(self.quit)
        self.window_id = str(self.dump()["window"])
        self.focus()

    @property
    def stderr(self) -> str:
        return self._log.read_text(errors="replace")

    def _ask(self, **question: str) -> Dump:
        answer = ""
        with suppress(OSError):
            self._channel.sendall(json.dumps(question).encode() + b"\n")
            answer = self._answers.readline()
        if not answer:
            raise DriveError(f"the program gave no answer (exit status {self.quit()}):\n{self.stderr}")
        dump: Dump = json.loads(answer)
        if dump["screen"] == CRASH_SCREEN and not self.env.get("STACKER_EXPECT_MISHAP"):
            raise DriveError(f"the program met an unexpected error:\n{dump['facts']['traceback']}")
        return dump

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def dump(self) -> Dump:
        return self._ask()

    def shot(self, path: str | Path) -> None:
        self._ask(shot=str(Path(path).absolute()))

    def key(self, *chords: str) -> Dump:
        for chord in chords:
            parts = [chord] if len(chord) == 1 else chord.split("+")
            self.xdotool("key", "--delay", 0, "+".join(_KEY_NAMES.get(part.lower(), part) for part in parts))
            dump = self.dump()
        return dump

    def hold(self, key: str, down: bool = True) -> Dump:
        self.xdotool("keydown" if down else "keyup", _KEY_NAMES.get(key.lower(), key))
        return self.dump()

    def type(self, text: str) -> Dump:
        """Characters that the keyboard lacks need a `layout` that has them."""
        self.xdotool("type", "--delay", 2, "--", text)
        return self.dump()

    def wheel(self, notches: int) -> Dump:
        for _notch in range(abs(notches)):
            self.xdotool("mousedown", 4 if notches > 0 else 5, "mouseup", 4 if notches > 0 else 5)
        return self.dump()

    def resize(self, width: int, height: int) -> Dump:
        self.xdotool("windowmove", self.window_id, 0, 0, "windowsize", self.window_id, width, height)
        return self.until(lambda dump: dump["size"] == [width, height], "the new size")

    def focus(self, ours: bool = True) -> Dump:
        self.xdotool("windowfocus", self.window_id if ours else 0)
        return self.dump()

    def minimise(self, minimised: bool = True) -> Dump:
        # Unmapping the window is what a window manager does to minimise it.
        hide, show = ("windowminimize", "windowactivate") if self._managed else ("windowunmap", "windowmap")
        self.xdotool(hide if minimised else show, self.window_id)
        return self.until(lambda dump: dump["in_front"] != minimised, "the window's new state")

    def paste(self, text: str) -> Dump:
        # xclip stays behind to hold the text, until the display closes.
        quiet = subprocess.DEVNULL
        command = ["xclip", "-selection", "clipboard"]
        subprocess.run(command, input=text.encode(), env=self.env, stdout=quiet, stderr=quiet, check=True)
        self.dump()
        return self.key("ctrl+v")

    def double_click(self, target: Target | float, y: float | None = None) -> Dump:
        self._begin_plain_click(self.move(target, y))
        self.xdotool("click", "--repeat", 2, "--delay", _DOUBLE_CLICK_MS, _BUTTONS["left"])
        return self.dump()

    def _begin_plain_click(self, dump: Dump | None) -> None:
        if not (dump and dump["takes_plain_click"]):
            self.until(lambda dump: dump["takes_plain_click"], "the end of a double click's time")

    def _move_to(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.window_id, x, y)

    def _buttons(self, button: str, *downs: bool) -> None:
        self.xdotool(
            *(word for down in downs for word in ("mousedown" if down else "mouseup", _BUTTONS[button]))
        )

    def quit(self) -> int:
        """Closes the window, and returns the program's exit status."""
        with suppress(OSError):
            self._channel.shutdown(socket.SHUT_WR)
        try:
            return self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.process.kill()
            return self.process.wait()

    def close(self) -> None:
        self._cleanup.close()
