"""The real program on its own Xvfb, played with real clicks."""

import pytest

from boardgames.core import record_store, scores
from boardgames.core.settings import Settings
from boardgames.cruise.titles import title
from boardgames.ui import prefs
from tests.cruise.clicks import await_turn, play_along
from tests.cruise.positions import new_match

pytestmark = pytest.mark.window


@pytest.fixture(autouse=True)
def few_frames(home):
    settings = Settings()
    settings.set(prefs.ANIMATION_SPEED.setting, 3.0)
    settings.set(prefs.REDUCED_MOTION.setting, True)


def test_a_whole_solo_game_earns_a_title_and_a_personal_best(drive):
    window, reference = (
        drive("play", "cruise", "--players", "Ann", "--seed", "8", size=(1024, 600)),
        new_match(1, 8),
    )
    assert play_along(window, reference, lambda status: status.over) == 0
    dump = window.until(lambda dump: dump["facts"].get("added_up"))
    points = reference.status.scores[0]
    assert dump["prompt"] == f"Your title: {title(reference.state.board, points)}"
    assert f"Your first personal best: {points}." in dump["texts"]
    assert scores.best(scores.load().history("cruise")).status.scores == (points,)
    assert {"build", "play", "captain", "seat"} <= {step.text.split()[0] for step in reference.history}


def test_a_hot_seat_round_has_one_curtain_each_and_is_saved(drive):
    window, reference = (
        drive("play", "cruise", "--players", "Ann,Ben", "--seed", "3", size=(1024, 600)),
        new_match(2, 3),
    )
    assert play_along(window, reference, lambda status: status.round == 2) == 2
    await_turn(window, len(reference.history))
    assert window.dump()["facts"]["scores"] == list(reference.status.scores)
    assert [entry.summary.moves for entry in record_store.entries()] == [len(reference.history)]
