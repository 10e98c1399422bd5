"""Runs a screen's trials in a worker, and keeps their results."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any

from boardgames.core.worker import Finished, WorkerFactory
from stacker.raft.moves import HandMove
from stacker.replay.loads import Loads
from stacker.replay.seesaw import outward_of
from stacker.replay.timeline import TimedMove
from stacker.trials.alternatives import Alternative, find_alternative
from stacker.trials.held_down import HeldDown, held_down


class TrialResults:
    """Ask on every tick for what is on show. A question is dropped while the worker is busy with another.

    Cancelling that one would cost more, since it ends the process. No process starts before a question.
    """

    def __init__(self, make_worker: WorkerFactory) -> None:
        self._worker = make_worker()
        self._asked: Hashable = None
        self._results: dict[Hashable, Any] = {}

    def poll(self) -> bool:
        """Returns whether a result has arrived."""
        results = [event.result for event in self._worker.poll() if isinstance(event, Finished)]
        self._results.update((self._asked, result) for result in results)
        return bool(results)

    def close(self) -> None:
        self._worker.close()

    def has(self, subject: Loads | TimedMove) -> bool:
        return subject in self._results

    def ask_held_down(self, loads: Loads) -> None:
        self._ask(loads, held_down, loads.kit, loads.poses)

    def held_down(self, loads: Loads) -> HeldDown:
        """Empty until the trials are done."""
        result: HeldDown = self._results.get(loads, {})
        return result

    def ask_alternative(self, timed_move: TimedMove) -> None:
        assert isinstance(timed_move.move, HandMove)
        self._ask(timed_move, find_alternative, timed_move.before, timed_move.move, outward_of(timed_move))

    def alternative(self, timed_move: TimedMove) -> Alternative | None:
        """None until the trials are done, and if none stood."""
        result: Alternative | None = self._results.get(timed_move)
        return result

    def _ask(self, subject: Loads | TimedMove, job: Callable[..., object], *arguments: object) -> None:
        if not (self.has(subject) or self._worker.busy):
            self._asked = subject
            self._worker.start(job, *arguments)
