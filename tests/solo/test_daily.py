from datetime import date, timedelta

import pytest

from boardgames.core import i18n, scores
from boardgames.core.players import Player
from stacker.physics import trial
from stacker.raft.kit import Kind
from stacker.raft.room_search import find_lay
from stacker.solo import daily
from tests.solo.playing import finished_run

DAY = date(2026, 3, 20)


def run_on(day, score, **header):
    finished_run(score, mode="daily", tags={"day": day.isoformat()}, **header)


def test_a_date_gives_everyone_the_same_start_and_the_next_date_another():
    ann, ben = (daily.start(Player(name), DAY) for name in ("Ann", "Ben"))
    assert ann.state == ben.state
    assert ann.state.poses != daily.start(Player("Ann"), DAY + timedelta(1)).state.poses


def test_the_start_of_a_date_never_changes():
    poses = daily.start_poses(DAY)
    assert {piece: (pose.x, pose.y) for piece, pose in poses.items()} == {
        0: (50.9, -18.8),
        88: (11.5, -4.3),
        87: (74.2, -27.4),
        86: (-27.5, -21.8),
        85: (24.1, 20.4),
        84: (-29.9, 0.3),
    }


@pytest.mark.parametrize("week", range(4))
def test_every_start_stands_and_has_room_for_a_plank(week):
    for day in (DAY + timedelta(100 * week + offset) for offset in range(7)):
        match = daily.start(Player("Ann"), day)
        state = match.state
        assert trial(state.kit, state.poses, {}) is not None, day
        aboard = state.on_raft(Kind.FIGURE)
        idle = min(aboard, key=lambda figure: state.poses[figure].z - state.kit.shape(figure).centre_height)
        match.play(f"figure {state.kit.figure_index((state.sea_figures or (idle,))[0])}")
        match.play("plank 1")
        assert find_lay(match.state), day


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
    line = "Stacker daily raft 2026-03-20: 17/42 chests on try 2. Streak: 2 days."
    assert daily.share_line(DAY, scores.load()) == line
    i18n.set_language("de")
    assert "17/42 Kisten" in daily.share_line(DAY, scores.load())
