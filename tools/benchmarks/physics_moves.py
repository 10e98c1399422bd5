"""The standard games, read from their records: how far pieces rest from their ghosts, and what else moves."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from boardgames.core.json_fields import Json
from stacker.physics.kinematics import Array, Extents, corners_of
from stacker.raft.kit import Kit
from stacker.raft.moves import PutChest, Stand
from stacker.raft.outcome import Contact, Outcome
from stacker.raft.pieces import RAFT, Pose
from tools.benchmarks.bot_games import PhysicsMove, standard_moves
from tools.benchmarks.distribution import summarize

LIMITS_MM = (0.2, 1, 3)
# A contact force counts as unchanged if it changes by at most this many grams plus this share of itself.
FORCE_TOLERANCE_G = 0.15
FORCE_TOLERANCE_SHARE = 0.05
BYSTANDER, RELOADED, DURING_FALL = "bystanders", "load_changed", "during_a_fall"


def corner_shifts(kit: Kit, piece: int, before: Pose, after: Pose) -> Array:
    """How each corner of the piece's bounding box moved: [corner, coordinate], in mm."""
    corners = corners_of(np.array([before, after]), Extents(kit, [piece, piece]).halves)
    shifts: Array = corners[1] - corners[0]
    return shifts


def longest(shifts: Iterable[Array]) -> float:
    return max((float(np.linalg.norm(corners, axis=1).max()) for corners in shifts), default=0.0)


def distance_from_ghost(kit: Kit, outcome: Outcome) -> float:
    """How far the furthest corner of the released pieces rests from where it was let go, in mm."""
    released = outcome.released.items()
    return longest(corner_shifts(kit, piece, ghost, outcome.rest[piece]) for piece, ghost in released)


def ghost_distances(placements: list[PhysicsMove]) -> dict[str, Json]:
    standing = [move for move in placements if not move.outcome.fallen]
    distances = [distance_from_ghost(move.before.kit, move.outcome) for move in standing]
    return {**summarize(distances, "mm", LIMITS_MM), "left_out_for_a_fall": len(placements) - len(standing)}


def bystanders(before: Iterable[Contact], after: Iterable[Contact]) -> set[int]:
    """The pieces for which no contact force changed, neither on them nor on any piece that bears them."""
    changes: dict[tuple[int, int], Array] = defaultdict(lambda: np.zeros(3))
    forces: dict[tuple[int, int], float] = {}
    for sign, contacts in ((-1, before), (1, after)):
        for contact in contacts:
            changes[contact.piece, contact.other] += sign * np.array(contact.force)
            forces[contact.piece, contact.other] = math.hypot(*contact.force)
    reloaded = {
        piece
        for pair, change in changes.items()
        if math.hypot(*change) > FORCE_TOLERANCE_G + FORCE_TOLERANCE_SHARE * forces[pair]
        for piece in pair
    } - {RAFT}
    while carried := {piece for piece, support in changes if support in reloaded} - reloaded:
        reloaded |= carried
    return {piece for piece, _support in changes} - reloaded


def piece_moves(game: list[PhysicsMove]) -> Iterator[dict[int, tuple[str, Array]]]:
    """For each move, the group and the corner shifts of every piece on the raft both before and after it."""
    contacts: tuple[Contact, ...] = ()
    for move in game:
        kit, before, outcome = move.before.kit, move.before.poses, move.outcome
        # A fall shakes what it passes, and may leave the forces just as they were.
        unchanged = set() if outcome.fallen else bystanders(contacts, outcome.rest_contacts)
        others = DURING_FALL if outcome.fallen else RELOADED
        yield {
            piece: (BYSTANDER if piece in unchanged else others, corner_shifts(kit, piece, pose, after))
            for piece, pose in before.items()
            if (after := outcome.rest.get(piece))
        }
        contacts = outcome.rest_contacts


def bystander_drift(game: list[PhysicsMove]) -> float:
    """The furthest that any piece got during one stay on the raft, adding up its shifts as a bystander."""
    totals: dict[int, Array] = {}
    furthest = 0.0
    for pieces in piece_moves(game):
        totals = {
            piece: totals.get(piece, np.zeros((8, 3))) + (shifts if group == BYSTANDER else 0)
            for piece, (group, shifts) in pieces.items()
        }
        furthest = max(furthest, longest(totals.values()))
    return furthest


def shifts_by_group(games: list[list[PhysicsMove]]) -> dict[str, Json]:
    distances: dict[str, list[float]] = {BYSTANDER: [], RELOADED: [], DURING_FALL: []}
    for game in games:
        for pieces in piece_moves(game):
            for group, shifts in pieces.values():
                distances[group].append(longest([shifts]))
    total = sum(map(len, distances.values()))
    return {
        group: {"share_percent": round(100 * len(found) / total, 1), **summarize(found, "mm", LIMITS_MM)}
        for group, found in distances.items()
    }


def run(quick: bool) -> dict[str, Json]:
    games = standard_moves(quick)
    moves = [move for game in games for move in game]
    return {
        "games": len(games),
        "moves": len(moves),
        "falls": sum(bool(move.outcome.fallen) for move in moves),
        "pieces_on_the_raft": summarize([len(move.outcome.rest) for move in moves], "pieces"),
        "distance_from_ghost": {
            "plank_and_figure": ghost_distances([move for move in moves if isinstance(move.move, Stand)]),
            "chest": ghost_distances([move for move in moves if isinstance(move.move, PutChest)]),
        },
        "shift_in_one_move": shifts_by_group(games),
        "bystander_drift_in_one_game": summarize([bystander_drift(game) for game in games], "mm"),
    }


furthest, off_ghost, way = longest, distance_from_ghost, corner_shifts
