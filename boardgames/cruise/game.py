"""Cruise's implementation of `Game`. A move's outcome is the order of each deck that it reshuffled."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import TypeAlias

from boardgames.core.bots import Bot, BotProfile, LevelBot
from boardgames.core.errors import IllegalMove
from boardgames.core.game import Game, GameInfo, Option, Options, Progress, Status, StoredOutcome
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import Field, Json
from boardgames.cruise import moves, round_flow, rules, scoring
from boardgames.cruise.cards import CLASSIC, VARIED
from boardgames.cruise.moves import Done, Keep, Move, Take
from boardgames.cruise.setup import deal, start
from boardgames.cruise.state import State, View

# The card numbers of each deck that a move reshuffled, top card first.
Shuffles: TypeAlias = tuple[tuple[int, ...], ...]

ONE_PER_FAMILY = Option(
    "one_per_family",
    N_("One guest per family"),
    N_("An activity takes at most one guest of each family a round, so families stay longer."),
)
CARDS = Option(
    "cards",
    N_("Card set"),
    N_("On the varied cards, many guests have a wish of their own."),
    CLASSIC,
    {CLASSIC: N_("Classic"), VARIED: N_("Varied")},
    default_is_stored=False,
)
JOINED_PHASES = Option(
    "joined_phases",
    N_("Two turns a round"),
    N_("Each turn covers two phases, so the mouse changes hands less often."),
    default_is_stored=False,
    table_only=True,
)


class Cruise(Game[State, Move, Shuffles, View]):
    info = GameInfo(
        id="cruise",
        title=N_("Cruise"),
        tagline=N_("Run a ship and grant every guest’s wish."),
        players=range(1, 5),
        minutes=30,
        options=(CARDS, JOINED_PHASES, ONE_PER_FAMILY),
        has_secrets=True,
    )

    def deal(self, players: int, options: Options, chance: Random) -> Json:
        return deal(
            players, str(options.get(CARDS.name, CLASSIC)), bool(options.get(ONE_PER_FAMILY.name)), chance
        )

    def start(self, players: int, options: Options, setup: Field, position: Field | None) -> State:
        one_per_family, joined = (bool(options.get(each.name)) for each in (ONE_PER_FAMILY, JOINED_PHASES))
        return start(players, one_per_family, joined, setup, position)

    def parse(self, text: str) -> Move:
        return moves.parse_move(text)

    def format(self, move: Move) -> str:
        return moves.format_move(move)

    def check(self, state: State, move: Move) -> None:
        if reason := rules.why_illegal(state.view(state.board.seat), move):
            raise IllegalMove(reason)

    def resolve(self, state: State, move: Move, chance: Random, progress: Progress | None = None) -> Shuffles:
        shuffles: list[tuple[int, ...]] = []

        def shuffle(cards: Sequence[int]) -> Sequence[int]:
            shuffles.append(tuple(chance.sample(cards, len(cards))))
            return shuffles[-1]

        if _may_draw(move):
            round_flow.apply_move(state, move, shuffle)
        return tuple(shuffles)

    def apply(self, state: State, move: Move, outcome: Shuffles) -> State:
        orders = iter(outcome)
        return round_flow.apply_move(state, move, lambda _cards: next(orders))

    def store(self, outcome: Shuffles) -> StoredOutcome:
        return StoredOutcome([list(order) for order in outcome] or None)

    def restore(self, state: State, move: Move, data: Field, blob: bytes) -> Shuffles:
        orders = [] if data.value is None else data.items()
        shuffles = tuple(tuple(number.integer() for number in order.items()) for order in orders)
        unused = list(shuffles)
        expected = _("the order of each deck that this move shuffles")

        def shuffle(cards: Sequence[int]) -> Sequence[int]:
            if not unused or sorted(unused[0]) != sorted(cards):
                data.refuse(expected)
            return unused.pop(0)

        if _may_draw(move):
            round_flow.apply_move(state, move, shuffle)
        if unused:
            data.refuse(expected)
        return shuffles

    def status(self, state: State) -> Status:
        board = state.board
        details = {
            "phase": board.phase.name.lower(),
            "last_round": board.last_round,
            "hat": board.hat,
            "families_left": len(state.families.deck),
            "finished_families": [len(ship.finished) for ship in board.ships],
            "starter_sets": ["ABCD"[ship.starter_set] for ship in board.ships],
        }
        scores = tuple(scoring.score(board, ship).total for ship in board.ships)
        return Status(board.seat, board.round, scores, scoring.winners(board), details)

    def legal_moves(self, state: State) -> Sequence[Move]:
        seat = state.board.seat
        return [] if seat is None else rules.legal_moves(state.view(seat))

    def can_undo(self, before: State, move: Move, after: State) -> bool:
        return not _may_draw(move)

    def view(self, state: State, seat: int | None) -> View:
        return state.view(seat)

    def recommended_options(self, players: int) -> Options:
        return {CARDS.name: VARIED, JOINED_PHASES.name: players > 1}

    def warm_up(self) -> None:
        import_module("boardgames.cruise.bots.levels")

    def make_bot(self, profile: BotProfile) -> Bot[View, Move]:
        from boardgames.cruise.bots.levels import plan

        return LevelBot(plan, profile.level)


def _may_draw(move: Move) -> bool:
    return isinstance(move, Keep | Take | Done)


GAME = Cruise()
