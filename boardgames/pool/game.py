"""Pool's implementation of `Game`. A move's outcome is the neutral card that it drew, or None."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from random import Random

from boardgames.core.bots import Bot, BotProfile, LevelBot
from boardgames.core.errors import BadData, IllegalMove
from boardgames.core.game import Game, GameInfo, Option, Options, Progress, Status, StoredOutcome
from boardgames.core.i18n import N_, _
from boardgames.core.json_fields import Field, Json
from boardgames.pool.moves import LayCard, LayTowel, Move, format_move, parse_move
from boardgames.pool.numbers import PLAYERS, TODAYS_NUMBERS, Numbers, Ruleset, Scoring, fitted_numbers
from boardgames.pool.rules import legal_moves, why_illegal
from boardgames.pool.state import (
    State,
    View,
    end_turn,
    first_state,
    lay_card,
    lay_towel,
    score,
    view_of,
    winners,
)

OPTIONS = (
    Option(
        "lawn",
        N_("Lawn"),
        N_("A fitted lawn suits the number of players, and its store holds more."),
        "classic",
        {"fitted": N_("Fitted"), "classic": N_("Classic")},
        default_is_stored=False,
    ),
    Option(
        "scoring",
        N_("Scoring"),
        N_("With towels each lounger scores 1. With row values it scores what it cost."),
        Scoring.TOWELS.value,
        {Scoring.TOWELS.value: N_("Towels"), Scoring.VALUE.value: N_("Row values")},
    ),
    Option(
        "columns",
        N_("Columns"),
        N_("Towels can be swapped in full columns too. The game is a little longer."),
    ),
    Option("neutral", N_("Neutral card"), N_("A random card joins in, so low cards are no safe bet.")),
)


class Pool(Game[State, Move, int | None, View]):
    info = GameInfo(
        id="pool",
        title=N_("Pool"),
        tagline=N_("Grab the best sun loungers, with the next player’s points."),
        players=PLAYERS,
        minutes=20,
        options=OPTIONS,
        has_secrets=True,
    )

    def deal(self, players: int, options: Options, chance: Random) -> Json:
        return (fitted_numbers(players) if _is_fitted(options) else TODAYS_NUMBERS).to_json()

    def start(self, players: int, options: Options, setup: Field, position: Field | None) -> State:
        if position is not None:
            raise BadData(_("Pool has no start positions"))
        scoring = Scoring(options.get("scoring", Scoring.TOWELS.value))
        columns, neutral = bool(options.get("columns")), bool(options.get("neutral"))
        return first_state(
            Ruleset(players, Numbers.read(setup), scoring, columns, neutral, _is_fitted(options))
        )

    def parse(self, text: str) -> Move:
        return parse_move(text)

    def format(self, move: Move) -> str:
        return format_move(move)

    def check(self, state: State, move: Move) -> None:
        if reason := why_illegal(state, move):
            raise IllegalMove(reason)

    def resolve(
        self, state: State, move: Move, chance: Random, progress: Progress | None = None
    ) -> int | None:
        return chance.randint(1, state.rules.numbers.cards) if _draws_neutral(state, move) else None

    def apply(self, state: State, move: Move, outcome: int | None) -> State:
        if isinstance(move, LayCard):
            return lay_card(state, move.number, outcome)
        if isinstance(move, LayTowel):
            return lay_towel(state, state.rules.place_of[move.lounger])
        return end_turn(state)

    def store(self, outcome: int | None) -> StoredOutcome:
        return StoredOutcome(outcome)

    def restore(self, state: State, move: Move, data: Field, blob: bytes) -> int | None:
        if _draws_neutral(state, move):
            return data.integer(1, state.rules.numbers.cards)
        if data.value is not None:
            data.refuse("null")
        return None

    def status(self, state: State) -> Status:
        scores = tuple(score(state.rules, state.lawn, seat) for seat in range(state.rules.players))
        return Status(state.seat, state.round, scores, winners(state), _details(state))

    def legal_moves(self, state: State) -> Sequence[Move]:
        return legal_moves(state)

    def can_undo(self, before: State, move: Move, after: State) -> bool:
        return isinstance(move, LayTowel)

    def gives_secret_away(self, state: State, latest: State) -> bool:
        return bool(state.face_down and latest.face_down) and state.round == latest.round

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def make_bot(self, profile: BotProfile) -> Bot[View, Move]:
        from boardgames.pool.bots.levels import plan

        return LevelBot(plan, profile.level)

    def warm_up(self) -> None:
        import_module("boardgames.pool.bots.levels")

    def recommended_options(self, players: int) -> Options:
        return {"lawn": "fitted"}


def _is_fitted(options: Options) -> bool:
    return options.get("lawn") == "fitted"


def _draws_neutral(state: State, move: Move) -> bool:
    return state.rules.neutral and isinstance(move, LayCard) and state.is_last_card


def _details(state: State) -> dict[str, Json]:
    rules = state.rules
    return {
        "supply": list(state.supply),
        "stores": list(state.stores),
        "in_pool": [state.towels_in_pool(seat) for seat in range(rules.players)],
        "budget": state.turn.budget if state.turn else None,
        "locks": state.lawn.locks(rules),
        "locks_to_end": rules.locks_to_end,
    }


GAME = Pool()
