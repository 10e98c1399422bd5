"""The 3D scene during play: where each piece is drawn, and how the pieces react to a turn's events."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from boardgames.ui import prefs
from stacker.raft.moves import Drop, Lay, TakeFigure, TakePlank, is_taken_back
from stacker.raft.placing import place
from stacker.raft.pose import Poses
from stacker.raft.state import Phase
from stacker.turn import events
from stacker.turn.match_types import AppliedMove
from stacker.turn.playback import Playback
from stacker.turn.snapshot import PENALTY_SECONDS, TurnSnapshot
from stacker.view import ghost_guides
from stacker.view.figure_clock import FigureClock
from stacker.view.hand_motion import hovering_poses
from stacker.view.piece_animations import PieceAnimations
from stacker.view.scene3d.overlay_mesh import OverlayMesh
from stacker.view.scene3d.piece_batch import Appearance
from stacker.view.scene3d.renderer import SceneRenderer
from stacker.view.scene3d.scene_frame import SceneFrame, frame_at_rest, frame_during_move, sea_poses

_TAKE_SECONDS = 0.25
_CLEAR_UP_SECONDS = 0.6
# A bot's piece arrives a little before it is played, and its plank travels in an arc this high.
_BOT_CARRY_SHARE, _BOT_ARC_MM = 0.85, 26.0


class TurnScene:
    def __init__(self, renderer: SceneRenderer) -> None:
        self._renderer = renderer
        self._animations = PieceAnimations(renderer.kit)
        self._figure_clock = FigureClock()
        self._guides = OverlayMesh(renderer.overlay), OverlayMesh(renderer.overlay, on_top=True)
        # What was last drawn.
        self.poses: Poses = {}
        self.appearances: dict[int, Appearance] = {}
        # The figure of this move that has begun to fly away.
        self._lifted: int | None = None

    @property
    def animating(self) -> bool:
        return self._animations.running

    def advance(self, dt: float) -> bool:
        """Returns whether any piece moved."""
        moved = self.animating
        if prefs.REDUCED_MOTION.get():
            self._animations.finish()
        self._animations.advance(dt * prefs.ANIMATION_SPEED.get())
        return self._figure_clock.advance(dt, self._renderer.quality.animated_sea) or moved

    def react(self, event: events.TurnEvent, turn: TurnSnapshot) -> None:
        animations = self._animations
        self._figure_clock.react(event)
        match event:
            case events.BotMoveAnnounced(move, seconds, carried):
                for piece in carried:
                    animations.start(piece, seconds * _BOT_CARRY_SHARE, _BOT_ARC_MM * isinstance(move, Lay))
            case events.MoveSubmitted(state, move, has_physics):
                if has_physics:
                    animations.finish()
                self._lifted = None
                if isinstance(move, TakeFigure) and not move.hold:
                    self._lift(state.kit.figure_ids[move.index])
                elif isinstance(move, Drop):
                    animations.start_for_changes(_frame(turn).poses, _CLEAR_UP_SECONDS)
            case events.PlaybackAdvanced() | events.HoldEnded() if turn.playback:
                self._lift(turn.playback.lifted)
            case events.MoveShown(applied):
                self._after_move(applied)
            case events.Undone():
                animations.start_for_changes(_frame(turn).poses, _TAKE_SECONDS)
        if prefs.REDUCED_MOTION.get():
            animations.finish()

    def show(self, turn: TurnSnapshot, tints: Mapping[int, Appearance]) -> None:
        """Gives the renderer this moment. The appearances of aimed and moving pieces go over `tints`."""
        self.appearances = _highlights(turn)
        frame = self._animations.apply(_frame(turn), self.appearances)
        self.poses = frame.poses
        self._renderer.show(self._figure_clock.apply(frame, turn), {**tints, **self.appearances})
        if turn.aim and not self.animating:
            ghost_guides.draw(turn.aim, *self._guides)
        for mesh in self._guides:
            mesh.flush()

    def _lift(self, figure: int | None) -> None:
        if figure is not None and figure != self._lifted:
            self._lifted = figure
            self._animations.start(figure, _TAKE_SECONDS)

    def _after_move(self, applied: AppliedMove) -> None:
        move, outcome = applied.step.move, applied.step.outcome
        if isinstance(move, TakeFigure) and not applied.after.sea_figures:
            self._lift(applied.after.figure)
        if isinstance(move, TakePlank):
            for plank in (move.plank, applied.before.plank):
                if plank is not None:
                    self._animations.start(plank, _TAKE_SECONDS)
        elif isinstance(move, Drop) or (outcome and outcome.fallen):
            self._animations.start_for_changes(frame_at_rest(applied.after).poses, _CLEAR_UP_SECONDS)
        elif is_taken_back(move) and outcome:
            for piece in outcome.released:
                self._animations.start(piece, _TAKE_SECONDS)


def playback_frame(playback: Playback, seconds_later: float = 0.0) -> SceneFrame:
    outcome, seconds = playback.outcome, playback.seconds + seconds_later
    frame = frame_during_move(playback.before, outcome, seconds, playback.lifted)
    return frame.plus(hovering_poses(outcome, seconds))


def _frame(turn: TurnSnapshot) -> SceneFrame:
    """Where the pieces belong at this moment, before animations."""
    state, playback = turn.state, turn.playback
    if playback and turn.penalty_progress is not None:
        # The HUD draws the fallen chests on their way to the panels, while the last ripples fade.
        frame = playback_frame(playback, turn.penalty_progress * PENALTY_SECONDS)
        flying = {splash.piece for splash in playback.outcome.fallen if state.kit.is_chest(splash.piece)}
        poses = {piece: pose for piece, pose in frame.poses.items() if piece not in flying}
        return replace(frame, poses=poses)
    if playback:
        return playback_frame(playback)
    if turn.aim:
        return frame_at_rest(state).plus(turn.aim.ghost.poses if turn.aim.ghost else {})
    if turn.bot_move and turn.bot_move.poses:
        return frame_at_rest(state).plus(turn.bot_move.poses)
    if state.phase is Phase.LAY and state.plank is not None:
        # The plank floats while a bot decides where to lay it, and once the turn is given up.
        return frame_at_rest(state).plus(sea_poses(state, (state.plank,)))
    return frame_at_rest(state).plus(place(state, state.lay).poses if state.lay else {})


def _highlights(turn: TurnSnapshot) -> dict[int, Appearance]:
    kit = turn.state.kit
    match turn.bot_move and turn.bot_move.move:
        case TakeFigure(index):
            return ghost_guides.selection(kit, kit.figure_ids[index])
        case TakePlank(plank):
            return ghost_guides.selection(kit, plank)
    return ghost_guides.appearances(turn.aim) if turn.aim else {}
