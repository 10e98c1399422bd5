"""Measures the library's CPU time, without rendering, on 2,000 records.

Of these, 1% are damaged, and a quarter are labelled as tries at ten puzzles.
"""

from __future__ import annotations

import os
import statistics
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

from boardgames.core import ownership, record_file, record_store
from boardgames.core.worker import Worker
from boardgames.ui.events import Pointer
from boardgames.ui.offscreen import offscreen_app
from stacker.app.library.entries import Filter
from stacker.app.library.record_list import NEWEST, SortOrder, sort_orders
from stacker.app.library.screen import Library
from stacker.solo.puzzles import all_puzzles
from tools.benchmarks import replay_games

_ALL = Filter()
_FILTERS = (Filter("raft"), Filter(mode="Puzzles"), Filter(search="g"), Filter(search="game 12"), _ALL)


def write_records(count: int) -> None:
    match = replay_games.load(replay_games.bot_games(1)[0])
    record, summary = match.record(), match.summary()
    record_store.folder().mkdir(parents=True)
    # As in a folder that is in use. One from the first release reads all its records once, to adopt them.
    ownership.load()
    for number in range(count):
        date = match.header.date - timedelta(hours=number)
        header = replace(match.header, id=f"{number:x}", date=date, title=f"Game {number * 37 % count}")
        header = replace(header, owner=ownership.mark(header.id))
        if number % 4 == 3:
            puzzle = all_puzzles()[number // 4 % 10]
            header = replace(header, mode="puzzle", tags={"puzzle": puzzle.id}, title="")
        content = record_file.encode(replace(record, header=header), replace(summary, header=header))
        record_store.path_for(header).write_bytes(content if number % 100 else content[:999])


def run(quick: bool) -> dict[str, Any]:
    count = 200 if quick else 2000
    with (
        TemporaryDirectory() as home,
        mock.patch.dict(os.environ, STACKER_HOME=home),
        offscreen_app(1280, 720) as app,
    ):
        write_records(count)
        # With an inline worker, the library renders no thumbnails.
        app.make_worker = partial(Worker, inline=True)
        library = Library()

        def frame_ms(action: Callable[[], object] = app.invalidate) -> float:
            began = time.thread_time()
            action()
            app.tick(0, render=False)
            return round(1000 * (time.thread_time() - began), 1)

        def sort_ms(order: SortOrder, filter: Filter = _ALL) -> float:
            return frame_ms(lambda: (library.records.arrange(order, filter), app.invalidate()))

        frames = [frame_ms(lambda: app.push(library))]
        while library.records.reading:
            frames.append(frame_ms())
        assert library.records.count == count
        scrolls = [frame_ms(lambda: app.handle(Pointer("wheel", 640, 400, wheel=-1))) for _notch in range(40)]
        starred = next(entry.record for entry in library.records.entries if entry.record.summary)
        return {
            "records": count,
            "first_rows_ms": frames[0],
            "all_read_ms": round(sum(frames)),
            "longest_frame_while_reading_ms": max(frames[1:], default=0),
            "scroll_ms": statistics.median(scrolls),
            "slowest_sort_ms": max(map(sort_ms, sort_orders())),
            "slowest_filter_ms": max(sort_ms(NEWEST, filter) for filter in _FILTERS),
            "star_ms": frame_ms(lambda: library.set_starred(starred, True)),
        }
