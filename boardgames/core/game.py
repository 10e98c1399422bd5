"""The interface that every game implements. A move from a person, a bot or a file takes the same steps:

    text -> parse -> check -> resolve -> apply

States, moves, outcomes and views are immutable, compare with `==` and can be sent to a worker process.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from boardgames.core.bots import Bot, BotProfile, find_bot
from boardgames.core.handicaps import Handicap
from boardgames.core.json_fields import Field, Json

State = TypeVar("State")
Move = TypeVar("Move")
Outcome = TypeVar("Outcome")
View = TypeVar("View")

OptionValue: TypeAlias = bool | str
Options: TypeAlias = Mapping[str, OptionValue]
Progress: TypeAlias = Callable[[object], None]


@dataclass(frozen=True)
class Option:
    """A rule that the players can choose at set-up. `label` and `explanation` are untranslated (`N_`)."""

    name: str
    label: str
    explanation: str
    default: OptionValue = False
    # Value to untranslated label; empty for an on/off switch.
    choices: Mapping[str, str] = field(default_factory=dict)
    # False for an option that is newer than stored games and scores: a header then names it only if it is
    # not at its default, so that the same rules always have the same options.
    default_is_stored: bool = True
    # Whether the game's frontend offers it as pictures, so that set-up gives it no row.
    pictured: bool = False
    # Whether any value but the default is refused when several people or bots play.
    solo_only: bool = False
    # Whether it makes no difference to one player, so that set-up offers it only to several.
    table_only: bool = False

    def is_offered(self, players: int) -> bool:
        return not (self.table_only if players == 1 else self.solo_only)


@dataclass(frozen=True)
class GameInfo:
    """What the launcher and the command line know of a game. Texts are untranslated (`N_`)."""

    id: str
    title: str
    tagline: str
    players: range
    minutes: int
    options: tuple[Option, ...] = ()
    has_secrets: bool = False
    rules_version: int = 1
    has_handicaps: bool = False


@dataclass(frozen=True)
class Status:
    """The public summary of a state. `seat` is the seat to move, or None once the game is over."""

    seat: int | None
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()
    details: Mapping[str, Json] = field(default_factory=dict)

    @property
    def over(self) -> bool:
        return self.seat is None


@dataclass(frozen=True)
class StoredOutcome:
    """An outcome as a record keeps it: small values as JSON, and bulk data as bytes."""

    data: Json = None
    blob: bytes = b""


class Game(ABC, Generic[State, Move, Outcome, View]):
    """The rules of one game. An instance holds no state of its own.

    `State` is the whole position, secrets included, and `View` is the part that one seat may know.
    `Move` is what a player chooses, and `Outcome` is what chance or the physics made of that move.
    """

    info: GameInfo

    @abstractmethod
    def deal(self, players: int, options: Options, chance: Random) -> Json:
        """Returns the record's `setup`: all that a new game takes from chance or from this release's data."""

    @abstractmethod
    def start(self, players: int, options: Options, setup: Field, position: Field | None) -> State:
        """Returns the first state for a `setup` and an optional start position. Pure; raises BadData."""

    def with_handicaps(self, state: State, handicaps: Sequence[Handicap]) -> State:
        """Gives the first state one handicap for each seat. Called only if `info.has_handicaps`."""
        return state

    @abstractmethod
    def parse(self, text: str) -> Move:
        """Reads a move from text in lower case with single spaces. Raises MalformedMove."""

    @abstractmethod
    def format(self, move: Move) -> str:
        """Returns the text under which a move is saved. Every move is played as `parse(format(move))`."""

    @abstractmethod
    def check(self, state: State, move: Move) -> None:
        """Raises IllegalMove, with the reason, unless the move is legal. Never called after the end."""

    def check_stored(self, state: State, move: Move) -> None:
        """The part of `check` that is quick and that no retuning changes. Loading a record calls it."""
        self.check(state, move)

    def is_slow_to_check(self, state: State, move: Move) -> bool:
        """Whether `check` must run in the worker. If so, a window runs only `check_stored` itself."""
        return False

    def is_slow_to_resolve(self, state: State, move: Move) -> bool:
        """Whether `resolve` must run in the worker."""
        return False

    def warm_up(self) -> None:
        """Imports what `resolve` and the bots need. It runs once in each new worker process."""
        return

    @abstractmethod
    def resolve(self, state: State, move: Move, chance: Random, progress: Progress | None = None) -> Outcome:
        """Returns a legal move's outcome. It may pass early parts to `progress`, for the screen to show."""

    def resolve_live(
        self, state: State, chance: Random, move: Move, progress: Progress
    ) -> Generator[None, int | Move, Outcome]:
        """Resolves a move that the player is still making. `move` is its longest form.

        It is sent the frame to compute up to, again and again, and at last the move as it was made. It
        returns what `resolve` gives for that move.
        """
        while isinstance(message := (yield), int):
            pass
        return self.resolve(state, message, chance, progress)

    def prepare(self, state: State) -> None:
        """Works ahead in the idle worker while a person decides. It changes no result."""
        return

    @abstractmethod
    def apply(self, state: State, move: Move, outcome: Outcome) -> State:
        """Returns the next state. Pure."""

    @abstractmethod
    def store(self, outcome: Outcome) -> StoredOutcome:
        """Converts an outcome for the record. `restore` gives back an equal one."""

    @abstractmethod
    def restore(self, state: State, move: Move, data: Field, blob: bytes) -> Outcome:
        """Reads a stored outcome. Raises BadData unless `apply` and the screens can rely on it."""

    def check_outcome_sizes(self, outcomes: Field) -> None:
        """Raises BadData if a record's outcomes are together too much to restore."""
        return

    @abstractmethod
    def status(self, state: State) -> Status: ...

    def places(self, state: State) -> tuple[int, ...]:
        """Each seat's place in a finished game, from 1. By default the winners lead, and then high scores."""
        status = self.status(state)
        keys = [(seat in status.winners, score) for seat, score in enumerate(status.scores)]
        return tuple(1 + sum(other > key for other in keys) for key in keys)

    def legal_moves(self, state: State) -> Sequence[Move] | None:
        """Every legal move, or None where they cannot be listed."""
        return None

    @abstractmethod
    def can_undo(self, before: State, move: Move, after: State) -> bool:
        """Whether the move revealed nothing new, so that taking it back is fair even outside practice."""

    def gives_secret_away(self, state: State, latest: State) -> bool:
        """Whether playing on from `state`, with another seed, could show what is still secret in `latest`."""
        return self.info.has_secrets

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """Returns what `seat` may know (None: an onlooker), with no seed, deck order or other's secret."""

    @abstractmethod
    def make_bot(self, profile: BotProfile) -> Bot[View, Move]:
        """Builds the bot that plays this game as `profile` describes."""

    def plan(self, bot_id: str, view: View, chance: Random, /) -> Sequence[Move]:
        """Looks a bot up in the registry and returns its plan; see `Bot.plan`."""
        return self.make_bot(find_bot(bot_id)).plan(view, chance)

    def hint(self, bot_id: str, view: View, chance: Random, /) -> Sequence[Move]:
        """The plan that a bot suggests to a person."""
        return self.plan(bot_id, view, chance)

    def recommended_options(self, players: int) -> Options:
        """Returns the options that set-up suggests for this number of players."""
        return {}


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
