"""How long "Give up" takes to appear on a raft with no legal place, and whether any frame waits for it.

The rafts come from three stored games, with chests added until no plank fits. Each is timed twice in the real
window: from the click that takes a plank, and from opening a saved game, when the worker has yet to start.
The window draws all the while, as it does under a moving pointer. A busy machine distorts the clock, so the
search worker's processor time is given as well.
"""

from __future__ import annotations

import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from boardgames.core import record_file
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.ui import prefs
from boardgames.ui.app import App
from stacker.game import GAME
from stacker.raft.kit import Kind
from stacker.raft.moves import TakeFigure, TakePlank
from stacker.raft.room_search import must_drop
from stacker.raft.state import AdvancedRules, Phase, State
from stacker.turn import intents
from stacker.view.screen import RaftScreen
from tools import crowded_rafts
from tools.benchmarks import windowed
from tools.benchmarks.aiming_rafts import TOWER
from tools.driving.real import ROOT

_RECORDS = ("tools/pictures/replay.stacker", "tests/formats/1/raft.stacker", TOWER)
_FRAME = 1 / 60
# A player takes at least this long over the figure, by when both workers have started.
_SECONDS_BEFORE_THE_PLANK = 3.0
_FRAMES_TO_COMPARE = 15


@dataclass
class Frames:
    """The time of each frame, by the clock and as processor time of the window's thread."""

    wall: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)

    def run_until(self, app: App, done: Callable[[], object]) -> float:
        """Draws frames until `done`, and returns the seconds that it took."""
        start = last = time.perf_counter()
        while not done():
            now, cpu = time.perf_counter(), time.thread_time()
            app.invalidate()
            app.tick(min(now - last, 0.1))
            self.wall.append(time.perf_counter() - now)
            self.cpu.append(time.thread_time() - cpu)
            last = now
            time.sleep(max(0.0, now + _FRAME - time.perf_counter()))
        return time.perf_counter() - start

    def figures(self) -> dict[str, float]:
        return {
            "count": len(self.wall),
            "median_ms": 1000 * median(self.wall),
            "longest_ms": 1000 * max(self.wall),
            "longest_cpu_ms": 1000 * max(self.cpu),
        }


def run(quick: bool) -> dict[str, Any]:
    return windowed.in_own_window(__name__, quick)


def crowded_states(quick: bool) -> Iterator[State]:
    """Each game's fullest raft that leaves half of the chests to add, without and with nails and cracks."""
    for path in _RECORDS[:1] if quick else _RECORDS:
        states = [
            state
            for state in Match.load(GAME, record_file.read(ROOT / path)).states
            if state.phase is Phase.LAY and 2 * len(state.on_raft(Kind.CHEST)) <= len(state.kit.chest_ids)
        ]
        fullest = max(states, key=lambda state: len(state.poses))
        for rules in (AdvancedRules(), AdvancedRules(nails=True, cracks=True)):
            *_roomier, crowded = crowded_rafts.ever_more_crowded(replace(fullest, advanced=rules), Random(0))
            yield crowded


def measure(app: App, quick: bool) -> dict[str, Any]:
    prefs.QUALITY.set("low")
    crowded = list(crowded_states(quick))
    states = [state for state in crowded if must_drop(state)]
    frames = {name: Frames() for name in ("while_searching", "after_the_search", "while_giving_up")}
    waits: dict[str, list[float]] = defaultdict(list)
    for state in states:
        time_raft(app, state, frames, waits)
    return {
        "rafts": len(states),
        "left_out_since_room_remained": len(crowded) - len(states),
        "pieces": [len(state.poses) for state in states],
        "seconds": {name: [round(seconds, 2) for seconds in times] for name, times in waits.items()},
        "load_average": os.getloadavg()[0],
        "frames": {name: each.figures() for name, each in frames.items()},
    }


def time_raft(app: App, state: State, frames: dict[str, Frames], waits: dict[str, list[float]]) -> None:
    def offered() -> bool:
        return any(hotspot.label == "Give up" for hotspot in app.hotspots)

    assert state.plank is not None and state.figure is not None
    start = time.perf_counter()
    screen = open_game(app, state)
    app.tick(0)
    Frames().run_until(app, offered)
    waits["after_opening_the_game"].append(time.perf_counter() - start)
    waits["worker_cpu_with_its_start"].append(worker_cpu_seconds(screen))

    sea_planks = tuple(sorted((state.plank, *state.sea_planks)))
    # The figure is fished out of the sea, which runs no physics.
    afloat = replace(state, sea_planks=sea_planks, sea_figures=(state.figure,))
    screen = open_game(app, replace(afloat, phase=Phase.FIGURE, figure=None, plank=None))
    ready = time.perf_counter() + _SECONDS_BEFORE_THE_PLANK
    Frames().run_until(app, lambda: time.perf_counter() > ready)
    cpu = worker_cpu_seconds(screen)
    screen.send(intents.Play(TakeFigure(state.kit.figure_index(state.figure))))
    if state.advanced.planks_differ:
        app.tick(0)
        screen.send(intents.Play(TakePlank(state.plank)))
    waits["after_taking_the_plank"].append(frames["while_searching"].run_until(app, offered))
    waits["worker_cpu"].append(worker_cpu_seconds(screen) - cpu)
    after = frames["after_the_search"]
    count = len(after.wall) + _FRAMES_TO_COMPARE
    after.run_until(app, lambda: len(after.wall) == count)
    screen.send(intents.GiveUp())
    waits["from_give_up_to_the_next_turn"].append(
        frames["while_giving_up"].run_until(app, lambda: screen.state.phase is Phase.FIGURE)
    )


def worker_cpu_seconds(screen: RaftScreen) -> float:
    fields = Path(f"/proc/{windowed.search_worker_pid(screen)}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def open_game(app: App, state: State) -> RaftScreen:
    match = Match.new(GAME, [Player(f"Player {seat + 1}") for seat in range(state.players)], {}, 1)
    match.states[0] = state
    return windowed.play(app, match)
