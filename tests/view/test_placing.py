"""The play screen's controls, in this process."""

import math

import pytest

from boardgames.core.i18n import set_language
from boardgames.ui import prefs, sound, theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.events import Pointer
from stacker.raft.moves import format_move
from stacker.raft.state import Phase
from stacker.view import ghost_guides
from stacker.view.scene3d.camera import bounding_points
from tests.view import playing
from tests.view.playing import COOK, KIT, aimed


@pytest.fixture
def game(direct):
    def start(names="Ann Ben", size=(1280, 720), **more):
        window = direct(playing.new_match(names, poses=playing.cleared_deck(), **more), size)
        window.idle()
        return window, window.app.top

    return start


def with_a_plank(window):
    window.click("figure 4")
    playing.take_plank(window)
    window.move(playing.pixel(window, (0, -12, 0)))
    playing.turn_to(window, 0)
    return window.idle()


def test_hovering_a_figure_outlines_it_and_tells_its_weight(game):
    window, screen = game()
    dump = window.move("figure 4")
    assert "The Cook" in dump["texts"]
    assert any(text.startswith(f"{KIT.figures[4].mass:g} g") for text in dump["texts"])
    assert screen.scene.appearances[COOK].outlined
    assert window.click(640, 600)["facts"]["phase"] == "figure"


@pytest.mark.parametrize("size", [(1024, 600), (3840, 2160)])
def test_the_ghost_is_under_the_pointer_in_the_frame_that_reads_it(game, size, settle_on):
    settle_on(AIM_HELP=False)
    window, screen = game()
    with_a_plank(window)
    window.resize(*size)
    window.app.handle(Pointer("move", *playing.pixel(window, (9, -15, 0))))
    window.app.lay_out()
    drawn = screen.scene.poses[screen.state.plank]
    assert drawn.position == pytest.approx((9, -15, KIT.plank.size[2] / 2), abs=0.02)


def test_pieces_come_to_rest_where_their_ghosts_were(game):
    window, screen = game()
    with_a_plank(window)
    window.key("Return")
    for spot in ("plank -20", "plank +20"):
        window.move(spot)
        window.idle()
        ghosts = dict(screen.controller.aim.ghost.poses)
        window.click(spot)
        window.idle()
        for piece, ghost in ghosts.items():
            assert math.dist(screen.state.poses[piece].position, ghost.position) < 0.2
    assert screen.state.seat == 1


def test_an_illegal_spot_is_red_and_hatched_with_its_reason_and_a_click_costs_nothing(game, settle_on):
    settle_on(AIM_HELP=False)
    window, screen = game()
    with_a_plank(window)
    dump = window.click(playing.pixel(window, (0, KIT.base.half_extent[1] - 12, 0)))
    assert "A plank may not rest on a figure." in dump["texts"]
    assert screen.scene.appearances[screen.state.plank] == ghost_guides.REFUSED
    assert len(screen.match.history) == 2


def test_the_ghost_looks_the_same_whether_or_not_the_stack_will_hold(game):
    window, screen = game()
    with_a_plank(window)
    outwards = playing.lay_over_the_edge(window)
    looks = []
    for u in (-30, 30):
        window.move(f"plank {u * outwards:+}")
        looks.append((screen.scene.appearances, window.dump()["texts"]))
    assert looks[0] == looks[1]


@pytest.mark.parametrize(
    ("key", "change"),
    [("q", (0, 0, 15)), ("shift+e", (0, 0, -1)), ("Right", (1, 0, 0)), ("shift+Up", (0, 0.2, 0))],
)
def test_keys_turn_and_nudge_by_their_steps(game, key, change, settle_on):
    settle_on(AIM_HELP=False)
    window, _screen = game()
    with_a_plank(window)
    before = aimed(window.key("q"))
    assert [b - a for a, b in zip(before, aimed(window.key(key)), strict=True)] == pytest.approx(change)


def test_arrows_follow_the_screen_from_any_side_and_a_resting_mouse_does_not_undo_them(game):
    window, screen = game()
    with_a_plank(window)
    for _side in range(4):
        screen.viewport.camera.orbit(90, 0)
        before = playing.pixel(window, (*aimed(window.idle())[:2], 0))
        nudged = aimed(window.key("Right"))
        assert playing.pixel(window, (*nudged[:2], 0))[0] > before[0] + 1
    x, y = window.app.pointer
    assert aimed(window.move(x + 2, y + 1)) == nudged


def test_escape_steps_back_as_far_as_the_rules_allow(game):
    window, _screen = game(options={"nails": True})
    held = with_a_plank(window)["facts"]["aim"]
    window.key("Right", "Left", "Return")
    assert window.key("Escape")["facts"]["aim"] == held
    assert window.key("Escape")["facts"]["phase"] == "plank"
    assert window.key("Escape")["screen"] == "Menu"


def test_a_plank_is_swapped_in_place_unless_the_rules_forbid_it(game):
    window, screen = game(options={"nails": True})
    held, plank = with_a_plank(window)["facts"]["aim"], screen.state.plank
    window.click("Swap")
    assert (window.idle()["facts"]["aim"], plank in screen.state.sea_planks) == (held, True)
    window, _screen = game(options={"nails": True, "no_swap": True})
    assert "Swap" not in with_a_plank(window)["texts"]


def test_a_double_click_lets_go_of_nothing(game):
    window, _screen = game()
    with_a_plank(window)
    window.double_click(window.app.pointer)
    assert window.idle()["facts"]["phase"] == "stand"


def test_the_piece_goes_back_to_where_it_was_meant_when_the_pointer_travels_to_a_button(game):
    window, _screen = game()
    meant, button = aimed(with_a_plank(window)), window.place("Turn left")
    for _tick in range(6):
        window.dump()
    for x in range(700, 1120, 60):
        window.move(x, 420)
    assert aimed(window.move(button)) == meant


def test_a_whole_game_with_a_one_button_touchpad(game):
    window, screen = game("Ann")
    window.click("Camera to the right")
    window.click("Zoom out")
    window.click("Home view")
    window.click("figure 4")
    playing.take_plank(window)
    window.move(playing.pixel(window, (KIT.base.half_extent[0] + playing.OVERHANG, -10, 0)))
    while aimed(window.dump())[2] != 0:
        window.click("Turn left")
    x = aimed(window.dump())[0]
    window.click("Fine steps")
    assert aimed(window.click("Nudge right"))[0] == pytest.approx(x + 0.2)
    for target in ("Place", "plank -30", "plank +30"):
        window.click(target)
        window.idle()
    window.click("figure 4")
    window.wait("1 chest stacked")
    assert screen.match.status.scores == (1,)


def test_a_fall_is_shown_from_its_first_chunks_with_its_sounds_and_then_charged(game, monkeypatch):
    window, screen = game()
    playing.set_a_trap(window)
    heard = []
    monkeypatch.setattr(sound, "play", lambda name, *_volume: heard.append(name))
    window.move("figure 4")
    poll, held_back = screen.live_match.poll, []

    def only_progress():
        held_back.extend(poll())
        return [held_back.pop(0)] if len(held_back) > 1 else []

    monkeypatch.setattr(screen.live_match, "poll", only_progress)
    window.click("figure 4")
    dump = window.until(lambda dump: dump["facts"]["splashed"])
    assert screen.controller.playback.applied is None
    assert dump["facts"]["scores"] == [0, 0]
    monkeypatch.setattr(screen.live_match, "poll", lambda: [held_back.pop(0)] if held_back else [])
    window.wait("Ben gets 1 penalty chest")
    assert window.idle()["facts"]["scores"] == [0, 1]
    assert "splash" in heard
    shown = screen.scene.poses
    assert shown[COOK].z < KIT.base.water_level + 6
    assert not any(KIT.is_chest(piece) for piece in shown)


def test_the_camera_keeps_the_raft_in_frame_and_out_of_the_water(game):
    window, screen = game()
    playing.set_a_trap(window)
    for view in ("Top view", "Side view", "Home view"):
        window.click(view)
        for point in bounding_points(KIT, screen.state.poses):
            x, y = playing.pixel(window, point)
            assert 200 < x < 1130 and 100 < y < 700
    window.drag((700, 600), (700, 100), button="right")
    for _drag in range(3):
        window.drag((700, 600), (700, 100), button="middle")
    window.key(*["="] * 12)
    window.idle()
    assert screen.viewport.renderer.camera_pose.eye[2] > KIT.base.water_level


def test_practice_takes_back_a_fall(game):
    window, screen = game(practice=True)
    playing.set_a_trap(window)
    standing = dict(screen.scene.poses)
    playing.spring_the_trap(window)
    window.click("Undo")
    assert window.idle()["facts"]["scores"] == [0, 0]
    assert screen.scene.poses == standing


def test_hints_are_offered_only_where_agreed_and_lead_through_a_turn(game):
    assert "Hint" not in game()[0].dump()["texts"]
    window, screen = game(hints_allowed=True)
    while screen.state.seat == 0:
        window.click("Hint")
        assert "Try this" in window.idle()["texts"]
        hint = format_move(screen.controller.aim.hint)
        played = len(screen.match.history)
        window.key("Return")
        window.idle()
        assert screen.match.history[played].text == hint
    assert screen.match.header.assisted


def test_the_hint_button_stays_put_while_pieces_are_placed(game):
    window, _screen = game(hints_allowed=True)
    with_a_plank(window)
    place = window.place("Hint")
    window.key("Return", "Return")
    assert "put a chest" in window.idle()["prompt"]
    assert window.place("Hint") == place


def test_the_reason_for_a_refusal_is_not_hidden_by_the_buttons(game, monkeypatch):
    window, _screen = game(options={"nails": True})
    with_a_plank(window)
    boxes, box = [], Canvas.box
    monkeypatch.setattr(Canvas, "box", lambda c, *args, **more: (boxes.append(args), box(c, *args, **more)))
    assert window.move(1100, 330)["facts"]["refused"]
    label = [rect for rect, fill, *_rest in boxes if fill == theme.BAD][-1]
    assert label.right < window.place("Swap")[0] - 66


def test_a_bot_carries_its_plank_to_where_it_lays_it(direct):
    window = direct(playing.new_match("Bot:easy Ann"))
    screen, path = window.app.top, []

    def watch(_dump):
        if screen.state.phase is Phase.LAY:
            path.append(screen.scene.poses[screen.state.plank].position)
        return screen.state.phase is Phase.STAND

    window.until(watch)
    assert len(set(path)) > 8
    assert path[0][2] < 6 + KIT.base.water_level
    assert path[-1][:2] == pytest.approx((screen.state.lay.x, screen.state.lay.y), abs=0.3)


def test_a_click_anywhere_skips_the_wait_for_a_bots_move(direct):
    window = direct(playing.new_match("Bot:easy Ann"))
    controller = window.app.top.controller
    window.until(lambda _dump: controller.bot_move)
    window.click(60, 40)
    assert window.app.top.match.history


def test_an_idle_game_stops_drawing(game):
    window, _screen = game()
    window.app.tick(0.05)
    drawn = window.app.frames
    for _tick in range(20):
        window.app.tick(0.05)
    assert window.app.frames == drawn


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_text_is_cut_in_any_phase_or_on_any_rules_page(game, settle_on, language):
    settle_on(LANGUAGE=language, SCALE=prefs.SCALE.high)
    window, screen = game("Maximiliane-Theodora B C D E F", (1024, 600), practice=True)
    try:
        for keys in (("Tab",), *[("Return",)] * 4):
            assert window.key(*keys)["overflows"] == window.idle()["overflows"] == []
        assert screen.state.turn == 2
        window.key("F1")
        for _page in range(7):
            assert window.key("Right")["overflows"] == []
    finally:
        set_language("en")
