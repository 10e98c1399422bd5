from stacker.app import gui
from tools.driving.real import CRASH_SCREEN


def test_the_driver_looks_for_the_screen_that_a_crash_really_opens(direct):
    window = direct(size=(320, 180))
    gui.recover(window.app, ZeroDivisionError("planted"))
    dump = window.dump()
    assert dump["screen"] == CRASH_SCREEN
    assert "planted" in dump["facts"]["traceback"]
