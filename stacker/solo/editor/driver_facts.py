"""What the window driver's dump says of the editor's scene."""

from __future__ import annotations

from dataclasses import asdict

from boardgames.core.json_fields import Json
from stacker.raft.pose import Vec2
from stacker.raft.state import State
from stacker.solo.editor.builder import Builder
from stacker.solo.editor.draft import Draft
from stacker.view.picking import Projection
from stacker.view.scene3d.camera import CameraPose


def facts(draft: Draft, builder: Builder, camera: CameraPose) -> dict[str, Json]:
    return {
        "base": draft.base,
        "position": draft.scenario.position,
        "tool": builder.tool.value,
        "piece": builder.piece,
        "held": builder.held and builder.held.plank,
        "camera": asdict(camera),
    }


def spots(state: State, projection: Projection) -> dict[str, Vec2]:
    """`piece 84` is the middle of the piece with that id."""
    return {f"piece {piece}": projection.project(pose.position) for piece, pose in state.poses.items()}
