"""A full raft and its HUD at 1280×720, while a plank is aimed, so that ghost and shadows never rest."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from statistics import median, quantiles
from typing import Any
from unittest.mock import patch

from boardgames.ui import prefs
from boardgames.ui.app import App
from boardgames.ui.events import Pointer
from stacker.view.screen import RaftScreen
from tools import crowded_rafts
from tools.benchmarks import windowed


def run(quick: bool) -> dict[str, Any]:
    return windowed.in_own_window(__name__, quick)


def aiming_screen(app: App) -> RaftScreen:
    match = windowed.last_turn()
    # Straight to the aiming: what a lifted figure would do to this pile is not the question here.
    match.states[0] = crowded_rafts.holding_a_plank(match.state)
    return windowed.play(app, match)


def draw_calls(app: App) -> int:
    """The geoms that survived culling in the last frame, in the window and in every buffer."""
    graphs = [
        region.make_cull_result_graph()
        for output in app.window.engine.windows
        for region in output.get_active_display_regions()
    ]
    return sum(_geoms(graph) for graph in graphs if graph is not None)


def _geoms(node: Any) -> int:
    return int(node.get_num_geoms() if node.is_geom_node() else 0) + sum(map(_geoms, node.children))


def sweep(app: App, frame: int) -> None:
    app.handle(Pointer("move", 640 + 190 * math.sin(frame / 9), 340 + 90 * math.cos(frame / 13)))


def timed(call: Callable[..., Any], spent: list[float]) -> Callable[..., Any]:
    def wrapper(*arguments: Any) -> Any:
        start = time.thread_time()
        result = call(*arguments)
        spent.append(time.thread_time() - start)
        return result

    return wrapper


def frames(app: App, count: int, step: Callable[[int], object]) -> dict[str, float]:
    def frame(number: int) -> None:
        step(number)
        app.tick(1 / 60)

    for number in range(4):
        frame(number)
    whole: list[float] = []
    rendering: list[float] = []
    drawn, start, cpu = app.frames, time.perf_counter(), time.process_time()
    with patch.object(app.window, "render", timed(app.window.render, rendering)):
        for number in range(count):
            timed(frame, whole)(number + 4)
    seconds = time.perf_counter() - start
    assert app.frames - drawn == count
    return {
        "fps": count / seconds,
        "cpu_ms_all_threads": 1000 * (time.process_time() - cpu) / count,
        "python_ms": 1000 * median(a - b for a, b in zip(whole, rendering, strict=True)),
        "draw_calls": draw_calls(app),
    }


def measure(app: App, quick: bool) -> dict[str, Any]:
    screen = aiming_screen(app)
    aim, count = screen.controller.aim, 40 if quick else 150
    assert aim is not None
    figures: dict[str, Any] = {"renderer": app.window.output.get_gsg().driver_renderer}
    prefs.QUALITY.set("low")
    ghosts: list[float] = []
    with patch.object(aim, "handle", timed(aim.handle, ghosts)):
        figures["low_aiming"] = frames(app, count, lambda frame: sweep(app, frame))
    figures["ghost_ms"] = {"median": 1000 * median(ghosts), "95th": 1000 * quantiles(ghosts, n=20)[-1]}
    screen.input_mapper.follows_pointer = False
    figures["low_orbiting"] = frames(app, count, lambda _frame: screen.viewport.camera.orbit(1, 0))
    for name in () if quick else ("medium", "high"):
        prefs.QUALITY.set(name)
        figures[f"{name}_aiming"] = frames(app, 20, lambda frame: sweep(app, frame))
    return figures
