"""How large whole games are as records, and their biggest fall as a default GIF."""

from __future__ import annotations

import time
from typing import Any

from stacker.replay.clip.export import export
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.timeline import Timeline
from tools.benchmarks import replay_games


def run(quick: bool) -> dict[str, Any]:
    paths = [replay_games.tower(), *replay_games.bot_games(1 if quick else 2)]
    matches = [replay_games.load(path) for path in paths]
    records = {
        path.stem: {"turns": match.state.turn, "falls": match.state.falls, "kB": path.stat().st_size // 1000}
        for path, match in zip(paths, matches, strict=True)
    }
    match = max(matches, key=lambda match: match.state.biggest_fall)
    fall = Timeline(match).biggest_fall
    assert fall is not None
    began = time.process_time()
    gif = export(match, ExportRequest.with_defaults(fall.number, ClipFormat.GIF), lambda _share: None)
    seconds = round(time.process_time() - began, 1)
    return {"records": records, "gif": {"pieces": fall.pieces, "kB": len(gif) // 1000, "cpu_s": seconds}}
