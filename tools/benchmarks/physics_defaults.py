"""Our settings against PyBullet's defaults, on the same piles: their CPU cost, and how far pieces drift."""

from __future__ import annotations

import math
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass

import numpy as np

from boardgames.core.json_fields import Json
from stacker.physics import settle
from stacker.physics.colliders import boxes_of
from stacker.physics.engine import bullet
from stacker.physics.kinematics import Array, Extents
from stacker.physics.settings import DEFAULT_SETTINGS
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kit, PieceShape, standard_kit
from stacker.raft.pose import Pose, Poses
from stacker.raft.track import FRAME_RATE
from tools.benchmarks.bot_games import fullest_position, standard_moves
from tools.benchmarks.distribution import summarize
from tools.physics_checks.stacks import full_raft

SECONDS = 2
# Steps a second: PyBullet's own rate, and four times that.
DEFAULT_RATES = (240, 960)
# The defaults are made for metres, but do best on pieces this small in centimetres.
UNITS_PER_MM = 0.1


class DefaultWorld:
    """A pile with our shapes, masses, friction and gravity, and PyBullet's default bodies and solver."""

    def __init__(self, kit: Kit, poses: Poses, step_rate: int) -> None:
        self._client = bullet.connect(bullet.DIRECT)
        self._steps_per_frame = step_rate // FRAME_RATE
        self._friction = math.sqrt(kit.friction)  # Bullet multiplies the two bodies' values
        bullet.setTimeStep(1 / step_rate, self._client)
        bullet.setGravity(0, 0, -DEFAULT_SETTINGS.gravity * UNITS_PER_MM, self._client)
        for block in kit.base.solids:
            self._add(PieceShape.box(block.size, 0.0), block.pose)
        self._bodies = [self._add(kit.shape(piece), poses[piece]) for piece in sorted(poses)]

    def advance(self) -> None:
        for _ in range(self._steps_per_frame):
            bullet.stepSimulation(self._client)

    @property
    def poses(self) -> Array:
        found = (bullet.getBasePositionAndOrientation(body, self._client) for body in self._bodies)
        return np.array([(*np.divide(position, UNITS_PER_MM), *turn) for position, turn in found])

    def close(self) -> None:
        bullet.disconnect(self._client)

    def _add(self, shape: PieceShape, pose: Pose) -> int:
        boxes, client = boxes_of(shape), self._client
        halves = [_scaled(box.half) for box in boxes]
        if len(boxes) == 1:
            solid = bullet.createCollisionShape(
                bullet.GEOM_BOX, halfExtents=halves[0], physicsClientId=client
            )
        else:
            solid = bullet.createCollisionShapeArray(
                [bullet.GEOM_BOX] * len(boxes),
                halfExtents=halves,
                collisionFramePositions=[_scaled(box.pose.position) for box in boxes],
                collisionFrameOrientations=[box.pose.quaternion for box in boxes],
                physicsClientId=client,
            )
        body: int = bullet.createMultiBody(
            shape.mass, solid, -1, _scaled(pose.position), pose.quaternion, physicsClientId=client
        )
        bullet.changeDynamics(body, -1, lateralFriction=self._friction, physicsClientId=client)
        return body


def _scaled(lengths: tuple[float, ...]) -> list[float]:
    return [length * UNITS_PER_MM for length in lengths]


@dataclass(frozen=True)
class PileResult:
    cpu_s_per_s: float
    lost_a_piece: bool
    shift_mm: float  # of the corner that went furthest


def step_side_by_side(kit: Kit, poses: Poses, seconds: int) -> dict[str, PileResult]:
    """Steps one pile in each world. They take turns frame by frame, so a busy machine slows all alike."""
    pieces = sorted(poses)
    start, extents = np.array([poses[piece] for piece in pieces]), Extents(kit, pieces)
    with ExitStack() as stack:
        ours = stack.enter_context(Simulation(kit, poses))
        worlds: dict[str, Simulation | DefaultWorld] = {"ours": ours}
        for rate in DEFAULT_RATES:
            worlds[f"default_at_{rate}_hz"] = stack.enter_context(closing(DefaultWorld(kit, poses, rate)))
        spent = dict.fromkeys(worlds, 0.0)
        for _ in range(seconds * FRAME_RATE):
            for name, world in worlds.items():
                began = time.process_time()
                world.advance()
                spent[name] += time.process_time() - began
        results = {}
        for name, world in worlds.items():
            end = world.poses
            lowest = min(extents.lowest(row, pose) for row, pose in enumerate(end.tolist()))
            shift = float(extents.shifted(start, end).max())
            results[name] = PileResult(spent[name] / seconds, lowest <= kit.base.water_level, shift)
        return results


def compare(piles: list[tuple[Kit, Poses]], seconds: int) -> dict[str, Json]:
    runs = [step_side_by_side(kit, poses, seconds) for kit, poses in piles]
    our_cost = sum(results["ours"].cpu_s_per_s for results in runs)
    figures: dict[str, Json] = {"pieces": summarize([len(poses) for _kit, poses in piles], "pieces")}
    for name in runs[0]:
        found = [results[name] for results in runs]
        cost = sum(pile.cpu_s_per_s for pile in found)
        figures[name] = {
            "cpu_s_per_s": cost / len(found),
            "cost_as_multiple_of_ours": cost / our_cost,
            "piles_that_lost_a_piece": sum(pile.lost_a_piece for pile in found),
            "shift_in_the_others": summarize([p.shift_mm for p in found if not p.lost_a_piece], "mm", (1,)),
        }
    return figures


def run(quick: bool) -> dict[str, Json]:
    kit, seconds = standard_kit(), 1 if quick else SECONDS
    fullest = [fullest_position(game) for game in standard_moves(quick)]
    return {
        "fullest_position_of_each_game": compare([(m.before.kit, m.outcome.rest) for m in fullest], seconds),
        "hand_built_stack": compare([(kit, settle(kit, full_raft(kit), {}).rest)], seconds),
    }
