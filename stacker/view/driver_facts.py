"""What the window driver is told of the scene, which has no labelled buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from boardgames.core.json_fields import Json
from stacker.raft.moves import format_move
from stacker.raft.pieces import FIGURES, PLANKS, Vec2
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import deck_height, place

if TYPE_CHECKING:
    from stacker.view.screen import RaftScreen


def facts(screen: RaftScreen) -> dict[str, Json]:
    director, camera_pose = screen.director, screen.viewport.renderer.camera_pose
    hand, playback = director.hand, director.playback
    return {
        "seat": screen.state.seat,
        "scores": list(screen.match.game.status(screen.state).scores),
        "bots": [player.bot for player in screen.match.players],
        "phase": screen.state.phase.value,
        "aim": format_move(hand.move) if hand and hand.move else None,
        "refused": hand.ghost.reason if hand and hand.ghost else None,
        "splashed": playback.splashes if playback else 0,
        "camera": {
            "focus": list(camera_pose.focus),
            "yaw": camera_pose.yaw,
            "pitch": camera_pose.pitch,
            "distance": camera_pose.distance,
        },
        "quality": screen.viewport.renderer.quality.name,
    }


def spots(screen: RaftScreen) -> dict[str, Vec2]:
    """`figure 3` and `plank 17` as in a move; `raft`; and `plank +30` for 30 mm along this turn's plank."""
    state, hand, project = screen.state, screen.director.hand, screen.viewport.project
    points = {"raft": (0.0, 0.0, deck_height(geometry_of(state.kit, state.poses)))}
    for piece, pose in (hand.candidates() if hand else {}).items():
        points[f"plank {piece}" if piece in PLANKS else f"figure {FIGURES.index(piece)}"] = pose.position
    held = {**state.poses, **(place(state, state.lay).poses if state.lay else {})}
    if state.plank in held:
        for u in range(-40, 41, 10):
            points[f"plank {u:+}"] = held[state.plank].to_world(u, 0, state.kit.plank.size[2] / 2)
    width, height = screen.app.size
    places = {name: project(point) for name, point in points.items()}
    return {name: (x, y) for name, (x, y) in places.items() if 0 < x < width and 0 < y < height}
