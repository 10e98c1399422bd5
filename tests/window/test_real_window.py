"""The window itself, with real events."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from tools.driving.real import ROOT, virtual_display

pytestmark = pytest.mark.window


def stacker(**env):
    command = [sys.executable, "-m", "stacker"]
    return subprocess.run(command, env={**os.environ, **env}, capture_output=True, text=True, timeout=120)


def test_clicks_land_after_any_resize_and_an_idle_window_draws_no_frames(drive, tmp_path):
    window = drive(screen=(3840, 2160))
    assert (
        subprocess.check_output(["xdotool", "getwindowname", window.window_id], env=window.env)
        == b"Stacker\n"
    )
    window.click("Settings")
    window.click("Sound")
    for size, muted in (((1024, 600), True), ((3840, 2160), False), ((1024, 900), True)):
        window.resize(*size)
        window.click("Mute")
        assert window.thing("Mute")["value"] is muted
    window.shot(tmp_path / "shot.png")
    x, y = window.thing("Sound")["rect"][:2]
    assert Image.open(tmp_path / "shot.png").getpixel((x + 12, y + 20)) == (255, 200, 61)
    before = window.idle()["frames"]
    # Each answer takes three ticks of the loop.
    assert [window.dump() for _answer in range(10)][-1]["frames"] - before < 10
    assert (window.quit(), window.stderr) == (0, "")
    assert json.loads((window.home / "settings.json").read_text())["window_size"] == [1024, 900]


def test_window_size_and_full_screen_apply_at_once_and_last(drive):
    def becomes(window, *size):
        window.until(lambda dump: dump["size"] == list(size), f"the size {size}", seconds=20)

    window = drive(screen=(1600, 900))
    window.click("Settings")
    window.click("1024×600")
    becomes(window, 1024, 600)
    window.click("Full screen")
    becomes(window, 1600, 900)
    assert window.quit() == 0
    window = drive(screen=(1600, 900), env={"STACKER_WINDOW": ""})
    becomes(window, 1600, 900)
    window.key("F11")
    becomes(window, 1024, 600)
    window.click("Settings")
    window.click("Reset this page")
    becomes(window, 1280, 720)


def test_losing_the_focus_drops_nothing_and_sticks_no_key(drive):
    window = drive()
    window.click("Settings")
    window.click("Sound")
    window.move("Volume")
    value = window.press() and window.thing("Volume")["value"]
    assert window.hold("q")["held"] == ["q"]
    assert window.focus(False)["held"] == []
    window.hold("q", down=False)
    window.move(1200, 240)
    window.release()
    assert window.focus()["held"] == []
    assert window.thing("Volume")["value"] == value


def test_keys_follow_their_place_and_show_their_letter_on_azerty(drive):
    window = drive(layout="fr")
    window.click("Settings")
    window.click("Keys")
    window.click("undo")
    window.key("w")
    assert window.thing("undo")["label"] == "W"
    assert '"undo": "z"' in (window.home / "settings.json").read_text()
    window.key("Escape")
    window.click("pool")
    window.click("name 0")
    window.type("Aimé q")
    assert window.thing("name 0")["value"] == "Aimé q"


def test_it_starts_from_an_awkward_folder_on_a_poor_machine(drive, tmp_path):
    """16-bit colour, OpenGL 2.1 and no sound device."""
    folder = tmp_path / "Spiele für 家族"
    for part in ("stacker", "boardgames", "assets", "tools"):
        shutil.copytree(ROOT / part, folder / part)
    env = {"PYTHONPATH": str(folder), "PYTHONSAFEPATH": "1", "ALSOFT_DRIVERS": "none"}
    env |= {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
    window = drive(depth=16, env=env)
    assert window.click("Settings")["screen"] == "SettingsScreen"
    window.shot(tmp_path / "shot.png")
    assert min(Image.open(tmp_path / "shot.png").getpixel((600, 660))) > 220
    assert (window.quit(), window.stderr) == (0, "")


def test_too_old_an_opengl_gets_advice():
    with virtual_display((1280, 720)) as display:
        ended = stacker(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.0", MESA_GLSL_VERSION_OVERRIDE="110")
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert "OpenGL 2.1" in ended.stderr
    assert "driver" in ended.stderr


def test_no_display_names_the_commands_that_need_none():
    ended = stacker(DISPLAY="")
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert all(command in ended.stderr for command in ("simulate", "inspect", "export", "doctor"))


def test_a_script_drives_the_program_and_a_bad_line_is_named(tmp_path):
    script = tmp_path / "script.txt"
    script.write_bytes('# set-up\r\nclick "Pool"\r\nwait "Who is"\r\ndump\r\njump 3\r\n'.encode("utf-8-sig"))
    ended = subprocess.run(
        [sys.executable, ROOT / "tools" / "drive.py", script], capture_output=True, text=True
    )
    assert "SetupScreen: Who is playing?" in ended.stdout
    assert '"Start" ' in ended.stdout
    assert ended.returncode == 2
    assert "line 5 (jump 3)" in ended.stderr
