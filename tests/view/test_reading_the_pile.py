"""What helps to read a pile: what touches what, see-through figures, the wash and the labels."""

from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from stacker.view import ghost_guides, piece_icons, touching
from stacker.view.scene3d.camera import bounding_points
from stacker.view.see_through import hiding_figures
from tests.turn.session import holding_a_plank
from tests.view import playing
from tests.view.playing import COOK, KIT

DECK = KIT.plank.size[2]
CHEST = KIT.chest_ids[0]


def looks(window):
    for _tick in range(6):
        window.dump()
    screen = window.app.top
    return {
        piece: look
        for each in screen.plugins
        for piece, look in each.appearances(screen.controller.snapshot).items()
    }


def test_pointing_at_a_plank_shows_what_it_touches(direct, monkeypatch):
    pile = {plank: KIT.plank.standing(0, -12, plank * DECK, 4 * plank) for plank in range(3)}
    pile[CHEST] = KIT.chest.standing(20, -9, 3 * DECK)
    window = direct(playing.new_match(poses={**pile, **playing.cleared_deck()}))
    window.move(playing.pixel(window, (-10, -13, 3 * DECK)))
    assert looks(window) == {2: touching.POINTED, 1: touching.TOUCHED, CHEST: touching.OUTLINED}
    window.move(playing.pixel(window, pile[CHEST].position))
    assert looks(window) == {2: touching.TOUCHED, CHEST: touching.OUTLINED}
    assert touching.OUTLINED.amount == 0

    drawn, art = [], Canvas.art
    monkeypatch.setattr(
        Canvas, "art", lambda c, svg, *args, **more: (drawn.append(svg), art(c, svg, *args, **more))
    )
    portraits = {piece_icons.figure(index) for index in range(5)}
    window.move(640, 600)
    assert not portraits <= set(drawn)
    window.key("2")
    window.idle()
    assert portraits <= set(drawn)


def test_a_near_miss_lights_up_for_the_figure_that_a_click_would_take(direct):
    parrot = KIT.figure_ids[0]
    pile = {0: KIT.plank.standing(0, -12, 0), parrot: KIT.shape(parrot).standing(0, -12, DECK)}
    window = direct(playing.new_match(poses={**playing.cleared_deck(), **pile}))
    assert window.move(playing.pixel(window, (12, -9, DECK)))["facts"]["aim"] == "figure 0"
    assert looks(window) == {parrot: touching.POINTED, 0: touching.TOUCHED}


def test_a_figure_hides_only_what_is_behind_it():
    poses = {COOK: KIT.shape(COOK).standing(0, 0, 0), CHEST: KIT.chest.standing(0, 20, 0)}
    state = playing.new_match(poses={**playing.cleared_deck(), **poses}).state
    assert COOK in hiding_figures(state, {}, (0, -300, 200))
    assert COOK not in hiding_figures(state, {}, (0, 300, 200))
    assert COOK in hiding_figures(state, {0: KIT.plank.standing(30, -20, 0)}, (0, 300, 200))


def test_a_crowded_raft_has_a_wash_and_a_refusal_stands_clear_of_it(direct, monkeypatch):
    window = direct(holding_a_plank(chests_up_to=10))
    screen = window.app.top
    assert any("starting spot" in text for text in window.idle()["texts"])
    assert screen.viewport.renderer.overlay.find("**/wash")
    boxes, box = [], Canvas.box
    monkeypatch.setattr(Canvas, "box", lambda c, *args, **more: (boxes.append(args), box(c, *args, **more)))
    assert window.move(playing.pixel(window, (-30, -12, DECK)))["facts"]["refused"]
    assert screen.scene.appearances[KIT.chest_ids[2]] == ghost_guides.IN_THE_WAY
    label = [rect for rect, fill, *_rest in boxes if fill == theme.BAD][-1]
    for x, y in map(screen.viewport.project, bounding_points(KIT, screen.state.poses)):
        assert not (label.x < x < label.right and label.y < y < label.bottom)
