"""Bot games for the physics benchmarks, kept as records under build/physics/games/.

Any Raft records may be put there; when they run out, more games are played.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from boardgames.core import archive
from boardgames.core.autoplay import play_out
from boardgames.core.data import Json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player
from stacker.game import GAME
from stacker.raft.moves import Move
from stacker.raft.outcome import Outcome
from stacker.raft.pieces import Poses
from stacker.raft.rules import left_resting
from stacker.raft.state import State
from tools.benchmarks.ladder import results

ROOT = Path(__file__).resolve().parents[2]
GAMES = ROOT / "build" / "physics" / "games"
# What the figures depend on: a change to any of these starts the counts afresh.
SOURCES = (*(ROOT / "stacker" / "physics").glob("*.py"), ROOT / "assets" / "raft" / "sizes.json")
TABLES = (("normal", "normal"), ("easy", "normal", "easy"), ("easy", "random"), ("easy",) * 4)
FIRST_SEED = 70_000


@dataclass(frozen=True)
class Release:
    """A move that had physics."""

    before: State
    move: Move
    outcome: Outcome

    @property
    def resting(self) -> Poses:
        return left_resting(self.before, self.move)

    @property
    def start(self) -> Poses:
        return {**self.resting, **self.outcome.released}


def new_match(levels: tuple[str, ...], seed: int) -> AnyMatch:
    return Match.new(GAME, [bot_player(level, seat) for seat, level in enumerate(levels)], None, seed)


def matches() -> Iterator[AnyMatch]:
    """Always in the same order, and without end."""
    GAMES.mkdir(parents=True, exist_ok=True)
    for path in sorted(GAMES.iterdir()):
        yield Match.load(GAME, archive.read(path))
    for seed in count(FIRST_SEED):
        path = GAMES / f"played-{seed}.stacker"
        if not path.exists():
            match = new_match(TABLES[seed % len(TABLES)], seed)
            for _step in play_out(match):
                pass
            archive.write(path, match.record(), match.summary())
            yield match


def releases(match: AnyMatch) -> list[Release]:
    told = zip(match.states, match.steps, strict=False)
    return [Release(state, step.move, step.outcome) for state, step in told if step.outcome]


def all_releases() -> Iterator[Release]:
    return (release for match in matches() for release in releases(match))


def examine(name: str, chosen: Iterable[Release], measure: Callable[[Release], Json]) -> list[Json]:
    """`measure` of each, or what it gave for the same poses in a run that was stopped."""
    waiting: dict[int, Release] = {}

    def keys() -> Iterator[int]:
        for release in chosen:
            key = zlib.crc32(repr(sorted(release.start.items())).encode())
            waiting.clear()
            waiting[key] = release
            yield key

    return results(f"physics-{name}", keys(), SOURCES, lambda key: measure(waiting[key]))
