"""Where stacks tip and chests slide, as a share of where statics says; and the hand-built stack at rest."""

from __future__ import annotations

from functools import partial

from boardgames.core.json_fields import Json
from stacker.physics import settle
from stacker.physics.simulation import Simulation
from stacker.raft.kit import Kit, standard_kit
from tools.physics_checks import stacks
from tools.physics_checks.stacks import Edge

EDGES = (Edge(0, 0), Edge(1, 33), Edge(2, -12), Edge(3, -47))
SLOPE_YAWS = (0, 20, 45, 90)


def limits(kit: Kit, edges: tuple[Edge, ...]) -> dict[str, Json]:
    """The lowest and the highest share that bisection found for each kind of stack."""
    kinds = {
        f"harmonic_{count}": [partial(stacks.harmonic, kit, count, edge) for edge in edges]
        for count in (1, 4, 8, 16)
    }
    for index, figure in enumerate(kit.figures):
        kinds[f"lever_{figure.name}"] = [partial(stacks.lever, kit, index, edge) for edge in edges]
    kinds["sliding"] = [partial(stacks.ramp, kit, yaw) for yaw in SLOPE_YAWS]
    found = {name: [round(stacks.limit(kit, build), 4) for build in builds] for name, builds in kinds.items()}
    return {name: [min(shares), max(shares)] for name, shares in found.items()}


def stack_at_rest(kit: Kit, seconds: float) -> dict[str, Json]:
    with Simulation(kit, settle(kit, stacks.full_raft(kit), {}).rest) as simulation:
        simulation.run_for(seconds)
        return {
            "pieces": len(simulation.dry_poses()),
            "seconds": seconds,
            "moved_mm": float(simulation.shifted().max()),
            "deepest_overlap_mm": -min(point.gap for point in simulation.world.contact_points()),
        }


def run(quick: bool) -> dict[str, Json]:
    kit = standard_kit()
    return {
        "gives_way_at_share_of_statics": limits(kit, EDGES[1:2] if quick else EDGES),
        "hand_built_stack": stack_at_rest(kit, 2 if quick else 60),
    }
