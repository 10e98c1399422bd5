import errno
import os
import time
from contextlib import ExitStack, closing

import pytest

from boardgames.core import record_file, record_store
from boardgames.core.errors import IllegalMove
from boardgames.core.live_match import LiveMatch, MoveApplied, MoveRefused, Planned, Problem, Progressed
from boardgames.core.match import Match
from boardgames.core.storage import InUse
from boardgames.core.worker import Worker
from tests.core import dice
from tests.core.dice import ANN, BOT, Dice, find_dice, played


@pytest.fixture
def seat():
    tables = []
    yield (
        lambda match, inline=True: tables.append(LiveMatch(match, worker=Worker(inline=inline))) or tables[-1]
    )
    for table in tables:
        table.close()


def drain(table):
    events, deadline = [], time.monotonic() + 120
    while table.busy and time.monotonic() < deadline:
        events += table.poll()
        time.sleep(0.002)
    return events


def turn(table):
    table.submit("shake")
    table.submit("roll")
    return drain(table)


def on_disk(match):
    return record_store.load(record_store.path_for(match.header), find_dice)


def kinds(events):
    return [type(event) for event in events]


def test_a_slow_move_is_resolved_in_the_worker_and_saved(seat):
    table = seat(played(0), inline=False)
    table.submit("shake")
    assert len(on_disk(table.match).history) == 1
    table.submit("roll")
    with pytest.raises(IllegalMove, match="Wait"):
        table.submit("shake")
    assert kinds(drain(table)) == [MoveApplied, Progressed, Progressed, Progressed, MoveApplied]
    assert table.worker_pid not in (None, os.getpid())
    assert on_disk(table.match).states == played(1).states


@pytest.mark.parametrize(("deaths", "told"), [(1, False), (3, True)])
def test_a_dead_worker_changes_nothing_that_the_scene_sees(seat, tmp_path, monkeypatch, deaths, told):
    for token in range(deaths):
        (tmp_path / str(token)).touch()
    monkeypatch.setenv("DICE_DOOM", str(tmp_path))
    monkeypatch.setattr(dice, "die_if_doomed", lambda: None)
    table = seat(played(0), inline=False)
    events = turn(table)
    assert not list(tmp_path.iterdir())
    assert [event.payload for event in events if isinstance(event, Progressed)] == [0, 1, 2]
    assert (Problem in kinds(events)) == told
    assert table.match.states == played(1).states


def test_a_plan_is_followed_without_thinking_again(seat):
    table = seat(played(0, (BOT, ANN)))
    table.think()
    assert drain(table) == [Planned(("shake", "roll"))]
    table.submit("shake")
    table.think()
    assert not table.thinking
    assert drain(table)[-1] == Planned(("roll",))
    assert table.match.header.sets_bests


def test_a_hint_marks_the_saved_game_as_assisted(seat):
    table = seat(played(1))
    table.think()
    assert on_disk(table.match).header.assisted
    assert drain(table) == [Planned(("shake", "roll"), hint=True)]


def test_a_move_made_while_a_hint_is_coming_cancels_the_hint(seat):
    table = seat(played(0))
    table.think()
    table.submit("shake")
    assert kinds(drain(table)) == [MoveApplied]


def test_undo_in_practice_goes_back_past_the_bots(seat):
    table = seat(played(2, (ANN, BOT), practice=True))
    table.undo()
    assert [step.text for step in on_disk(table.match).history] == ["shake"]


def test_nobody_undoes_a_bots_move(seat):
    table = seat(played(1, (ANN, BOT)))
    table.submit("shake")
    assert not table.can_undo
    with pytest.raises(IllegalMove):
        table.undo()


def test_two_copies_never_write_one_record(seat):
    first = seat(played(0))
    turn(first)
    stale = on_disk(first.match)
    with pytest.raises(InUse, match="another Stacker window"):
        seat(stale)
    with pytest.raises(InUse):
        record_store.discard(record_store.path_for(stale.header))
    turn(first)
    first.close()
    seat(stale).submit("shake")
    assert len(on_disk(first.match).history) == 4
    assert len(on_disk(stale).history) == 3


def test_a_full_disk_is_told_once_and_nothing_is_lost(seat, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    table = seat(played(0))
    turn(table)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        [trouble] = [event for event in turn(table) if isinstance(event, Problem)]
    assert "the disk is full" in trouble.message
    assert len(on_disk(table.match).history) == 2
    assert len(list(record_store.folder().iterdir())) == 1
    assert Problem("Saving works again. Nothing was lost.") in turn(table)
    assert on_disk(table.match).states == played(3).states


def test_the_game_goes_on_with_no_data_folder(seat, home):
    home.write_text("a file in the way")
    table = seat(played(0))
    assert kinds(turn(table)).count(Problem) == 1
    assert table.match.states == played(1).states


def test_a_file_from_elsewhere_is_copied_and_leads_back_to_its_copy(seat, tmp_path):
    match, path = played(1), tmp_path / "from Ben.stacker"
    record_file.write(path, match.record(), match.summary())
    content = path.read_bytes()
    table = seat(record_store.open_match(path, find_dice))
    turn(table)
    assert path.read_bytes() == content
    assert table.match.header.imported
    assert record_store.open_match(path, find_dice).record() == table.match.record()


class SlowToCheck(Dice):
    """The full check of `roll` refuses it to the second seat, and names the process that it ran in."""

    def __init__(self):
        self.slow_checks = 0

    def is_slow_to_check(self, state, move):
        return move == "roll"

    def check_stored(self, state, move):
        Dice.check(self, state, move)

    def check(self, state, move):
        Dice.check(self, state, move)
        if move == "roll":
            self.slow_checks += 1
            if state.seat == 1:
                raise IllegalMove(f"Refused in process {os.getpid()}.")


def test_a_slow_check_runs_in_the_worker_and_its_refusal_is_an_event(seat):
    game = SlowToCheck()
    table = seat(Match.new(game, [ANN, BOT], seed=1), inline=False)
    with pytest.raises(IllegalMove, match="Shake first"):
        table.submit("roll")
    assert kinds(turn(table))[-1] is MoveApplied
    assert table.match.states == played(1).states
    assert turn(table)[-1] == MoveRefused("roll", f"Refused in process {table.worker_pid}.")
    assert not table.resolving
    assert len(table.match.history) == len(on_disk(table.match).history) == 3
    assert game.slow_checks == 0


def test_neither_allows_nor_following_a_plan_runs_a_slow_check(seat):
    game = SlowToCheck()
    table = seat(Match.new(game, [BOT, ANN], seed=1))
    assert not table.match.allows("roll")
    table.think()
    drain(table)
    table.submit("shake")
    assert table.match.allows("roll")
    table.think()
    assert drain(table)[-1] == Planned(("roll",))
    assert game.slow_checks == 0


def test_playing_without_a_worker_runs_the_slow_check():
    match = Match.new(SlowToCheck(), [ANN, BOT], seed=1)
    for move in ("shake", "roll", "shake"):
        match.play(move)
    with pytest.raises(IllegalMove, match="Refused"):
        match.play("roll")


class Broken(Dice):
    def make_bot(self, profile):
        raise KeyError("lost its marbles")


def test_a_bug_in_the_worker_surfaces_with_its_traceback(seat):
    table = seat(Match.new(Broken(), [BOT]), inline=False)
    table.think()
    with pytest.raises(RuntimeError, match="lost its marbles"):
        drain(table)
    assert not table.busy
