"""`stacker simulate`: plays many games between bots, with no window."""

from __future__ import annotations

import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from boardgames.core import record_file
from boardgames.core.autoplay import play_out
from boardgames.core.errors import Refusal
from boardgames.core.game import AnyGame
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import Player, complete_options
from boardgames.core.storage import check_writable, describe_error, printable_path, unused_path
from stacker.app import report
from stacker.app.console import show_progress


@dataclass(frozen=True)
class SimulationJob:
    game: AnyGame
    players: tuple[Player, ...]
    options: Mapping[str, Json]
    out: Path | None = None

    def play(self, seed: int) -> dict[str, Json]:
        match = Match.new(self.game, self.players, self.options, seed, mode="simulated")
        for _step in play_out(match):
            pass
        if self.out:
            path = unused_path(self.out / f"{self.game.info.id}-{seed:04d}{record_file.SUFFIX}")
            record_file.write(path, match.record(), match.summary())
        return {**report.match_json(match), "seed": seed}


def run(job: SimulationJob, seeds: range, processes: int) -> dict[str, Json]:
    """Plays one game for each seed, and returns what `simulate --json` prints."""
    complete_options(job.game.info, job.options)
    if job.out:
        _prepare_folder(job.out)
    started = time.perf_counter()
    games = []
    for game in _results(job, seeds, min(processes, len(seeds), 2 * (os.cpu_count() or 1))):
        games.append(game)
        show_progress(_("game {done} of {total}").format(done=len(games), total=len(seeds)))
    show_progress("")
    wins = [sum(seat in game["winners"] for game in games) for seat in range(len(job.players))]
    return {"games": games, "wins": wins, "seconds": round(time.perf_counter() - started, 3)}


def _results(job: SimulationJob, seeds: range, processes: int) -> Iterator[dict[str, Json]]:
    if processes == 1:
        yield from map(job.play, seeds)
        return
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(processes, context, signal.signal, (signal.SIGINT, signal.SIG_DFL)) as pool:
        # A short queue keeps memory flat and lets Ctrl+C end the run soon.
        queued: deque[Future[dict[str, Json]]] = deque()
        for seed in seeds:
            queued.append(pool.submit(job.play, seed))
            if len(queued) > 4 * processes:
                yield queued.popleft().result()
        yield from (future.result() for future in queued)


def _prepare_folder(folder: Path) -> None:
    """Refuses an unwritable folder before any game is played."""
    try:
        check_writable(folder)
    except OSError as error:
        message = _("Cannot write records to {folder}: {cause}.")
        raise Refusal(message.format(folder=printable_path(folder), cause=describe_error(error))) from None
