"""Keeps the messages of C libraries off the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

_STDERR = 2


@contextmanager
def stderr_muted() -> Iterator[None]:
    """Redirects the file descriptor itself, since C libraries do not write through `sys.stderr`."""
    try:
        saved = os.dup(_STDERR)
    except OSError:  # A program started without a console has nothing to mute.
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(saved, _STDERR)
        os.close(saved)
