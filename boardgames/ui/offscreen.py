"""Draws screens into pictures, with no display."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from panda3d.core import DisplayRegion
from PIL import Image

from boardgames.ui.app import App
from boardgames.ui.window import Window


@contextmanager
def offscreen_app(width: int, height: int) -> Iterator[App]:
    """Yields an app that draws into a buffer. Closing it leaves the settings and the sound alone."""
    app = App(Window.offscreen(width, height))
    try:
        yield app
    finally:
        app.close_all_but_lowest(0)
        app.window.close()


def render_frame(app: App, region: DisplayRegion | None = None) -> Image.Image:
    app.invalidate()
    app.tick(0)
    return app.window.screenshot(region)
