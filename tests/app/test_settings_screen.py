import json

import pytest

from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.ui import keys, prefs
from stacker.app import key_settings
from stacker.app.registry import find_game
from stacker.app.settings_screen import PAGES
from stacker.view.scene3d.quality import PRESETS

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
    for actions in key_settings.actions_by_heading().values():
        for action in actions:
            assert {
                other for other in key_settings.conflicting_actions(action) if other.key == action.key
            } == {action}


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


def test_a_hand_edited_key_cannot_take_escape_away(direct, home):
    home.mkdir(parents=True)
    (home / "settings.json").write_text('{"keys": {"full_screen": "Escape"}}')
    window = direct()
    window.click("Settings")
    assert window.key("Escape")["screen"] == "Launcher"
    assert keys.FULL_SCREEN.key == "f11"


def test_a_new_key_works_at_once_and_the_old_one_no_longer(window):
    window.click("Keys")
    window.click("rules")
    window.key("k", "Escape")
    window.click("pool")
    assert window.key("F1")["screen"] == "SetupScreen"
    assert window.key("k")["screen"] == "RulesScreen"


@pytest.fixture
def raft(direct):
    window = direct(Match.new(find_game("raft"), [Player("Ann"), Player("Ben")], seed=1))
    window.idle()
    return window


def test_camera_speed_and_inversion_apply_to_a_running_game(raft):
    def turned():
        raft.key("1")
        before = raft.idle()["facts"]["camera"]
        raft.drag((600, 300), (620, 310), button="right")
        after = raft.idle()["facts"]["camera"]
        return after["yaw"] - before["yaw"], after["pitch"] - before["pitch"]

    yaw, pitch = turned()
    assert min(abs(yaw), abs(pitch)) > 1
    prefs.CAMERA_SPEED.set(2.0)
    prefs.INVERT_X.set(True)
    assert turned() == pytest.approx((-2 * yaw, 2 * pitch), abs=0.2)
    prefs.INVERT_Y.set(True)
    assert turned() == pytest.approx((-2 * yaw, -2 * pitch), abs=0.2)


def test_the_quality_applies_to_a_running_game(raft):
    for name in ("low", "high"):
        prefs.QUALITY.set(name)
        raft.idle()
        assert raft.app.top.viewport.renderer.quality == PRESETS[name]
