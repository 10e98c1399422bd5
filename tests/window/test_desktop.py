"""The window under a window manager, with real events and a real clipboard."""

import re
import subprocess

import pytest

pytestmark = pytest.mark.window


def corner(window):
    report = subprocess.check_output(["xdotool", "getwindowgeometry", window.window_id], env=window.env)
    return re.search(rb"Position: (\S+)", report)[1]


def test_the_window_behaves_like_any_other_on_the_desktop(drive):
    window = drive(size=(1024, 600), screen=(1280, 800), managed=True, layout="de -option caps:escape")
    centred = corner(window)
    window.xdotool("windowmove", window.window_id, 133, 77)
    window.until(lambda _dump: corner(window) != centred, "the move")
    window.xdotool("windowsize", window.window_id, 1040, 610)
    window.until(lambda dump: dump["size"] == [1040, 610], "the new size")
    place = corner(window)
    for size in ([1280, 800], [1040, 610]):
        window.key("F11")
        window.until(lambda dump, size=size: dump["size"] == size, f"the size {size}", seconds=30)
    window.until(lambda _dump: corner(window) == place, "the old place", seconds=30)

    assert not window.minimise()["in_front"]
    assert window.minimise(False)["in_front"]

    window.click("pool")
    window.click("name 0")
    window.paste("Zoë\n")
    # Key codes 83, 66 and 104 are the number pad's 4, Caps Lock, and the number pad's Enter.
    window.key("83")
    window.type("-")
    assert window.thing("name 0")["value"] == "Zo-ë"
    window.key("104")
    assert not window.thing("name 0")["focused"]
    assert window.key("66")["screen"] == "Launcher"
    window.xdotool("key", "alt+F4")
    assert (window.process.wait(30), window.stderr) == (0, "")


def test_the_close_button_asks_before_it_loses_a_move(drive, home):
    home.mkdir(parents=True)
    (home / "records").write_text("A file where the folder should be.")
    window = drive("play", "pool", "--players", "Ann,bot:easy", size=(1024, 600), managed=True)
    window.click("Card 7")
    window.xdotool("key", "alt+F4")
    window.wait("The game is not saved", seconds=30)
    assert window.click("Back")["screen"] == "PoolScreen"
    window.xdotool("key", "alt+F4")
    window.move("Leave")
    window.until(lambda dump: dump["takes_plain_click"])
    window.xdotool("click", 1)
    assert window.process.wait(30) == 0
