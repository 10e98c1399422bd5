"""Pool's tutorial: two rounds that follow a script, and a third that the learner plays alone."""

from __future__ import annotations

from boardgames.core.i18n import N_, _
from boardgames.core.match import Match
from boardgames.core.players import Player, bot_player, default_player_name
from boardgames.pool.game import GAME
from boardgames.pool.rules import legal_moves
from boardgames.pool.scene.play_screen import PoolScreen
from boardgames.ui.tutorial import Coach, Step

_LEARNER, _FREE_ROUND = 0, 3
# The learner's moves and the rival's, in the order of play. The steps' texts name their numbers.
_SCRIPT = tuple(
    GAME.parse(text)
    for text in (
        *("card 3", "card 9", "towel 1a", "towel 2a", "done", "towel 1b", "towel 1c", "done"),
        *("card 11", "card 2", "towel 1d", "towel 1a", "done", "towel 1b", "towel 2b", "done"),
    )
)


class PoolTutorial(PoolScreen):
    def __init__(self) -> None:
        players = Player(default_player_name(_LEARNER)), bot_player("easy", 1)
        super().__init__(Match.new(GAME, players, {"lawn": "fitted"}, seed=1), saves=False)
        self.coach = Coach(self, self._steps())

    @property
    def _follows_script(self) -> bool:
        return len(self.match.history) < len(_SCRIPT)

    def ask_bot(self) -> None:
        if self._follows_script:
            self.on_planned(_SCRIPT[len(self.match.history) :])
        else:
            super().ask_bot()

    def ask_for_hint(self) -> None:
        if self._follows_script:
            self.refuse(_("For now, the yellow note is your hint."))
        else:
            super().ask_for_hint()

    def _scripted(self, title: str, text: str, first: int, last: int, until: int) -> Step:
        """A step in which the learner makes the script's moves `first` to `last`, in any order.

        It is over once `until` moves have been shown.
        """
        wanted, history = _SCRIPT[first : last + 1], self.match.history
        return Step(
            title,
            text,
            done=lambda: self.moves_shown >= until,
            allows=lambda move: move in wanted or legal_moves(self.match.state) == [move],
            points_at=lambda: set(wanted) - {step.move for step in history[first : last + 1]},
        )

    def _steps(self) -> list[Step]:
        return [
            Step(
                N_("Towels at dawn"),
                N_(
                    "Reserve sun loungers with your towels. Whoever holds the most at the end wins.\n\n"
                    "A lounger costs the number beside its row."
                ),
            ),
            self._scripted(
                N_("Lay a card"),
                N_(
                    "Each round begins with a card, laid face down. Click the 3, and then watch whose "
                    "number you get."
                ),
                first=0,
                last=0,
                until=5,
            ),
            self._scripted(
                N_("Lay two towels"),
                N_(
                    "Your low card made you last, but it got you 9 points.\n\n"
                    "You may lay two towels a turn. Take the two marked loungers, for 1 point each."
                ),
                first=5,
                last=6,
                until=8,
            ),
            Step(
                N_("Your store"),
                N_(
                    "After two towels, your turn ended by itself.\n\n"
                    "The 7 points left over are in your store, under the life ring. It holds up to 10."
                ),
                points_at=lambda: [("store", _LEARNER)],
            ),
            self._scripted(
                N_("Go first"),
                N_("You have points in store, so now it pays to go first. Click the 11."),
                first=8,
                last=8,
                until=10,
            ),
            self._scripted(
                N_("Fill a row"),
                N_("Take the last free lounger in row 1. A full row brings Luigi, the pool attendant."),
                first=10,
                last=10,
                until=11,
            ),
            self._scripted(
                N_("Swap a towel"),
                N_(
                    "While Luigi is on his way, anybody may swap a rival’s towel in that row.\n\n"
                    "Click the marked towel to throw it into the pool. Your rival will answer!"
                ),
                first=11,
                last=11,
                until=len(_SCRIPT),
            ),
            Step(
                N_("Locked!"),
                N_(
                    "After two swaps Luigi locks the row for good.\n\n"
                    "This game would end with the round in which he locks the sixth row."
                ),
                points_at=lambda: ["progress"],
            ),
            Step(
                N_("On your own"),
                N_(
                    "Play one round as you like. The light bulb gives a hint and says why.\n\n"
                    "To save points, click “End turn” before your second towel."
                ),
                done=lambda: self.match.game.status(self.match.states[self.moves_shown]).round > _FREE_ROUND,
                points_at=lambda: [_("Hint")],
            ),
            Step(
                N_("That is all"),
                N_(
                    "High cards go first, and low cards get the points. Most towels wins.\n\n"
                    "And think twice before you fill a row for others to swap in."
                ),
            ),
        ]
