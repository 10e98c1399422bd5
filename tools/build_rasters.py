"""Stores the launcher's art for the commonest screens, so that the very first start is as quick as the next.

A raster is named by the hash of its drawing, so one that is out of date is never shown.
"""

import os
import shutil
import tempfile
from pathlib import Path

from boardgames.core.assets import asset_path
from boardgames.ui.app import App
from boardgames.ui.window import Window, first_size
from stacker.app import gui

SCREENS = ((1366, 768), (1920, 1080), (2560, 1440))


def main() -> None:
    shutil.rmtree(asset_path("rasters"), ignore_errors=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["STACKER_HOME"] = home
        for screen in SCREENS:
            app = App(Window.offscreen(*first_size(None, screen)))
            gui.build_launcher(app)
            app.lay_out()
            app.close()
        shutil.copytree(Path(home, "cache"), asset_path("rasters"))


if __name__ == "__main__":
    main()
