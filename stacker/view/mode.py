"""What differs between an ordinary game, a solo run and a lesson: hints, undo, restart and the result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from boardgames.core.json_fields import Json
from boardgames.ui.dialogs import DialogButton
from boardgames.ui.result_dialog import ResultRow
from stacker.raft.ranking import standings
from stacker.raft.state import State
from stacker.turn import intents
from stacker.view import result_texts
from stacker.view.context import ScreenContext


class Mode:
    """An ordinary game. Other modes override what they change. `context` is set before `enter`."""

    context: ScreenContext
    saves = True
    # Whether the undo button is enabled even for moves that only a practice game may take back.
    always_offers_undo = False
    # Whether the result is shown again when it is dismissed.
    repeats_result = False

    def enter(self) -> None:
        """Called when the screen has opened."""

    @property
    def offers_hint(self) -> bool:
        return allows_hints(self.context)

    def hint(self) -> None:
        self.context.send(intents.Hint())

    def undo(self) -> None:
        self.context.send(intents.Undo())

    def restart(self) -> None:
        self.context.navigation.play_instead(self.context.match.rematch())

    def is_over(self, state: State) -> bool:
        return state.ending is not None

    def show_result(self, state: State) -> None:
        names, ranks = [player.name for player in self.context.match.players], standings(state)
        rows = [
            ResultRow(seat, result_texts.board(state, seat), result_texts.detail(ranks[seat]))
            for seat in sorted(range(state.players), key=lambda seat: ranks[seat].place)
        ]
        if state.players == 1:
            rows = [ResultRow(0, result_texts.solo_score(state.score, state.is_reach))]
        headline, note = result_texts.headline(state, names), result_texts.note(state, names)
        self.context.navigation.show_standings(headline, rows, note)

    def menu_buttons(self, usual: Sequence[DialogButton]) -> Sequence[DialogButton]:
        """Returns the buttons of the pause menu."""
        return usual

    def facts(self) -> Mapping[str, Json]:
        """Returns what the window driver's dump reports in addition."""
        return {}


def allows_hints(context: ScreenContext) -> bool:
    """Whether the match is practice, or hints and the X-ray were agreed for all or for the seat in turn."""
    header, state = context.match.header, context.turn().state
    return header.practice or header.hints_allowed or state.handicap(state.seat).hints
