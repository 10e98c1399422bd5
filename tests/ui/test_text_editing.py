import copykitten
import pytest

from boardgames.ui import widgets
from boardgames.ui.events import Key
from boardgames.ui.line_editor import EditState, LineEditor
from boardgames.ui.rect import Rect
from tests.ui.function_screen import show


@pytest.fixture
def clipboard(monkeypatch):
    texts = ["Ben"]
    monkeypatch.setattr(copykitten, "copy", texts.append)
    monkeypatch.setattr(copykitten, "paste", lambda: texts[-1])
    return texts


@pytest.fixture
def field(direct):
    """A field that has just got the focus. `window.values` lists its texts."""
    values = ["Ann Marie Lee"]
    window = show(
        direct,
        lambda c: widgets.text_field(c, Rect(0, 0, 400, 50), "name", values[-1], values.append, limit=20),
    )
    window.values = values
    window.click("name")
    return window


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("ctrl+v", "Ben|"),
        ("End shift+insert", "Ann Marie LeeBen|"),
        ("End shift+Left shift+Left", "Ann Marie L|"),
        ("Home ctrl+Right shift+End", "Ann|"),
        ("End ctrl+Left ctrl+shift+Left", "Ann |Lee"),
        ("End ctrl+BackSpace", "Ann Marie |"),
        ("Home ctrl+Delete", "| Marie Lee"),
        ("Home ctrl+shift+Right ctrl+x End ctrl+v", " Marie LeeAnn|"),
        ("Home shift+Right ctrl+c Right ctrl+v", "AA|nn Marie Lee"),
        ("Home ctrl+c ctrl+v", "Ben|Ann Marie Lee"),
        ("Left Right ctrl+a", "|"),
        ("Delete ctrl+v ctrl+z ctrl+z", "Ann Marie Lee|"),
        ("ctrl+v ctrl+z ctrl+y", "Ben|"),
        ("ctrl+v ctrl+z ctrl+shift+z", "Ben|"),
    ],
)
def test_the_usual_editing_keys_work(field, clipboard, keys, text):
    field.key(*keys.split())
    field.type("|")
    assert field.values[-1] == text


def test_a_typed_word_is_undone_in_one_step(field):
    field.type("Cleo")
    field.key("ctrl+z")
    assert field.values[-2:] == ["Cleo", "Ann Marie Lee"]


@pytest.mark.parametrize(
    ("pasted", "text", "toasts"),
    [
        ("  Zoe\u0308\r\nLee\u00a0X\u200e\n", "Zoë Lee X", []),
        ("x" * 10_000_000, "x" * 20, ["There is room for 20 characters."]),
        ("", "Ann Marie Lee", []),
        ("A\x00", "Ann Marie Lee", ['No font on this computer has the character "U+0000".']),
    ],
    ids=["untidy", "long", "empty", "control"],
)
def test_pasted_text_becomes_one_clean_line(field, pasted, text, toasts):
    assert (field.paste(pasted)["toasts"], field.values[-1]) == (toasts, text)


def test_no_clipboard_loses_nothing(field, monkeypatch):
    def unreachable(*_text):
        raise copykitten.CopykittenError("no clipboard")

    monkeypatch.setattr(copykitten, "copy", unreachable)
    monkeypatch.setattr(copykitten, "paste", unreachable)
    field.key("ctrl+x", "ctrl+v")
    assert field.values == ["Ann Marie Lee"]


def test_the_pointer_selects_by_dragging_and_a_word_by_a_double_click(field):
    def x_after(text):
        return 14 + field.app.canvas.text_width(text, 20, "bold")

    field.double_click(x_after("Ann Ma"), 25)
    field.type("Jo")
    field.drag((x_after("Ann"), 25), (390, 25))
    field.type("a")
    assert field.values[-2:] == ["Ann Jo Lee", "Anna"]


@pytest.mark.parametrize(
    ("mac", "key", "text"),
    [
        (True, Key("backspace", alt=True), "Ann "),
        (True, Key("backspace", ctrl=True), ""),
        (False, Key("v", ctrl=True, letter="м"), "Ann LeeBen"),
        (False, Key(".", ctrl=True, letter="v"), "Ann LeeBen"),
    ],
)
def test_shortcuts_follow_the_system_and_the_layout(clipboard, mac, key, text):
    values = []
    LineEditor("Ann Lee", EditState(7, 7), 20, values.append, pytest.fail, mac).press(key)
    assert values == [text]
