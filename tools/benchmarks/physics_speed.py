"""The full raft against PyBullet's defaults, its collapse against the clock, and a quiet move. CPU times."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

from boardgames.core.json_fields import Json
from stacker.physics import constants, engine, settle
from stacker.physics.engine import bullet
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kit, standard_kit
from stacker.raft.pieces import CHESTS, Poses
from stacker.raft.track import RATE
from tools.benchmarks.stacks import full_raft

# The default settings are made for metres, but do best on pieces this small in centimetres.
MM = 0.1


def default_world(kit: Kit, poses: Poses) -> int:
    """The same scene with PyBullet's own bodies and solver settings, each piece as one plain box."""
    client = engine.borrow()
    bullet.setPhysicsEngineParameter(fixedTimeStep=1 / constants.STEP_RATE, physicsClientId=client)
    bullet.setGravity(0, 0, -constants.GRAVITY * MM, physicsClientId=client)
    bodies = [
        ((*kit.raft_size, kit.raft_height), 0.0, (0.0, 0.0, -kit.raft_height / 2), (0.0, 0.0, 0.0, 1.0))
    ]
    for piece, pose in poses.items():
        shape = kit.shape(piece)
        middle = pose.to_world(0, 0, shape.size[2] / 2 - shape.centre_height)
        bodies.append((shape.size, shape.mass, middle, pose.quaternion))
    for size, mass, middle, turn in bodies:
        halves = [side * MM / 2 for side in size]
        box = bullet.createCollisionShape(bullet.GEOM_BOX, halfExtents=halves, physicsClientId=client)
        body = bullet.createMultiBody(mass, box, -1, [at * MM for at in middle], turn, physicsClientId=client)
        bullet.changeDynamics(body, -1, lateralFriction=math.sqrt(kit.friction), physicsClientId=client)
    return client


def cpu_seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def stepping(kit: Kit, poses: Poses, frames: int) -> dict[str, Json]:
    """The two worlds take turns, frame by frame, so that a busy machine slows both alike."""
    client, steps = default_world(kit, poses), constants.STEP_RATE // RATE
    ours = theirs = 0.0
    with Simulation(kit, poses) as world:
        for _ in range(frames):
            ours += cpu_seconds(world.advance)
            theirs += cpu_seconds(lambda: [bullet.stepSimulation(client) for _ in range(steps)])
    engine.give_back(client)
    return {
        "step_ms": 1000 * ours / frames / steps,
        "default_step_ms": 1000 * theirs / frames / steps,
        "times_as_fast_as_default": theirs / ours,
        "times_as_fast_as_shown": frames / RATE / ours,
    }


def collapse(kit: Kit, poses: Poses, jut: float) -> dict[str, Json]:
    """The whole pile, moved until its middle is `jut` mm past the raft's end."""
    shift = kit.raft_size[0] / 2 + jut
    moved = {piece: pose._replace(x=pose.x + shift) for piece, pose in poses.items()}
    began, lags = time.process_time(), []
    outcome = settle(
        kit, moved, {}, lambda chunk: lags.append(time.process_time() - began - chunk.track.seconds)
    )
    spent = time.process_time() - began
    return {
        "fallen": len(outcome.fallen),
        "shown_s": outcome.track.seconds,
        "computed_s": spent,
        "times_as_fast_as_shown": outcome.track.seconds / spent,
        "furthest_behind_s": max([0.0, *lags]),
    }


def quiet_move(kit: Kit, poses: Poses) -> dict[str, Json]:
    """The last chest goes on: the turn passes once that is computed and its track is shown."""
    chest = max(CHESTS, key=lambda piece: poses[piece].z)
    resting = settle(kit, {piece: pose for piece, pose in poses.items() if piece != chest}, {}).rest
    began = time.process_time()
    outcome = settle(kit, resting, {chest: poses[chest]})
    return {"computed_s": time.process_time() - began, "shown_s": outcome.track.seconds}


def run(quick: bool) -> dict[str, Json]:
    kit = standard_kit()
    poses = settle(kit, full_raft(kit), {}).rest
    return {
        "full_raft": stepping(kit, poses, 6 if quick else 30),
        "full_raft_collapse": collapse(kit, poses, jut=10),
        "full_raft_quiet_move": quiet_move(kit, poses),
    }
