"""Fades the figures that the option `figures` bars, for as long as one is being chosen."""

from __future__ import annotations

from stacker.raft.state import Phase, State
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.piece_batch import Appearance

# It keeps its shadow, since it still holds things down.
_RESTING = Appearance((0.42, 0.47, 0.57), 0.55, opacity=0.86)


def shown_resting(state: State) -> tuple[int, ...]:
    if state.phase is not Phase.FIGURE or state.ending:
        return ()
    return tuple(figure for figure in state.resting_figures if figure not in state.figures_to_take)


class RestingFigures(ScreenPlugin):
    def appearances(self, turn: TurnSnapshot) -> dict[int, Appearance]:
        return {} if turn.playback else dict.fromkeys(shown_resting(turn.state), _RESTING)
