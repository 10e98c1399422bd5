"""A move counts from the moment it is committed, however the program ends."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from boardgames.core import record_file, record_store, scores
from boardgames.core.live_match import LiveMatch, Problem
from boardgames.core.match import Match
from boardgames.core.worker import Worker
from tests.core.dice import ANN, BEN, DICE, Dice, find_dice, played


def live(match):
    return closing(LiveMatch(match, worker=Worker(inline=True)))


def left_by_a_kill(match, move="roll"):
    """Returns the record's path, holding what was on disk while `move` was being resolved."""
    path = record_store.path_for(match.header)
    with live(match) as live_match:
        live_match.submit("shake")
        live_match.submit(move)
        content = path.read_bytes()
    path.write_bytes(content)
    return path


def last_roll_of_a_run():
    return Match.new(DICE, [ANN], seed=1, position=[11])


def test_a_move_is_on_disk_before_it_is_resolved():
    class Watched(Dice):
        def resolve(self, state, move, chance, progress=None):
            if move == "roll":
                seen.append(record_file.read(record_store.path_for(match.header)).committed)
            return super().resolve(state, move, chance, progress)

    seen, match = [], Match.new(Watched(), [ANN, BEN], seed=1)
    with live(match) as live_match:
        live_match.submit("shake")
        live_match.submit("roll")
        live_match.poll()
    assert seen == ["roll"]
    assert record_file.read(record_store.path_for(match.header)).committed == ""


def test_inspecting_plays_the_move_out_and_leaves_the_file_alone():
    path = left_by_a_kill(played(0))
    content = path.read_bytes()
    assert record_store.load(path, find_dice).states == played(1).states
    assert path.read_bytes() == content


def test_continuing_plays_the_move_out_and_stores_its_outcome():
    path = left_by_a_kill(played(0))
    match = record_store.open_match(path, find_dice)
    assert (match.states, match.header.counts_for_best) == (played(1).states, True)
    assert (record_file.read(path).moves, record_file.read(path).committed) == (("shake", "roll"), "")


def test_the_move_travels_with_a_copy_of_the_file(tmp_path):
    (tmp_path / "sent.stacker").write_bytes(left_by_a_kill(played(0)).read_bytes())
    assert record_store.open_match(tmp_path / "sent.stacker", find_dice).states == played(1).states


def test_a_title_and_a_star_keep_the_move():
    path = left_by_a_kill(played(0))
    record_store.rename(path, "Sunday")
    record_store.star(path, True)
    assert record_store.load(path, find_dice).states == played(1).states


def test_leaving_in_mid_move_stores_the_outcome_and_the_score():
    match = last_roll_of_a_run()
    with live(match) as live_match:
        live_match.submit("shake")
        live_match.submit("roll")
    assert record_file.read_summary(record_store.path_for(match.header)).status.over
    assert scores.load().runs == (match.summary(),)


def test_a_run_that_was_cut_off_in_its_last_move_gets_its_score(home):
    match = last_roll_of_a_run()
    left_by_a_kill(match)
    (home / "scores.json").unlink()
    assert scores.load().runs == ()
    assert scores.load(DICE).runs == (match.summary(),)
    assert not list(record_store.unfinished())


def test_the_scores_leave_a_move_alone_that_is_still_being_played():
    match = last_roll_of_a_run()
    with live(match) as live_match:
        live_match.submit("shake")
        live_match.submit("roll")
        assert scores.load(DICE).runs == ()


def test_a_save_during_the_move_keeps_it():
    match = played(0)
    with live(match) as live_match:
        live_match.submit("shake")
        live_match.submit("roll")
        live_match.save()
        assert record_file.read(record_store.path_for(match.header)).committed == "roll"


def test_practice_can_undo_a_move_that_was_played_out():
    path = left_by_a_kill(played(0, practice=True))
    with live(record_store.open_match(path, find_dice)) as live_match:
        live_match.undo()
    assert [step.text for step in record_store.load(path, find_dice).history] == ["shake"]


class Faulty(Dice):
    def resolve(self, state, move, chance, progress=None):
        raise ZeroDivisionError


@pytest.mark.parametrize(("game", "move"), [(DICE, "roll"), (DICE, "juggle"), (Faulty(), "shake")])
def test_a_committed_move_that_cannot_be_played_does_not_cost_the_game(game, move):
    assert Match.load(game, replace(played(1).record(), committed=move)).states == played(1).states


def test_a_file_that_is_open_elsewhere_does_not_hold_up_a_move(monkeypatch):
    def open_elsewhere(*_paths):
        raise PermissionError

    match = played(0)
    with live(match) as live_match:
        live_match.submit("shake")
        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", open_elsewhere)
            live_match.begin("roll")
        assert live_match.needs_saving
        assert not any(isinstance(event, Problem) for event in live_match.poll())
        assert record_file.read(record_store.path_for(match.header)).committed == "roll"
