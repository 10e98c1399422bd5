"""What the editor shows in 3D: the draft, the ghost, the buoys, and a change that is playing out."""

from __future__ import annotations

from boardgames.ui import prefs
from stacker.raft.goals import Goal
from stacker.raft.pose import Poses
from stacker.solo.buoys import BuoyMeshes
from stacker.solo.editor.builder import Builder, Tool
from stacker.view import ghost_guides
from stacker.view.piece_animations import PieceAnimations
from stacker.view.scene3d.overlay_mesh import OverlayMesh
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.scene3d.renderer import SceneRenderer
from stacker.view.scene3d.scene_frame import frame_at_rest, frame_during_move
from stacker.view.see_through import FigureFading

_RETURN_SECONDS = 0.3


class EditorScene:
    def __init__(self, renderer: SceneRenderer) -> None:
        self._renderer = renderer
        self._guides = OverlayMesh(renderer.overlay)
        self._buoys = BuoyMeshes(renderer)
        self._animations = PieceAnimations(renderer.kit)
        self._fading = FigureFading()
        # What was last drawn.
        self.poses: Poses = {}

    @property
    def animating(self) -> bool:
        return self._animations.running

    def advance(self, dt: float, builder: Builder, with_hands: bool) -> bool:
        """Returns whether the picture has changed."""
        moved = self.animating
        self._animations.advance(dt)
        if not builder.release:
            aimed = builder.ghost.poses if builder.ghost and builder.piece is not None and with_hands else {}
            self._fading.look(builder.state, aimed, self._renderer.camera_pose.eye)
        return self._fading.advance(dt) or moved

    def glide_to(self, builder: Builder) -> None:
        """Lets the pieces travel to their places on the builder's raft, as after an undo or a fall."""
        if not prefs.REDUCED_MOTION.get():
            aimed = builder.ghost.poses if builder.ghost else {}
            standing = {piece: pose for piece, pose in self.poses.items() if piece in aimed}
            self._animations.start_for_changes(
                {**frame_at_rest(builder.state).poses, **standing}, _RETURN_SECONDS
            )

    def show(self, builder: Builder, goal: Goal, pointed: int | None, with_hands: bool) -> None:
        """Without `with_hands`, there is no ghost and nothing is pointed at."""
        state, release, ghost = builder.state, builder.release, builder.ghost
        appearances: dict[int, Appearance] = {}
        if release:
            self._animations.finish()
            frame = frame_during_move(release.before, release.outcome, release.seconds)
            if builder.held_ghost and not release.outcome.released:
                frame = frame.plus(builder.held_ghost.poses)
                appearances = ghost_guides.ghost_appearances(builder.held_ghost, None)
        elif ghost and with_hands:
            frame = frame_at_rest(state).plus(ghost.poses)
            aimed = next(iter(ghost.poses)) if builder.piece is None else builder.piece
            appearances = ghost_guides.ghost_appearances(ghost, aimed)
            ghost_guides.draw_ghost(self._guides, state, ghost, aimed)
        else:
            frame = frame_at_rest(state)
        if with_hands and pointed is not None and pointed in builder.candidates:
            removes = builder.tool is Tool.REMOVE
            appearances |= (
                {pointed: ghost_guides.IN_THE_WAY} if removes else ghost_guides.selection(state.kit, pointed)
            )
        appearances = self._fading.appearances() | appearances
        frame = self._animations.apply(frame, appearances)
        self.poses = frame.poses
        self._renderer.show(frame, appearances)
        self._guides.flush()
        self._buoys.show(goal)
