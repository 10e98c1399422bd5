"""Plays bot levels against each other, two to a game, seats alternated.

Finished games are kept under build/ladder/, so a stopped run goes on where it was. A change to the code in
`sources` starts afresh.
"""

from __future__ import annotations

import ast
import hashlib
import json
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from boardgames.core.autoplay import PlanQueue
from boardgames.core.game import AnyGame, Options
from boardgames.core.json_fields import Json
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import bot_player

RESULTS = Path(__file__).resolve().parents[2] / "build" / "ladder"
RUNGS = (("easy", "random"), ("normal", "easy"), ("hard", "normal"), ("hard", "random"))


@dataclass(frozen=True)
class Result:
    winners: list[int]
    scores: list[int]
    think_ms: list[list[float]]  # CPU time of each decision, by seat


Keep = Callable[[str, AnyMatch], None]


def play(
    game: AnyGame, levels: Sequence[str], seed: int, options: Options | None = None, keep: Keep | None = None
) -> Result:
    """One game, with a level for each seat: the one that `stacker simulate` plays from this seed."""
    match = Match.new(game, [bot_player(level, seat) for seat, level in enumerate(levels)], options, seed)
    think_ms: list[list[float]] = [[] for _level in levels]
    plans = PlanQueue(match)
    while (seat := match.status.seat) is not None:
        moves: Sequence[Any] = plans.remaining()
        if not moves:
            began = time.process_time()
            moves = game.plan(*plans.question(levels[seat]))
            think_ms[seat].append(round((time.process_time() - began) * 1000, 2))
            plans.adopt(moves)
        plans.played(match.play(moves[0]).text)
    if keep:
        keep("-".join([*levels, str(seed)]), match)
    return Result(list(match.status.winners), list(match.status.scores), think_ms)


def results(
    name: str, seeds: Iterable[int], sources: Iterable[Path], run: Callable[[int], Json]
) -> list[Json]:
    """`run(seed)` for every seed, or what it gave last time under this name."""
    journal = RESULTS / f"{name}-{_fingerprint(sources)}.jsonl"
    journal.parent.mkdir(parents=True, exist_ok=True)
    known, found = dict(_read(journal)), []
    for seed in seeds:
        if seed not in known:
            line = json.dumps([seed, run(seed)])
            with journal.open("a", encoding="utf-8") as file:
                file.write(f"\n{line}")
            known[seed] = json.loads(line)[1]
        found.append(known[seed])
    return found


def share(winners: Sequence[int], seat: int) -> float:
    """1 for a win, 0 for a loss and a half for a draw."""
    return (seat in winners) / len(winners) if winners else 0.5


def tally(shares: Sequence[float]) -> dict[str, Json]:
    return {
        "games": len(shares),
        "won_percent": round(100 * statistics.fmean(shares), 1),
        "standard_error_percent": round(100 * statistics.pstdev(shares) / len(shares) ** 0.5, 1),
    }


def climb(
    game: AnyGame,
    *,
    games: int,
    first_seed: int,
    sources: Collection[Path],
    rungs: Sequence[tuple[str, str]] = RUNGS,
    options: Options | None = None,
    keep: Keep | None = None,
) -> dict[str, Json]:
    """Each rung's share for its first level, and how long each level thinks."""

    def seated(rung: tuple[str, str], seed: int) -> tuple[str, ...]:
        return rung[::-1] if seed % 2 else rung

    def run(rung: tuple[str, str], seed: int) -> Json:
        return asdict(play(game, seated(rung, seed), seed, options, keep))

    seeds = range(first_seed, first_seed + games)
    advanced = [f"{name}={value}" for name, value in sorted((options or {}).items())]
    figures: dict[str, Json] = {}
    think_ms: dict[str, list[float]] = defaultdict(list)
    for rung in rungs:
        name, shares = "-".join([game.info.id, *rung, *advanced]), []
        for seed, stored in zip(seeds, results(name, seeds, sources, partial(run, rung)), strict=True):
            result = Result(**stored)
            shares.append(share(result.winners, seed % 2))
            for level, times in zip(seated(rung, seed), result.think_ms, strict=True):
                think_ms[level] += times
        figures["_vs_".join(rung)] = tally(shares)
    figures["think_cpu_ms"] = {
        level: {"median": round(statistics.median(times), 2), "longest": max(times)}
        for level, times in think_ms.items()
    }
    return figures


def _fingerprint(sources: Iterable[Path]) -> str:
    """Changes with the code and the data, but not with comments or layout."""
    digest = hashlib.sha256()
    for path in sorted(sources):
        content = path.read_bytes()
        digest.update(ast.dump(ast.parse(content)).encode() if path.suffix == ".py" else content)
    return digest.hexdigest()[:12]


def _read(journal: Path) -> Iterator[tuple[int, Json]]:
    for line in journal.read_text(encoding="utf-8").splitlines() if journal.exists() else ():
        try:
            seed, result = json.loads(line)
        except ValueError:
            continue  # cut short when a run was stopped
        yield seed, result
