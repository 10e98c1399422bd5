from datetime import date, timedelta
from itertools import pairwise, product

import pytest

from boardgames.core import i18n, scores
from boardgames.core.players import Player
from stacker.physics import trial
from stacker.raft.kit import Kind
from stacker.raft.room_search import find_lay
from stacker.raft.variants import BASES, FIGURE_RULES
from stacker.solo import daily
from tests.solo.playing import finished_run

DAY = date(2026, 3, 20)


def run_on(day, score, stacked=False, **header):
    """With `stacked`, it is a run of an earlier release."""
    header["options"] = {} if stacked else daily.options_on(day)
    finished_run(score, mode="daily", tags={"day": day.isoformat()}, **header)


def test_a_date_gives_everyone_the_same_start_and_the_next_date_another():
    ann, ben = (daily.start(Player(name), DAY) for name in ("Ann", "Ben"))
    assert ann.state == ben.state
    assert ann.state.poses != daily.start(Player("Ann"), DAY + timedelta(1)).state.poses


def test_the_start_of_a_date_never_changes():
    poses = daily.start_poses(DAY)
    assert {piece: (round(pose.x, 1), round(pose.y, 1)) for piece, pose in poses.items()} == {
        0: (52.8, 38.3),
        87: (57.8, -3.4),
        84: (50.1, 60.5),
        88: (-43.0, -18.6),
        86: (-39.2, 16.2),
        85: (-42.5, -1.9),
    }


def test_base_and_rule_change_every_day_and_every_pair_comes_up():
    days = [daily.options_on(DAY + timedelta(offset)) for offset in range(18)]
    assert {(day["base"], day["figures"]) for day in days} == set(product(BASES, FIGURE_RULES))
    assert all(a["base"] != b["base"] and a["figures"] != b["figures"] for a, b in pairwise(days))


@pytest.mark.parametrize("offset", range(18))
def test_every_start_stands_and_has_a_first_turn(offset):
    match = daily.start(Player("Ann"), DAY + timedelta(offset))
    state = match.state
    assert trial(state.kit, state.poses, {}) is not None
    assert (len(state.on_raft(Kind.FIGURE)), state.score) == (5, 0)
    _plank, _heavy, light, *_idle = daily.start_poses(DAY + timedelta(offset))
    assert not match.play(f"figure {state.kit.figure_index(light)}").outcome.fallen
    match.play("plank 1")
    assert find_lay(match.state)


def test_a_run_that_scores_nothing_keeps_no_streak_unless_it_was_played_under_the_old_rules():
    run_on(DAY - timedelta(2), 0, stacked=True)
    run_on(DAY - timedelta(1), 40, stacked=True)
    run_on(DAY - timedelta(1), 12)
    run_on(DAY, 0)
    assert daily.bests_by_day(scores.load()) == {DAY - timedelta(2): 0, DAY - timedelta(1): 12}
    assert daily.share_line(DAY, scores.load()) == ""
    assert "Box: 0 chests stacked" in daily.share_line(DAY - timedelta(2), scores.load())


@pytest.mark.parametrize(
    ("days_ago", "now", "longest"),
    [((), 0, 0), ((0,), 1, 1), ((1, 2), 2, 2), ((2, 3, 4), 0, 3), ((0, 1, 3, 4, 5), 2, 3), ((-1, 0), 1, 2)],
)
def test_a_streak_lasts_until_a_day_is_missed(days_ago, now, longest):
    played = {DAY - timedelta(days) for days in days_ago}
    assert (daily.streak(played, DAY), daily.longest_streak(played)) == (now, longest)


def test_the_share_line_gives_the_best_run_that_counts():
    run_on(DAY, 40, practice=True, days_ago=3)
    assert daily.share_line(DAY, scores.load()) == ""
    run_on(DAY, 17, days_ago=2)
    run_on(DAY, 9, days_ago=1)
    run_on(DAY - timedelta(1), 30)
    run_on(DAY - timedelta(2), 30, assisted=True)
    finished_run(5, mode="daily", tags={"day": "no date"})
    line = "Stacker daily raft 2026-03-20, Twins: 17 points on try 2. Streak: 2 days."
    assert daily.share_line(DAY, scores.load()) == line
    i18n.set_language("de")
    assert "17 Punkte" in daily.share_line(DAY, scores.load())
