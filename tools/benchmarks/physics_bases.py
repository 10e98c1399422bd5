"""Where planks tip at the edges of each base, as a share of where statics says; and how its figures start."""

from __future__ import annotations

from functools import partial

from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.game import GAME
from stacker.physics.simulation import Simulation
from stacker.raft.kit import standard_kit
from stacker.raft.room_search import find_lay
from tools.crowded_rafts import holding_a_plank
from tools.physics_checks import base_edges, stacks

LEVER_FIGURES = (0, 2, 4)
FIRST_SEED = 1000


def limits(base: str, quick: bool) -> dict[str, Json]:
    """For each edge: a lone plank's share, and the lowest and highest of the levers'."""
    kit, found = standard_kit(base), {}
    for name, edge in list(base_edges.EDGES[base].items())[: 1 if quick else None]:
        levers = [stacks.limit(kit, partial(base_edges.lever, kit, figure, edge)) for figure in LEVER_FIGURES]
        found[name] = {
            "plank": round(stacks.limit(kit, partial(base_edges.lone_plank, kit, edge)), 3),
            "levers": [round(min(levers), 3), round(max(levers), 3)],
        }
    return found


def starts(base: str, games: int) -> dict[str, Json]:
    """How far a figure moves in the first three seconds, and how often a first plank has room."""
    furthest, with_room = 0.0, 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        state = Match.new(GAME, [Player("Ann")], {"base": base}, seed).state
        with Simulation(state.kit, state.poses) as simulation:
            simulation.run_for(3)
            furthest = max(furthest, float(simulation.shifted().max()))
        with_room += find_lay(holding_a_plank(state)) is not None
    return {"games": games, "with_room": with_room, "moved_mm": furthest}


def run(quick: bool) -> dict[str, Json]:
    return {
        base: {
            "gives_way_at_share_of_statics": limits(base, quick),
            "starts": starts(base, 3 if quick else 50),
        }
        for base in base_edges.EDGES
    }
