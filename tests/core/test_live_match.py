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
def open_live():
    with ExitStack() as opened:
        yield lambda match, inline=True: opened.enter_context(
            closing(LiveMatch(match, worker=Worker(inline=inline)))
        )


def drain(live_match):
    events, deadline = [], time.monotonic() + 120
    while live_match.busy and time.monotonic() < deadline:
        events += live_match.poll()
        time.sleep(0.002)
    return events


def turn(live_match):
    live_match.submit("shake")
    live_match.submit("roll")
    return drain(live_match)


def on_disk(match):
    return record_store.load(record_store.path_for(match.header), find_dice)


def kinds(events):
    return [type(event) for event in events]


def test_a_slow_move_is_resolved_in_the_worker_and_saved(open_live):
    live_match = open_live(played(0), inline=False)
    live_match.submit("shake")
    assert len(on_disk(live_match.match).history) == 1
    live_match.submit("roll")
    with pytest.raises(IllegalMove, match="Wait"):
        live_match.submit("shake")
    assert kinds(drain(live_match)) == [MoveApplied, Progressed, Progressed, Progressed, MoveApplied]
    assert live_match.worker_pid not in (None, os.getpid())
    assert on_disk(live_match.match).states == played(1).states


@pytest.mark.parametrize(("deaths", "warns"), [(1, False), (3, True)])
def test_a_crashed_worker_gives_the_same_progress_and_result(open_live, tmp_path, monkeypatch, deaths, warns):
    for token in range(deaths):
        (tmp_path / str(token)).touch()
    monkeypatch.setenv("DICE_CRASHES", str(tmp_path))
    monkeypatch.setattr(dice, "crash_if_asked", lambda: None)
    live_match = open_live(played(0), inline=False)
    events = turn(live_match)
    assert not list(tmp_path.iterdir())
    assert [event.payload for event in events if isinstance(event, Progressed)] == [0, 1, 2]
    assert (Problem in kinds(events)) == warns
    assert live_match.match.states == played(1).states


def test_a_plan_is_followed_without_thinking_again(open_live):
    live_match = open_live(played(0, (BOT, ANN)))
    live_match.think()
    assert drain(live_match) == [Planned(("shake", "roll"))]
    live_match.submit("shake")
    live_match.think()
    assert not live_match.thinking
    assert drain(live_match)[-1] == Planned(("roll",))
    assert live_match.match.header.counts_for_best


def test_a_hint_marks_the_saved_game_as_assisted(open_live):
    live_match = open_live(played(1))
    live_match.think()
    assert on_disk(live_match.match).header.assisted
    assert drain(live_match) == [Planned(("shake", "roll"), hint=True)]


def test_a_move_made_while_a_hint_is_coming_cancels_the_hint(open_live):
    live_match = open_live(played(0))
    live_match.think()
    live_match.submit("shake")
    assert kinds(drain(live_match)) == [MoveApplied]


def test_undo_in_practice_goes_back_past_the_bots(open_live):
    live_match = open_live(played(2, (ANN, BOT), practice=True))
    live_match.undo()
    assert [step.text for step in on_disk(live_match.match).history] == ["shake"]


def test_nobody_undoes_a_bots_move(open_live):
    live_match = open_live(played(1, (ANN, BOT)))
    live_match.submit("shake")
    assert not live_match.can_undo
    with pytest.raises(IllegalMove):
        live_match.undo()


def test_two_copies_never_write_one_record(open_live):
    first = open_live(played(0))
    turn(first)
    stale = on_disk(first.match)
    with pytest.raises(InUse, match="another Stacker window"):
        open_live(stale)
    with pytest.raises(InUse):
        record_store.discard(record_store.path_for(stale.header))
    turn(first)
    first.close()
    open_live(stale).submit("shake")
    assert len(on_disk(first.match).history) == 4
    assert len(on_disk(stale).history) == 3


def test_a_full_disk_is_reported_once_and_nothing_is_lost(open_live, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    live_match = open_live(played(0))
    turn(live_match)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        [problem] = [event for event in turn(live_match) if isinstance(event, Problem)]
    assert "the disk is full" in problem.message
    assert len(on_disk(live_match.match).history) == 2
    assert len(list(record_store.folder().iterdir())) == 1
    assert Problem("Saving works again. Nothing was lost.") in turn(live_match)
    assert on_disk(live_match.match).states == played(3).states


def test_the_game_goes_on_with_no_data_folder(open_live, home):
    home.write_text("a file in the way")
    live_match = open_live(played(0))
    assert kinds(turn(live_match)).count(Problem) == 1
    assert live_match.match.states == played(1).states


def test_a_file_from_elsewhere_is_copied_and_leads_back_to_its_copy(open_live, tmp_path):
    match, path = played(1), tmp_path / "from Ben.stacker"
    record_file.write(path, match.record(), match.summary())
    content = path.read_bytes()
    live_match = open_live(record_store.open_match(path, find_dice))
    turn(live_match)
    assert path.read_bytes() == content
    assert live_match.match.header.imported
    assert record_store.open_match(path, find_dice).record() == live_match.match.record()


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


def test_a_slow_check_runs_in_the_worker_and_its_refusal_is_an_event(open_live):
    game = SlowToCheck()
    live_match = open_live(Match.new(game, [ANN, BOT], seed=1), inline=False)
    with pytest.raises(IllegalMove, match="Shake first"):
        live_match.submit("roll")
    assert kinds(turn(live_match))[-1] is MoveApplied
    assert live_match.match.states == played(1).states
    assert turn(live_match)[-1] == MoveRefused("roll", f"Refused in process {live_match.worker_pid}.")
    assert not live_match.resolving
    assert len(live_match.match.history) == len(on_disk(live_match.match).history) == 3
    assert game.slow_checks == 0


def test_neither_allows_nor_following_a_plan_runs_a_slow_check(open_live):
    game = SlowToCheck()
    live_match = open_live(Match.new(game, [BOT, ANN], seed=1))
    assert not live_match.match.allows("roll")
    live_match.think()
    drain(live_match)
    live_match.submit("shake")
    assert live_match.match.allows("roll")
    live_match.think()
    assert drain(live_match)[-1] == Planned(("roll",))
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


def test_a_bug_in_the_worker_surfaces_with_its_traceback(open_live):
    live_match = open_live(Match.new(Broken(), [BOT]), inline=False)
    live_match.think()
    with pytest.raises(RuntimeError, match="lost its marbles"):
        drain(live_match)
    assert not live_match.busy
