"""Fixtures that drive the program. Both give an object with the steps of tools/driving/steps.py."""

from contextlib import ExitStack

import pytest


@pytest.fixture
def drive(tmp_path):
    """`drive("play", "pool", size=(1024, 600))`: the real program, with real events on its own Xvfb."""
    from tools.driving.real import Driver

    with ExitStack() as windows:
        yield lambda *arguments, **options: windows.enter_context(Driver(*arguments, **options))


@pytest.fixture
def direct(monkeypatch):
    """`direct(match, size=...)`: the program in this process, far cheaper. `.app` is its App."""
    from boardgames.ui import prefs
    from stacker.app import gui
    from tools.driving.direct import Direct

    monkeypatch.setattr(prefs, "_store", None)
    with ExitStack() as windows:

        def start(match=None, size=(1280, 720), launcher=True):
            window = windows.enter_context(Direct(size))
            if launcher:
                gui.build_launcher(window.app)
            if match is not None:
                window.app.navigator.play(match)
            return window

        yield start
