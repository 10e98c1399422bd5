"""Lets a tool look into the real program between its frames."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from unittest.mock import patch

from boardgames.ui.app import App


def after_every_frame(watch: Callable[[App], object]) -> AbstractContextManager[object]:
    """Within this context, the program's main loop calls `watch(app)` after every tick."""

    class WatchedApp(App):
        def wait_for_next_frame(self, frame_began: float) -> None:
            watch(self)
            super().wait_for_next_frame(frame_began)

    return patch("stacker.app.gui.App", WatchedApp)
