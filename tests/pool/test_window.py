import pytest

from boardgames.core import record_store
from boardgames.core.settings import Settings
from boardgames.ui import prefs
from stacker.app.registry import find_game

pytestmark = pytest.mark.window


def next_click(dump):
    """The first usable thing of the kind that the prompt asks for."""
    usable = [thing["label"] for thing in dump["things"] if not thing["disabled"]]
    wanted = ("I’m ready", "Got it", "Lay it face down", "Card", "Lounger", "End turn")
    return next((label for kind in wanted for label in usable if label.startswith(kind)), None)


def test_two_people_and_a_bot_play_a_whole_game_with_real_clicks(drive):
    settings = Settings()
    settings.set(prefs.ANIMATION_SPEED.setting, 3)
    settings.set(prefs.REDUCED_MOTION.setting, True)
    window = drive("play", "pool", "--players", "Ann,Ben,bot:hard", "--seed", "4", size=(1024, 600))
    curtains, towels = 0, 0
    while (dump := window.idle())["screen"] != "ResultDialog":
        label = next_click(dump)
        curtains += dump["screen"] == "Curtain"
        towels += label.startswith("Lounger")
        window.click(label)
    (entry,) = record_store.entries()
    match = record_store.load(entry.path, find_game)
    assert match.status.over
    assert dict(dump["facts"]["result"]) == dict(enumerate(match.status.scores))
    assert curtains == 2 * match.status.round
    assert towels == 30 - sum(match.state.supply[:2]) > 10
    window.click("Rematch")
    window.wait("Pass to Ben")
