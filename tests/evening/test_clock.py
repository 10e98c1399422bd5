from dataclasses import replace

import pytest

from boardgames.core.errors import IllegalMove
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.stand_in import StandIn
from stacker.app.game_setup import GameSetup, SeatSetup
from stacker.app.registry import GAME_IDS, find_game
from stacker.replay.timeline import Timeline
from stacker.turn import intents
from tests.raft import without_physics as raft
from tests.turn.session import Session, cleared_deck, from_above, new_match


def timed(game_id, second="Ben", **header):
    return Match.new(find_game(game_id), [Player("Ann"), Player(*second.split(":"))], seed=1, **header)


def wait(window, seconds):
    for _tick in range(round(seconds * 4)):
        window.app.tick(0.25, render=False)
    return window.dump()


def moves(match):
    return [step.text for step in match.history]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_there_is_no_clock_unless_it_is_chosen(game_id):
    assert GameSetup((SeatSetup(), SeatSetup())).start(find_game(game_id)).header.clock == 0


def test_in_raft_the_first_late_turn_warns_and_the_second_closes_a_slot():
    state, slots = raft.new(), []
    for _round in range(4):
        state = raft.play(state, "late")
        slots.append((state.slots(0), state.slots(1)))
        state = replace(state, is_late=False)
    assert slots == [(5, 5), (4, 5), (4, 5), (3, 5)]


def test_in_raft_being_late_never_ends_the_game():
    state = replace(raft.new(), penalties=(raft.KIT.chest_ids[-4:], ()), warned=(0,))
    assert raft.turn(raft.play(state, "late")).ending is None


def test_in_raft_time_runs_out_once_in_a_turn_and_never_alone():
    for state in (raft.play(raft.new(), "late"), raft.new(players=1)):
        with pytest.raises(IllegalMove, match="only once"):
            raft.play(state, "late")
    assert raft.play(raft.turn(raft.play(raft.new(), "late")), "late").warned == (0, 1)


def test_in_raft_a_late_player_keeps_their_aim_and_can_still_lay_the_plank_anew():
    session = Session(new_match(poses=cleared_deck(), clock=30))
    session.confirm(intents.Select(raft.PARROT))
    session.confirm(from_above(0, -10))
    aim = session.turn.aim
    session.send(intents.RunOutOfTime())
    assert session.turn.aim is aim
    assert session.turn.state == session.match.state
    session.send(intents.Undo())
    assert moves(session.match) == ["figure 0", "plank 0", "late"]
    assert len(Timeline(session.match).timed_moves) == 1


def test_in_raft_the_clock_stands_for_the_menu_another_window_and_the_physics(direct):
    match = new_match(poses=cleared_deck(), clock=5)
    window = direct(match)
    screen = window.app.top
    left = wait(window, 1)["facts"]["clock"]
    assert left < 5
    window.key("Escape")
    wait(window, 10)
    window.click("Resume")
    window.focus(False)
    wait(window, 10)
    assert window.focus()["facts"]["clock"] == pytest.approx(left, abs=0.3)
    screen.send(intents.Play(match.game.parse("figure 0")))
    left = screen.clock.left
    assert screen.controller.playback
    window.until(lambda _dump: not screen.controller.playback)
    assert screen.clock.left == pytest.approx(left, abs=0.06)
    dump = window.until(lambda dump: dump["toasts"])
    assert dump["toasts"] == ["Time is up, Ann! Finish your turn. Next time, a penalty slot closes."]
    assert moves(match).count("late") == 1


def test_in_pool_the_clock_waits_behind_the_curtain_and_then_a_card_is_laid(direct):
    match = timed("pool", clock=3)
    window = direct(match)
    assert wait(window, 10)["screen"] == "Curtain"
    window.click("I’m ready")
    assert wait(window, 2)["facts"]["moves"] == 0
    assert wait(window, 10)["prompt"].endswith("Ben")
    assert len(match.history) == 1


@pytest.mark.parametrize("game_id", ["pool", "cruise"])
def test_a_table_that_was_left_pauses_at_the_third_late_turn(direct, game_id):
    match = timed(game_id, "Sunny:easy", clock=1)
    window, warnings = direct(match), []
    window.app.warn = warnings.append
    for _step in range(200):
        dump = wait(window, 0.25)
        if dump["screen"] == "Menu":
            break
        if any(thing["label"] == "Got it" for thing in dump["things"]):
            window.click("Got it")
        elif any(thing["label"] == "Turn over" for thing in dump["things"]):
            window.click("Turn over")
    assert dump["screen"] == "Menu"
    assert warnings == ["Time is up, Ann! The easy bot finishes this turn."] * 2


@pytest.mark.parametrize("game_id", ["pool", "cruise"])
def test_the_stand_in_has_a_legal_move_all_through_a_game(game_id):
    match = timed(game_id)
    stand_in = StandIn(match)
    while not match.status.over:
        match.play(stand_in.next_move())
    assert match.status.winners


def test_in_practice_an_undo_gives_the_time_back(direct):
    match = new_match(clock=2, practice=True)
    window = direct(match)
    window.until(lambda _dump: match.history)
    window.click("Undo")
    assert wait(window, 1)["facts"]["clock"] > 0
    assert not match.history
