"""The README's clip, and the pictures of the replays' page. The game beside this file was played by bots."""

from collections import deque
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

from boardgames.core import record_store
from boardgames.core.autoplay import play_out
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.record import now
from boardgames.core.storage import write_atomically
from boardgames.ui import prefs
from boardgames.ui.offscreen import render_frame
from stacker.app import gui
from stacker.app.library import thumbnails
from stacker.app.registry import find_game
from stacker.replay.clip.export import export, still_time
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.replay.screens.viewer import Viewer
from stacker.replay.timeline import Timeline
from stacker.solo.puzzles import all_puzzles
from tools.driving.direct import Direct

GAME = Path(__file__).with_suffix(".stacker")


def make(folder: Path) -> None:
    clip(folder)
    stills(folder)


def clip(folder: Path) -> None:
    match = record_store.load(GAME, find_game)
    fall = max(Timeline(match).falls, key=lambda fall: fall.pieces)
    request = replace(ExportRequest.with_defaults(fall.number, ClipFormat.GIF), width=800, height=450)
    (folder / "raft-fall.gif").write_bytes(export(match, request, lambda _share: None))


def stills(folder: Path) -> None:
    record = _store_example_records()
    with Direct() as window:
        gui.build_launcher(window.app)
        prefs.QUALITY.set("medium")

        def save_screenshot(name: str) -> None:
            window.move(2, 2)
            window.idle()
            render_frame(window.app).save(folder / f"{name}.webp", quality=90)

        window.click("Replays")
        save_screenshot("library")
        window.click(record.name)
        viewer = window.app.top
        assert isinstance(viewer, Viewer)
        fall = max(viewer.timeline.falls, key=lambda fall: fall.pieces)
        viewer.playhead.pause()
        viewer.playhead.seek(still_time(fall))
        save_screenshot("replay-viewer")
        window.click("Export")
        save_screenshot("export")
        window.click("Cancel")
        viewer.explain_fall(fall)
        save_screenshot("replay-seesaw")
        viewer.show_forces()
        save_screenshot("replay-xray")


def _store_example_records() -> Path:
    for days, game in enumerate(("pool", "cruise"), 1):
        players = [Player(name, "easy") for name in ("Ann", "Ben", "Cleo", "Dev")[: 5 - days]]
        cards = Match.new(find_game(game), players, seed=days, date=now() - timedelta(days, hours=days))
        deque(play_out(cards), 0)
        record_store.save(cards)
    match = record_store.load(GAME, find_game)
    for days, turn in ((3, 30), (5, 9)):
        branch = match.branch(Timeline(match).turns[turn].move_index)
        branch.update_header(date=now() - timedelta(days, hours=days))
        record_store.save(branch)
    puzzle = all_puzzles()[0]
    for hours, moves in ((2, puzzle.solution), (3, puzzle.solution[:1]), (4, ())):
        attempt = puzzle.start(Player("Cleo"))
        attempt.update_header(date=now() - timedelta(hours=hours))
        for move in moves:
            attempt.play(move)
        record_store.save(attempt)
    match.update_header(date=now(), starred=True, title="The big one")
    record = record_store.save(match)
    for entry in record_store.entries():
        write_atomically(
            thumbnails.cache_path(entry), thumbnails.render(entry.path, thumbnails.play_checksum(entry))
        )
    return record
