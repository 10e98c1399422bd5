"""Whether the same seed and moves give the same poses in another process, across saving and resuming."""

from __future__ import annotations

from boardgames.core.json_fields import Json
from tools.physics_checks.sameness import agrees

FIRST_SEED = 70_000


def run(quick: bool) -> dict[str, Json]:
    games = [agrees(FIRST_SEED + game, 20 if quick else 100) for game in range(1 if quick else 5)]
    return {
        "games": len(games),
        "moves": sum(moves for moves, _same in games),
        "games_that_differ": sum(not same for _moves, same in games),
    }
