"""Splits the distance between a ghost and its piece at rest into the ghost's own error and the rest.

The piece is let go a second time on a copy of the pile that cannot move. However far it goes there, the ghost
was wrong. What the real pile adds is its giving way under the new load.
"""

from __future__ import annotations

import math

from boardgames.core.json_fields import Json
from stacker.physics import settle
from stacker.raft.moves import PutChest, Stand
from stacker.raft.placing import place
from tools.benchmarks.bot_games import PhysicsMove, standard_moves
from tools.benchmarks.distribution import summarize
from tools.physics_checks.rigid_pile import with_rigid_pile
from tools.physics_checks.shifts import distance_from_ghost

LIMITS_MM = (0.05, 0.2, 1, 3)


def own_error(move: PhysicsMove) -> float:
    """Infinite if the piece falls even from the rigid pile."""
    assert isinstance(move.move, Stand | PutChest)
    kit, ghost = move.before.kit, place(move.before, move.move).poses
    return distance_from_ghost(kit, settle(with_rigid_pile(kit, move.resting, ghost), {}, ghost))


def measure(moves: list[PhysicsMove]) -> dict[str, Json]:
    figures: dict[str, Json] = {}
    for name, kind in (("plank_and_figure", Stand), ("chest", PutChest)):
        placed = [move for move in moves if isinstance(move.move, kind)]
        held = [move for move in placed if not move.outcome.fallen]
        errors = [own_error(move) for move in held]
        figures[name] = {
            "left_out_for_a_fall": len(placed) - len(held),
            "whole_distance": summarize(
                [distance_from_ghost(move.before.kit, move.outcome) for move in held], "mm", LIMITS_MM
            ),
            "own_error": summarize([error for error in errors if error < math.inf], "mm", LIMITS_MM),
            "fell_from_the_rigid_pile": errors.count(math.inf),
        }
    return figures


def run(quick: bool) -> dict[str, Json]:
    return measure([move for game in standard_moves(quick) for move in game])
