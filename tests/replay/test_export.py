import errno
import io
import os
import subprocess
import sys
from random import Random

import av
import pytest
from PIL import Image, ImageChops

from boardgames.core import record_store
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.app import cli
from stacker.app.export import command
from stacker.app.registry import find_game
from stacker.replay.clip import encode, export, request
from stacker.replay.clip.request import ClipFormat
from stacker.replay.screens import export_dialog
from tests.replay.games import STORED, played, stored_match, stored_timeline


@pytest.fixture
def small(monkeypatch):
    monkeypatch.setattr(request, "_DEFAULT_SIZES", dict.fromkeys(ClipFormat, (160, 90, 2)))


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
    assert len(frames) >= 8 and frames[0].size == (160, 90)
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


def test_a_gif_that_would_be_too_large_is_made_smaller(monkeypatch):
    monkeypatch.setattr(encode, "MAX_GIF_BYTES", 20_000)
    noise = [Image.frombytes("RGB", (96, 54), Random(seed).randbytes(96 * 54 * 3)) for seed in range(6)]
    content = encode.encode(noise, ClipFormat.GIF, 20)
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
        (pool, "a.gif", (), "Only the falls of Raft"),
        (record_store.save(played()), "a.gif", (), "There is no fall in"),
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
    assert window.key("Escape")["prompt"] == "Export a fall"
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
