"""A raft with little room for a plank, or none."""

import math
from dataclasses import replace

import pytest

from stacker.raft import room_search
from stacker.raft.pieces import CHESTS
from stacker.raft.state import Phase
from stacker.view import aim, scout
from tests.view import playing
from tests.view.playing import COOK, KIT, aimed


def holding_a_plank(names="Ann Ben", chests_up_to=49):
    """The only plank on the raft is full of chests, from its left end up to this many mm."""
    deck = KIT.plank.size[2]
    spots = [(x, y) for x in range(-48, chests_up_to, 16) for y in (-21, -3)]
    poses = {CHESTS[n]: KIT.chest.standing(x, y, deck) for n, (x, y) in enumerate(spots)}
    poses |= {0: KIT.plank.standing(0, -12, 0), **playing.cleared_deck()}
    match = playing.new_match(names, poses=poses)
    state = match.state
    poses = {piece: pose for piece, pose in state.poses.items() if piece != COOK}
    held = {"figure": COOK, "plank": state.sea_planks[0], "sea_planks": state.sea_planks[1:]}
    match.states[0] = replace(state, poses=poses, phase=Phase.LAY, **held)
    return match


@pytest.fixture
def tries(monkeypatch):
    """The places that were tried. Every frame is out of time after one."""
    tried, hold = [], room_search.hold
    for module in (room_search, scout):
        monkeypatch.setattr(module, "hold", lambda state, lay: tried.append(lay) or hold(state, lay))
    # One place in twenty is left to be tried in earnest.
    monkeypatch.setattr(room_search, "surely_blocked", lambda _site, lays: [n % 20 for n in range(len(lays))])
    for name in ("_SEARCH_SECONDS_A_FRAME", "_SEARCH_SECONDS_AT_REST"):
        monkeypatch.setattr(aim, name, 0)
    return tried


def test_no_frame_bears_the_whole_search_and_giving_up_waits_for_its_end(direct, tries):
    window = direct(holding_a_plank())
    screen = window.app.top
    assert len(tries) < 20 and "Give up" not in window.dump()["texts"]
    while screen.director.hand.searching:
        before = len(tries)
        screen.director.advance(0.01)
        assert len(tries) <= before + 1
    searched = len(tries)
    assert searched > 40
    screen.refresh()
    assert "Find room" not in window.wait("no legal place")["texts"]
    window.click("Give up")
    window.idle()
    assert (screen.state.seat, screen.state.sea_figures, len(tries)) == (1, (COOK,), searched)


def test_a_bot_with_no_place_left_gives_up_too(direct):
    window = direct(holding_a_plank("Bot:random Ann"))
    window.wait("Ann, fish a figure")


def test_whoever_finds_no_place_is_shown_one_and_then_another(direct):
    window = direct(holding_a_plank(chests_up_to=10))
    assert not {"Find room", "Give up"} & set(window.idle()["texts"])
    assert window.move(playing.pixel(window, (-30, -12, 3)))["facts"]["refused"]
    window.wait("Find room")
    places = []
    for _press in range(2):
        window.click("Find room")
        assert not window.idle()["facts"]["refused"]
        places.append(aimed(window.dump())[:2])
    assert math.dist(*places) > 20
    # The plank follows the pointer again, and snaps back as that comes near.
    assert "It fits here" in window.move(playing.pixel(window, (places[1][0] + 1, places[1][1], 1)))["texts"]
    window.click("Place")
    assert window.idle()["facts"]["phase"] == "stand"
    assert not window.app.top.match.header.assisted


def test_a_place_found_late_does_not_move_a_plank_that_is_being_aimed(monkeypatch):
    monkeypatch.setattr(aim, "_FIRST_TRIES", 0)
    state = holding_a_plank(chests_up_to=10).state
    untouched, turned = aim.Aim(state), aim.Aim(state)
    turned.turn(15)
    aimed = turned.spot
    for each in (untouched, turned):
        while each.searching:
            each.update(0.01)
    assert (untouched.spot, turned.spot) == (room_search.find_lay(state)[0], aimed)
