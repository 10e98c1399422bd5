"""The Raft games that the benchmarks measure. Bots play each one once, and its record is cached."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from boardgames.core import record_file
from boardgames.core.autoplay import play_out
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player
from stacker.game import GAME
from stacker.raft.moves import Move
from stacker.raft.outcome import Outcome
from stacker.raft.pose import Poses
from stacker.raft.rules import left_resting
from stacker.raft.state import State
from tools.result_cache import CACHE


@dataclass(frozen=True)
class BotGame:
    levels: tuple[str, ...]  # by seat
    seed: int
    options: tuple[tuple[str, str], ...] = ()

    def new_match(self) -> AnyMatch:
        players = [bot_player(level, seat) for seat, level in enumerate(self.levels)]
        return Match.new(GAME, players, dict(self.options), self.seed)

    def record_path(self) -> Path:
        """The finished game's record. Plays the game first if it is not in the cache."""
        words = *self.levels, str(self.seed), *(value for _name, value in self.options)
        path = CACHE.folder / f"{'-'.join(words)}{record_file.SUFFIX}"
        if not path.exists():
            match = self.new_match()
            for _move in play_out(match):
                pass
            record_file.write(path, match.record(), match.summary())
        return path

    def match(self) -> AnyMatch:
        """The finished game, always as loaded from its record."""
        return Match.load(GAME, record_file.read(self.record_path()))


# What the physics benchmarks measure. docs/figures.md lists them too.
STANDARD_GAMES = (
    BotGame(("random",) * 2, 500),
    BotGame(("easy",) * 3, 501),
    BotGame(("normal",) * 3, 502),
    BotGame(("normal",) * 6, 700),
    BotGame(("normal",) * 3, 70_000),
)
QUICK_GAMES = STANDARD_GAMES[:1]


@dataclass(frozen=True)
class PhysicsMove:
    """A move that ran the physics: a figure lifted, a plank let go with its figure, or a chest put down."""

    before: State
    move: Move
    outcome: Outcome

    @property
    def resting(self) -> Poses:
        """The pieces on the raft that the player does not touch."""
        return left_resting(self.before, self.move)

    @property
    def start(self) -> Poses:
        """Every piece in the world as the physics begins."""
        return {**self.resting, **self.outcome.released}


def physics_moves(match: AnyMatch) -> list[PhysicsMove]:
    played = zip(match.states, match.history, strict=False)
    return [PhysicsMove(state, step.move, step.outcome) for state, step in played if step.outcome]


def standard_moves(quick: bool) -> list[list[PhysicsMove]]:
    """The physics moves of the standard games, game by game."""
    return [physics_moves(game.match()) for game in (QUICK_GAMES if quick else STANDARD_GAMES)]


def fullest_position(game: list[PhysicsMove]) -> PhysicsMove:
    """The first move after which the raft carried its most pieces."""
    return max(game, key=lambda move: len(move.outcome.rest))
