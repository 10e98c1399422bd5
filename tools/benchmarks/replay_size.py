"""How large whole games are as records."""

from __future__ import annotations

from typing import Any

from tools.benchmarks import replay_games


def run(quick: bool) -> dict[str, Any]:
    paths = [replay_games.tower(), *replay_games.bot_games(1 if quick else 2)]
    matches = [replay_games.load(path) for path in paths]
    records = {
        path.stem: {"turns": match.state.turn, "falls": match.state.falls, "kB": path.stat().st_size // 1000}
        for path, match in zip(paths, matches, strict=True)
    }
    return {"records": records}
