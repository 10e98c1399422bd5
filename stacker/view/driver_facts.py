"""What the window driver's dump says of the 3D scene, which has no labelled buttons."""

from __future__ import annotations

from boardgames.core.json_fields import Json
from stacker.raft.moves import format_move
from stacker.raft.pile_geometry import geometry_of
from stacker.raft.placing import pile_top, place
from stacker.raft.pose import Vec2
from stacker.turn.match_types import RaftMatch
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.hand_motion import largest_shift
from stacker.view.picking import Projection, candidate_poses
from stacker.view.scene3d.camera import CameraPose


def facts(match: RaftMatch, turn: TurnSnapshot, camera: CameraPose, quality: str) -> dict[str, Json]:
    state, aim = turn.state, turn.aim
    return {
        "seat": state.seat,
        "scores": list(match.game.status(state).scores),
        "bots": [player.bot for player in match.players],
        "phase": state.phase.value,
        "aim": format_move(aim.move) if aim and aim.move else None,
        "refused": aim.refusal if aim else None,
        "splashed": turn.playback.splashes if turn.playback else 0,
        "hand": _hand(turn),
        "take_backs": state.take_backs_left,
        # Of the moves that have physics, since a plank may be drawn by itself right after a lift.
        "last_move": next((step.text for step in reversed(match.history) if step.outcome), None),
        "camera": {
            "focus": list(camera.focus),
            "yaw": camera.yaw,
            "pitch": camera.pitch,
            "distance": camera.distance,
        },
        "quality": quality,
    }


def _hand(turn: TurnSnapshot) -> Json:
    """The share of the weight that a hand bears and the largest shift in mm, or None if no hand holds."""
    playback = turn.playback
    hand = playback and playback.outcome.hand
    if not (playback and hand and (turn.hold or hand.holds(playback.seconds))):
        return None
    return {
        "share": hand.share(playback.seconds),
        "seconds": playback.seconds,
        "shift": largest_shift(playback.outcome, playback.seconds, turn.state.kit).millimetres,
        "paused": bool(turn.hold and turn.hold.paused),
    }


def spots(turn: TurnSnapshot, projection: Projection) -> dict[str, Vec2]:
    """Returns the visible places that a script can click, by name.

    `figure 3` and `plank 17` are named as in a move, `raft` is the middle of the deck,
    and `plank +30` is 30 mm along this turn's plank.
    """
    state, kit = turn.state, turn.state.kit
    points = {"raft": (0.0, 0.0, pile_top(geometry_of(kit, state.poses)))}
    for piece, pose in (candidate_poses(turn.aim) if turn.aim else {}).items():
        name = f"plank {piece}" if kit.is_plank(piece) else f"figure {kit.figure_index(piece)}"
        points[name] = pose.position
    poses = {**state.poses, **(place(state, state.lay).poses if state.lay else {})}
    if state.plank in poses:
        for u in range(-40, 41, 10):
            points[f"plank {u:+}"] = poses[state.plank].to_world(u, 0, kit.plank.size[2] / 2)
    width, height = projection.size
    positions = {name: projection.project(point) for name, point in points.items()}
    return {name: (x, y) for name, (x, y) in positions.items() if 0 < x < width and 0 < y < height}
