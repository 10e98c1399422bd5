import re

import pytest
from PIL import ImageFont

from boardgames.core.i18n import _, isolated
from boardgames.core.players import Player
from boardgames.ui import bidi, fonts
from stacker.replay.clip.export import export
from stacker.replay.clip.request import ClipFormat, ExportRequest
from tests.replay.games import stored_match

# Capitals stand for Hebrew letters, so that these cases can be read in any editor.
HEBREW = str.maketrans("ABCDE", "אבגדה")
CAPITALS = str.maketrans("אבגדה", "ABCDE", "\u2068\u2069")


def shown(text):
    parts = ((text[run.start : run.end], run.right_to_left) for run in bidi.runs(text))
    return "".join(bidi.reversed_run(part) if back else part for part, back in parts).translate(CAPITALS)


@pytest.mark.parametrize(
    ("template", "name", "line"),
    [
        ("fall 1: {name} drops 3", "ABC", "fall 1: CBA drops 3"),
        ("{name} 12 points", "ABC", "CBA 12 points"),
        ("{name} and {name}", "AB CD", "DC BA and DC BA"),
        ("to {name}.", "ABC!", "to !CBA."),
        ("to {name}", "ABC 12", "to 12 CBA"),
        ("to {name}", "AB (CD)", "to (DC) BA"),
        ("to {name}", "AB jo lee CD", "to DC jo lee BA"),
        ("to {name}", "jo AB 1.5", "to jo 1.5 BA"),
    ],
)
def test_a_name_keeps_its_order_and_leaves_the_sentence_alone(template, name, line):
    assert shown(_(template).format(name=name.translate(HEBREW))) == line


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("AB 2", "2 BA"),
        ("AB, CD, jo", "BA, DC, jo"),
        ("AB: 12", "BA: 12"),
        ("raft · AB · 3", "raft · BA · 3"),
    ],
)
def test_a_bare_name_and_a_list_keep_their_order(text, line):
    assert shown(text.translate(HEBREW)) == line


def test_a_line_break_inside_a_name_spoils_neither_line():
    first, second = (isolated("AB! CD!".translate(HEBREW)) + " 3 x").split(" ", 1)
    assert (shown(first), shown(second)) == ("!BA", "!DC 3 x")


def test_other_names_are_filled_in_as_they_are():
    assert _("to {name}").format(name="Zoë Иван") == "to Zoë Иван"


def test_arabic_letters_join_without_a_shaping_library():
    assert bidi.reversed_run("\u0645\u0631\u064a\u0645") == "\ufee2\ufef3\ufeae\ufee3"


def test_the_caret_and_the_selection_run_from_the_right():
    name = "ABC".translate(HEBREW)
    assert [bidi.caret_x(name, index, len) for index in range(4)] == [3, 2, 1, 0]
    assert bidi.selection_spans(f"jo {name}", 2, 4, len) == [(2, 1), (5, 1)]


@pytest.mark.parametrize("basic", [False, True], ids=["as installed", "no FriBiDi"])
def test_a_names_first_letter_is_drawn_at_its_right(monkeypatch, basic):
    tall, small = "\u05dc", "\u05d9"
    if not fonts.can_show(tall):
        pytest.skip("no font has Hebrew letters")
    if basic:
        layout = ImageFont.Layout.BASIC
        monkeypatch.setattr(
            fonts, "_face", lambda path, size: ImageFont.truetype(path, size, layout_engine=layout)
        )
    picture, _left, _top, advance = fonts.render(isolated(tall + small * 4), "body", 60)
    assert picture.crop((0, 0, picture.width, 2)).getbbox()[0] > picture.width / 2
    assert advance == pytest.approx(fonts.render(tall + small * 4, "body", 60)[3])


def test_an_exported_picture_keeps_its_sentence_in_order(monkeypatch, tmp_path):
    match, lines, render = stored_match(), [], fonts.render
    names = [f"AB {letter}".translate(HEBREW) for letter in "CDE"]
    match.update_header(players=tuple(Player(name) for name in names[: len(match.players)]))
    monkeypatch.setattr(
        fonts, "render", lambda text, *style: lines.append(shown(text)) or render(text, *style)
    )
    export(match, ExportRequest(1, ClipFormat.PNG, 320, 180, 1), lambda _share: None)
    assert any(re.match(r"[CDE] BA(’s)? [a-z]", line) for line in lines), lines
