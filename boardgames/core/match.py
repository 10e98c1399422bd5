"""One game from its deal on: its moves and states, undo, and conversion to and from a record."""

from __future__ import annotations

import secrets
import struct
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeAlias

from boardgames.core import crashlog
from boardgames.core.errors import BadData, IllegalMove, MalformedMove, Refusal
from boardgames.core.game import Game, Move, Outcome, State, Status, View
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, quote
from boardgames.core.players import Player, check_player_count, check_solo_options, complete_options
from boardgames.core.record import (
    MAX_MOVES,
    Branch,
    Header,
    PackedOutcome,
    Record,
    Summary,
    default_mode,
    new_id,
    now,
)
from boardgames.core.typed_text import clean_move

_KEPT_IN_REMATCH = (
    "players",
    "options",
    "mode",
    "tags",
    "practice",
    "hints_allowed",
    "clock",
    "open_hands",
    "handicaps",
)


def new_seed() -> int:
    return secrets.randbelow(2**48)


@dataclass(frozen=True)
class PlayedMove(Generic[Move, Outcome]):
    """One entry of a match's history. `text` and `packed` are the move and outcome as they are saved."""

    seat: int
    move: Move
    text: str
    outcome: Outcome
    packed: PackedOutcome


class Match(Generic[State, Move, Outcome, View]):
    """A game's players, options and moves so far. `states[n]` is the state after `history[:n]`."""

    def __init__(
        self, game: Game[State, Move, Outcome, View], header: Header, setup: Json, position: Json = None
    ) -> None:
        self.game, self.header, self.setup, self.position = game, header, setup, position
        start = None if position is None else Field(position, "position")
        self.states = [game.start(len(header.players), header.options, Field(setup, "setup"), start)]
        if header.handicaps:
            if not game.info.has_handicaps or len(header.players) == 1:
                raise BadData(_("it has handicaps, which only a game of Raft for several players can have"))
            self.states = [game.with_handicaps(self.states[0], header.handicaps)]
        self.history: list[PlayedMove[Move, Outcome]] = []
        # The file in the records folder that it was opened from, and is saved in.
        self.file: Path | None = None
        # Whether the record held the last move as committed, so that nobody has seen its end.
        self.resolved_on_load = False

    @staticmethod
    def new(
        game: Game[State, Move, Outcome, View],
        players: Sequence[Player],
        options: Mapping[str, Json] | None = None,
        seed: int | None = None,
        position: Json = None,
        **header: Any,
    ) -> Match[State, Move, Outcome, View]:
        """Deals a new match. Further keywords are fields of `Header`, such as `mode` or `practice`."""
        seed = new_seed() if seed is None else Field(seed, "seed").integer()
        header.setdefault("mode", default_mode(len(players)))
        script = Record(Header(game.info.id, tuple(players), options or {}, seed, **header), (), position)
        return Match.load(game, script)

    @staticmethod
    def load(game: Game[State, Move, Outcome, View], record: Record) -> Match[State, Move, Outcome, View]:
        """Builds the match that a record describes, or raises a Refusal.

        A record with outcomes is only applied, and then its committed move is played. A script is dealt and
        played with this release's rules.
        """
        header = record.header
        if header.rules > game.info.rules_version:
            message = _("it was played with version {found} of the rules, from a newer Stacker")
            raise BadData(message.format(found=header.rules))
        check_player_count(game.info, len(header.players))
        options = complete_options(game.info, header.options)
        check_solo_options(game.info, options, len(header.players))
        for option in game.info.options:
            if not option.default_is_stored and options[option.name] == option.default:
                del options[option.name]
        header = replace(header, options=options)
        # A mistyped move is reported before any physics runs.
        for number, text in enumerate(record.moves, 1):
            with _errors_name_the_move(number, text):
                game.parse(clean_move(text))
        if record.outcomes is not None:
            match = Match._from_outcomes(game, replace(record, header=header))
            if record.committed:
                match._play_committed(record.committed)
            return match
        setup = game.deal(len(header.players), header.options, Random(f"deal {header.seed}"))
        match = Match(game, replace(header, rules=game.info.rules_version), setup, record.position)
        for number, text in enumerate(record.moves, 1):
            with _errors_name_the_move(number, text):
                match.play(text)
        return match

    @staticmethod
    def _from_outcomes(
        game: Game[State, Move, Outcome, View], record: Record
    ) -> Match[State, Move, Outcome, View]:
        with _inconsistency_refused():
            game.check_outcome_sizes(Field([outcome.data for outcome in record.outcomes or ()], "outcomes"))
            match = Match(game, record.header, record.setup, record.position)
            saved_moves = zip(record.moves, record.unpacked(), record.outcomes or (), strict=True)
            for index, (text, stored, packed) in enumerate(saved_moves):
                with _errors_name_the_move(index + 1, text):
                    move = match._read(text)
                    game.check_stored(match.state, move)
                    data = Field(stored.data, f"outcomes[{index}]")
                    match._append(move, game.restore(match.state, move, data, stored.blob), packed)
        return match

    def _play_committed(self, text: str) -> None:
        """A move that cannot be played is left out, or the game could never be opened again."""
        try:
            self.play(text)
        except (IllegalMove, MalformedMove):
            # A move that is slow to check is committed before its check.
            return
        except (ArithmeticError, AssertionError, LookupError, RuntimeError, ValueError) as error:
            crashlog.report(error)
            return
        self.resolved_on_load = True

    @property
    def state(self) -> State:
        return self.states[-1]

    @cached_property
    def status(self) -> Status:
        return self.game.status(self.state)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.header.players

    @property
    def mover(self) -> Player | None:
        """The player to move, or None once the game is over."""
        return None if self.status.seat is None else self.players[self.status.seat]

    def view(self, seat: int | None) -> View:
        return self.game.view(self.state, seat)

    def update_header(self, **header: Any) -> None:
        """Replaces the named fields of the header."""
        self.header = replace(self.header, **header)

    def check(self, move: Move | str) -> Move:
        """Returns the move as it reads back from its saved text, or raises a Refusal. It can be slow."""
        move = self.check_quickly(move)
        if self.game.is_slow_to_check(self.state, move):
            self.game.check(self.state, move)
        return move

    def check_quickly(self, move: Move | str) -> Move:
        """Like `check`, but a move that is slow to check gets only `Game.check_stored`."""
        move = self._read(move)
        if len(self.history) >= MAX_MOVES:
            raise IllegalMove(_("A game cannot have more than {limit} moves.").format(limit=MAX_MOVES))
        if self.game.is_slow_to_check(self.state, move):
            self.game.check_stored(self.state, move)
        else:
            self.game.check(self.state, move)
        return move

    def allows(self, move: Move | str) -> bool:
        """Whether `check_quickly` accepts the move. A slow check may still refuse it."""
        try:
            self.check_quickly(move)
        except Refusal:
            return False
        return True

    def chance(self, stream: str = "move") -> Random:
        """Returns the random generator for the next move. It depends only on the seed and move count."""
        return Random(f"{stream} {self.header.seed} {len(self.history)}")

    def play(self, move: Move | str) -> PlayedMove[Move, Outcome]:
        """Checks, resolves and applies a move in this process. A screen uses `LiveMatch.submit` instead."""
        move = self.check(move)
        return self.finish(move, self.game.resolve(self.state, move, self.chance()))

    def finish(self, move: Move, outcome: Outcome) -> PlayedMove[Move, Outcome]:
        """Applies a checked move whose outcome was resolved elsewhere."""
        return self._append(move, outcome, PackedOutcome.of(self.game.store(outcome)))

    @property
    def undo_is_free(self) -> bool:
        """Whether the last move revealed nothing new, so that it may be taken back outside practice."""
        return bool(self.history) and self.game.can_undo(self.states[-2], self.history[-1].move, self.state)

    @property
    def can_undo(self) -> bool:
        return self.undo_is_free or (self.header.practice and bool(self.history))

    def undo(self) -> PlayedMove[Move, Outcome]:
        """Takes back the last move and returns it, or raises IllegalMove."""
        if not self.history:
            raise IllegalMove(_("There is nothing to undo."))
        if not self.can_undo:
            raise IllegalMove(_("That move showed something new. Only practice games can take it back."))
        if not self.undo_is_free:
            self.update_header(assisted=True)
        self.states.pop()
        vars(self).pop("status", None)
        return self.history.pop()

    @property
    def keeps_secrets(self) -> bool:
        """Whether the game goes on, and hides something from a person who could not see it by undoing."""
        has_people = any(player.bot is None for player in self.players)
        return self.game.info.has_secrets and has_people and not (self.status.over or self.header.practice)

    def why_no_take_over(self, moves: int) -> str:
        """The reason why nobody may play on from the first `moves` moves in a copy, or "" if they may."""
        if self.game.status(self.states[moves]).over:
            return _("The game is over.")
        if self.keeps_secrets and self.game.gives_secret_away(self.states[moves], self.state):
            return _("This game is not over, and a copy from here would show its hidden cards.")
        return ""

    def branch(self, moves: int) -> Match[State, Move, Outcome, View]:
        """Returns a new match, with its own id, that begins with this one's first `moves` moves."""
        origin = Branch(self.header.id, moves)
        header = replace(self.header, id=new_id(), date=now(), branched_from=origin, title="", starred=False)
        branch = Match(self.game, replace(header, series=None), self.setup, self.position)
        branch.history, branch.states = self.history[:moves], self.states[: moves + 1]
        return branch

    def rematch(self, seed: int | None = None, **changes: Any) -> Match[State, Move, Outcome, View]:
        """Returns a new match for the same players and options, dealt from `seed` or at random.

        A start position fits only the set-up that it was made for, so that is kept too, unless it is secret.
        Further keywords replace fields of the header.
        """
        header = self.header
        kept = {name: getattr(header, name) for name in _KEPT_IN_REMATCH}
        # A restart takes an unfinished game's place in its series.
        kept["series"] = None if self.status.over or header.imported else header.series
        match = Match.new(self.game, seed=seed, **(kept | changes))
        if self.position is None or self.game.info.has_secrets:
            return match
        return Match(self.game, replace(match.header, rules=header.rules), self.setup, self.position)

    def record(self, check_size: bool = True) -> Record:
        """With `check_size`, raises BadData if the game has grown past what a record may hold."""
        if check_size:
            self.game.check_outcome_sizes(Field([played.packed.data for played in self.history], "outcomes"))
        texts = tuple(played.text for played in self.history)
        return Record(
            self.header, texts, self.position, self.setup, tuple(played.packed for played in self.history)
        )

    def summary(self) -> Summary:
        series = self.header.series
        places = self.game.places(self.state) if series and series.games and self.status.over else ()
        return Summary(self.header, len(self.history), self.status, places=places)

    def _read(self, move: Move | str) -> Move:
        text = move if isinstance(move, str) else self.game.format(move)
        parsed = self.game.parse(clean_move(text))
        if self.status.over:
            raise IllegalMove(_("The game is over."))
        return parsed

    def _append(self, move: Move, outcome: Outcome, packed: PackedOutcome) -> PlayedMove[Move, Outcome]:
        seat = self.status.seat
        assert seat is not None
        played = PlayedMove(seat, move, self.game.format(move), outcome, packed)
        self.states.append(self.game.apply(self.state, move, outcome))
        self.history.append(played)
        del self.status
        return played


AnyMatch: TypeAlias = Match[Any, Any, Any, Any]


@contextmanager
def _errors_name_the_move(number: int, text: str) -> Iterator[None]:
    """Turns a Refusal into BadData that names the move and its number."""
    try:
        yield
    except Refusal as refusal:
        message = _("move {number}, {move}, is refused: {reason}")
        raise BadData(message.format(number=number, move=quote(text), reason=refusal)) from None


@contextmanager
def _inconsistency_refused() -> Iterator[None]:
    """Raises BadData for the errors that come from well-formed parts which do not fit one another."""
    try:
        yield
    except (ArithmeticError, LookupError, ValueError, struct.error) as error:
        raise BadData(_("it is damaged: its parts do not fit together")) from error
