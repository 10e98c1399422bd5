"""The hand-built stack of all the pieces against the clock: its collapse, and its last chest. CPU times."""

from __future__ import annotations

import time

from boardgames.core.json_fields import Json
from stacker.physics import settle
from stacker.raft.kit import Kit, standard_kit
from stacker.raft.pose import Poses
from tools.physics_checks.stacks import full_raft


def collapse(kit: Kit, poses: Poses, overhang: float) -> dict[str, Json]:
    """Times the fall of the whole pile, let go with its middle `overhang` mm past the raft's end."""
    shift = kit.base.half_extent[0] + overhang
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


def last_chest(kit: Kit, poses: Poses) -> dict[str, Json]:
    """Times putting the top chest on the pile."""
    chest = max(kit.chest_ids, key=lambda piece: poses[piece].z)
    resting = settle(kit, {piece: pose for piece, pose in poses.items() if piece != chest}, {}).rest
    began = time.process_time()
    outcome = settle(kit, resting, {chest: poses[chest]})
    return {"computed_s": time.process_time() - began, "shown_s": outcome.track.seconds}


def run(_quick: bool) -> dict[str, Json]:
    kit = standard_kit()
    poses = settle(kit, full_raft(kit), {}).rest
    return {
        "collapse": collapse(kit, poses, overhang=10),
        "last_chest": last_chest(kit, poses),
    }
