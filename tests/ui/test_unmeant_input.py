"""Double clicks, the click that raises the window, and what is left over from another screen or day."""

import datetime

import pytest

from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.ui import keys, prefs, sound, widgets
from boardgames.ui.dialogs import Dialog
from boardgames.ui.events import Pointer
from boardgames.ui.rect import Rect
from stacker.app.registry import find_game
from tests.ui.function_screen import FunctionScreen, show

BUTTON = Rect(0, 0, 200, 50)


def click_again(window, after=0.15, moved=0):
    """A click as a hand makes it, unlike the driver's, which is always a first one."""
    window.app.tick(after, render=False)
    x, y = window.app.pointer
    for kind in ("move", "down", "up"):
        window.app.handle(Pointer(kind, x + moved, y, button="left"))
    return window.dump()


def test_a_double_click_on_settings_resets_nothing(direct):
    window = direct()
    prefs.QUALITY.set("high")
    window.click("Settings")
    reset = window.place("Reset this page")
    window.key("Escape")
    assert window.click(reset)["screen"] == "SettingsScreen"
    click_again(window)
    assert prefs.QUALITY.get() == "high"
    click_again(window, after=0.5)
    assert prefs.QUALITY.get() == "auto"


@pytest.mark.parametrize(
    ("changes", "moved", "count"), [(None, 0, 4), ("label", 0, 1), ("subject", 0, 1), ("label", 30, 4)]
)
def test_fast_clicks_count_unless_the_button_has_become_another(direct, changes, moved, count):
    clicks = []

    def paint(c):
        spot = widgets.button(
            c, BUTTON, f"{changes == 'label' and len(clicks)}", lambda: clicks.append(1), id=1
        )
        spot.subject = changes == "subject" and len(clicks)

    window = show(direct, paint)
    window.click(20, 20)
    for _click in range(3):
        click_again(window, 0.05, moved)
    assert len(clicks) == count


def test_the_second_click_does_not_fall_through_a_dialog_that_the_first_closed(direct):
    window = show(direct, lambda c: None)
    window.app.push(Dialog("Title", "Text"))
    window.double_click("OK")
    assert "down" not in window.app.top.pointer_events


def test_a_screen_is_told_which_click_is_the_second(direct):
    window, doubles = show(direct, lambda c: None), []
    window.app.top.on_pointer = lambda event: event.kind == "down" and doubles.append(event.double)
    window.double_click(20, 20)
    click_again(window, after=0.6)
    assert doubles == [False, True, False]


def test_the_click_that_brings_the_window_forward_presses_nothing(direct):
    clicks = []
    window = show(direct, lambda c: widgets.button(c, BUTTON, "Play", lambda: clicks.append(1)))
    window.move("Play")
    window.focus(False)
    window.focus()
    click_again(window, after=0)
    assert clicks == []
    click_again(window, after=0.3)
    assert clicks == [1]


def test_a_reset_can_be_undone_on_each_page_even_if_it_was_pressed_twice(direct):
    window = direct(size=(1024, 600))
    prefs.SCALE.set(0.8)
    keys.rebind(keys.HINT, "k", [])
    window.click("Settings")
    for page in ("Display", "Keys"):
        assert "Undo the reset" not in window.click(page)["texts"]
        window.click("Reset this page")
        window.click("Reset this page")
    assert (prefs.SCALE.get(), keys.HINT.key) == (1, "h")
    window.click("Undo the reset")
    window.click("Display")
    window.click("Undo the reset")
    prefs.reload()
    assert (prefs.SCALE.get(), keys.HINT.key, prefs.WINDOW_SIZE.get()) == (0.8, "k", (1024, 600))


@pytest.mark.parametrize("step", ["minimise", "focus"])
def test_the_sea_is_silent_in_the_background_unless_that_is_switched_off(direct, step):
    window = show(direct, lambda c: None)
    away = step == "minimise"
    sound.switch_on()
    sound.loop("sea")
    window.dump()
    (sea,) = sound._mixer.voices["sea"]
    usual = sea.get_volume()
    getattr(window, step)(away)
    sound.play("wood")
    assert (sea.get_volume(), "wood" in sound._mixer.voices) == (0, False)
    getattr(window, step)(not away)
    assert sea.get_volume() == usual > 0
    prefs.QUIET_IN_BACKGROUND.set(False)
    getattr(window, step)(away)
    assert sea.get_volume() == usual


def test_a_toast_stays_under_a_dialog_and_goes_with_its_screen(direct):
    window = direct(Match.new(find_game("pool"), [Player("Ann"), Player("Bot", "easy")], seed=1))
    window.app.toast("Not now.")
    window.app.warn("The disk is full.")
    assert window.key("Escape")["toasts"] == ["Not now.", "The disk is full."]
    dump = window.click("Save and leave")
    assert (dump["screen"], dump["toasts"]) == ("Launcher", ["The disk is full."])


def test_a_toast_that_comes_with_a_change_of_screen_is_shown_on_the_new_one(direct):
    window = show(direct, lambda c: None)
    window.app.toast("Old.")
    window.dump()
    window.app.toast("New.")
    window.app.push(FunctionScreen(lambda c: None))
    assert window.dump()["toasts"] == ["New."]


def test_the_daily_page_turns_to_the_new_day_at_midnight(direct, monkeypatch):
    days = [datetime.date(2026, 3, 20)]

    class Calendar(datetime.date):
        @classmethod
        def today(cls):
            return days[-1]

    for module in ("boardgames.ui.app", "stacker.solo.daily"):
        monkeypatch.setattr(f"{module}.date", Calendar)
    window = direct()
    window.click("Solo challenge")
    window.click("Daily raft")
    assert "The raft of 2026-03-20" in window.idle()["texts"]
    days.append(datetime.date(2026, 3, 21))
    assert "The raft of 2026-03-21" in window.dump()["texts"]


def test_the_space_that_opens_a_field_is_not_typed_into_it(direct):
    values = ["Title"]
    dialog = FunctionScreen(
        lambda c: widgets.text_field(c, BUTTON, "", values[-1], values.append, autofocus=True)
    )
    window = show(direct, lambda c: widgets.button(c, BUTTON, "Rename", lambda: window.app.push(dialog)))
    window.key("Tab")
    window.hold("space")
    window.type("  ")
    window.hold("space", down=False)
    window.type("A")
    assert values == ["Title", "A"]
