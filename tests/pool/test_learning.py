"""The tutorial, the hints' reasons, and the look back on a finished game."""

import math
from random import Random

import pytest

from boardgames.core import analysis, record_store
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.stand_in import StandIn
from boardgames.pool import advice
from boardgames.pool.analysis import PoolAnalyst
from boardgames.pool.game import GAME
from boardgames.ui import lead_graph, prefs
from tests.pool.positions import in_turn, lock_rows, new_match, random_match, start, with_towels
from tests.pool.test_scene import after_moves, enabled_labels

TUTORIAL_CLICKS = (
    *("Next", "Card 3", "Got it", "Lounger 1c", "Lounger 1b", "Next"),
    *("Card 11", "Lounger 1d", "Lounger 1a", "Next", "Card 1", "Hint", "End turn"),
)


def hint(state, *texts):
    return advice.hint_text(state, [GAME.parse(text) for text in texts])


def game_with_one_blunder():
    """Ann has 12 points and lays nothing, in what proves to be a short game."""
    match = Match.new(GAME, [Player("Ann"), Player("Bo", "easy")], seed=3)
    after_moves(match, "card 1", "card 12", "towel 1a", "done", "done")
    stand_in = StandIn(match)
    while not match.status.over:
        match.play(stand_in.next_move())
    return match


def test_the_tutorial_is_played_from_set_up_to_its_end_and_saves_nothing(direct):
    window = direct(size=(1024, 600))
    prefs.ANIMATION_SPEED.set(3)
    window.click("Pool")
    window.click("Tutorial")
    steps = []
    for label in TUTORIAL_CLICKS:
        dump = window.idle()
        assert not dump["overflows"]
        steps.append(dump["facts"]["tutorial_step"])
        assert not window.click(label)["toasts"]
    assert steps == [1, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9, 9, 9]
    assert window.idle()["facts"]["round"] == 4
    assert window.click("Ready to play")["screen"] == "SetupScreen"
    assert not list(record_store.entries())


def test_the_tutorial_refuses_what_would_leave_its_script(direct):
    window = direct()
    prefs.ANIMATION_SPEED.set(3)
    window.app.navigator.tutorial("pool")
    match = window.app.top.match
    for wrong, right in (
        ("Card 3", "Next"),
        ("Card 4", "Card 3"),
        ("", "Got it"),
        ("End turn", "Lounger 1b"),
    ):
        window.idle()
        played = len(match.history)
        assert not wrong or "yellow note" in window.click(wrong)["toasts"][-1]
        assert len(match.history) == played
        window.click(right)


@pytest.mark.parametrize(
    ("players", "card", "text"),
    [
        (2, 3, "Lay the 3: you will probably go last and get the highest number."),
        (2, 11, "Lay the 11: you will probably go first and choose before the others."),
        (5, 7, "Lay the 7: you can expect about 5 points for it."),
    ],
)
def test_a_card_hint_says_what_the_card_will_probably_do(players, card, text):
    assert hint(start(players), f"card {card}") == text


@pytest.mark.parametrize(
    ("towels", "plan", "reason"),
    [
        ("1a 1b 1c 1d 1e", ["towel 1a", "done"], "a swap counts twice"),
        ("1a 1b 1c 1d 1e", ["towel 1a", "towel 1b", "done"], "Luigi then locks it"),
        ("1a 1b 1c 1d", ["towel 2a", "done"], "1e would bring Luigi"),
        ("1a 1b 1c 1d", ["done"], "1e would bring Luigi"),
        ("1a 1b 1c 1d 2a 2b 2c 2d", ["towel 2e", "done"], "could not hold all these points"),
        ("1a", ["towel 10a", "done"], "could not hold all these points"),
    ],
)
def test_a_turn_hint_names_its_reason(towels, plan, reason):
    assert reason in hint(in_turn(with_towels(start(), (1, towels))), *plan)


def test_a_hint_that_ends_the_game_says_that_one_is_ahead():
    state = with_towels(lock_rows(start(), 15, 12), (1, "1a"), (0, "1b 1c 1d 1e 2a 2b"), (1, "1b"))
    assert "last round, and you are ahead" in hint(in_turn(state._replace(supply=(5, 5))), "towel 1a", "done")


def test_every_choice_of_a_game_has_a_hint():
    for seed in range(4):
        for state in random_match(seed).states[:-1:3]:
            if len(GAME.legal_moves(state)) > 1:
                plan = GAME.plan("easy", GAME.view(state, state.seat), Random(seed))
                assert len(advice.reason(state, plan)) > 20


def test_the_graph_and_the_counts_agree_with_the_result():
    match, analyst = random_match(6, players=3, lawn="fitted"), PoolAnalyst()
    standings = analysis.standings(match, analyst)
    assert (len(standings), standings[0], tuple(standings[-1])) == (
        match.status.round + 1,
        [0] * 3,
        match.status.scores,
    )
    firsts, received, wasted, swaps, lost = (count.by_seat for count in analyst.counts(match))
    assert (sum(firsts), sum(swaps)) == (match.status.round, sum(lost))
    for seat in range(3):
        paid = sum(
            step.move.lounger.value for step in match.history if step.seat == seat and "towel" in step.text
        )
        assert received[seat] == paid + wasted[seat] + match.state.stores[seat]


def test_decisions_are_the_peoples_cards_and_whole_turns():
    match = Match.new(GAME, [Player("Bo", "easy"), Player("Ann")], seed=1)
    after_moves(match, "card 3", "card 9", "towel 1a", "towel 1b", "done", "done")
    found = analysis.decisions(match, PoolAnalyst())
    assert [(each.index, each.seat, len(each.played)) for each in found] == [(1, 1, 1), (2, 1, 3)]


def test_a_turning_point_does_not_depend_on_a_face_down_card():
    def second_seats(first_card):
        match, analyst = after_moves(new_match(), f"card {first_card}", "card 12"), PoolAnalyst()
        analyst.least_loss = -math.inf
        points = analysis.find_turning_points(
            GAME, analyst, analysis.decisions(match, analyst)[1:], lambda _share: None
        )
        return [(point.advised, point.loss) for point in points]

    assert second_seats(1) == second_seats(11) != []


@pytest.mark.parametrize(
    ("lowest", "highest", "grid"), [(0, 0, [0, 1]), (0, 11, [0, 5, 10, 15]), (-3, 4, [-4, -2, 0, 2, 4])]
)
def test_the_grid_has_round_values_that_cover_the_scores(lowest, highest, grid):
    assert list(lead_graph.grid_values(lowest, highest)) == grid


def test_from_the_result_through_a_turning_point_to_a_take_over(direct):
    match = game_with_one_blunder()
    window = direct(match)
    window.idle()
    window.click("Look back")
    dump = window.idle()
    points = dump["facts"]["turning_points"]
    assert len(points) == 3
    assert (points[0], "Keep the points" in dump["texts"]) == (4, True)
    assert window.click("replay 2")["facts"]["moves"] == points[1]
    window.key("esc")
    dump = window.click("take over 1")
    assert dump["toasts"][0].startswith("The hard bot’s choice: Take ")
    assert window.app.top.match.states == match.states[:5]
    assert enabled_labels(window.idle(), "Lounger")


def test_the_replay_marks_the_rounds_and_leads_to_the_look_back_only_after_the_end(direct):
    match, window = game_with_one_blunder(), direct()
    starts = analysis.round_starts(match)
    window.app.navigator.review(match.branch(9))
    assert not enabled_labels(window.dump(), "Look back")
    window.app.navigator.review(match)
    assert window.key("next", "next")["facts"]["moves"] == starts[3]
    assert window.key("prior")["facts"]["moves"] == starts[2]
    window.click("Look back")
    first = window.idle()["facts"]["turning_points"][0]
    dump = window.click("replay 1")
    assert (dump["screen"], dump["facts"]["moves"]) == ("PoolReview", first)
