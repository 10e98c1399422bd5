"""The standard streams of the `stacker` command, which may be a terminal, pipes, or missing altogether."""

import errno
import io
import os
import stat
import sys
from contextlib import suppress

from stacker.app import error_dialog

_PROGRESS_WIDTH = 40


class Console:
    """Prepares stdout and stderr, so that printing to them is safe and means the same on every system."""

    def __init__(self) -> None:
        # pythonw.exe has no streams. A desktop entry has some that nobody reads, and sets the variable.
        self._is_unseen = sys.stderr is None or bool(os.environ.get("STACKER_NO_CONSOLE"))
        for name in ("stdout", "stderr"):
            if getattr(sys, name) is None:
                setattr(sys, name, open(os.devnull, "w"))  # noqa: SIM115
            stream = getattr(sys, name)
            if isinstance(stream, io.TextIOWrapper):
                # Windows would write to a pipe or a file in its ANSI code page.
                keeps_encoding = stream.isatty() or os.environ.get("PYTHONIOENCODING")
                stream.reconfigure(encoding=None if keeps_encoding else "utf-8", errors="backslashreplace")

    def show_error(self, message: str) -> None:
        print_message(message)
        if self._is_unseen:
            error_dialog.show(message)

    def is_closed_pipe(self, error: OSError) -> bool:
        """Whether the error means that stdout's reader has gone, as in `stacker ... | head`."""
        if isinstance(error, BrokenPipeError):
            return True
        with suppress(OSError):
            # Windows reports it as an invalid argument.
            is_pipe = stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
            return is_pipe and error.errno == errno.EINVAL and error.filename is None
        return False

    def drop_unwritten_output(self) -> None:
        """Without this, Python would try to write it as it exits, complain, and change the exit status."""
        try:
            sys.stdout.flush()
        except OSError:
            _redirect_to_nowhere(sys.stdout.fileno())


def print_message(message: str) -> None:
    try:
        print(f"stacker: {message}", file=sys.stderr, flush=True)
    except OSError:
        _redirect_to_nowhere(sys.stderr.fileno())


def show_progress(text: str) -> None:
    """Overwrites the progress line, if stderr is a terminal. An empty text clears it."""
    if sys.stderr and sys.stderr.isatty():
        print(f"\r{text:{_PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def _redirect_to_nowhere(descriptor: int) -> None:
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), descriptor)
