"""Runs the search for a legal place in a worker of its own, so that it delays neither frames nor physics."""

from __future__ import annotations

from collections.abc import Callable

from boardgames.core.worker import Finished, Progressed, Worker
from stacker.raft.moves import Lay, PutChest
from stacker.raft.room_map import RoomMap, map_room
from stacker.raft.room_search import find_room
from stacker.raft.state import State


def warm_up() -> None:
    """Pass this to the worker. Its process then imports this module, and the search with it, at once."""


def _search(state: State, with_map: bool, report: Callable[[RoomMap | Lay | PutChest], None]) -> None:
    if with_map and (room_map := map_room(state)):
        report(room_map)
    find_room(state, report)


class RoomJob:
    """`places` and `map` hold what has been found so far for the state that was last asked about."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._wanted: State | None = None
        self._running: State | None = None
        self.places: list[Lay | PutChest] = []
        self.map: RoomMap | None = None
        self.finished = self._with_map = False

    def search(self, state: State, with_map: bool = False) -> None:
        if state is not self._wanted or with_map != self._with_map:
            self.map, self._with_map = None, with_map
            self._wanted, self._running, self.places, self.finished = state, None, [], False
            self._start_if_idle()

    def poll(self) -> None:
        for event in self._worker.poll():
            if self._running is None:
                continue
            if isinstance(event, Progressed) and isinstance(event.payload, RoomMap):
                self.map = event.payload
            elif isinstance(event, Progressed):
                assert isinstance(event.payload, Lay | PutChest)
                self.places.append(event.payload)
            elif isinstance(event, Finished):
                self.finished = True
        self._start_if_idle()

    def close(self) -> None:
        self._worker.close()

    def _start_if_idle(self) -> None:
        # An outdated search runs to its end: cancelling kills the process, and a new one takes as long.
        if self._wanted is not None and self._running is None and not self._worker.busy:
            self._running = self._wanted
            self._worker.start(_search, self._wanted, self._with_map, reports=True)
