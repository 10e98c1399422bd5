"""What Cruise contributes to the page that looks back on a finished game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from boardgames.core.analysis import Analyst, Count, Decision, TurningPoint
from boardgames.core.i18n import _, ngettext
from boardgames.cruise.bots.level_settings import LEVELS
from boardgames.cruise.bots.levels import values_of
from boardgames.cruise.moves import Build, Done, Keep, Move, Play, SeatGuest, SendCaptain, Take
from boardgames.cruise.rules import card_in_hand
from boardgames.cruise.scene import texts
from boardgames.cruise.scene.snapshot import CruiseMatch
from boardgames.cruise.scoring import score
from boardgames.cruise.ship import after_cast_off, happy_families
from boardgames.cruise.state import Phase, Ship, State

# Fresh draws, and more of them: the few that made the bot choose a move would also flatter it.
_JUDGE = replace(LEVELS["hard"], samples=12)


class CruiseAnalyst(Analyst[State, Move]):
    least_loss = 1.0

    def graph_title(self, state: State) -> str:
        return _("Points after each round")

    def standing(self, state: State) -> Sequence[int]:
        return [score(state.board, ship).total for ship in state.board.ships]

    def counts(self, match: CruiseMatch) -> Sequence[Count]:
        board = match.state.board
        cast_offs: list[list[Ship]] = [[] for _ship in board.ships]
        for state, step in zip(match.states, match.history, strict=False):
            if isinstance(step.move, Done):
                cast_offs[step.seat].append(state.board.ships[step.seat])

        def in_all_rounds(count: Callable[[Ship], int]) -> tuple[int, ...]:
            return tuple(sum(map(count, ships)) for ships in cast_offs)

        return [
            Count(_("Happy families"), tuple(len(ship.finished) for ship in board.ships)),
            Count(_("Guests seated"), in_all_rounds(lambda ship: ship.seated)),
            Count(_("Places left empty"), in_all_rounds(_free_places)),
            Count(_("Captain sent"), in_all_rounds(lambda ship: ship.captain_sent)),
            Count(_("Points for routes"), tuple(score(board, ship).routes for ship in board.ships)),
        ]

    def continues(self, before: State, move: Move, after: State) -> bool:
        return before.board.phase is Phase.CAST_OFF and not isinstance(move, Done)

    def loss(self, decision: Decision[State, Move], advised: Sequence[Move], chance: Random) -> float:
        view = decision.state.view(decision.seat)
        better, played = values_of(_JUDGE, view, (advised, decision.played), chance)
        return better - played

    def describe(self, state: State, moves: Sequence[Move]) -> str:
        match moves[0]:
            case Keep(index):
                return texts.card_name(state.drawn[index])
            case Take(pair):
                return _("Face-down pair") if pair is None else texts.pair_name(state.board.market[pair])
        view, cards = state.view(state.board.mover), []
        for move in moves:
            if isinstance(move, Build | Play):
                cards.append(_(card_in_hand(view.hand, move.card).name))
            elif isinstance(move, SendCaptain):
                cards.append(_("captain for {wish}").format(wish=move.wish.label))
        seated = sum(isinstance(move, SeatGuest) for move in moves)
        points = sum(each.points for each in happy_families(after_cast_off(view.ship, view.hand, moves)[0]))
        guests = ngettext("{count} guest seated (+{points})", "{count} guests seated (+{points})", seated)
        return ", ".join((*cards, guests.format(count=seated, points=points)))

    def describe_loss(self, point: TurningPoint[State, Move]) -> str:
        points = round(point.loss)
        text = ngettext(
            "About {count} point more by the end.", "About {count} points more by the end.", points
        )
        return text.format(count=points)


def _free_places(ship: Ship) -> int:
    return sum(activity.free for activity in ship.activities if activity)
