from random import Random

import pytest

from boardgames.core.autoplay import play_out
from boardgames.core.bots import BOTS
from boardgames.core.match import Match
from boardgames.core.players import bot_player
from boardgames.pool.bots.card_guesses import guess_cards
from boardgames.pool.bots.playout import play_to_end, quick_place
from boardgames.pool.game import GAME
from boardgames.pool.state import end_turn, lay_card, lay_towel
from tests.pool.positions import finish_round, in_turn, lock_rows, random_match, reveal, start, with_towels


def final_status(levels, seed, options=None):
    match = Match.new(GAME, [bot_player(level, seat) for seat, level in enumerate(levels)], options, seed)
    list(play_out(match))
    return match.status


def planned(level, state):
    return [GAME.format(move) for move in GAME.plan(level, GAME.view(state, state.seat), Random(1))]


@pytest.mark.parametrize("options", [{}, {"scoring": "value", "columns": True, "neutral": True}])
def test_all_levels_finish_a_game_together_and_repeat_it(options):
    first, second = (final_status(list(BOTS), 4, options) for _ in range(2))
    assert first.winners
    assert first.scores == second.scores


@pytest.mark.parametrize(("upper", "lower"), [("easy", "random"), ("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below(upper, lower):
    wins = sum(final_status((lower, upper), seed).winners == (1,) for seed in range(5))
    assert wins >= 4


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_good_bot_takes_both_swaps_when_they_win_the_game(level):
    state = in_turn(with_towels(lock_rows(start(), 15, 12), (1, "1a 1b 1c 1d 1e")), budget=2)
    state = state._replace(supply=(5, 5))
    assert [text[:7] for text in planned(level, state)] == ["towel 1", "towel 1", "done"]


def test_a_bot_that_can_afford_nothing_ends_its_turn():
    state = in_turn(lock_rows(start(), 1), budget=1)
    assert [planned(level, state) for level in BOTS] == [["done"]] * 4


def test_guesses_follow_the_cards_that_a_seat_has_shown():
    def next_is_lowest(*cards):
        state = start()
        for own, card in enumerate(cards, 1):
            state = finish_round(reveal(state, own, card))
        chance = Random(1)
        return sum(guess_cards(state, 0, chance).cards[1][0] == state.hands[1][0] for _ in range(100))

    assert next_is_lowest(1, 2, 3) > 70 > 40 > next_is_lowest(9, 4, 12)


def test_a_playout_is_a_game_by_the_real_rules():
    for seed in range(24):
        states = random_match(seed).states
        state = states[Random(seed).randrange(len(states))]._replace(face_down=())
        guess = guess_cards(state, 0, Random(seed))
        expected, rounds = play_to_end(state, guess), zip(*guess.cards, guess.neutrals, strict=True)
        while not state.ending:
            if not (turn := state.turn):
                *cards, neutral = next(rounds)
                for card in cards:
                    state = lay_card(state, card, neutral)
                continue
            is_last = turn.towels_laid == 1 or state.supply[turn.seat] == 1
            place = quick_place(state.rules, state.lawn, turn.seat, turn.budget, is_last)
            state = (
                lay_towel(state, place) if state.playable_places() and place is not None else end_turn(state)
            )
        assert state.lawn == expected
