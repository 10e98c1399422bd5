"""Aims a plank on the play screen, on request. `baseline.side_by_side` runs it on each tree.

It uses only what the first release has too, and looks up whatever has been renamed since.
"""

import json
import os
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from typing import Any


def either(*names: str) -> Any:
    """The first of these `module:name` that this tree has."""
    for name in names:
        module, attribute = name.split(":")
        try:
            return getattr(import_module(module), attribute)
        except (ImportError, AttributeError):
            continue
    raise LookupError(names)


class Probe:
    def __init__(self) -> None:
        either("boardgames.ui.game_screen:GameScreen").inline = True
        self.window = either("tools.driving.direct:Direct")()
        either("boardgames.ui.prefs:QUALITY").set("low")
        either("stacker.app.gui:build_launcher", "stacker.app.gui:furnish")(self.window.app)

    def open(self, path: str, moves: int, view: str) -> None:
        """Opens a record after so many moves, with people in all seats, and presses the key of a view."""
        load = either("boardgames.core.record_store:load", "boardgames.core.shelf:load")
        match = load(Path(path), either("stacker.app.registry:find_game")).branch(moves)
        people = tuple(type(player)(f"Player {seat}", None) for seat, player in enumerate(match.players))
        (getattr(match, "update_header", None) or match.amend)(players=people)
        (getattr(self.window.app, "navigator", None) or self.window.app.shell).play(match)
        self.window.idle()
        self.window.key(view)
        pose = self.window.idle()["facts"]["camera"]
        camera = either("stacker.view.scene3d.camera:CameraPose", "stacker.view.stage.camera:Shot")
        self.camera = camera(**{**pose, "focus": tuple(pose["focus"])})

    def point(self, point: list[float]) -> None:
        pixel = self.camera.project(tuple(point), self.window.app.window.size)
        self.window.app.handle(either("boardgames.ui.events:Pointer")("move", *pixel))

    def legal(self, start: list[float], notches: int, point: list[float]) -> list[bool]:
        """Turns the plank at `start` and moves it to `point`. Is it legal at once, and half a second on?"""
        self.point(start)
        self.window.wheel(notches)
        self.point(point)
        at_once = not self.window.dump()["facts"]["refused"]
        for _frame in range(14):
            self.window.app.tick(1 / 30, render=False)
        return [at_once, not self.window.dump()["facts"]["refused"]]

    def frames(self, points: list[list[float]]) -> list[list[float]]:
        """Draws a frame for each point, and gives its seconds on the clock and of all threads."""
        seconds = []
        for point in points:
            clock, cpu = time.perf_counter(), time.process_time()
            self.point(point)
            self.window.app.tick(1 / 30)
            # Reading the picture waits until the renderer has finished it.
            self.window.app.window.output.get_screenshot()
            seconds.append([time.perf_counter() - clock, time.process_time() - cpu])
        return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ |= {"STACKER_HOME": home, "ALSOFT_DRIVERS": "null", "LANGUAGE": "en"}
        probe = Probe()
        for line in sys.stdin:
            method, *arguments = json.loads(line)
            print(json.dumps(getattr(probe, method)(*arguments)), flush=True)
        probe.window.close()
