"""A raft with little room for a plank, or none."""

import math
import time

from boardgames.core.worker import Worker
from stacker.raft.moves import Drop
from stacker.raft.state import Phase
from stacker.turn import events, intents, room_job
from tests.turn.session import COOK, Session, from_above, holding_a_plank


def test_giving_up_is_offered_once_the_search_has_found_nothing():
    game = Session(holding_a_plank())
    assert game.turn.busy and not game.turn.aim.no_room
    game.settle()
    assert game.turn.aim.no_room
    game.send(intents.GiveUp())
    assert game.turn.snapshot.giving_up
    game.settle()
    assert (game.turn.state.seat, game.turn.state.sea_figures) == (1, (COOK,))


def test_the_rules_refuse_giving_up_while_there_is_room():
    game = Session(holding_a_plank(chests_up_to=10))
    game.send(intents.GiveUp())
    game.settle()
    assert "still a legal place" in game.seen(events.Refused)[0].reason
    assert game.turn.aim.state.phase is Phase.LAY and not game.match.history


def test_a_bot_with_no_place_left_gives_up_too():
    game = Session(holding_a_plank("Bot:random Ann"))
    game.settle()
    assert [step.move for step in game.match.history] == [Drop()]


def test_find_room_is_offered_after_two_seconds_and_gives_another_place_each_time():
    game = Session(holding_a_plank(chests_up_to=10))
    game.send(from_above(-30, -12))
    game.wait(1.8)
    aim, places = game.turn.aim, []
    assert aim.refusal and not aim.offers_room
    game.wait(0.3)
    assert aim.offers_room
    for _press in range(2):
        game.send(intents.FindRoom())
        game.settle()
        assert not aim.refusal and aim.hint_is_room
        places.append((aim.spot.x, aim.spot.y))
    assert math.dist(*places) > 20


def test_a_place_found_late_does_not_move_a_plank_that_is_being_aimed():
    untouched, turned = (Session(holding_a_plank(chests_up_to=10)) for _game in range(2))
    turned.send(intents.Rotate(15))
    aimed = turned.turn.aim.spot
    untouched.settle()
    turned.settle()
    assert not untouched.turn.aim.refusal
    assert turned.turn.aim.spot == aimed


def test_an_outdated_search_neither_answers_nor_costs_the_process():
    worker = Worker(room_job.warm_up)
    job, pid = room_job.RoomJob(worker), worker.pid
    try:
        job.search(holding_a_plank(chests_up_to=10).state)
        job.search(holding_a_plank().state)
        deadline = time.monotonic() + 120
        while not job.finished and time.monotonic() < deadline:
            job.poll()
            time.sleep(0.01)
        assert (job.finished, job.places, worker.pid) == (True, [], pid)
    finally:
        job.close()
