"""Plays out, in a worker, the moves that were cut short in the records that the library shows."""

from __future__ import annotations

from collections.abc import Iterable

from boardgames.core import record_store
from boardgames.core.record_store import ListedRecord
from boardgames.core.worker import Finished, Worker
from stacker.app import registry


class CommittedMoves:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        # A record that is in play or read-only keeps its committed move, so each is tried once.
        self._tried: set[str] = set()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def update(self, shown: Iterable[ListedRecord]) -> bool:
        """Call it every tick. Returns whether a record may have changed."""
        if self._worker.busy:
            return any(isinstance(event, Finished) for event in self._worker.poll())
        for record in shown:
            if record.summary and record.summary.committed and record.path.name not in self._tried:
                self._tried.add(record.path.name)
                self._worker.start(record_store.resolve_committed, record.path, registry.find_game)
                break
        return False

    def close(self) -> None:
        self._worker.close()
