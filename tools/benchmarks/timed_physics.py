"""The script that `baseline.side_by_side` runs for the physics. It works on this tree and on the baseline.

A request is the name of a method of `TimedPhysics` and its arguments. Times are CPU seconds.
"""

from __future__ import annotations

import json
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

from stacker.physics import settle
from stacker.raft.kit import standard_kit

KIT = standard_kit()
# The baseline's kit does not list their ids.
FIGURES = range(84, 89)
# The baseline has these classes in other places.
if Path("stacker/physics/run.py").exists():
    Simulation = import_module("stacker.physics.run").Run
    Pose = import_module("stacker.raft.pieces").Pose
else:
    Simulation = import_module("stacker.physics.simulation").Simulation
    Pose = import_module("stacker.raft.pose").Pose


def read_poses(poses: dict[str, list[float]]) -> dict[int, Any]:
    return {int(piece): Pose(*pose) for piece, pose in poses.items()}


class TimedPhysics:
    def __init__(self) -> None:
        self._simulation: Any = None
        # The first world of a process also connects to the engine and shapes the figures.
        for piece in FIGURES:
            settle(KIT, {}, {piece: Pose(0, 0, KIT.shape(piece).size[2])})

    def settle(self, resting: dict[str, list[float]], released: dict[str, list[float]]) -> dict[str, object]:
        """One move. `sent` has the end of each early part of the track, and when it was ready."""
        poses, sent = (read_poses(resting), read_poses(released)), []
        began = time.process_time()
        outcome = settle(
            KIT, *poses, lambda part: sent.append((part.track.seconds, time.process_time() - began))
        )
        spent = time.process_time() - began
        track = outcome.track
        return {
            "cpu_s": spent,
            "sent": sent,
            "fallen": len(outcome.fallen),
            "rest": outcome.rest,
            "shown_s": track.seconds,
            "moving": track.pieces,
            "frames": [track.sample(frame / 30).tolist() for frame in range(track.frames)],
        }

    def build(self, poses: dict[str, list[float]]) -> None:
        """Builds a world and takes its first frame, which includes the warm-up."""
        if self._simulation:
            self._simulation.world.close()
        self._simulation = Simulation(KIT, read_poses(poses))
        self._simulation.advance()

    def step(self, frames: int) -> dict[str, object]:
        began = time.process_time()
        for _ in range(frames):
            self._simulation.advance()
        return {
            "cpu_s": time.process_time() - began,
            "shift_mm": float(self._simulation.shifted().max()),
            "fallen": len(self._simulation.fallen),
        }


if __name__ == "__main__":
    physics = TimedPhysics()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(physics, method)(*arguments)), flush=True)
