from itertools import pairwise
from random import Random

import pytest

from boardgames.core.bots import BOTS
from boardgames.core.errors import IllegalMove
from boardgames.pool.game import GAME
from boardgames.pool.lawn import places_in
from boardgames.pool.moves import DONE, LayCard, LayTowel
from tests.pool.positions import new_match, random_match, reveal, start


@pytest.fixture(scope="module")
def matches():
    return [random_match(seed) for seed in range(60)]


def test_towels_are_conserved(matches):
    for match in matches:
        in_pool = [0] * len(match.players)
        for step, (before, after) in zip(match.history, pairwise(match.states), strict=True):
            if isinstance(step.move, LayTowel):
                victim = before.lawn.owner(before.rules.place_of[step.move.lounger])
                if victim is not None:
                    in_pool[victim] += 1
            for seat, lost in enumerate(in_pool):
                assert after.supply[seat] >= 0
                assert after.supply[seat] + after.lawn.towel_count(seat) + lost == 15
            places = [place for held in (after.lawn.free, *after.lawn.towels) for place in places_in(held)]
            assert sorted(places) == list(range(33))


def test_locked_lines_never_change(matches):
    locked = 0
    for match in matches:
        for before, after in pairwise(match.states):
            for index, line in enumerate(before.rules.lines):
                if before.lawn.luigis[index] == 3:
                    locked += 1
                    assert after.lawn.luigis[index] == 3
                    for was, now in zip(before.lawn.towels, after.lawn.towels, strict=True):
                        assert was & line.places == now & line.places
    assert locked > 1000


def test_a_line_has_a_luigi_just_when_it_is_full(matches):
    for state in (state for match in matches for state in match.states):
        for line, step in zip(state.rules.lines, state.lawn.luigis, strict=True):
            assert (step > 0) == (not line.places & state.lawn.free)


def test_every_game_ends_with_a_winner(matches):
    for match in matches:
        assert match.status.over
        assert match.status.round <= 24
        assert {match.status.scores[seat] for seat in match.status.winners} == {max(match.status.scores)}


def test_random_games_last_about_8_or_9_rounds():
    rounds = [random_match(seed, columns=False).status.round for seed in range(40)]
    assert 7.5 < sum(rounds) / len(rounds) < 9.5


def test_the_listed_moves_are_those_that_pass_the_check(matches):
    moves = [DONE, *map(LayCard, range(14)), *map(LayTowel, start().rules.loungers)]

    def passes(state, move):
        try:
            GAME.check(state, move)
        except IllegalMove:
            return False
        return True

    for state in (state for match in matches[:8] for state in match.states[:-1]):
        assert GAME.legal_moves(state) == [move for move in moves if passes(state, move)]


def with_other_secrets(state, chance):
    hands = state.hands[: len(state.face_down)]
    return state._replace(face_down=tuple(chance.choice(hand) for hand in hands))


def test_no_view_or_status_depends_on_anothers_face_down_card(matches):
    chance = Random(1)
    for state in (state for match in matches for state in match.states if state.face_down):
        other = with_other_secrets(state, chance)
        assert GAME.status(other) == GAME.status(state)
        for seat in (None, *range(len(state.face_down), state.rules.players)):
            assert GAME.view(other, seat) == GAME.view(state, seat)


@pytest.mark.parametrize("level", BOTS)
def test_no_bots_choice_depends_on_anothers_face_down_card(level):
    for neutral in (False, True):
        states = [reveal(start(3, neutral=neutral), *cards) for cards in ((1, 2), (12, 11), (6, 6))]
        assert len({tuple(GAME.plan(level, GAME.view(state, 2), Random(5))) for state in states}) == 1


def test_undo_stays_within_the_turn():
    match = new_match()
    undoable = [match.play(text) and match.can_undo for text in ("card 7", "card 3", "towel 2a", "done")]
    assert undoable == [False, False, True, False]
