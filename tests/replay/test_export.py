import errno
import io
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random

import av
import pytest
from PIL import Image, ImageChops, ImageSequence

from boardgames.core import record_store
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.series import Series
from boardgames.core.worker import Worker
from stacker.app import cli
from stacker.app.export import command
from stacker.app.registry import find_game
from stacker.replay.clip import export, gif, request
from stacker.replay.clip.request import ClipFormat
from stacker.replay.screens import export_dialog
from tests.replay.games import STORED, TRAP, played, stored_match, stored_timeline


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(request, "_DEFAULT_SIZES", dict.fromkeys(ClipFormat, (160, 90, 120, 2)))


def frames_of(path):
    if path.suffix == ".mp4":
        with av.open(path) as container:
            return [frame.to_image() for frame in container.decode(video=0)]
    with Image.open(path) as image:
        assert image.format == path.suffix[1:].upper()
        return [image.seek(frame) or image.convert("RGB") for frame in range(image.n_frames)]


@pytest.mark.parametrize("name", ["clip.gif", "Sturz für 家族.WebP", "clip.mp4"])
def test_a_clip_shows_the_fall(small, tmp_path, name, capfd):
    assert cli.main(["export", str(STORED), str(tmp_path / name)]) == 0
    frames = frames_of(tmp_path / name)
    assert len(frames) >= 7 and frames[0].size == (160, 90)
    changed = ImageChops.difference(frames[0], frames[-1]).convert("L").point(lambda v: v > 40).histogram()[1]
    assert changed > 100
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert capfd.readouterr() == ("", "")


@pytest.mark.linux_only("other systems always have a display")
def test_a_picture_needs_no_display(tmp_path):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    arguments = [sys.executable, "-m", "stacker", "export", STORED, tmp_path / "fall.png"]
    done = subprocess.run(arguments, env=environment, capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")
    (image,) = frames_of(tmp_path / "fall.png")
    assert image.size == (1920, 1080) and image.getcolors(5000) is None


@pytest.mark.parametrize("wanted", [None, 2])
def test_the_default_is_the_fall_with_most_pieces(monkeypatch, tmp_path, wanted):
    monkeypatch.setattr(export, "export", lambda _match, request, _progress: b"%d" % request.fall_number)
    command.run(STORED, tmp_path / "a.gif", wanted)
    sizes = [fall.pieces for fall in stored_timeline().falls]
    assert int((tmp_path / "a.gif").read_text()) == (wanted or sizes.index(max(sizes)) + 1)


def test_progress_shows_on_a_terminal(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(export, "export", lambda _match, _request, progress: progress(0.5) or b"")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    command.run(STORED, tmp_path / "a.gif", None)
    assert "50%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("more", "size"), [("--whole --shape Square", (120, 120)), ("--reel --shape upright", (90, 160))]
)
def test_a_game_with_no_fall_can_be_exported_in_any_shape(small, tmp_path, more, size):
    record = record_store.save(played(*TRAP))
    assert cli.main(["export", str(record), str(tmp_path / "a.gif"), *more.split()]) == 0
    frames = frames_of(tmp_path / "a.gif")
    assert len(frames) > 2 and frames[0].size == size


def test_a_game_with_no_move_has_nothing_to_show(tmp_path, capsys):
    for flag, cause in (("--whole", "Nothing has been played"), ("--reel", "no best moments")):
        assert cli.main(["export", str(record_store.save(played())), str(tmp_path / "a.gif"), flag]) == 2
        assert cause in capsys.readouterr().err
    assert not (tmp_path / "a.gif").exists()


def test_a_gif_has_every_picture_for_as_long_as_it_was_shown():
    pictures = [Image.new("RGB", (20, 10), "blue") for _number in range(3)]
    pictures[1].paste("red", (3, 2, 7, 5))
    pictures[2].paste("yellow", (15, 8, 20, 10))
    first, second, third = pictures
    content = gif.encode_gif([first, second, second.copy(), third, third, third], pictures, 20)
    with Image.open(io.BytesIO(content)) as file:
        found = [
            (frame.convert("RGB").tobytes(), frame.info["duration"]) for frame in ImageSequence.Iterator(file)
        ]
        assert file.info["loop"] == 0
    assert found == [(first.tobytes(), 50), (second.tobytes(), 100), (third.tobytes(), 150)]


def test_a_gif_that_would_be_too_large_is_made_smaller(monkeypatch):
    monkeypatch.setattr(gif, "MAX_GIF_BYTES", 20_000)
    noise = [Image.frombytes("RGB", (96, 54), Random(seed).randbytes(96 * 54 * 3)) for seed in range(6)]
    content = gif.encode_gif(noise, noise, 20)
    assert len(content) < 20_000
    assert Image.open(io.BytesIO(content)).n_frames == 6


def test_bad_input_is_refused_before_anything_is_rendered(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(export, "export", None)
    monkeypatch.setattr(request, "find_spec", lambda _name: None)
    pool = record_store.save(Match.new(find_game("pool"), [Player("Ann"), Player("Ben")]))
    (tmp_path / "folder.gif").mkdir()
    (itself := tmp_path / "record.gif").write_bytes(STORED.read_bytes())
    (cut := tmp_path / "cut.stacker").write_bytes(STORED.read_bytes()[:999])
    before = sorted(tmp_path.rglob("*"))
    for record, out, more, cause in (
        (STORED, "a.avi", (), "must end in .gif"),
        (STORED, "gif", (), "must end in .gif"),
        (STORED, "a.mp4", (), "pip install"),
        (STORED, "a.gif", ("--fall", "99"), f"has {len(stored_timeline().falls)} falls"),
        (STORED, "missing/a.gif", (), "no such file or folder"),
        (STORED, "folder.gif", (), "it is a folder"),
        (itself, "folder.gif/../record.gif", (), "the record itself"),
        (pool, "a.gif", (), "Only games of Raft"),
        (record_store.save(played()), "a.gif", (), "There is no fall in"),
        (STORED, "a.png", ("--whole",), "holds one picture"),
        (STORED, "a.gif", ("--whole", "--fall", "1"), "not allowed with"),
        (STORED, "a.gif", ("--shape", "round"), "upright"),
        (cut, "a.gif", (), "cut short"),
        (tmp_path / "none.stacker", "a.gif", (), "no such file"),
    ):
        assert cli.main(["export", str(record), str(tmp_path / out), *more]) == 2
        (message,) = capsys.readouterr().err.splitlines()
        assert cause in message
    assert sorted(tmp_path.rglob("*")) == before
    assert itself.read_bytes() == STORED.read_bytes()


def test_a_full_disk_leaves_the_old_file_whole(monkeypatch, tmp_path, capsys):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "")

    (out := tmp_path / "a.gif").write_text("old")
    monkeypatch.setattr(export, "export", lambda *_arguments: b"new")
    monkeypatch.setattr(os, "fsync", full)
    assert cli.main(["export", str(STORED), str(out)]) == 2
    assert "the disk is full" in capsys.readouterr().err
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "old")


def test_cancelling_in_the_viewer_leaves_nothing(direct):
    window = direct()
    window.app.navigator.review(stored_match())
    window.click("Export")
    window.idle()
    window.click("Save")
    assert window.key("Escape")["prompt"] == "Export a clip"
    assert not window.idle()["facts"]["saved"]
    assert not export_dialog.clips_folder().exists()


def test_the_viewer_says_when_it_cannot_save(small, direct, home):
    window = direct()
    home.mkdir(parents=True, exist_ok=True)
    export_dialog.clips_folder().write_text("in the way")
    window.app.navigator.review(stored_match())
    window.click("Export")
    window.click("PNG")
    window.click("Save")
    window.wait("a file stands where a folder should be")


def test_a_name_stays_text_in_the_file_name(direct, monkeypatch):
    match = played(*TRAP, "figure 4")
    match.update_header(players=(Player("Ann"), Player("../{0}<b>Zoë:")))
    monkeypatch.setattr(export_dialog, "Worker", partial(Worker, inline=True))
    monkeypatch.setattr(export_dialog, "export", lambda _match, request, _progress: repr(request).encode())
    window = direct()
    window.app.navigator.review(match)
    for label in ("Export", "Upright", "Save"):
        window.click(label)
    saved = Path(window.idle()["facts"]["saved"])
    assert saved.parent == export_dialog.clips_folder() and saved.name.endswith(" Fall 1 - .. {0} b Zoë.gif")
    assert "width=360, height=640" in saved.read_text()


def test_the_scoreboard_leads_to_the_reel(direct, monkeypatch):
    match = stored_match().branch(len(stored_match().history))
    record_store.save(match)
    monkeypatch.setattr(export_dialog, "Worker", partial(Worker, inline=True))
    monkeypatch.setattr(
        export_dialog, "export", lambda _match, request, _progress: request.kind.name.encode()
    )
    window = direct()
    window.app.navigator.scoreboard(Series(match.header, (match.summary(),)))
    window.click("Best moments")
    window.click("Save")
    assert Path(window.idle()["facts"]["saved"]).read_text() == "REEL"
