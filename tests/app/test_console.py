"""The command with no console, with pipes, and with a record in place of a command."""

import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from stacker.app import arguments, cli, error_dialog
from stacker.app.console import Console

POOL = Path(__file__).parent.parent / "formats" / "1" / "pool.stacker"
STACKER = [sys.executable, "-m", "stacker"]


@pytest.fixture
def dialogs(monkeypatch):
    shown = []
    monkeypatch.setattr(error_dialog, "show", shown.append)
    return shown


def without_console(monkeypatch, *words):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        try:
            return cli.main(list(map(str, words)))
        finally:
            sys.stdout.close()
            sys.stderr.close()


@pytest.mark.parametrize("word", ["Our game.stacker", "games/ours", "C:\\games\\ours", "ours"])
def test_a_record_in_place_of_a_command_is_opened(tmp_path, monkeypatch, word):
    monkeypatch.chdir(tmp_path)
    Path("ours").touch()
    given = arguments.parse([word])
    assert (given.command, given.record) == ("open", Path(word))


def test_a_command_wins_over_a_file_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("doctor").touch()
    assert arguments.parse(["Doctor"]).command == "doctor"


def test_a_number_in_an_argument_may_have_a_typographic_minus():
    assert arguments.parse(["play", "pool", "--seed", "−7"]).seed == -7


def test_with_no_console_an_error_appears_in_a_dialog(monkeypatch, dialogs, tmp_path):
    assert without_console(monkeypatch, tmp_path / "gone.stacker") == 2
    [message] = dialogs
    assert "gone.stacker: there is no such file" in message


def test_with_no_console_commands_still_work(monkeypatch, dialogs, tmp_path):
    assert without_console(monkeypatch, "simulate", "pool", "--players", 2, "--out", tmp_path) == 0
    assert without_console(monkeypatch, "inspect", tmp_path / "pool-0000.stacker") == 0
    assert dialogs == []


def test_a_desktop_entry_can_ask_for_dialogs(monkeypatch, dialogs, capsys):
    assert (cli.main(["gone.stacker"]), dialogs) == (2, [])
    monkeypatch.setenv("STACKER_NO_CONSOLE", "1")
    assert (cli.main(["gone.stacker"]), len(dialogs)) == (2, 1)


@pytest.mark.linux_only("Only Linux has to search for a dialog program.")
def test_the_first_dialog_program_that_exists_gets_the_message_as_text(tmp_path, monkeypatch):
    program = tmp_path / "kdialog"
    program.write_text(f'#!/bin/sh\nprintf %s "$4" > "{tmp_path}/shown"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    error_dialog.show("<b> $HOME")
    assert (tmp_path / "shown").read_text() == "<p>&lt;b&gt; $HOME</p>"


def test_piped_text_is_utf_8_whatever_the_code_page(monkeypatch, tmp_path):
    script = {"format": 1, "game": "pool", "players": [{"name": "Zoë"}, {"name": "家族"}], "moves": []}
    (tmp_path / "game.json").write_text(json.dumps(script))
    pipe = io.BytesIO()
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, "cp1252"))
    assert cli.main(["inspect", str(tmp_path / "game.json")]) == 0
    assert {"Zoë", "家族"} <= set(pipe.getvalue().decode("utf-8").split())


@pytest.mark.parametrize("words", [["inspect", str(POOL)], ["--help"]])
def test_a_closed_pipe_ends_the_command_in_silence(words):
    reader, writer = os.pipe()
    os.close(reader)
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    result = subprocess.run([*STACKER, *words], stdout=writer, stderr=subprocess.PIPE, env=environment)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")


def test_windows_word_for_a_closed_pipe_is_understood(monkeypatch):
    reader, writer = os.pipe()
    with open(reader), open(writer, "w") as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        assert Console().is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
        assert not Console().is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.gif"))


def test_export_tries_a_forbidden_folder_only_once(monkeypatch, tmp_path, capsys):
    attempts = []

    def forbid(path, *_arguments, **_settings):
        attempts.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", forbid)
        status = cli.main(["export", str(POOL), str(tmp_path / "fall.gif")])
    assert status == 2
    assert [path.parent for path in attempts] == [tmp_path.resolve()]
    assert "fall.gif: permission is denied" in capsys.readouterr().err
