"""Whether crowded rafts that were judged at rest stay at rest, beside the baseline on the same moves."""

from __future__ import annotations

from typing import Any

from boardgames.core.json_fields import Json
from stacker.raft.kit import standard_kit
from stacker.raft.pose import Pose
from tools.benchmarks import stored_moves
from tools.benchmarks.baseline import BASELINE, NO_BASELINE, ScriptProcess
from tools.benchmarks.distribution import summarize
from tools.benchmarks.paired_physics import PairedPhysics, paired_physics
from tools.benchmarks.stored_moves import JsonPoses, StoredMove
from tools.physics_checks.shifts import corner_shifts, longest_shift

SECONDS = 2
REBUILDS = 3
# Neighbouring positions are much alike, so a sample loses little.
EVERY = 2
LIMITS_MM = (0.3,)


def drift(process: ScriptProcess, poses: JsonPoses) -> float:
    """How far the furthest piece gets when the pile is settled anew, several times over."""
    kit, rest = standard_kit(), poses
    for _ in range(REBUILDS):
        before, rest = rest, process.ask(["settle", rest, {}])["rest"]
        if rest == before:
            break
    return longest_shift(corner_shifts(kit, int(n), Pose(*poses[n]), Pose(*rest[n])) for n in rest)


def compare(physics: PairedPhysics, moves: list[StoredMove]) -> dict[str, Json]:
    settled: list[dict[str, Any]] = [physics.settle(move["resting"], move["released"]) for move in moves]
    standing = [pair for pair in settled if all(result["rest"] for result in pair.values())]
    stepped = [physics.step_on(pair, SECONDS) for pair in standing]
    figures: dict[str, Json] = {BASELINE: NO_BASELINE}
    for tree, process in physics.processes.items():
        figures[tree] = {
            f"lost_a_piece_in_{SECONDS}_s": sum(bool(pair[tree].fallen) for pair in stepped),
            f"shift_in_{SECONDS}_s": summarize([pair[tree].shift_mm for pair in stepped], "mm", LIMITS_MM),
            f"shift_when_settled_anew_{REBUILDS}_times": summarize(
                [drift(process, pair[tree]["rest"]) for pair in standing], "mm", (0, *LIMITS_MM)
            ),
        }
    return figures


def run(quick: bool) -> dict[str, Json]:
    with paired_physics() as physics:
        return {
            group: compare(physics, stored_moves.load(group)[:: 20 if quick else EVERY])
            for group in stored_moves.GROUPS
        }
