"""What the frame benchmarks share: the real window on its own Xvfb, in a process of its own."""

from __future__ import annotations

import json
import multiprocessing
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from typing import Any

from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.ui import prefs
from boardgames.ui.app import App
from boardgames.ui.window import Window
from stacker.app import gui
from stacker.game import GAME
from stacker.raft.kit import standard_kit
from stacker.raft.start import start_position
from stacker.turn.match_types import RaftMatch
from stacker.view.screen import RaftScreen
from tools.driving.real import ROOT, virtual_display
from tools.physics_checks.stacks import full_raft

SIZE = 1280, 720


def in_own_window(module: str, quick: bool) -> dict[str, Any]:
    with virtual_display(SIZE) as display, tempfile.TemporaryDirectory() as home:
        env = {
            **os.environ,
            "DISPLAY": display,
            "STACKER_HOME": home,
            "ALSOFT_DRIVERS": "null",
            "LANGUAGE": "en",
        }
        # Not `-m`: the worker would import that module too, and weigh more than the program's does.
        command = [sys.executable, "-c", f"import {module} as m; m.windowed.serve(m.measure, {quick})"]
        done = subprocess.run(command, env=env, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    figures: dict[str, Any] = json.loads(done.stdout.splitlines()[-1])
    return figures


def serve(measure: Callable[[App, bool], dict[str, Any]], quick: bool) -> None:
    """Runs in the process that `in_own_window` starts, and prints the figures for it."""
    prefs.reload()
    app = App(Window.open("Stacker", SIZE))
    gui.build_launcher(app)
    try:
        print(json.dumps(measure(app, quick)))
    finally:
        app.close()


def play(app: App, match: RaftMatch) -> RaftScreen:
    app.navigator.play(match)
    assert isinstance(app.top, RaftScreen)
    return app.top


def search_worker_pid(screen: RaftScreen) -> int | None:
    """The process that searches for room, which is the screen's only child besides the match's worker."""
    (pid,) = {child.pid for child in multiprocessing.active_children()} - {screen.live_match.worker_pid}
    return pid


def last_turn() -> RaftMatch:
    """Six players at a full raft: all that is missing is the plank and the chest of the turn to come."""
    kit = standard_kit()
    poses = dict(full_raft(kit))
    del poses[kit.plank_ids[0]], poses[kit.chest_ids[0]]
    return Match.new(
        GAME, [Player(f"Player {seat + 1}", None) for seat in range(6)], {}, 1, start_position(poses)
    )
