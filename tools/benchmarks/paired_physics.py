"""Gives this tree's physics and the baseline's the same work in turns, so a busy machine slows both alike."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from boardgames.core.json_fields import Json
from stacker.raft.track import FRAME_RATE
from tools.benchmarks.baseline import BASELINE, CURRENT, NO_BASELINE, ScriptProcess, side_by_side
from tools.benchmarks.stored_moves import JsonPoses

_FRAMES_PER_TURN = 5


@dataclass
class Stepped:
    cpu_s: float = 0.0
    shift_mm: float = 0.0  # of the corner that is furthest from its start in the end
    fallen: int = 0


class PairedPhysics:
    """Every result is a dict by the name of the tree."""

    def __init__(self, processes: dict[str, ScriptProcess]) -> None:
        self.processes = processes

    def settle(self, resting: JsonPoses, released: JsonPoses) -> dict[str, Any]:
        return {tree: process.ask(["settle", resting, released]) for tree, process in self.processes.items()}

    def step_on(self, settled: dict[str, Any], seconds: float) -> dict[str, Stepped]:
        """Each tree steps the poses that its own `settle` ended with."""
        results = {tree: Stepped() for tree in self.processes}
        for tree, process in self.processes.items():
            process.ask(["build", settled[tree]["rest"]])
        for _ in range(round(seconds * FRAME_RATE / _FRAMES_PER_TURN)):
            for tree, process in self.processes.items():
                turn = Stepped(**process.ask(["step", _FRAMES_PER_TURN]))
                results[tree] = Stepped(results[tree].cpu_s + turn.cpu_s, turn.shift_mm, turn.fallen)
        return results


@contextmanager
def paired_physics() -> Iterator[PairedPhysics]:
    with side_by_side(Path(__file__).with_name("timed_physics.py")) as processes:
        yield PairedPhysics(processes)


def speed_up(cpu_s: dict[str, float]) -> Json:
    """How many times as fast this tree was as the baseline."""
    return cpu_s[BASELINE] / cpu_s[CURRENT] if BASELINE in cpu_s else NO_BASELINE
