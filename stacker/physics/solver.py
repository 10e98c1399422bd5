"""Chooses the solver's settings for a pile, and turns them into Bullet's parameters."""

from __future__ import annotations

from stacker.physics.settings import PhysicsSettings, SolverSettings


def choose_solver(settings: PhysicsSettings, layers: int, fast: bool) -> SolverSettings:
    if fast:
        return settings.fast_solver
    if layers <= settings.low_layers:
        return settings.low_solver
    return settings.tall_solver if layers <= settings.tall_layers else settings.tower_solver


def step_seconds(settings: PhysicsSettings, solver: SolverSettings, substeps: int) -> float:
    return solver.stride / (settings.step_rate * substeps)


def bullet_parameters(
    settings: PhysicsSettings, solver: SolverSettings, pieces: int, layers: int, substeps: int
) -> dict[str, float]:
    """For `setPhysicsEngineParameter`. Sub-steps share one step's iterations and its rates of correction."""
    fewest, most = solver.iterations
    iterations = min(max(settings.iteration_budget // max(pieces, 1), fewest), most)
    iterations = max(iterations, int(solver.iterations_per_squared_layer * (layers - 1) ** 2))
    return {
        "fixedTimeStep": step_seconds(settings, solver, substeps),
        "numSolverIterations": max(iterations // substeps, settings.fewest_iterations),
        "contactERP": solver.correction / substeps,
        # With that ERP, this makes each contact point a damped spring.
        "globalCFM": solver.correction * settings.step_rate / (solver.stride * settings.stiffness),
        "frictionERP": settings.anchor_correction * solver.stride / substeps,
        "warmStartingFactor": solver.warm_start,
    }
