import pytest
from hypothesis import given
from hypothesis import strategies as st

from boardgames.ui import fonts, text_fitting
from boardgames.ui.rect import Rect
from tests.ui.function_screen import show


@given(st.text("abc WMü\n", max_size=80), st.floats(30, 400), st.floats(20, 200), st.booleans())
def test_text_stays_in_its_box_and_loses_nothing_unless_it_says_so(text, w, h, wraps):
    block = text_fitting.fit(text, "body", 18, w, h, wraps)
    assert all(fonts.width(line, "body") * block.size <= w + 1 for line in block.lines)
    assert len(block.lines) == 1 or text_fitting.height(len(block.lines), block.size) <= h + 1
    assert block.cut or "".join("".join(block.lines).split()) == "".join(text.split())


def test_text_shrinks_before_it_is_cut():
    room = fonts.width("Einstellungen", "body") * 18
    assert text_fitting.fit("Einstellungen", "body", 18, room, 30, False).size == 18
    assert text_fitting.fit("Einstellungen", "body", 18, room * 0.8, 30, True)[::2] == (
        ("Einstellungen",),
        False,
    )
    assert text_fitting.fit("Einstellungen", "body", 18, room * 0.5, 30, False).lines[0].endswith("…")


def test_the_scale_setting_enlarges_text_only_as_far_as_there_is_room():
    room = fonts.width("Start", "body") * 18
    assert text_fitting.fit("Start", "body", 18, 500, 30, False, 1.2).size == pytest.approx(21.6)
    assert not text_fitting.fit("Start", "body", 18, room * 0.75, 30, False, 1.2).cut


def test_an_overflow_is_recorded_unless_cutting_was_meant(direct):
    def paint(c):
        c.text("far too long for this", Rect(0, 0, 30, 20))
        c.text("a name of any length", Rect(0, 0, 30, 20), ellipsis=True)

    assert show(direct, paint).dump()["overflows"] == ["far too long for this"]


def test_control_characters_and_markup_are_only_text():
    assert fonts.render("\x01red\x01Ann\x02", "body", 20)[0] == fonts.render("?red?Ann?", "body", 20)[0]
    assert fonts.width("<b>{x}</b>", "body") > 3 * fonts.width("x", "body")


def test_the_title_font_borrows_the_scripts_that_it_lacks():
    assert fonts.render("Иван", "title", 20)[0] == fonts.render("Иван", "bold", 20)[0]
    assert fonts.can_show("ß")
    assert not fonts.can_show("\x01")
    assert not fonts.can_show("\U0010fffd")
