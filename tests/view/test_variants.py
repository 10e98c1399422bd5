"""The variants on the set-up screen and in play, in this process."""

import math

import pytest

from boardgames.core.i18n import set_language
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.app.library.labels import subtitle
from stacker.game import GAME
from stacker.raft.kit import Kind
from stacker.raft.start import start_position
from stacker.raft.variants import BASES
from stacker.solo.tutorial_offer import OFFERED
from stacker.view import picking
from stacker.view.camera_controller import CameraController
from stacker.view.resting_figures import shown_resting, shown_waits
from tests.view import playing
from tests.view.playing import KIT

SIZE = 1280, 720


@pytest.mark.parametrize(
    ("base", "figures"),
    [("jetty", "fresh"), ("barrel", "rota"), ("twins", "fresh"), ("steps", "rota"), ("wreck", "rota")],
)
def test_a_live_turn_ends_where_its_ghosts_were_and_its_figure_rests(direct, base, figures):
    window = direct(playing.new_match(options={"base": base, "figures": figures, "hand": "live"}))
    window.idle()
    screen = window.app.top
    playing.take_figure(window, "figure 0")
    playing.take_plank(window)
    window.move(playing.pixel(window, (0, -3, 0)))
    window.idle()
    window.key("Return")
    window.move("plank +10")
    window.idle()
    ghosts = screen.controller.aim.ghost.poses
    window.press()
    window.until(lambda dump: dump["facts"]["hand"] and dump["facts"]["hand"]["seconds"] > 1.5)
    window.release()
    window.wait("put a chest")
    window.click("plank -10")
    window.wait("Ben, take a figure")
    window.idle()
    state = screen.state
    assert any(" hold " in step.text for step in screen.match.history)
    assert len(state.on_raft(Kind.CHEST)) == 1
    assert all(math.dist(state.poses[piece].position, pose.position) < 1 for piece, pose in ghosts.items())
    assert "figure 0" not in window.dump()["spots"]
    assert shown_resting(state) == KIT.figure_ids[:1]


def test_a_rota_numbers_its_figures_and_says_why_one_may_not_be_taken(direct):
    poses = playing.cleared_deck()
    position = start_position(poses, moved=(3, 1, 4, 0, 2))
    window = direct(Match.new(GAME, [Player("Ann"), Player("Ben")], {"figures": "rota"}, 1, position))
    assert {"1", "2", "3", "4"} <= set(window.wait("take the Lookout")["texts"])
    screen, (parrot, deckhand, captain, _lookout, cook) = window.app.top, KIT.figure_ids
    assert shown_waits(screen.state) == {deckhand: 1, cook: 2, parrot: 3, captain: 4}
    dump = window.click(playing.pixel(window, poses[cook].position))
    assert "This figure rests until the other four have been taken." in dump["texts"]
    assert not screen.match.history
    window.click("figure 3")
    window.idle()
    assert shown_waits(screen.state) == {deckhand: 1}


@pytest.mark.parametrize("base", BASES)
def test_every_figure_can_be_seen_at_the_start(base):
    for seed in range(6):
        state = Match.new(GAME, [Player("Ann")], {"base": base}, seed).state
        camera = CameraController(state.kit, state.poses, SIZE[0] / SIZE[1]).camera_pose
        for figure, pose in state.poses.items():
            shape = state.kit.shape(figure)
            head = camera.project(pose.to_world(0, 0, 0.8 * shape.size[2] - shape.centre_height), SIZE)
            assert picking.first_hit(state.kit, state.poses, camera.eye, camera.ray(*head, SIZE)) == figure


def test_variants_are_chosen_on_one_small_screen_in_german(direct):
    window = direct(size=(1024, 600))
    OFFERED.set(True)
    set_language("de")
    window.app.navigator.set_up("raft")
    window.click("Wrack")
    dump = window.click("Reihum")
    assert not dump["overflows"]
    assert {"Nägel", "Übung", "Los geht’s"} <= {thing["label"] for thing in dump["things"]}
    window.click("Los geht’s")
    window.idle()
    match = window.app.top.match
    assert (match.state.kit.base.name, match.header.options["figures"]) == ("wreck", "rota")
    assert subtitle(match.header).startswith("Floß · Wrack · Reihum · ")
