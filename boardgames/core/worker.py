"""Runs slow jobs in a second process. PyBullet and the bots hold the GIL, so a thread would not do."""

from __future__ import annotations

import os
import signal
import threading
import traceback
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from boardgames.core import i18n
from boardgames.core.errors import Refusal

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_MAX_ATTEMPTS = 3


@dataclass(frozen=True)
class Progressed:
    """An early part of a job's result."""

    payload: object


@dataclass(frozen=True)
class Finished:
    result: Any


@dataclass(frozen=True)
class WorkerLost:
    """The process died several times during one job. From here on, jobs run in the caller's process."""


WorkerEvent: TypeAlias = Progressed | Finished | WorkerLost


@dataclass(frozen=True)
class _Job:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    reports: bool
    listens: bool
    language: str

    def run(self, send: Callable[[WorkerEvent], None]) -> Generator[None, object, None]:
        """Yields whenever the job waits for a message."""
        progress = (lambda payload: send(Progressed(payload)),) if self.reports else ()
        result = self.function(*self.arguments, *progress)
        send(Finished((yield from result) if self.listens else result))


@dataclass(frozen=True)
class _Message:
    content: object


@dataclass(frozen=True)
class _IdleWork:
    run: Callable[[], None]


class _JobRunner:
    """Runs jobs in the present process, and hands each its messages."""

    def __init__(self, send: Callable[[WorkerEvent], None]) -> None:
        self._send = send
        self._running: Generator[None, object, None] | None = None

    def handle(self, request: _Job | _Message) -> None:
        if isinstance(request, _Job):
            self._running = request.run(self._send)
        assert self._running is not None
        # A job that has ended or failed ignores late messages.
        with suppress(StopIteration):
            self._running.send(request.content if isinstance(request, _Message) else None)


class Worker:
    """Runs one job at a time. A job must be repeatable: if the process dies, it is run again."""

    def __init__(self, warm_up: Callable[[], None] | None = None, *, inline: bool = False) -> None:
        """`warm_up` runs in each new process. An `inline` worker has no process: `poll` runs the job."""
        self._warm_up, self._inline = warm_up, inline
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._job: _Job | None = None
        self._messages: list[_Message] = []
        self._inline_requests: list[_Job | _Message] = []
        self._inline_events: list[WorkerEvent] = []
        self._inline_runner = _JobRunner(self._inline_events.append)
        self._crashes = self._events_delivered = self._to_skip = 0
        if warm_up and not inline:
            with suppress(OSError):
                self._connect()

    @property
    def busy(self) -> bool:
        return self._job is not None

    @property
    def inline(self) -> bool:
        """Whether jobs run in the caller's process."""
        return self._inline

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(
        self, function: Callable[..., Any], *arguments: Any, reports: bool = False, listens: bool = False
    ) -> None:
        """Starts `function(*arguments)` and cancels any running job. All of it must be picklable.

        With `reports`, the function gets one more argument: a callback whose values become `Progressed`.
        With `listens`, it is a generator: each `yield` waits for a message from `tell`.
        """
        self.cancel()
        self._job = _Job(function, arguments, reports, listens, i18n.language())
        self._messages = []
        self._crashes = self._events_delivered = 0
        self._send()

    def tell(self, message: object) -> None:
        """Sends a message to the running job. A job that is run again gets all its messages again."""
        self._messages.append(_Message(message))
        self._request(self._messages[-1])

    def run_when_idle(self, function: Callable[..., None], *arguments: Any) -> None:
        """Lets an idle process work ahead for a later job. The call has no answer, and may be dropped."""
        if self._pipe and not self._job:
            with suppress(OSError):
                self._pipe.send(_IdleWork(partial(function, *arguments)))

    def poll(self) -> list[WorkerEvent]:
        """Returns the events since the last call, without waiting. Raises what the job raised."""
        events: list[WorkerEvent] = []
        try:
            while self._job and self._inline_requests:
                self._inline_events.clear()
                self._inline_runner.handle(self._inline_requests.pop(0))
                for inline_event in self._inline_events:
                    self._deliver(inline_event, events)
            while self._job and not self._inline and (item := self._receive(events)):
                self._deliver(item, events)
        except Exception:
            self._job = None
            raise
        return events

    @staticmethod
    def wait(workers: Iterable[Worker]) -> None:
        """Blocks until one of these busy workers has something for `poll`."""
        from multiprocessing.connection import wait

        pipes = [worker._pipe for worker in workers]
        if pipes and all(pipes):
            wait([pipe for pipe in pipes if pipe])

    def cancel(self) -> None:
        """Drops the running job, if there is one, by killing the process."""
        if self._job:
            self.close()

    def close(self) -> None:
        self._job = None
        self._disconnect()

    def _deliver(self, item: WorkerEvent, events: list[WorkerEvent]) -> None:
        """Adds an event to `events`, unless a repeated job is reporting what it reported before."""
        if isinstance(item, Progressed) and self._to_skip:
            self._to_skip -= 1
            return
        self._events_delivered += 1
        if isinstance(item, Finished):
            self._job = None
        events.append(item)

    def _receive(self, events: list[WorkerEvent]) -> WorkerEvent | None:
        try:
            if self._pipe is None:
                raise EOFError
            item: WorkerEvent | Exception | None = self._pipe.recv() if self._pipe.poll() else None
        except (EOFError, OSError):
            self._disconnect()
            self._crashes += 1
            if self._crashes == _MAX_ATTEMPTS:
                self._inline = True
                events.append(WorkerLost())
            self._send()
            return None
        if isinstance(item, Exception):
            raise item
        return item

    def _send(self) -> None:
        assert self._job is not None
        self._to_skip, self._inline_requests = self._events_delivered, []
        if not self._inline and not self._pipe:
            with suppress(OSError):
                self._connect()
        self._request(self._job)
        for message in self._messages:
            self._request(message)

    def _request(self, request: _Job | _Message) -> None:
        if self._inline:
            self._inline_requests.append(request)
        elif self._pipe:
            # A broken pipe shows again in `poll`, which starts over.
            with suppress(OSError):
                self._pipe.send(request)

    def _connect(self) -> Connection:
        import multiprocessing

        # Never fork: the copy would inherit the window's OpenGL context and the record's lock.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, self._warm_up), daemon=True)
        with theirs:
            process.start()
        self._process, self._pipe = process, ours
        return ours

    def _disconnect(self) -> None:
        if self._process and self._pipe:
            self._pipe.close()
            self._process.kill()
            self._process.join()
        self._process = self._pipe = None


class WorkerFactory(Protocol):
    """Makes a worker. The class `Worker` is one."""

    def __call__(self, warm_up: Callable[[], None] | None = None) -> Worker: ...


def _exit_with_parent() -> None:
    """Ends this process, also in mid-job, as soon as its parent has ended in whatever way."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _serve(pipe: Connection, warm_up: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if warm_up:
        warm_up()
    runner = _JobRunner(pipe.send)
    # The pipe breaks when the window is gone, however it went.
    with suppress(EOFError, ConnectionError):
        while True:
            request: _Job | _Message | _IdleWork = pipe.recv()
            if isinstance(request, _IdleWork):
                # The job that needs this work does it again, and then reports the error.
                with suppress(Exception):
                    request.run()
                continue
            if isinstance(request, _Job):
                i18n.set_language(request.language)
            try:
                runner.handle(request)
            except (Refusal, OSError) as error:
                pipe.send(error)
            except Exception:
                pipe.send(RuntimeError(f"in the worker process:\n{traceback.format_exc()}"))
