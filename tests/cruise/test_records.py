"""A written record tells the same story whatever today's numbers are. test_cards.py covers the cards."""

from dataclasses import fields, replace
from pathlib import Path

import pytest

from boardgames.core import record_store
from boardgames.core.errors import BadData
from boardgames.core.match import Match
from boardgames.cruise import setup
from boardgames.cruise.game import GAME
from boardgames.cruise.numbers import TODAYS_NUMBERS, Numbers
from boardgames.cruise.titles import title_steps
from tests.cruise.positions import finished_match, new_match

FORMAT_1 = Path(__file__).parents[1] / "formats" / "1"
RETUNED = Numbers(
    last_round=3,
    solo_rounds=4,
    families_drawn=3,
    destinations_drawn=2,
    sea_day_cards=2,
    fewest_face_up_pairs=4,
    guests_a_point=1,
    starter_wishes_one_per_family=1,
    starter_bonus=(1, 2, 3, 4),
    title_points=(1, 2, 3, 4, 5, 6),
    title_points_one_per_family=(2, 3, 4, 5, 6, 7),
)


def story(match):
    return [GAME.status(state) for state in match.states], title_steps(match.state.board)


@pytest.mark.parametrize("name", [field.name for field in fields(Numbers)])
def test_retuning_a_number_changes_new_games_but_no_record(monkeypatch, name):
    def play():
        return finished_match(
            1 if name == "solo_rounds" else 2, one_per_family=name.endswith("one_per_family")
        )

    before = play()
    monkeypatch.setattr(setup, "TODAYS_NUMBERS", replace(TODAYS_NUMBERS, **{name: getattr(RETUNED, name)}))
    after = play()
    assert story(after) != story(before)
    assert Match.load(GAME, before.record()).states == before.states
    monkeypatch.undo()
    assert Match.load(GAME, after.record()).states == after.states


@pytest.mark.parametrize("file", ["cruise.stacker", "cruise-solo.stacker"])
def test_numbers_that_a_record_does_not_store_do_not_follow_todays(monkeypatch, file):
    before = record_store.load(FORMAT_1 / file, lambda _id: GAME)
    monkeypatch.setattr(setup, "TODAYS_NUMBERS", RETUNED)
    after = record_store.load(FORMAT_1 / file, lambda _id: GAME)
    assert "numbers" not in after.setup
    assert after.states == before.states
    assert after.state.board.numbers == Numbers(
        10, 6, 2, 3, 1, 3, 2, 2, (0, 0, 0, 0), (35, 49, 56, 62, 68, 74), (24, 31, 37, 43, 48, 53)
    )


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"guests_a_point": 0}, "guests_a_point should be a whole number from 1 to 9"),
        ({"title_points": [5] * 6}, "title_points should be points that rise"),
    ],
)
def test_impossible_numbers_in_a_record_are_refused(wrong, cause):
    record = new_match().record()
    with pytest.raises(BadData, match=cause):
        Match.load(GAME, replace(record, setup=record.setup | {"numbers": wrong}))
