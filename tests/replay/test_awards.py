"""The awards that are read from a record."""

from pathlib import Path

import pytest

from boardgames.core import record_store
from stacker.app.registry import find_game
from stacker.replay.awards import AwardKind, awards_of
from stacker.replay.timeline import Timeline
from tests.replay.games import LENGTH, TRAP, overhanging_plank, played, stored_match

FORMATS = Path(__file__).parents[1] / "formats" / "1"


def awards(match):
    return {award.kind: award for award in awards_of(Timeline(match))}


def old_record(name):
    return record_store.load(FORMATS / f"{name}.stacker", find_game)


def test_a_game_with_no_move_has_no_award():
    assert awards(played()) == {}


def test_a_trap_goes_to_who_set_it_and_the_splash_to_who_sprang_it():
    won = awards(played(*TRAP, "figure 4"))
    trap, splash, reach = (won[kind] for kind in (AwardKind.TRAP, AwardKind.SPLASH, AwardKind.REACH))
    assert (trap.seat, splash.seat, splash.amount, reach.seat) == (0, 1, 2, 0)
    assert trap.timed_move is splash.timed_move
    assert reach.amount == pytest.approx(6 + 0.3 * LENGTH, abs=1)


def test_ones_own_trap_is_no_trap():
    assert AwardKind.TRAP not in awards(played(*TRAP, "figure 4", names="Ann"))


def test_a_chest_that_fell_at_once_has_reached_nothing():
    match = played(*overhanging_plank(0, 0, -0.1 * LENGTH), f"chest {0.45 * LENGTH} 0 0")
    assert awards(match).keys() == {AwardKind.SPLASH}


def test_a_save_comes_before_a_wobble():
    won = awards(old_record("raft-live"))
    assert AwardKind.WOBBLE not in won
    assert won[AwardKind.SAVE].timed_move.is_save
    assert won[AwardKind.SAVE].amount == pytest.approx(4.5, abs=0.1)


def test_a_record_of_the_first_release_has_four_awards():
    won = awards(old_record("raft"))
    assert {kind.name: (award.seat, round(award.amount)) for kind, award in won.items()} == {
        "SPLASH": (1, 15),
        "WOBBLE": (1, 6),
        "REACH": (1, 77),
        "TRAP": (1, 2),
    }
    assert not won[AwardKind.WOBBLE].timed_move.outcome.fallen


def test_the_viewer_plays_an_award_with_one_click(direct):
    window, match = direct(), stored_match()
    window.app.navigator.review(match)
    start = awards(match)[AwardKind.REACH].timed_move.start
    facts = window.click("Longest reach")["facts"]
    assert facts["direction"] == 1 and start <= facts["seconds"] < start + 0.2
