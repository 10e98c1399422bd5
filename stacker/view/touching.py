"""Shows what the piece under the pointer touches, while no piece is being placed."""

from __future__ import annotations

from stacker.raft.pile_geometry import geometry_of
from stacker.raft.state import State
from stacker.turn.snapshot import TurnSnapshot
from stacker.view import picking
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.piece_batch import Appearance

POINTED = Appearance((1.0, 0.95, 0.45), 0.5)
TOUCHED = Appearance((0.3, 0.72, 1.0), 0.66)
# A chest's colour says whose it is, so a tint would give it to another player.
OUTLINED = Appearance(outlined=True)
# A pointer that only passes over the pile lights nothing up.
_DELAY_SECONDS = 0.15
# The engine lets pieces rest on each other across a gap of up to this many mm.
_GAP_MM = 0.12


class TouchingPieces(ScreenPlugin):
    def __init__(self) -> None:
        self._piece: int | None = None
        self._seconds = 0.0
        self._picked_for: object = None
        self._shown: dict[int, Appearance] = {}

    def on_step(self, state: State) -> None:
        self._piece, self._picked_for, self._shown = None, None, {}

    def update(self, dt: float) -> None:
        turn = self.context.turn()
        piece = self._pointed(turn)
        self._seconds = self._seconds + dt if piece == self._piece else 0.0
        if piece != self._piece and self._shown:
            self._shown = {}
            self.context.redraw()
        self._piece = piece
        if piece is not None and not self._shown and self._seconds >= _DELAY_SECONDS:
            tints = {**dict.fromkeys(touched_by(turn.state, piece), TOUCHED), piece: POINTED}
            is_chest = turn.state.kit.is_chest
            self._shown = {each: OUTLINED if is_chest(each) else tint for each, tint in tints.items()}
            self.context.redraw()

    def appearances(self, turn: TurnSnapshot) -> dict[int, Appearance]:
        return self._shown

    def _pointed(self, turn: TurnSnapshot) -> int | None:
        """The selected piece, which a click would take, or else the piece on the raft under the pointer."""
        state, aim, ray = turn.state, turn.aim, self.context.pointer_ray()
        if turn.playback or (aim and aim.spot):
            self._picked_for = None
            return None
        selected = aim.selected if aim and aim.selected in state.poses else None
        if (ray, selected) == self._picked_for:
            return self._piece
        self._picked_for = ray, selected
        if selected is not None:
            return selected
        return picking.first_hit(state.kit, state.poses, *ray) if ray else None


def touched_by(state: State, piece: int) -> list[int]:
    pile = geometry_of(state.kit, state.poses)
    bodies = pile.overlapped(state.kit.shape(piece), state.poses[piece], -_GAP_MM, ignore=piece)
    return [body for body in bodies if body in state.poses]
