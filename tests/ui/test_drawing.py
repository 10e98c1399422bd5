import pytest
from PIL import Image

from boardgames.ui import prefs, svg
from boardgames.ui.rect import Rect
from boardgames.ui.window import first_size
from tests.ui.function_screen import show

RED, BLACK = (255, 0, 0), (0, 0, 0)


def square(colour):
    return f'<svg viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="{colour}"/></svg>'


def pixels(window):
    window.app.request_frame()
    window.app.tick(0)
    return window.app.window.screenshot()


def test_shapes_art_and_text_share_one_draw_call(direct):
    def paint(c):
        for index in range(100):
            c.box(Rect(12 * index, 0, 10, 10), "#ff0000", 2, shadow=2)
            c.text(str(index), Rect(12 * index, 20, 30, 20))
            c.art(square("#00ff00"), Rect(12 * index, 50, 10, 10))
            c.art(blue, Rect(12 * index, 70, 10, 10))

    blue = Image.new("RGB", (20, 20), "blue")
    window = show(direct, paint)
    shot = pixels(window)
    assert [shot.getpixel((605, y)) for y in (5, 55, 75)] == [RED, (0, 255, 0), (0, 0, 255)]
    assert window.app.quad_renderer.draw_calls == 1


def test_a_large_translucent_box_has_no_seam_and_round_corners(direct):
    window = show(direct, lambda c: c.box(Rect(100.3, 100.3, 700, 400), "#ff000080", 30), size=(1024, 600))
    shot = pixels(window)
    assert (
        len(shot.crop((83, 105, 637, 375)).getcolors())
        == len(shot.crop((105, 83, 615, 397)).getcolors())
        == 1
    )
    assert shot.getpixel((81, 81)) == BLACK


def test_a_clip_hides_pixels_and_hotspots_alike(direct):
    clicks = []

    def paint(c):
        with c.at(100, 100, 2), c.clip(Rect(0, 0, 50, 50)):
            c.box(Rect(0, 0, 100, 100), "#ff0000")
            c.hotspot(Rect(0, 0, 100, 100), "box", lambda: clicks.append(c.pointer))

    window = show(direct, paint)
    assert pixels(window).getbbox() == (100, 100, 200, 200)
    window.click(250, 250)
    window.click(190, 190)
    assert clicks == [(190, 190)]


def test_a_full_atlas_does_not_spoil_the_frame(direct):
    shades = [f"#{10 * index:02x}0000" for index in range(1, 25)]

    def paint(c):
        c.cached("kept", lambda c: c.art(square("#00ff00"), Rect(0, 600, 20, 20)))
        for index, shade in enumerate(shown):
            c.art(square(shade), Rect(40 * index, 0, 240, 240))

    shown = []
    window = show(direct, paint)
    pixels(window)
    shown += shades
    window.app.invalidate()
    shot = pixels(window)
    assert [shot.getpixel((40 * index + 20, 100))[0] for index in range(24)] == list(range(10, 250, 10))
    assert shot.getpixel((10, 610)) == (0, 255, 0)


def test_an_idle_screen_is_not_drawn_again(direct):
    window = show(
        direct, lambda c: c.box(Rect(c.glide("x", 100.0, start=0.0), 0, 9, 9), "#ff0000"), size=(320, 180)
    )
    window.idle()
    window.app.tick(0)
    frames = window.app.frames
    for _tick in range(100):
        window.app.tick(1 / 60)
    assert window.app.frames == frames


@pytest.mark.parametrize("size", [(1024, 600), (1024, 768), (2560, 1080), (3840, 2160)])
@pytest.mark.parametrize("scale", [0.7, 1.0, 1.2])
def test_a_layout_never_gets_less_than_the_design_size(direct, size, scale):
    window = show(direct, lambda c: None, size=(64, 64))
    prefs.SCALE.set(scale)
    window.resize(*size)
    _x, _y, w, h = window.app.canvas.rect
    assert min(w / 1280, h / 720) == pytest.approx(1 / min(1, scale))


def test_the_first_window_suits_the_screen():
    assert first_size(None, (3840, 2160)) == (2880, 1620)
    assert first_size(None, (1366, 768)) == (1280, 720)
    assert first_size(None, (1024, 600)) == first_size((1920, 1080), (1024, 600)) == (1024, 600)


def test_a_damaged_cached_picture_is_made_again(home):
    whole = svg.rasterise(square("red"), 300)
    (kept,) = (home / "cache").iterdir()
    for damage in (kept.read_bytes()[:90], b"", b"no picture"):
        kept.write_bytes(damage)
        assert svg.rasterise(square("red"), 300) == whole


def test_the_picture_cache_stays_small(home, monkeypatch):
    monkeypatch.setattr(svg, "MAX_CACHED_FILES", 2)
    for width in range(300, 304):
        svg.rasterise(square("red"), width)
    assert len(list((home / "cache").iterdir())) == 2
