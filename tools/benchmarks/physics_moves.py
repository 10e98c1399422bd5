"""Whole bot games: how near its ghost a piece rests, how far bystanders drift, and how soon a turn passes."""

from __future__ import annotations

import math
import statistics
import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice, pairwise
from unittest.mock import patch

import numpy as np

from boardgames.core.json_fields import Json
from stacker.physics import constants, settle
from stacker.physics.kinematics import Array, Extents, corners_of
from stacker.raft.kit import Kit
from stacker.raft.moves import PutChest, Stand
from stacker.raft.outcome import Contact, Outcome
from stacker.raft.pieces import RAFT, Pose
from stacker.raft.placing import place
from tools.benchmarks.bot_games import Release, examine, matches, releases

GHOST_MM = 0.2
# A bearing whose force changes by less than these grams and this share was neither loaded nor unloaded.
SAME_FORCE = 0.15
SAME_SHARE = 0.05
STIFFER = 16


def way(kit: Kit, piece: int, before: Pose, after: Pose) -> Array:
    """How each corner of the piece's box moved."""
    corners = corners_of(np.array([before, after]), Extents(kit, [piece, piece]).halves)
    result: Array = corners[1] - corners[0]
    return result


def furthest(ways: Iterable[Array]) -> float:
    return max((float(np.linalg.norm(corners, axis=1).max()) for corners in ways), default=0.0)


def off_ghost(kit: Kit, outcome: Outcome) -> float:
    if outcome.fallen:
        return math.inf
    return furthest(way(kit, piece, ghost, outcome.rest[piece]) for piece, ghost in outcome.released.items())


def tips_or_slides(release: Release) -> bool:
    """Whether the piece leaves its ghost even among far stiffer pieces, where next to nothing sags."""
    finer = math.isqrt(STIFFER)
    kit, move = release.before.kit, release.move
    assert isinstance(move, Stand | PutChest)
    with patch.multiple(
        constants,
        STIFFNESS=constants.STIFFNESS * STIFFER,
        STEP_RATE=constants.STEP_RATE * finer,
        SAME_POSE=constants.SAME_POSE / finer,
    ):
        before = settle(kit, release.before.poses, {})
        if before.fallen:
            return True
        ghost = place(replace(release.before, poses=before.rest), move).poses
        return off_ghost(kit, settle(kit, before.rest, ghost)) > GHOST_MM / 2


def bystanders(before: Iterable[Contact], after: Iterable[Contact]) -> set[int]:
    """The pieces on which, and on everything under which, the forces stayed the same."""
    changes: dict[tuple[int, int], Array] = defaultdict(lambda: np.zeros(3))
    loads: dict[tuple[int, int], float] = {}
    for sign, contacts in ((-1, before), (1, after)):
        for contact in contacts:
            changes[contact.piece, contact.other] += sign * np.array(contact.force)
            loads[contact.piece, contact.other] = math.hypot(*contact.force)
    stirred = {
        piece
        for pair, change in changes.items()
        if math.hypot(*change) > SAME_FORCE + SAME_SHARE * loads[pair]
        for piece in pair
    }
    stirred.discard(RAFT)
    while carried := {piece for piece, other in changes if other in stirred} - stirred:
        stirred |= carried
    return {piece for piece, _other in changes} - stirred


def drift(game: list[Release]) -> float:
    """The furthest that any piece got, summed over the moves in which it was a bystander."""
    totals: dict[int, Array] = defaultdict(lambda: np.zeros((8, 3)))
    worst = 0.0
    for earlier, release in pairwise(game):
        # A fall shakes what it passes, and may leave the forces just as they were.
        if release.outcome.fallen:
            for splash in release.outcome.fallen:
                totals.pop(splash.piece, None)
            continue
        before, after = release.before.poses, release.outcome.rest
        for piece in bystanders(earlier.outcome.rest_contacts, release.outcome.rest_contacts):
            totals[piece] += way(release.before.kit, piece, before[piece], after[piece])
        for lifted in before.keys() - after.keys():
            totals.pop(lifted, None)
        worst = max(worst, furthest(totals.values()))
    return worst


def measure(release: Release) -> dict[str, Json]:
    kit = release.before.kit
    began = time.process_time()
    outcome = settle(kit, release.resting, release.outcome.released)
    spent = time.process_time() - began
    error = off_ghost(kit, outcome)
    return {
        "off_ghost_mm": error,
        "tipped": error > GHOST_MM and tips_or_slides(release),
        "quiet": furthest(way(kit, piece, release.start[piece], pose) for piece, pose in outcome.rest.items())
        <= GHOST_MM,
        "computed_s": spent,
        "passes_s": max(spent, outcome.track.seconds),
    }


def run(quick: bool) -> dict[str, Json]:
    games = [releases(match) for match in islice(matches(), 2 if quick else 24)]
    placings = [r for game in games for r in game if r.outcome.released and not r.outcome.fallen]
    found = examine("moves", placings[:: 3 if quick else 4], measure)
    errors = sorted(move["off_ghost_mm"] for move in found if not move["tipped"])
    quiet = [move for move in found if move["quiet"]]
    drifts = [drift(game) for game in games]
    return {
        "ghost": {
            "placements": len(found),
            "tipped_or_slid": len(found) - len(errors),
            "others_over_0.2_mm": sum(error > GHOST_MM for error in errors),
            "others_median_mm": statistics.median(errors),
            "others_worst_mm": errors[-1],
        },
        "quiet_placement": {
            "placements": len(quiet),
            "median_cpu_s": statistics.median(move["computed_s"] for move in quiet),
            "slowest_turn_s": max(move["passes_s"] for move in quiet),
            "over_0.6_s": sum(move["passes_s"] > 0.6 for move in quiet),
        },
        "drift": {
            "games": len(games),
            "most_moves": max(map(len, games)),
            "median_mm": statistics.median(drifts),
            "worst_mm": max(drifts),
        },
    }
