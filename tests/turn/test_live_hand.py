"""The live hand, played through the turn controller with no window."""

import os
import signal
import time
from dataclasses import replace
from random import Random

import pytest

from boardgames.core.live_match import LiveMatch
from boardgames.core.match import Match
from boardgames.core.worker import Worker
from stacker.game import GAME
from stacker.raft.moves import Hold, Lay, PutChest, Stand, TakeFigure, hold_of
from stacker.raft.state import Phase
from stacker.turn import events, intents
from stacker.turn.controller import TurnController
from tests.turn.session import COOK, KIT, Session, cleared_deck, new_match

# The plank's middle lies just inside the base's end, so the figure decides whether it stays.
STEADY, TIPPING = Stand(-20, 0, 0), Stand(20, 0, 0)


def standing(hand="live"):
    match = new_match(options={"hand": hand}, poses=cleared_deck())
    for text in ("figure 4", "plank 3", "lay 45 -12 0"):
        match.play(text)
    return match


def gripping(move, match=None):
    session = Session(match or standing())
    session.send(intents.Suggest(move), intents.Grip())
    return session


def shown_shift(session):
    playback = session.turn.playback
    return max(playback.outcome.track.shifts(0, playback.seconds, 100).values(), default=0)


def last_text(session):
    session.settle()
    return session.match.history[-1].text


def replayed_from_texts(match):
    return Match.load(GAME, replace(match.record(), outcomes=None, setup=None))


def test_a_short_click_plays_the_plain_move():
    session = gripping(STEADY)
    session.wait(0.1)
    session.send(intents.LetGo())
    assert last_text(session) == "stand -20 0 0"
    assert session.match.record().outcomes[-1] == standing().play(STEADY).packed
    assert session.seen(events.HoldEnded) == [events.HoldEnded(STEADY)]


def test_a_grip_in_a_click_game_is_a_click():
    session = gripping(STEADY, standing("click"))
    assert session.turn.hold is None
    assert last_text(session) == "stand -20 0 0"


def test_the_hand_lets_go_by_itself_after_90_frames():
    session = gripping(STEADY)
    session.wait(2.9)
    assert session.turn.snapshot.hold
    assert last_text(session) == "stand -20 0 0 hold 90"
    assert session.turn.state.phase is Phase.CHEST


def test_a_dipping_plank_is_saved_once_in_a_turn():
    session = gripping(TIPPING)
    session.until(lambda: shown_shift(session) > 3)
    session.send(intents.TakeBack())
    assert " back " in last_text(session)
    state = session.turn.state
    assert (state.phase, state.falls, state.in_hand) == (Phase.STAND, 0, (COOK, 3))
    assert session.turn.aim.move == TIPPING

    session.send(intents.Grip())
    session.wait(0.5)
    assert not session.turn.hold.may_take_back
    session.send(intents.TakeBack())
    assert "only once" in session.seen(events.Refused)[-1].reason
    assert session.turn.hold
    session.settle()
    assert (session.turn.state.falls, session.turn.state.may_take_back) == (1, True)


def test_after_a_take_back_the_plank_can_be_aimed_again():
    session = gripping(TIPPING)
    session.wait(0.3)
    session.send(intents.TakeBack())
    session.settle()
    assert session.turn.snapshot.can_step_back
    session.send(intents.Undo())
    assert (session.turn.aim.move, len(session.match.history)) == (Lay(45, -12, 0), 4)
    session.confirm(intents.Suggest(Lay(10, -12, 0)))
    session.confirm(intents.Suggest(TIPPING))
    assert (session.turn.state.phase, session.turn.state.may_take_back) == (Phase.CHEST, False)


def test_a_splash_ends_the_hold():
    session = gripping(TIPPING)
    session.until(lambda: session.turn.playback.splashes)
    session.send(intents.TakeBack())
    assert " hold " in last_text(session)
    assert (session.turn.state.seat, session.turn.state.sea_figures) == (1, (COOK,))


def test_an_eased_figure_stays_in_sight_until_it_is_clear_and_cannot_be_put_back():
    session = gripping(TakeFigure(4), new_match(options={"hand": "live"}))
    session.wait(0.5)
    session.send(intents.TakeBack())
    assert "must be taken" in session.seen(events.Refused)[-1].reason
    playback = session.turn.playback
    assert playback.lifted is None and 0.2 < playback.outcome.hand.share(playback.seconds) < 0.5
    session.send(intents.LetGo())
    session.settle()
    assert playback.lifted == COOK and COOK in session.turn.state.in_hand


def test_a_pause_stops_the_hand_and_the_physics():
    def frames_held(pause):
        session = gripping(TIPPING)
        session.wait(0.5)
        session.send(intents.PauseHand())
        shown = session.turn.playback.seconds
        session.wait(pause)
        assert session.turn.playback.seconds == shown
        session.send(intents.PauseHand(False))
        session.wait(0.2)
        session.send(intents.TakeBack())
        return last_text(session)

    assert frames_held(10) == frames_held(0)


@pytest.mark.parametrize("seed", range(3))
def test_a_game_with_jittery_frames_replays_bit_for_bit_from_its_texts(seed):
    chance = Random(seed)
    session = Session(new_match(options={"hand": "live"}, poses=cleared_deck()))
    turn = session.turn
    while len(session.match.history) < 14:
        state = session.match.state
        move = GAME.plan("random", replace(state, live=False), chance)[0]
        if state.phase is Phase.STAND:
            move = turn.aim.move
        session.send(intents.Suggest(move), intents.Grip())
        for _frame in range(chance.randrange(25)):
            if turn.hold:
                turn.advance(chance.choice((0.0, 0.004, 1 / 60, 1 / 30, 0.07, 0.4)))
        session.send(chance.choice((intents.TakeBack(), intents.LetGo())), intents.LetGo())
        session.settle()
    assert sum(hold_of(step.move) is not None for step in session.match.history) >= 3
    assert replayed_from_texts(session.match).record() == session.match.record()


def test_a_slow_worker_slows_time_and_a_dead_one_loses_nothing():
    match = standing()
    live_match = LiveMatch(match, saves=False, worker=Worker(GAME.warm_up))
    turn = TurnController(live_match, Worker(inline=True))

    def until(condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline
            turn.advance(1 / 30)
            time.sleep(0.002)

    try:
        turn.start()
        turn.handle(intents.Suggest(TIPPING))
        turn.handle(intents.Grip())
        until(lambda: turn.playback.seconds > 0.4)
        os.kill(live_match.worker_pid, signal.SIGTERM)
        shown = turn.playback.seconds
        turn.advance(2.0)
        assert turn.playback.seconds < shown + 0.2
        frames = turn.hold.frames
        turn.handle(intents.TakeBack())
        until(lambda: turn.aim)
    finally:
        live_match.close()
    assert match.history[-1].move == replace(TIPPING, hold=Hold(frames, back=True))
    assert replayed_from_texts(match).record() == match.record()


def test_a_chest_that_is_taken_back_is_due_again():
    match = standing()
    match.play(STEADY)
    session = gripping(PutChest(5, 0, 0), match)
    session.wait(0.5)
    session.send(intents.TakeBack())
    session.settle()
    state = session.turn.state
    assert (state.phase, state.supply[0]) == (Phase.CHEST, KIT.chests_of(0, 2))
    assert session.turn.aim.move == PutChest(5, 0, 0)


def test_a_hint_in_a_live_game_says_where_and_not_how_long():
    match = standing()
    assert [hold_of(move) for move in GAME.hint("easy", match.state, Random(1))] == [None, None]


def test_a_bot_is_shown_holding_until_that_is_skipped():
    session = Session(new_match("Bot:easy Ann", {"hand": "live"}))
    session.until(lambda: session.turn.playback and session.turn.playback.outcome.hand)
    playback = session.turn.playback
    session.wait(0.5)
    assert session.turn.hold is None and playback.outcome.hand.holds(playback.seconds)
    session.send(intents.Skip())
    session.wait()
    assert playback.seconds >= playback.outcome.hand.seconds
    session.settle()
    assert replayed_from_texts(session.match).record() == session.match.record()
