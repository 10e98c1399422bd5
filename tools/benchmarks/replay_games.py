"""The records of Raft games that the replay benchmarks open."""

from __future__ import annotations

from pathlib import Path

from boardgames.core import record_store
from boardgames.core.match import AnyMatch
from stacker.app.registry import find_game
from tools.benchmarks.bot_games import BotGame


def load(path: Path) -> AnyMatch:
    return record_store.load(path, find_game)


def bot_games(count: int) -> list[Path]:
    """Whole games of `easy` bots: two players on seed 0, three on seed 1, and so on."""
    return [BotGame(("easy",) * (2 + seed % 5), seed).record_path() for seed in range(count)]


def tower() -> Path:
    """A solo run of the `hard` bot on seed 0, which stacks every piece."""
    return BotGame(("hard",), 0).record_path()
