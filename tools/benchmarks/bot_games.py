"""Bot games for the physics benchmarks, kept as records under build/raft-games/.

The other Raft benchmarks leave theirs there too; when they run out, more games are played.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from boardgames.core import record_file
from boardgames.core.autoplay import play_out
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player
from stacker.game import GAME
from stacker.raft.moves import Move
from stacker.raft.outcome import Outcome
from stacker.raft.pieces import Poses
from stacker.raft.rules import left_resting
from stacker.raft.state import State
from tools.benchmarks.ladder import results
from tools.benchmarks.raft_games import GAMES, ROOT, keep

# What the figures depend on: a change to any of these starts the counts afresh.
SOURCES = (*(ROOT / "stacker" / "physics").glob("*.py"), ROOT / "assets" / "raft" / "sizes.json")
TABLES = (("easy", "random"), ("random", "random"), ("easy", "easy"), ("random", "easy", "normal"))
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
    """Shuffled by name, so that the first few already come from all kinds of table; and without end."""
    seen: set[Path] = set()
    for seed in count(FIRST_SEED):
        while unseen := set(GAMES.glob("*.stacker")) - seen:
            path = min(unseen, key=lambda path: zlib.crc32(path.name.encode()))
            seen.add(path)
            yield Match.load(GAME, record_file.read(path))
        if not (GAMES / f"mixed-{seed}.stacker").exists():
            match = new_match(TABLES[seed % len(TABLES)], seed)
            for _step in play_out(match):
                pass
            keep(f"mixed-{seed}", match)


def releases(match: AnyMatch) -> list[Release]:
    told = zip(match.states, match.history, strict=False)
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
