"""Kills a running game 200 times, and counts the lost moves and the records that do not open."""

import tempfile
from pathlib import Path

from tools.kills import kill_repeatedly


def run(quick: bool) -> dict[str, int]:
    with tempfile.TemporaryDirectory() as folder:
        return kill_repeatedly(Path(folder), 20 if quick else 200)
