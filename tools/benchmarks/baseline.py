"""Runs a script on this tree and on the first release side by side, so that their times can be compared."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from tools.commit_tree import commit_tree

ROOT = Path(__file__).resolve().parents[2]
BASELINE, CURRENT = "c02ae02", "this_tree"
NO_BASELINE = f"not compared: this copy has no git history with commit {BASELINE}"


class ScriptProcess:
    """A script that imports the program from `root`. It answers each line of JSON with one of its own."""

    def __init__(self, script: Path, root: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(script)],
            cwd=root,
            env={**os.environ, "PYTHONPATH": str(root)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, request: object) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        if answer := self._process.stdout.readline():
            return json.loads(answer)
        raise RuntimeError(f"{self._process.args!r} ended without an answer")

    def close(self) -> None:
        self._process.communicate()


@contextmanager
def side_by_side(script: Path) -> Iterator[dict[str, ScriptProcess]]:
    """The script's process on this tree and, if it can be had, on the baseline. Ask them in turns."""
    with commit_tree(BASELINE) as baseline, ExitStack() as stack:
        roots = {CURRENT: ROOT, BASELINE: baseline} if baseline else {CURRENT: ROOT}
        yield {
            name: stack.enter_context(closing(ScriptProcess(script, root))) for name, root in roots.items()
        }
