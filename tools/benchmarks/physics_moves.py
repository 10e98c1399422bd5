"""The standard games, read from their records: how far pieces rest from their ghosts, and what else moves."""

from __future__ import annotations

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from boardgames.core.json_fields import Json
from stacker.physics.kinematics import Array
from stacker.raft.base import BASE_ID
from stacker.raft.moves import PutChest, Stand
from stacker.raft.outcome import Contact
from tools.benchmarks.bot_games import PhysicsMove, standard_moves
from tools.benchmarks.distribution import summarize
from tools.physics_checks.shifts import corner_shifts, distance_from_ghost, longest_shift

LIMITS_MM = (0.2, 1, 3)
# A contact force counts as unchanged if it changes by at most this many grams plus this share of itself.
FORCE_TOLERANCE_G = 0.15
FORCE_TOLERANCE_SHARE = 0.05
BYSTANDER, LOAD_CHANGED, DURING_FALL = "bystanders", "load_changed", "during_a_fall"


def ghost_distances(games: list[list[PhysicsMove]], kind: type[Stand | PutChest]) -> dict[str, Json]:
    """How far the pieces rest from their ghost, in every move of this kind in which nothing fell."""
    placements = [[move for move in game if isinstance(move.move, kind)] for game in games]
    by_game = [
        [distance_from_ghost(move.before.kit, move.outcome) for move in game if not move.outcome.fallen]
        for game in placements
    ]
    distances = [distance for game in by_game for distance in game]
    return {
        **summarize(distances, "mm", LIMITS_MM),
        "median_by_game_mm": [round(statistics.median(game), 2) for game in by_game if game],
        "left_out_for_a_fall": sum(map(len, placements)) - len(distances),
    }


def bystanders(before: Iterable[Contact], after: Iterable[Contact]) -> set[int]:
    """The pieces for which no contact force changed, neither on them nor on any piece that bears them."""
    changes: dict[tuple[int, int], Array] = defaultdict(lambda: np.zeros(3))
    forces: dict[tuple[int, int], float] = {}
    for sign, contacts in ((-1, before), (1, after)):
        for contact in contacts:
            changes[contact.piece, contact.other] += sign * np.array(contact.force)
            forces[contact.piece, contact.other] = math.hypot(*contact.force)
    changed = {
        piece
        for pair, change in changes.items()
        if math.hypot(*change) > FORCE_TOLERANCE_G + FORCE_TOLERANCE_SHARE * forces[pair]
        for piece in pair
    } - {BASE_ID}
    while carried := {piece for piece, support in changes if support in changed} - changed:
        changed |= carried
    return {piece for piece, _support in changes} - changed


def piece_moves(game: list[PhysicsMove]) -> Iterator[dict[int, tuple[str, Array]]]:
    """For each move, the group and the corner shifts of every piece on the raft both before and after it."""
    contacts: tuple[Contact, ...] = ()
    for move in game:
        kit, before, outcome = move.before.kit, move.before.poses, move.outcome
        # A fall shakes what it passes, and may leave the forces just as they were.
        unchanged = set() if outcome.fallen else bystanders(contacts, outcome.rest_contacts)
        others = DURING_FALL if outcome.fallen else LOAD_CHANGED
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
        furthest = max(furthest, longest_shift(totals.values()))
    return furthest


def shifts_by_group(games: list[list[PhysicsMove]]) -> dict[str, Json]:
    distances: dict[str, list[float]] = {BYSTANDER: [], LOAD_CHANGED: [], DURING_FALL: []}
    for game in games:
        for pieces in piece_moves(game):
            for group, shifts in pieces.values():
                distances[group].append(longest_shift([shifts]))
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
            "plank_and_figure": ghost_distances(games, Stand),
            "chest": ghost_distances(games, PutChest),
        },
        "shift_in_one_move": shifts_by_group(games),
        "bystander_drift_in_one_game": summarize([bystander_drift(game) for game in games], "mm"),
    }
