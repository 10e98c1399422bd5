"""The buttons for a raft with little room for a plank, or none."""

import math

from tests.turn.session import COOK, holding_a_plank
from tests.view import playing
from tests.view.playing import aimed


def test_with_no_legal_place_the_turn_can_be_given_up(direct):
    window = direct(holding_a_plank())
    assert "Find room" not in window.wait("no legal place")["texts"]
    window.click("Give up")
    window.wait("Ben, fish a figure")
    assert window.app.top.state.sea_figures == (COOK,)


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
