"""Whether the camera of a clip keeps the acting pieces whole in the picture, and shows the figures' faces."""

from __future__ import annotations

from typing import Any

from stacker.replay.clip.export import plan
from stacker.replay.clip.request import ClipFormat, ClipShape, ExportRequest
from stacker.replay.timeline import Timeline
from tools.benchmarks import replay_games
from tools.benchmarks.baseline import ROOT
from tools.clip_sight import sights


def run(quick: bool) -> dict[str, Any]:
    """Looks at every fall of the records that are stored with the tests and the tools."""
    paths = sorted(
        {
            *ROOT.glob("tools/**/*.stacker"),
            *ROOT.glob("tests/**/raft*.stacker"),
            ROOT / "tests/replay/game.stacker",
        }
    )
    matches = [replay_games.load(path) for path in paths[: 3 if quick else None]]
    falls = [(match, fall.number) for match in matches for fall in Timeline(match).falls]
    figures: dict[str, Any] = {"falls": len(falls)}
    for shape in ClipShape:
        cropped, faces = 0, []
        for match, number in falls:
            request = ExportRequest.with_defaults(number, ClipFormat.MP4, shape)
            seen = list(sights(plan(match, request), request.width, request.height))
            cropped += not all(sight.is_whole for sight in seen)
            faces += [sight.shows_face for sight in seen if sight.shows_face is not None]
        figures[shape.value] = {"falls_with_a_cropped_piece": cropped, "faces_shown": sum(faces) / len(faces)}
    return figures
