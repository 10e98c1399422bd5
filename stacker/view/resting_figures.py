"""Shows which figures the option `figures` bars, and for how long."""

from __future__ import annotations

from stacker.raft.kit import FIGURE_COUNT
from stacker.raft.state import Phase, State
from stacker.raft.variants import FigureRule
from stacker.turn.snapshot import TurnSnapshot
from stacker.view.plugin import ScreenPlugin
from stacker.view.scene3d.piece_batch import Appearance

# It keeps its shadow, since it still holds things down.
_RESTING = Appearance((0.42, 0.47, 0.57), 0.55, opacity=0.86)


def shown_resting(state: State) -> tuple[int, ...]:
    if state.phase is not Phase.FIGURE or state.ending:
        return ()
    return tuple(figure for figure in state.resting_figures if figure not in state.figures_to_take)


def shown_waits(state: State) -> dict[int, int]:
    """With `rota`: by figure, in how many turns it is due. Once one is in hand, only the next one's."""
    resting = state.resting_figures
    if state.figure_rule is not FigureRule.ROTA or state.ending:
        return {}
    if state.phase is Phase.FIGURE:
        return {
            figure: FIGURE_COUNT - len(resting) + resting.index(figure) for figure in shown_resting(state)
        }
    due = [figure for figure in state.figures_to_take if figure in state.poses]
    return {due[0]: 1} if len(due) == 1 and len(resting) == FIGURE_COUNT - 1 else {}


class RestingFigures(ScreenPlugin):
    """Fades them for as long as a figure is being chosen."""

    def appearances(self, turn: TurnSnapshot) -> dict[int, Appearance]:
        return {} if turn.playback else dict.fromkeys(shown_resting(turn.state), _RESTING)
