"""Whole games in the real program, with real pointer and key events."""

import json

import pytest

from stacker.raft.start import start_position
from tests.view import playing
from tests.view.playing import KIT, aimed

pytestmark = pytest.mark.window
SMALL = 1024, 600


@pytest.fixture(autouse=True)
def _brisk(settle_on):
    settle_on(REDUCED_MOTION=True, ANIMATION_SPEED=3.0)


def open_position(drive, tmp_path, players, poses):
    record = {
        "format": 1,
        "game": "raft",
        "seed": 1,
        "options": {},
        "moves": [],
        "position": start_position(poses),
    }
    record["players"] = [{"name": name, "bot": bot} for name, bot in players]
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record))
    return drive("open", path, size=SMALL)


def test_two_players_from_the_launcher_through_falls_to_the_result(drive):
    window = drive(size=SMALL)
    window.click("Raft")
    window.click("Start")
    assert window.wait("take a figure")["facts"]["bots"] == [None, None]
    for penalties in range(1, 6):
        assert playing.set_a_trap(window)["facts"]["seat"] == 1
        dump = playing.spring_the_trap(window)
        if penalties < 5:
            assert dump["facts"]["scores"] == [0, penalties]
            assert "fish a figure out of the sea" in dump["prompt"]
    assert window.wait("wins!")["facts"]["result"] == [[0, "0 penalty chests"], [1, "5 penalty chests"]]
    window.click("Rematch")
    assert window.wait("take a figure")["facts"]["scores"] == [0, 0]
    assert (window.quit(), "Traceback" in window.stderr) == (0, False)


def test_solo_to_its_score(drive):
    window = drive("play", "raft", "--players", "Ann", "--seed", "2", size=SMALL)
    assert playing.set_a_trap(window)["facts"]["scores"] == [1]
    playing.spring_the_trap(window)
    window.wait("1 chest stacked")


def test_a_game_against_a_bot(drive, tmp_path):
    thickness = KIT.plank.size[2]
    pile = {plank: KIT.plank.standing(0, 0, plank * thickness) for plank in KIT.plank_ids[:-2]}
    window = open_position(drive, tmp_path, [("Ann", None), ("Bot", "easy")], pile)
    prompts = set()

    def my_turn_or_over(dump):
        prompts.add(dump["prompt"])
        return not dump["busy"]

    while (dump := window.until(my_turn_or_over))["screen"] == "RaftScreen":
        window.click(next(name for name in dump["spots"] if name.startswith("figure")))
        playing.take_plank(window)
        window.click("Place")
        window.wait("stand the")
        window.click("Place")
        if "put a chest" in window.idle()["prompt"]:
            window.click("Place")
    assert dump["facts"]["over"]
    assert any(prompt.startswith("Bot ") for prompt in prompts)


def test_a_whole_game_with_the_keyboard_alone(drive, tmp_path):
    window = open_position(drive, tmp_path, [("Ann", None)], playing.cleared_deck())

    def press(*keys):
        window.key(*keys)
        return window.idle()

    def nudge_to(index, target, more, less):
        while abs(gap := target - aimed(window.dump())[index]) > 0.5:
            window.key(("ctrl+" if abs(gap) >= 10 else "") + (more if gap > 0 else less))

    window.idle()
    assert press("shift+Tab")["facts"]["aim"] == "figure 4"
    press("Return")
    while aimed(window.dump())[2] != 0:
        window.key("q" if aimed(window.dump())[2] < 0 else "e")
    nudge_to(0, KIT.base.half_extent[0] + playing.OVERHANG, "Right", "Left")
    nudge_to(1, -10, "Up", "Down")
    assert press("Return")["facts"]["phase"] == "stand"
    assert press("Escape")["facts"]["phase"] == "lay"
    press("Return")
    nudge_to(0, -30, "Right", "Left")
    press("Return")
    nudge_to(0, 30, "Right", "Left")
    assert press("Return")["facts"]["scores"] == [1]
    assert press("shift+Tab")["facts"]["aim"] == "figure 4"
    window.key("Return")
    playing.sit_out_the_fall(window)
    window.wait("1 chest stacked")


def test_losing_focus_in_a_drag_with_a_key_down_changes_nothing(drive):
    window = drive("play", "raft", "--players", "Ann,Ben", "--seed", "2", size=SMALL)
    window.click("figure 0")
    playing.take_plank(window)
    window.move("raft")
    window.press("right")
    window.hold("a")
    window.focus(False)
    window.until(lambda dump: not dump["held"], "the key to be let go")
    before = window.idle()["facts"]
    window.release("right")
    window.hold("a", down=False)
    window.focus()
    assert window.idle()["facts"] == before
    window.move(400, 300)
    after = window.idle()["facts"]
    assert (after["camera"], after["phase"]) == (before["camera"], "lay")
    assert after["aim"] != before["aim"]
