"""The tutorial, and the frame that offers it and shows its steps."""

import pytest

from boardgames.core import i18n, record_store
from boardgames.ui import prefs
from tests.cruise.clicks import labels
from tests.cruise.positions import new_match

BALLOON = "card 76"
# What to click in each step.
STEPS = (
    ["Next"],
    ["Barcelona"],
    ["take 1"],
    ["Okafor family", "shore", "shore"],
    [BALLOON, "slot1"],
    ["card 1", "bay2", "card 3"],
    ["captain", "deck", "beach", "card 2"],
    ["seat guests"],
    ["keep 1", "keep 2"],
    ["Ready to play"],
)


def follow(window, translate=str):
    """Plays the tutorial to its end, and returns the score that its last step showed."""
    for number, clicks in enumerate(STEPS, 1):
        for name in clicks:
            dump = window.idle()
            assert (dump["facts"]["tutorial_step"], dump["overflows"]) == (number, [])
            window.click(translate(name))
    return dump["facts"]["scores"][0]


@pytest.fixture
def window(direct):
    window = direct(size=(1024, 600))
    prefs.REDUCED_MOTION.set(True)
    prefs.ANIMATION_SPEED.set(3.0)
    return window


@pytest.mark.window
def test_the_tutorial_leads_from_the_set_up_back_to_it_and_saves_nothing(drive):
    prefs.reload()
    prefs.store().set(prefs.REDUCED_MOTION.setting, True)
    window = drive(size=(1024, 600))
    window.click("Cruise")
    window.click("Tutorial")
    assert follow(window) == 6
    assert window.idle()["screen"] == "SetupScreen"
    assert not list(record_store.entries())


def test_it_is_offered_in_the_first_game_only_and_that_game_waits(window):
    prefs.LANGUAGE.set("de")
    window.app.navigator.play(match := new_match(2, 3, [None, "easy"]))
    window.click(i18n._("Tutorial"))
    follow(window, lambda name: "Familie Okafor" if name == "Okafor family" else i18n._(name))
    assert window.app.top.match is match and i18n._("Tutorial") not in labels(window.idle())
    window.app.navigator.play(new_match(2, 4, [None, "easy"]))
    assert i18n._("Tutorial") not in labels(window.idle())


def test_a_move_dismisses_the_offer(window):
    window.app.navigator.play(new_match(1, 3))
    assert "Tutorial" in labels(window.idle())
    assert "Tutorial" not in labels(window.click("keep 1"))


def test_a_move_off_the_path_is_refused_and_restart_begins_again(window):
    window.app.navigator.tutorial("cruise")
    window.idle()
    assert "First read" in window.click("Barcelona")["toasts"][-1]
    window.click("Next")
    refused = window.click("Sea day")
    assert "yellow note says" in refused["toasts"][-1] and refused["facts"]["moves"] == 0
    window.click("Menu")
    assert window.click("Restart")["facts"]["tutorial_step"] == 1
    assert len(window.app.screens) == 2


def test_a_learner_who_builds_the_wrong_card_is_pointed_the_way_back(window):
    window.app.navigator.tutorial("cruise")
    for name in [name for clicks in STEPS[:4] for name in clicks]:
        window.idle()
        window.click(name)
    for name, pointed in (("card 1", BALLOON), ("bay1", "Cancel"), ("Cancel", BALLOON), (BALLOON, "slot1")):
        window.idle()
        window.click(name)
        assert window.app.top.coach.step.points_at() == [pointed]
