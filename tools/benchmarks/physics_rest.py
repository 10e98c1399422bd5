"""Whether positions that the standard games judged at rest stay at rest: when loaded, and when stepped on."""

from __future__ import annotations

from boardgames.core.json_fields import Json
from stacker.physics import settle
from stacker.physics.simulation import Simulation
from tools.benchmarks.bot_games import PhysicsMove, fullest_position, standard_moves
from tools.benchmarks.distribution import summarize

SECONDS = 10
# Neighbouring positions are much alike, so a sample loses little.
LOAD_EVERY = 5
STEP_EVERY = 40


def settled_anew(moves: list[PhysicsMove]) -> dict[str, Json]:
    outcomes = [(move.outcome, settle(move.before.kit, move.outcome.rest, {})) for move in moves]
    return {
        "positions": len(moves),
        "lost_a_piece": sum(bool(again.fallen) for _first, again in outcomes),
        "kept_exactly_their_poses": sum(again.rest == first.rest for first, again in outcomes),
    }


def stepped_on(moves: list[PhysicsMove]) -> dict[str, Json]:
    shifts, overlaps, with_a_fall = [], [], 0
    for move in moves:
        with Simulation(move.before.kit, move.outcome.rest) as simulation:
            simulation.run_for(SECONDS)
            with_a_fall += bool(simulation.fallen)
            shifts.append(float(simulation.shifted().max()))
            overlaps += [-point.gap for point in simulation.world.contact_points()]
    return {
        "pieces": summarize([len(move.outcome.rest) for move in moves], "pieces"),
        "lost_a_piece": with_a_fall,
        "furthest_shift": summarize(shifts, "mm", (0.3,)),
        "deepest_overlap_mm": max(overlaps),
    }


def run(quick: bool) -> dict[str, Json]:
    games = standard_moves(quick)
    moves = [move for game in games for move in game]
    with_planks = [move for move in moves if any(map(move.before.kit.is_plank, move.outcome.rest))]
    fullest = [fullest_position(game) for game in games]
    return {
        "settled_anew": settled_anew(with_planks[::LOAD_EVERY]),
        f"stepped_{SECONDS}_s": stepped_on(with_planks[STEP_EVERY // 2 :: STEP_EVERY] + fullest),
    }
