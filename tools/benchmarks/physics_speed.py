"""How fast big rafts step, and how fast the hand-built stack collapses, beside the baseline. CPU times."""

from __future__ import annotations

from boardgames.core.json_fields import Json
from stacker.raft.kit import standard_kit
from tools.benchmarks import stored_moves
from tools.benchmarks.paired_physics import PairedPhysics, paired_physics, speed_up
from tools.benchmarks.stored_moves import StoredMove, as_json
from tools.physics_checks.stacks import full_raft

BIG_RAFT_PIECES = 60
# mm by which the middle of the collapsing stack is past the raft's end.
OVERHANG = 10


def pieces(move: StoredMove) -> int:
    return len(move["resting"]) + len(move["released"])


def stepping(physics: PairedPhysics, move: StoredMove, seconds: float) -> dict[str, Json]:
    stepped = physics.step_on(physics.settle(move["resting"], move["released"]), seconds)
    costs = {tree: result.cpu_s / seconds for tree, result in stepped.items()}
    return {"pieces": pieces(move), "cpu_s_per_s": {**costs}, "times_as_fast": speed_up(costs)}


def collapse(physics: PairedPhysics) -> dict[str, Json]:
    kit = standard_kit()
    shift = kit.base.half_extent[0] + OVERHANG
    poses = {piece: pose._replace(x=pose.x + shift) for piece, pose in full_raft(kit).items()}
    results = physics.settle(as_json(poses), {})
    return {
        **{
            tree: {figure: result[figure] for figure in ("fallen", "shown_s", "cpu_s")}
            for tree, result in results.items()
        },
        "times_as_fast": speed_up({tree: result["cpu_s"] for tree, result in results.items()}),
    }


def run(quick: bool) -> dict[str, Json]:
    stack = StoredMove(origin="hand_built_stack", resting=as_json(full_raft(standard_kit())), released={})
    towers = [move for move in stored_moves.load("towers") if pieces(move) >= BIG_RAFT_PIECES][::2]
    moves = [stack] if quick else [stack, *towers]
    with paired_physics() as physics:
        return {
            **{move["origin"]: stepping(physics, move, 0.5 if quick else 1) for move in moves},
            "collapse_of_the_stack": collapse(physics),
        }
