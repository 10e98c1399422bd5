"""How long the viewer takes to get to any moment, and how opening grows with a record's length. CPU time."""

from __future__ import annotations

import statistics
import time
from random import Random
from typing import Any

from boardgames.core import record_file
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.ui.offscreen import offscreen_app
from stacker.game import GAME
from stacker.raft.start import start_position
from stacker.replay.poses_at_time import scene_frame_at
from stacker.replay.screens.viewer import Viewer
from stacker.replay.timeline import Timeline
from tools.benchmarks import replay_games


def time_poses(match: AnyMatch, count: int) -> dict[str, Any]:
    timeline, chance, costs = Timeline(match), Random(0), []
    # As the viewer opens: the first picture also lays out the sea.
    scene_frame_at(timeline, 0)
    for _seek in range(count):
        began = time.thread_time()
        scene_frame_at(timeline, chance.uniform(0, timeline.duration))
        costs.append(1000 * (time.thread_time() - began))
    return {"median_ms": round(statistics.median(costs), 2), "slowest_ms": round(max(costs), 2)}


def time_seeks(match: AnyMatch, count: int) -> dict[str, Any]:
    """Times a whole jump in the viewer (poses, camera, forces, texts and layout), without the rendering."""
    figures, chance = {}, Random(0)
    with offscreen_app(1280, 720) as app:
        app.push(viewer := Viewer(match))
        viewer.playhead.pause()
        for name in ("plain", "xray_scrubbing", "xray_jump"):
            viewer.xray_on, viewer.focus_state.dragging = name != "plain", name == "xray_scrubbing"
            costs = []
            for _seek in range(count):
                began = time.thread_time()
                viewer.playhead.seek(chance.uniform(0, viewer.timeline.duration))
                app.invalidate()
                app.tick(0, render=False)
                costs.append(1000 * (time.thread_time() - began))
            figures[f"{name}_median_ms"] = round(statistics.median(costs), 2)
            figures[f"{name}_p95_ms"] = round(statistics.quantiles(costs, n=20)[-1], 2)
    return figures


def record_of_falls(turns: int) -> bytes:
    """The record of a game in which every turn is the same real fall."""
    kit = Match.new(GAME, [Player("Ann")], seed=0).state.kit
    position = start_position(
        {kit.figure_ids[0]: kit.figures[0].standing(-2 * kit.base.half_extent[0] / 3, 0, 0)}
    )
    match = Match.new(GAME, [Player("Ann"), Player("Ben")], seed=0, position=position)
    lay = f"lay {kit.base.half_extent[0] + 5} 0 0"
    first = [match.play(move) for move in ("figure 4", "plank 0", lay, f"stand {kit.plank.size[0] / 3} 0 0")]
    for step in first * (turns - 1):
        match.finish(step.move, step.outcome)
    assert match.state.falls == turns
    return record_file.encode(match.record(), match.summary())


def time_opening(rounds: int) -> dict[str, Any]:
    records = {"short": record_of_falls(20), "long": record_of_falls(200)}
    costs: dict[str, list[float]] = {name: [] for name in records}
    for name, content in [*records.items()] * rounds:
        began = time.thread_time()
        Timeline(Match.load(GAME, record_file.decode(content)))
        costs[name].append(1000 * (time.thread_time() - began))
    short, long = (statistics.median(costs[name]) for name in records)
    return {"20_turns_ms": round(short, 1), "200_turns_ms": round(long, 1), "ratio": round(long / short, 1)}


def run(quick: bool) -> dict[str, Any]:
    match, count = replay_games.load(replay_games.tower()), 60 if quick else 300
    return {
        "poses": time_poses(match, count),
        "whole_seek": time_seeks(match, count),
        "open": time_opening(3 if quick else 11),
    }
