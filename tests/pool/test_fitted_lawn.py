from random import Random

import pytest

from boardgames.core.autoplay import play_out
from boardgames.core.errors import Refusal
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from boardgames.pool import numbers
from boardgames.pool.game import GAME
from boardgames.pool.moves import LayTowel
from stacker.app.game_setup import last_setup_pref
from tests.pool.positions import finish_round, in_turn, new_match, reveal, start, with_towels


@pytest.mark.parametrize(
    ("players", "loungers", "cap", "locks"), [(2, 20, 10, 6), (3, 23, 12, 6), (4, 29, 12, 6), (5, 31, 12, 7)]
)
def test_the_lawn_grows_with_the_table_and_keeps_its_row_values(players, loungers, cap, locks):
    rules, classic = start(players, lawn="fitted").rules, start(players).rules
    assert (len(rules.loungers), rules.numbers.store_cap, rules.locks_to_end) == (loungers, cap, locks)
    assert rules.numbers.row_values == classic.numbers.row_values
    assert set(rules.loungers) <= set(classic.loungers)


def test_the_larger_store_holds_more():
    assert finish_round(reveal(start(lawn="fitted"), 12, 7)).stores == (7, 10)


def test_set_up_opens_with_it_and_the_basic_rule():
    options = last_setup_pref(GAME).get().options(GAME)
    assert options == {"lawn": "fitted", "scoring": "towels", "columns": False, "neutral": False}


def test_a_game_without_the_option_is_classic_and_stores_the_options_of_old():
    match = new_match()
    assert match.state.rules.numbers == numbers.TODAYS_NUMBERS
    assert match.header.options == new_match(lawn="Classic").header.options
    assert "lawn" not in match.header.options


def test_a_wrong_lawn_is_refused_with_the_choices():
    with pytest.raises(Refusal, match=r"lawn cannot be .huge.*fitted, classic"):
        new_match(lawn="huge")


def test_a_record_keeps_its_lawn_when_the_numbers_are_retuned(monkeypatch):
    match = new_match(lawn="fitted")
    monkeypatch.setitem(numbers._FITTED_ROW_SIZES_AND_STORE_CAP, 2, ((1,) * 8, 3))
    assert Match.load(GAME, match.record()).state == match.state != start(lawn="fitted")


@pytest.mark.parametrize(("holder", "locks"), [(0, 6), (1, 5)])
def test_normal_locks_the_last_row_only_with_a_safe_lead(holder, locks):
    state = with_towels(start(lawn="fitted"), (1, "4a 4b"), (0, "4a"))
    for row in ("1a 1b 1c 1d", "2a 2b 2c 2d", "10a 10b", "12a 12b", "15a 15b"):
        state = with_towels(state, (holder, row), (1 - holder, row.split()[0]), (holder, row.split()[0]))
    state = in_turn(state._replace(supply=(5, 5)), budget=4)
    for move in GAME.plan("normal", GAME.view(state, state.seat), Random(1)):
        if isinstance(move, LayTowel):
            state = GAME.apply(state, move, None)
    assert state.lawn.locks(state.rules) == locks


@pytest.mark.parametrize("options", [{}, {"scoring": "value", "columns": True, "neutral": True}])
def test_normal_bots_play_different_games_that_end_well_before_the_limit(options):
    ends = []
    for seed in range(3):
        match = Match.new(
            GAME, [bot_player("normal", seat) for seat in range(2)], {"lawn": "fitted", **options}, seed
        )
        list(play_out(match))
        ends.append(match.state)
    assert len({end.lawn for end in ends}) == 3
    assert min(end.round for end in ends) < 18
