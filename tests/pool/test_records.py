"""A written record tells the same story whatever today's numbers are."""

from dataclasses import fields, replace
from pathlib import Path

import pytest

from boardgames.core import record_store
from boardgames.core.errors import BadData
from boardgames.core.match import Match
from boardgames.pool import game
from boardgames.pool.game import GAME
from boardgames.pool.numbers import TODAYS_NUMBERS, Numbers
from tests.pool.positions import new_match, random_match

FORMAT_1 = Path(__file__).parents[1] / "formats" / "1" / "pool.stacker"
RETUNED = Numbers(
    row_values=(2, 3, 5, 7, 9, 11, 13, 14),
    row_sizes=(3, 3, 2, 2, 2, 2, 1, 1),
    towels=9,
    towels_a_turn=3,
    cards=10,
    store_cap=3,
    swaps_to_lock=1,
    locks_to_end=(2, 3, 4, 5),
    more_locks_with_columns=1,
    last_round=4,
)


def story(match):
    return [
        (step.text, GAME.status(state)) for step, state in zip(match.history, match.states[1:], strict=True)
    ]


@pytest.mark.parametrize("name", [field.name for field in fields(Numbers)])
def test_retuning_a_number_changes_new_games_but_no_record(monkeypatch, name):
    before = random_match(4, columns=True)
    monkeypatch.setattr(game, "TODAYS_NUMBERS", replace(TODAYS_NUMBERS, **{name: getattr(RETUNED, name)}))
    after = random_match(4, columns=True)
    assert story(after) != story(before)
    assert Match.load(GAME, before.record()).states == before.states
    monkeypatch.undo()
    assert Match.load(GAME, after.record()).states == after.states


def test_numbers_that_a_record_does_not_store_do_not_follow_todays(monkeypatch):
    before = record_store.load(FORMAT_1, lambda _id: GAME)
    monkeypatch.setattr(game, "TODAYS_NUMBERS", RETUNED)
    after = record_store.load(FORMAT_1, lambda _id: GAME)
    assert not {"row_values", "towels_a_turn"} & after.setup.keys()
    assert after.states == before.states
    numbers = after.state.rules.numbers
    assert (numbers.row_values, numbers.towels_a_turn) == ((1, 2, 4, 6, 8, 10, 12, 15), 2)


def test_a_record_with_other_numbers_is_drawn_with_its_own_rows(monkeypatch, direct):
    monkeypatch.setattr(game, "TODAYS_NUMBERS", RETUNED)
    match = random_match(4, columns=True)
    monkeypatch.undo()
    window = direct()
    window.app.navigator.review(match)
    assert {"13", "14"} <= set(window.key("end")["texts"])


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"row_sizes": [9] * 8}, r"row_sizes\[0\] should be a whole number from 1 to 5"),
        ({"row_values": [1] * 8}, "row_values should be numbers that rise"),
        ({"towels_a_turn": 0}, "towels_a_turn should be a whole number from 1 to 3"),
    ],
)
def test_impossible_numbers_in_a_record_are_refused(wrong, cause):
    record = new_match().record()
    with pytest.raises(BadData, match=cause):
        Match.load(GAME, replace(record, setup=record.setup | wrong))
