"""What a game is: the one door through which people, bots, files and tests all come in.

    text -> parse -> check -> resolve -> apply

States, moves, outcomes and views are immutable, compare with `==` and can be sent to a worker process.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from boardgames.core.bots import BOTS, Bot, BotProfile, find_bot
from boardgames.core.json_fields import Field, Json

State = TypeVar("State")
Move = TypeVar("Move")
Outcome = TypeVar("Outcome")
View = TypeVar("View")

OptionValue: TypeAlias = bool | str
Options: TypeAlias = Mapping[str, OptionValue]
Progress: TypeAlias = Callable[[object], None]

BOT_LEVELS = tuple(BOTS)


@dataclass(frozen=True)
class Option:
    """A rule switch. `label` and `explanation` are untranslated (`N_`)."""

    name: str
    label: str
    explanation: str
    default: OptionValue = False
    # Value to untranslated label; empty for an on/off switch.
    choices: Mapping[str, str] = field(default_factory=dict)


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


@dataclass(frozen=True)
class Status:
    """Where a game stands. It holds no secret."""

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
    """An outcome as a record keeps it: a little JSON, and raw bytes for bulk (the record packs them)."""

    data: Json = None
    blob: bytes = b""


class Game(ABC, Generic[State, Move, Outcome, View]):
    """The rules of one game. An instance holds no state of its own."""

    info: GameInfo

    @abstractmethod
    def deal(self, players: int, options: Options, chance: Random) -> Json:
        """All that set-up takes from chance or from today's data: shuffles, card faces, piece sizes."""

    @abstractmethod
    def start(self, players: int, options: Options, setup: Field, position: Field | None) -> State:
        """The first state, from what `deal` gave and an optional start position. Pure; raises BadData."""

    @abstractmethod
    def parse(self, text: str) -> Move:
        """Reads a move in lower case with single spaces. Raises MalformedMove."""

    @abstractmethod
    def format(self, move: Move) -> str:
        """The move's saved text. Every move is played as `parse(format(move))`."""

    @abstractmethod
    def check(self, state: State, move: Move) -> None:
        """Raises IllegalMove with the reason. Never called once the game is over."""

    def check_stored(self, state: State, move: Move) -> None:
        """The part of `check` that is quick and that no retuning changes. Loading a record calls it."""
        self.check(state, move)

    def is_slow_to_check(self, state: State, move: Move) -> bool:
        """Whether `check` must run in the worker. If so, a window runs only `check_stored` itself."""
        return False

    def is_slow(self, state: State, move: Move) -> bool:
        """Whether `resolve` must run off the window's thread."""
        return False

    def warm_up(self) -> None:
        """Runs in a new worker process, to import what `resolve` and `plan` will need."""
        return

    @abstractmethod
    def resolve(self, state: State, move: Move, chance: Random, progress: Progress | None = None) -> Outcome:
        """Whatever is slow or left to chance. `progress` may be handed early parts, for the scene to show."""

    @abstractmethod
    def apply(self, state: State, move: Move, outcome: Outcome) -> State:
        """The next state. Pure."""

    @abstractmethod
    def store(self, outcome: Outcome) -> StoredOutcome:
        """The outcome for the record; `restore` gives back an equal one."""

    @abstractmethod
    def restore(self, state: State, move: Move, data: Field, blob: bytes) -> Outcome:
        """Reads a stored outcome, and raises BadData unless `apply` and the scene can trust it."""

    @abstractmethod
    def status(self, state: State) -> Status: ...

    def legal_moves(self, state: State) -> Sequence[Move] | None:
        """Every legal move, or None where they cannot be listed."""
        return None

    @abstractmethod
    def can_undo(self, before: State, move: Move, after: State) -> bool:
        """Whether the move showed nothing new, so that taking it back is fair in any game."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What `seat` may know; None is an onlooker. No seed, no deck order, no other seat's secret."""

    def make_bot(self, profile: BotProfile) -> Bot[View, Move]:
        """Builds the bot that plays this game as `profile` describes."""
        raise NotImplementedError

    def plan(self, bot_id: str, view: View, chance: Random, /) -> Sequence[Move]:
        """Looks a bot up in the registry and returns its plan; see `Bot.plan`."""
        return self.make_bot(find_bot(bot_id)).plan(view, chance)

    def recommended_options(self, players: int) -> Options:
        """What set-up suggests for a table of this size."""
        return {}


AnyGame: TypeAlias = Game[Any, Any, Any, Any]
