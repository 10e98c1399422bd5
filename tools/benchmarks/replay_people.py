"""Measures the CPU time of the screens that know people, without rendering, on 2,000 finished games."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from dataclasses import replace
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

from boardgames.core import people, record_file, record_listing
from boardgames.core.autoplay import play_out
from boardgames.core.match import Match
from boardgames.core.players import Player, bot_player
from boardgames.pool.game import GAME
from stacker.app import gui
from tools.driving.direct import Direct

_NAMES = ("Ann", "Ben", "Cleo", "Dev", "Eva", "Finn")


def _write_records(count: int) -> None:
    """They have no owner, like those of the first release, and 1% are damaged."""
    match, chance = Match.new(GAME, [bot_player("easy", seat) for seat in range(3)], seed=1), Random(1)
    list(play_out(match))
    record, summary = match.record(), match.summary()
    record_listing.folder().mkdir(parents=True)
    for number in range(count):
        header = replace(match.header, id=f"{number:x}", players=tuple(map(Player, chance.sample(_NAMES, 3))))
        content = record_file.encode(replace(record, header=header), replace(summary, header=header))
        record_listing.path_for(header).write_bytes(content if number % 100 else content[:499])


def run(quick: bool) -> dict[str, Any]:
    count = 200 if quick else 2000
    with TemporaryDirectory() as home, mock.patch.dict(os.environ, STACKER_HOME=home), Direct() as window:
        _write_records(count)
        app = window.app

        def frame_ms(action: Callable[[], object] = lambda: None) -> int:
            began = time.thread_time()
            action()
            app.tick(0, render=False)
            return round(1000 * (time.thread_time() - began))

        def press(label: str) -> int:
            action = next(spot.on_click for spot in app.hotspots if spot.label == label)
            assert action is not None
            return frame_ms(action)

        def as_if_restarted() -> None:
            record_listing._cache.clear()
            frame_ms(app.navigator.home)

        frame_ms(lambda: gui.build_launcher(app))
        assert not people.path().exists()
        figures = {"records": count, "set_up_that_finds_the_people_ms": press("Pool")}
        as_if_restarted()
        figures["later_set_up_ms"] = press("Pool")
        as_if_restarted()
        frames = [press("People")]
        while app.top.busy:
            frames.append(frame_ms())
        return figures | {
            "page_counted_ms": sum(frames),
            "longest_frame_while_counting_ms": max(frames),
            "another_person_ms": press("Ann"),
        }
