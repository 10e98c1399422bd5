"""`stacker simulate`: plays many games between bots, with no window."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from boardgames.core import record_file
from boardgames.core.autoplay import play_out
from boardgames.core.errors import Refusal
from boardgames.core.game import AnyGame
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import Player, check_solo_options, complete_options
from boardgames.core.storage import check_writable, describe_error, printable_path, unused_path
from boardgames.core.worker import Finished, Worker
from stacker.app import report
from stacker.app.console import show_progress

# Windows cannot wait for more than 63 pipes at once.
_MOST_PROCESSES = 60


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
    check_solo_options(job.game.info, complete_options(job.game.info, job.options), len(job.players))
    if job.out:
        _prepare_folder(job.out)
    started = time.perf_counter()
    games = []
    processes = min(processes, len(seeds), 2 * (os.cpu_count() or 1), _MOST_PROCESSES)
    try:
        for game in map(job.play, seeds) if processes == 1 else _played_by_workers(job, seeds, processes):
            games.append(game)
            show_progress(_("game {done} of {total}").format(done=len(games), total=len(seeds)))
    finally:
        show_progress("")
    games.sort(key=lambda game: game["seed"])
    wins = [sum(seat in game["winners"] for game in games) for seat in range(len(job.players))]
    return {"games": games, "wins": wins, "seconds": round(time.perf_counter() - started, 3)}


def _played_by_workers(job: SimulationJob, seeds: range, processes: int) -> Iterator[dict[str, Json]]:
    """Yields each game as it ends."""
    unplayed = iter(seeds)
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(Worker())) for _process in range(processes)]
        while True:
            for worker in workers:
                if not worker.busy and (seed := next(unplayed, None)) is not None:
                    worker.start(job.play, seed)
            busy = [worker for worker in workers if worker.busy]
            if not busy:
                return
            Worker.wait(busy)
            for worker in busy:
                yield from (event.result for event in worker.poll() if isinstance(event, Finished))


def _prepare_folder(folder: Path) -> None:
    """Refuses an unwritable folder before any game is played."""
    try:
        check_writable(folder)
    except OSError as error:
        message = _("Cannot write records to {folder}: {cause}.")
        raise Refusal(message.format(folder=printable_path(folder), cause=describe_error(error))) from None
