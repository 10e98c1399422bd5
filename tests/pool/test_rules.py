from random import Random

import pytest

from boardgames.core.errors import IllegalMove, MalformedMove
from boardgames.pool.game import GAME
from boardgames.pool.state import HIDDEN, Ending
from tests.pool.positions import (
    finish_round,
    in_turn,
    lock_rows,
    luigi_step,
    owner,
    play,
    reveal,
    start,
    with_towels,
)

FULL_ROW = (1, "1a 1b 1c 1d 1e")


def order(state):
    return [(revealed.seat, revealed.points) for revealed in state.revealed]


def refused(state, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(state, text)


def ended(state):
    return GAME.status(finish_round(in_turn(state)._replace(round=24, turn=in_turn(state, budget=0).turn)))


class TestPieces:
    def test_everyone_starts_with_15_towels_12_cards_and_an_empty_store(self):
        state = start(3)
        assert state.supply == (15, 15, 15)
        assert state.hands == (tuple(range(1, 13)),) * 3
        assert state.stores == (0, 0, 0)

    def test_the_rows_have_their_sizes_and_are_lettered_from_the_left(self):
        assert " ".join(lounger.name for lounger in start().rules.loungers) == (
            "1a 1b 1c 1d 1e 2a 2b 2c 2d 2e 4a 4b 4c 4d 4e 6a 6b 6c 6d 6e "
            "8a 8b 8c 8d 10a 10b 10c 10d 12a 12b 12c 15a 15b"
        )


class TestRound:
    def test_seats_lay_cards_in_seat_order_and_all_are_turned_over_together(self):
        state = reveal(start(3), 7, 11)
        assert (state.seat, state.revealed) == (2, ())
        assert [revealed.card for revealed in reveal(state, 3).revealed] == [11, 7, 3]

    def test_a_played_card_is_spent(self):
        state = finish_round(reveal(start(), 7, 3))
        refused(state, "card 7", "The 7 is spent")
        assert play(state, "card 3").face_down == (3,)

    def test_after_12_rounds_everyone_takes_their_cards_back(self):
        state = start()
        for card in range(1, 13):
            assert len(state.hands[1]) == 13 - card
            state = finish_round(reveal(state, card, card))
        assert (state.round, state.hands) == (13, start().hands)

    def test_highest_acts_first_with_the_next_number_and_the_last_gets_the_highest(self):
        state = reveal(start(3), 7, 11, 3)
        turns = []
        while state.turn:
            turns.append((state.seat, state.turn.budget))
            state = play(state, "done")
        assert turns == [(1, 7), (0, 3), (2, 11)]

    def test_equal_cards_go_by_seat_from_a_start_marker_that_moves_each_round(self):
        state, orders = start(3), []
        for card in range(1, 5):
            state = reveal(state, card, card, card)
            orders.append([revealed.seat for revealed in state.revealed])
            state = finish_round(state)
        assert orders == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]

    def test_the_budget_is_points_plus_store(self):
        state = finish_round(reveal(start(), 7, 3))
        assert reveal(state, 12, 9).turn.budget == 9 + 3

    def test_a_towel_costs_its_rows_value(self):
        state = play(in_turn(start(), budget=12), "towel 10a")
        assert (state.turn.budget, state.supply, owner(state, "10a")) == (2, (14, 15), 0)
        refused(state, "towel 4a", "costs 4, and you have only 2")
        assert play(state, "towel 2a").turn.budget == 0

    def test_a_turn_has_at_most_two_towels(self):
        refused(play(in_turn(start()), "towel 1a", "towel 1b"), "towel 1c", "Two towels a turn")

    def test_a_turn_may_have_no_towel(self):
        assert play(in_turn(start()), "done").supply == (15, 15)

    @pytest.mark.parametrize(("budget", "store"), [(1, 0), (5, 4), (6, 5), (12, 5)])
    def test_what_is_left_is_stored_up_to_5(self, budget, store):
        assert play(in_turn(start(), budget=budget), "towel 1a", "done").stores[0] == store

    def test_every_turn_ends_with_done_even_when_nothing_else_is_possible(self):
        state = play(in_turn(start()), "towel 1a", "towel 1b")
        assert (state.seat, [GAME.format(move) for move in GAME.legal_moves(state)]) == (0, ["done"])

    def test_a_seat_with_no_towel_lays_none(self):
        state = play(in_turn(start()._replace(supply=(1, 15))), "towel 1a")
        refused(state, "towel 1b", "no towel left")


class TestLuigi:
    def test_he_comes_the_moment_a_row_is_full(self):
        state = play(in_turn(with_towels(start(), (1, "1a 1b 1c"))), "towel 1d")
        assert luigi_step(state, "1") == 0
        refused(state, "towel 1a", "only when its row is full")
        assert luigi_step(play(state, "towel 1e"), "1") == 1

    def test_a_swap_may_follow_in_the_same_turn(self):
        state = play(in_turn(with_towels(start(), (1, "1a 1b 1c 1d"))), "towel 1e", "towel 1a")
        assert owner(state, "1a") == 0

    def test_only_an_opponents_towel_is_swapped(self):
        refused(in_turn(with_towels(start(), FULL_ROW), seat=1), "towel 1a", "your own towel")

    def test_a_swap_costs_the_rows_value_and_counts_as_a_towel(self):
        state = play(in_turn(with_towels(start(), (1, "8a 8b 8c 8d"))), "towel 8a", "towel 1a")
        assert state.turn.budget == 3
        refused(state, "towel 1b", "Two towels a turn")

    def test_the_old_towel_is_lost_for_good(self):
        state = play(in_turn(with_towels(start(), FULL_ROW)), "towel 1a")
        assert (state.supply[1], state.lawn.towel_count(1), state.towels_in_pool(1)) == (10, 4, 1)

    def test_each_swap_moves_him_and_the_second_locks_the_row(self):
        state = play(in_turn(with_towels(start(), FULL_ROW)), "towel 1a")
        assert (luigi_step(state, "1"), state.lawn.locks(state.rules)) == (2, 0)
        state = play(state, "towel 1b", "done")
        assert (luigi_step(state, "1"), state.lawn.locks(state.rules)) == (3, 1)
        state = reveal(state, 5, 4)
        refused(state, "towel 1c", "locked row 1")
        refused(play(state, "done"), "towel 1a", "locked row 1")


class TestEnd:
    @pytest.mark.parametrize(("players", "locks"), [(2, 3), (3, 4), (4, 5), (5, 6)])
    def test_enough_locks_end_the_game(self, players, locks):
        rows = (15, 12, 10, 8, 6, 4)
        assert finish_round(in_turn(lock_rows(start(players), *rows[: locks - 1]))).ending is None
        assert finish_round(in_turn(lock_rows(start(players), *rows[:locks]))).ending is Ending.LOCKS

    def test_the_round_is_played_out_first(self):
        state = play(reveal(lock_rows(start(), 15, 12, 10), 7, 3), "done")
        assert state.seat == 1
        assert GAME.status(play(state, "done")).over

    def test_a_player_without_towels_ends_the_game(self):
        state = play(reveal(start()._replace(supply=(1, 15)), 7, 3), "towel 1a", "done")
        assert state.ending is None
        assert play(state, "done").ending is Ending.TOWELS

    def test_round_24_is_the_last(self):
        state = start()
        while not state.ending:
            state = finish_round(reveal(state, *(hand[0] for hand in state.hands)))
        assert (state.round, state.ending, GAME.legal_moves(state)) == (24, Ending.ROUNDS, [])

    def test_most_towels_wins(self):
        status = ended(with_towels(start(), (0, "15a"), (1, "1a 1b")))
        assert (status.scores, status.winners) == ((1, 2), (1,))

    def test_ties_go_to_the_higher_sum_of_row_values(self):
        assert ended(with_towels(start(), (0, "2a"), (1, "1a"))._replace(stores=(0, 5))).winners == (0,)

    def test_then_to_the_higher_store(self):
        assert ended(with_towels(start(), (0, "1a"), (1, "1b"))._replace(stores=(0, 1))).winners == (1,)

    def test_players_still_level_share_the_win(self):
        assert ended(with_towels(start(3), (0, "1a"), (2, "1b"))).winners == (0, 2)

    def test_nobody_has_won_before_the_end(self):
        assert GAME.status(with_towels(start(), FULL_ROW)).winners == ()


class TestValueScoring:
    def test_the_sum_of_row_values_is_the_score(self):
        status = ended(with_towels(start(scoring="value"), (0, "15a"), (1, "1a 1b")))
        assert (status.scores, status.winners) == ((15, 2), (0,))

    def test_the_number_of_towels_breaks_ties(self):
        assert ended(
            with_towels(start(scoring="value"), (0, "1a 1b"), (1, "2a"))._replace(stores=(0, 5))
        ).winners == (0,)


class TestColumns:
    COLUMN = (1, "1e 2e 4e 6e")

    def test_a_full_column_means_nothing_without_the_option(self):
        refused(in_turn(with_towels(start(), self.COLUMN)), "towel 1e", "row is full")

    def test_a_luigi_on_the_column_alone_allows_a_swap(self):
        state = play(in_turn(with_towels(start(columns=True), self.COLUMN)), "towel 1e")
        assert (luigi_step(state, "e"), luigi_step(state, "1")) == (2, 0)

    def test_a_swap_needs_a_luigi_on_one_of_its_lines(self):
        state = in_turn(with_towels(start(columns=True), self.COLUMN, (1, "1a")))
        refused(state, "towel 1a", "its row or its column is full")

    def test_a_swap_moves_every_luigi_on_its_lines(self):
        state = play(in_turn(with_towels(start(columns=True), self.COLUMN, (1, "1a 1b 1c 1d"))), "towel 1e")
        assert (luigi_step(state, "e"), luigi_step(state, "1")) == (2, 2)

    def test_one_locked_line_forbids_the_swap(self):
        state = in_turn(with_towels(start(columns=True), self.COLUMN, (1, "1a 1b 1c 1d"), (0, "2e 4e")))
        refused(state, "towel 1e", "locked column e")
        assert owner(play(state, "towel 1d"), "1d") == 0

    def test_two_more_locks_are_needed(self):
        assert [start(players, columns=True).rules.locks_to_end for players in (2, 3, 4, 5)] == [5, 6, 7, 8]
        assert finish_round(in_turn(lock_rows(start(columns=True), 15, 12, 10, 8))).ending is None


class TestNeutralCard:
    def test_it_gives_its_number_to_the_player_before_it_and_takes_no_turn(self):
        state = reveal(start(neutral=True), 9, 2, neutral=5)
        assert order(state) == [(0, 5), (None, 2), (1, 9)]
        assert play(state, "done").seat == 1

    def test_as_the_highest_it_gives_its_number_to_the_last_player(self):
        state = reveal(start(neutral=True), 9, 2, neutral=12)
        assert (order(state), state.seat) == ([(None, 9), (0, 2), (1, 12)], 0)

    def test_as_the_lowest_it_leaves_the_highest_number_to_nobody(self):
        state = reveal(start(neutral=True), 9, 2, neutral=1)
        assert order(state)[:2] == [(0, 2), (1, 1)]
        assert play(state, "done", "done").round == 2

    def test_it_loses_ties(self):
        assert [revealed.seat for revealed in reveal(start(neutral=True), 5, 5, neutral=5).revealed] == [
            0,
            1,
            None,
        ]

    def test_it_is_drawn_with_the_last_card_from_1_to_12(self):
        state, card, chance = start(neutral=True), GAME.parse("card 1"), Random(1)
        assert GAME.resolve(state, card, chance) is None
        assert {GAME.resolve(reveal(state, 1), card, chance) for _ in range(200)} == set(range(1, 13))
        assert GAME.resolve(reveal(start(), 1), card, chance) is None


class TestMoves:
    def test_a_seat_sees_its_own_face_down_card_and_no_other(self):
        state = reveal(start(3), 7, 11)
        assert GAME.view(state, 1).state.face_down == (HIDDEN, 11)
        assert GAME.view(state, None).state.face_down == (HIDDEN, HIDDEN)

    @pytest.mark.parametrize(
        "text", ["", "card", "card x", "card ٣", "card -1", "towel 1f", "towel a", "done 1"]
    )
    def test_other_texts_are_no_moves(self, text):
        with pytest.raises(MalformedMove, match="card 7"):
            GAME.parse(text)

    def test_a_refusal_names_the_rule(self):
        refused(start(), "card 13", "from 1 to 12")
        refused(start(), "card 0", "from 1 to 12")
        refused(start(), "towel 1a", "lays a card first")
        refused(start(), "done", "lays a card first")
        refused(in_turn(start()), "card 5", "laid already")
        refused(in_turn(start()), "towel 15c", "no lounger 15c")
        refused(in_turn(start()), "towel 3a", "no lounger 3a")
