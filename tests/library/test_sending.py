"""The Send button, the files that it writes, and the file manager that it asks to show them."""

import errno
import os
import shutil
import sys
from datetime import datetime
from pathlib import Path, PureWindowsPath
from unittest.mock import Mock

import pytest

from boardgames.core import record_file, record_store, sent_copies
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.ui import desktop
from stacker.app.registry import find_game
from stacker.codes.packing import from_code, to_code
from stacker.codes.scenario import at_turn
from stacker.solo import puzzles
from tests.replay.games import stored_match, stored_timeline

FIRST_RELEASE = Path(__file__).parents[1] / "formats" / "first-release-folder"
NOON = datetime(2026, 6, 15, 12).astimezone()


def game(*names, game_id="pool", **header):
    return Match.new(find_game(game_id), [Player(name) for name in names], seed=1, date=NOON, **header)


@pytest.fixture(autouse=True)
def launch(monkeypatch):
    monkeypatch.setattr(desktop, "_launch", launch := Mock())
    return launch


@pytest.mark.parametrize("game_id", ["raft", "pool", "cruise"])
def test_every_replay_has_a_send_button(direct, launch, game_id):
    window, match = direct(), game("Ann", "Ben", game_id=game_id, title="The big one")
    window.app.navigator.review(match)
    (toast,) = window.click("Send")["toasts"]
    path = sent_copies.folder() / f"2026-06-15 {game_id.title()} - The big one - Ann, Ben.stacker"
    launch.assert_called_once_with(path.parent, path)
    assert path.name in toast and str(path.parent) in toast
    assert record_file.read(path) == match.record()


def test_a_try_is_sent_under_its_puzzles_name(direct, launch):
    puzzle = puzzles.all_puzzles()[0]
    record_store.save(puzzle.start(Player("Ann")))
    window = direct()
    window.click("Replays")
    window.click("Send")
    assert launch.call_args.args[1].name.endswith(f" Raft - {puzzle.title} - Ann.stacker")


def test_records_of_the_first_release_arrive_whole_and_stay_as_they_are(direct, home, launch, monkeypatch):
    shutil.copytree(FIRST_RELEASE, home)
    window = direct()
    window.click("Replays")
    sent = {}
    for record in record_store.entries():
        window.app.top.send(record)
        sent[launch.call_args.args[1]] = record_file.read(record.path)
        assert record.path.read_bytes() == (FIRST_RELEASE / "records" / record.path.name).read_bytes()
    assert len(sent) == 6
    monkeypatch.setenv("STACKER_HOME", str(home.with_name("a friend")))
    for path, original in sent.items():
        received = record_store.open_match(path, find_game)
        assert received.header.imported
        assert (received.record().moves, received.record().outcomes) == (original.moves, original.outcomes)


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("../../Zoë\\..", "Zoë"),
        ('a<b>:"c|?*', "c"),
        ("$(ls) %PATH% {0} & `x`", "$(ls) %PATH% {0} & `x`"),
        ("שרה", "שרה"),
        ("家" * 40, "家家家"),
        ("NUL.", "NUL"),
    ],
)
def test_a_name_stays_text_in_a_file_name_that_every_system_accepts(name, kept):
    match = game("Ann", name)
    path = sent_copies.save(match, "")
    assert list(sent_copies.folder().iterdir()) == [path] and kept in path.name
    assert not set(path.name) & set('<>:"/\\|?*') and len(path.name.encode()) < 128
    assert record_file.read(path).header.players == match.players


def test_sending_again_overwrites_nothing_and_repeats_no_file():
    match = game("Ann", "Ben")
    first = sent_copies.save(match, "")
    content = first.read_bytes()
    match.play("card 7")
    second = sent_copies.save(match, "")
    assert second.name == "2026-06-15 Pool - Ann, Ben (2).stacker" and sent_copies.save(match, "") == second
    assert first.read_bytes() == content and len(list(first.parent.iterdir())) == 2


def test_a_full_disk_is_named_and_leaves_no_file(direct, launch, monkeypatch):
    window = direct()
    window.app.navigator.review(game("Ann", "Ben"))
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "full")))
    assert any("the disk is full" in text for text in window.click("Send")["texts"])
    assert not list(sent_copies.folder().iterdir()) and not launch.called


def test_the_viewer_copies_a_question_with_the_code_of_the_turn_on_show(direct, monkeypatch):
    monkeypatch.setattr("copykitten.copy", copy := Mock())
    window, match, turn = direct(), stored_match(), stored_timeline().turns[3]
    window.app.navigator.review(match)
    window.app.top.playhead.pause()
    window.app.top.playhead.seek(turn.start)
    window.click("Could you have done better?")
    (message,) = copy.call_args.args
    assert message.startswith("Could you have done better?")
    assert from_code(message) == from_code(to_code(at_turn(match, turn.number)))


@pytest.fixture
def commands_on(monkeypatch):
    """Returns the commands that would show a file on a system, whose programs end as given."""

    def run(system, file, *endings):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            patch.setenv("SYSTEMROOT", "C:/Windows")
            patch.setattr(desktop.subprocess, "call", call := Mock(side_effect=endings))
            desktop._run_file_manager(file.parent, file)
        assert not any(each.kwargs.get("shell") for each in call.call_args_list)
        return [each.args[0] for each in call.call_args_list]

    return run


def test_windows_and_macos_select_the_file(commands_on, tmp_path):
    (line,) = commands_on("win32", PureWindowsPath(r"C:\sent\Ann,Ben.stacker"), 1)
    assert line.endswith(r'explorer.exe" /select,"C:\sent\Ann,Ben.stacker"')
    file = tmp_path / "Ann, Ben.stacker"
    assert commands_on("darwin", file, 0) == [["open", "-R", str(file)]]


@pytest.mark.parametrize("failure", [1, FileNotFoundError()])
def test_linux_selects_the_file_or_else_opens_its_folder(commands_on, tmp_path, failure):
    file = tmp_path / "Ann, Zoë #1.stacker"
    (command,) = commands_on("linux", file, 0)
    assert command[0] == "dbus-send" and command[-2].endswith("/Ann%2C%20Zo%C3%AB%20%231.stacker")
    assert commands_on("linux", file, failure, failure) == [command, ["xdg-open", str(tmp_path)]]
