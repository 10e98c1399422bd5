"""A driver that rejects a 3D shader. The tests break the GLSL, so that this driver really does."""

import io
import shutil

import numpy as np
import pytest
from PIL import Image

from boardgames.core.assets import asset_path
from boardgames.ui.window import Window
from stacker.replay.clip.export import export
from stacker.replay.clip.request import ClipFormat, ExportRequest
from stacker.view.scene3d import shaders
from tests.replay import games
from tests.view import playing


@pytest.fixture
def break_shader(tmp_path, monkeypatch):
    folder = shutil.copytree(asset_path("shaders"), tmp_path / "shaders")

    def add_error(name):
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write("this is not GLSL\n")
        monkeypatch.setattr(shaders, "asset_path", lambda _folder, file: folder / file)

    return add_error


def wood(picture):
    """For each pixel, whether it has the colour of a plank or the base."""
    pixels = np.asarray(picture.convert("RGB"), int)
    return pixels[..., 0] > pixels[..., 2] + 40


def test_only_the_broken_shaders_are_named(break_shader):
    break_shader("sea.vert")
    window = Window.offscreen(64, 64)
    names = shaders.rejected(window.output)
    window.close()
    assert names == ["sea", "sea NEAR"]


def test_the_window_shows_raft_and_ghost_with_every_shader_rejected(direct, break_shader, tmp_path):
    window, pictures = direct(playing.new_match(poses=playing.cleared_deck())), []
    for _attempt in ("whole", "broken"):
        window.click("figure 4")
        window.move(playing.pixel(window, (60, -12, 0)))
        window.shot(tmp_path / "shot.png")
        pictures.append(wood(Image.open(tmp_path / "shot.png").crop((300, 150, 1100, 640))))
        break_shader("shade.glsl")
        window.app.navigator.play(playing.new_match(poses=playing.cleared_deck()))
        window.idle()
    assert shaders.rejected(window.app.window.output) == list(shaders.NAMES)
    whole, broken = pictures
    assert (whole & broken).sum() > 0.9 * (whole | broken).sum() > 20_000


def test_an_export_shows_the_raft_in_its_first_frame(break_shader):
    request = ExportRequest(1, ClipFormat.PNG, 480, 270, 1, caption=False)
    match = games.stored_match()
    whole = wood(Image.open(io.BytesIO(export(match, request, lambda _share: None))))
    break_shader("piece.vert")
    broken = wood(Image.open(io.BytesIO(export(match, request, lambda _share: None))))
    assert (whole & broken).sum() > 0.8 * (whole | broken).sum() > 5000
