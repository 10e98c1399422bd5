import json

import pytest

from boardgames.ui import keys, prefs
from stacker.app import key_settings
from stacker.app.settings_screen import PAGES

ROWS = [row for page in PAGES for row in page.rows]


@pytest.fixture
def window(direct):
    window = direct()
    window.click("Settings")
    return window


def test_every_setting_has_its_row():
    declared = {pref for pref in vars(prefs).values() if isinstance(pref, prefs.Pref)}
    assert {row.pref for row in ROWS} == declared - {prefs.KEYS}


def test_every_setting_changes_at_once_lasts_and_can_be_reset(window):
    picks = {prefs.LANGUAGE: "English", prefs.WINDOW_SIZE: "1024×600", prefs.QUALITY: "High"}
    for page in PAGES:
        window.click(page.icon)
        for row in page.rows:
            x, y, _w, h = window.thing(picks.get(row.pref, row.pref.setting.name))["rect"]
            window.click(x + 20, y + h / 2)
            assert row.pref.get() != row.pref.setting.default, row.label
    chosen = [row.pref.get() for row in ROWS]
    prefs.reload()
    assert [row.pref.get() for row in ROWS] == chosen
    for page in PAGES:
        window.click(page.icon)
        window.click("Reset this page")
    assert all(row.pref.get() == row.pref.setting.default for row in ROWS)


def test_the_language_changes_under_the_pointer(window):
    assert window.click("Deutsch")["prompt"] == "Einstellungen"


def test_the_system_gives_the_first_language(direct, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_AT")
    assert direct().dump()["prompt"] == "Wähle ein Spiel"


def test_a_taken_key_is_swapped_and_a_reserved_one_refused(window):
    window.click("Keys")
    window.click("undo")
    assert window.key("Tab")["toasts"] == ["Tab is needed to move through the menus."]
    window.key("F11")
    prefs.reload()
    assert (keys.UNDO.key, keys.FULL_SCREEN.key, prefs.FULL_SCREEN.get()) == ("f11", "u", False)


def test_no_two_actions_start_on_one_key(window):
    for actions in key_settings.groups().values():
        for action in actions:
            assert {rival for rival in key_settings.rivals(action) if rival.key == action.key} == {action}


@pytest.mark.parametrize(
    "content",
    [
        b'{"scale": 0.8, "volu',
        b"\x00\xff\xfe",
        b'{"scale": 900, "language": 3, "keys": [], "window_size": [0], "animation_speed": 0}',
        json.dumps({"table_pool": {"seats": [{"name": "\x01"}, {}]}}).encode(),
        json.dumps({"table_pool": {"seats": []}}).encode(),
    ],
)
def test_damaged_settings_leave_a_working_program_and_a_notice(direct, home, content):
    home.mkdir(parents=True)
    (home / "settings.json").write_bytes(content)
    window = direct()
    assert "settings.json" in "".join(window.click("pool")["toasts"])
    window.click("Start")
    assert len(window.app.screens[1].match.players) == 2


def test_hand_edited_settings_read_like_clean_ones(direct, home):
    home.mkdir(parents=True)
    (home / "settings.json").write_bytes('{"language": "DE",\r\n "keys": {"undo": "Z"}}'.encode("utf-8-sig"))
    dump = direct().dump()
    assert (dump["prompt"], dump["toasts"], keys.UNDO.key) == ("Wähle ein Spiel", [], "z")
