"""Kills a running game 200 times, and counts the lost moves and the records that do not open."""

import tempfile
from pathlib import Path
from typing import Any

from tools.kills import kill_repeatedly


def run(quick: bool) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        return kill_repeatedly(Path(folder), 24 if quick else 200)
