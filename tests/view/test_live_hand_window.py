"""The live hand in the real program, with buttons and keys that are really kept down."""

import json

import pytest

from stacker.raft.start import start_position
from tests.view import playing
from tests.view.holding import ACROSS_THE_LEDGE, LIVE, OVER_THE_EDGE, hold_until, last_words, ledge

pytestmark = pytest.mark.window


@pytest.fixture
def open_game(drive, tmp_path, settle_on):
    settle_on(REDUCED_MOTION=True, ANIMATION_SPEED=3.0)

    def start(names, poses, moves=()):
        record = {"format": 1, "game": "raft", "seed": 1, "options": LIVE, "moves": moves}
        record |= {"position": start_position(poses), "players": [{"name": name} for name in names]}
        path = tmp_path / "game.json"
        path.write_text(json.dumps(record))
        window = drive("open", path, size=(1024, 600))
        window.idle()
        return window

    return start


def test_a_save_by_dragging_away_and_then_a_slow_lift(open_game):
    window = open_game(("Ann", "Ben"), playing.cleared_deck(), OVER_THE_EDGE)
    x, y = window.place("plank +10")
    window.move(x, y)
    window.press()
    assert hold_until(window, lambda hand: hand["shift"] > 1)["facts"]["hand"]
    window.move(x - 80, y)
    window.release()
    assert last_words(window)[-2] == "back"
    facts = window.dump()["facts"]
    assert (facts["seat"], facts["phase"], facts["take_backs"]) == (0, "stand", 0)
    for spot in ("plank -40", "plank +40"):
        window.click(spot)
        window.idle()

    window.move("figure 0")
    window.press()
    hold_until(window, lambda hand: hand["share"] > 0.5)
    assert window.focus(False)["facts"]["hand"]["paused"]
    window.release()
    assert window.focus()["facts"]["hand"]["paused"]
    window.hold("Return")
    hold_until(window, lambda hand: hand["share"] == 1)
    window.hold("Return", down=False)
    *move, frames = last_words(window)
    assert move == ["figure", "0", "hold"] and int(frames) >= 40


def test_a_save_that_comes_too_late(open_game):
    window = open_game(("Ann", "Ben"), ledge(), ACROSS_THE_LEDGE)
    window.move("plank +0")
    window.press()
    hold_until(window, lambda hand: hand["shift"] > 55)
    window.press("right")
    window.release("right")
    window.release()
    facts = playing.sit_out_the_fall(window)["facts"]
    assert (facts["scores"], facts["seat"]) == ([1, 0], 1)


def test_a_whole_game_with_the_keyboard_alone(open_game):
    window = open_game(("Ann",), playing.cleared_deck())

    def keep_enter_down(reached):
        window.hold("Return")
        hold_until(window, reached)

    def ease(reached=lambda hand: hand["seconds"] > 0.3):
        keep_enter_down(reached)
        window.hold("Return", down=False)

    def nudge_to(index, target, more="Right", less="Left"):
        while abs(gap := target - playing.aimed(window.idle())[index]) > 0.5:
            window.key(("ctrl+" if abs(gap) >= 10 else "") + (more if gap > 0 else less))

    assert window.key("shift+Tab")["facts"]["aim"] == "figure 4"
    ease()
    if window.idle()["facts"]["phase"] == "plank":
        window.key("Return")
    while (yaw := playing.aimed(window.idle())[2]) != 0:
        window.key("q" if yaw < 0 else "e")
    nudge_to(1, -10, "Up", "Down")
    nudge_to(0, 60)
    window.key("Return")
    nudge_to(0, -30)
    keep_enter_down(lambda hand: hand["seconds"] > 0.3)
    window.key("Escape")
    window.hold("Return", down=False)
    assert last_words(window)[-2] == "back"
    ease()
    nudge_to(0, 30)
    ease()
    assert window.idle()["facts"]["scores"] == [1]
    assert window.key("shift+Tab")["facts"]["aim"] == "figure 4"
    ease(lambda hand: hand["shift"] > 1)
    playing.sit_out_the_fall(window)
    window.wait("1 chest stacked")
