from itertools import combinations, pairwise
from random import Random

import pytest

from boardgames.core import record_store
from boardgames.ui import prefs
from boardgames.ui.rect import Rect
from stacker.app.registry import find_game
from stacker.raft.outcome import Contact
from stacker.replay.loads import Loads
from stacker.replay.screens.callouts import Callout, arrange_in_rows, clamp_to
from stacker.replay.screens.xray import XRay
from stacker.view.scene3d.camera import CameraPose
from tests.replay.games import TRAP, played, stored_match, stored_timeline
from tests.view.playing import KIT, new_match
from tools.physics_checks.stacks import full_raft


@pytest.fixture
def view(direct):
    def start(match=None, **options):
        window = direct(**options)
        window.app.navigator.review(match or stored_match())
        window.click("Pause")
        return window

    return start


def seconds(window):
    return window.dump()["facts"]["seconds"]


def lift_cook_and_wait_for_replay(window):
    window.click("figure 4")
    return window.until(lambda dump: dump["screen"] == "InstantReplay")


def test_a_jump_with_the_xray_shows_forces_at_once_and_the_trials_results_soon_after(view):
    window = view(played(*TRAP, practice=True, assisted=True))
    viewer = window.app.top
    window.click("X-ray")
    viewer.playhead.seek(viewer.timeline.duration)
    window.app.invalidate()
    window.app.tick(0, render=False)
    assert "7 g" in window.app.canvas.texts
    assert "The Cook holds down 1 plank" in window.idle()["texts"]


def test_the_buttons_move_through_the_game(view):
    window, falls = view(), stored_timeline().falls
    window.click("Next fall")
    assert window.click("Next fall")["facts"]["direction"] == 1
    window.click("Pause")
    assert falls[1].timed_move.start <= seconds(window) < falls[1].timed_move.release_time
    window.click("Next frame")
    here = seconds(window)
    assert window.click("Next frame")["facts"]["seconds"] == pytest.approx(here + 1 / 30)
    assert window.click("Previous frame")["facts"]["seconds"] == pytest.approx(here)
    window.click("0.1×")
    here = window.click("Play in reverse")["facts"]["seconds"]
    assert seconds(window) == pytest.approx(here - 0.005)
    window.click("Pause")
    turn = stored_timeline().turn_at(here)
    assert window.click(f"Turn {turn.number}")["facts"]["seconds"] == turn.start


def test_the_keyboard_alone_moves_through_the_game(view):
    window, timeline = view(), stored_timeline()
    assert window.key("End")["facts"]["seconds"] == timeline.duration
    assert "win" in window.dump()["prompt"]
    assert window.key("shift+Left")["facts"]["seconds"] == timeline.turns[-1].start
    assert window.key("Up", "Up")["facts"]["speed"] == 4
    assert window.key("Home", "Next")["facts"]["turn"] == timeline.falls[0].timed_move.before.turn
    facts = window.key("space", "x")["facts"]
    assert (facts["direction"], facts["xray"]) == (0, True)
    assert window.key("Escape")["screen"] == "Launcher"


def test_scrubbing_shows_the_same_picture_from_either_side(view):
    window = view()
    x, y, w, h = window.thing("Timeline")["rect"]
    shown = []
    for start in (x + 5, x + w - 5):
        window.drag((start, y + h / 2), (x + w * 0.46, y + h / 2))
        renderer = window.app.top.viewport.renderer
        shown.append((renderer.shown_frame, renderer.camera_pose))
    assert shown[0] == shown[1]
    assert seconds(window) == pytest.approx(stored_timeline().duration * 0.46, rel=0.02)


def test_moving_the_camera_turns_the_automatic_camera_off(view):
    window = view()
    window.key("Home")
    renderer = window.app.top.viewport.renderer
    automatic = renderer.camera_pose
    assert not window.drag((640, 300), (740, 300))["facts"]["automatic"]
    window.idle()
    own = renderer.camera_pose
    assert own.yaw != automatic.yaw
    window.click("Fall 2")
    window.click("Pause")
    assert window.idle() and renderer.camera_pose.yaw == own.yaw
    window.click("Automatic camera")
    window.key("Home")
    assert window.idle() and renderer.camera_pose == automatic


def test_a_paused_viewer_stops_drawing(view):
    window = view()
    window.idle()
    canvas = window.app.canvas
    window.dump()
    assert window.app.canvas is canvas


def test_explaining_a_fall_shows_the_counterweight_and_the_first_piece_to_give_way(view):
    window = view(played(*TRAP, "figure 4"))
    window.click("Fall 1")
    window.click("Why did it fall?")
    dump = window.click("Show the forces")
    assert dump["prompt"] == "Ben lifted the Cook, who was holding down a plank."
    assert {"The Cook holds down 1 plank", "Gave way first"} <= set(dump["texts"])


def test_the_viewer_gives_no_hint_for_a_game_in_progress(view):
    window = view(played(*TRAP))
    dump = window.key("End", "x")
    assert not dump["facts"]["xray"]
    window.wait("still going on")


def test_a_game_with_no_move_can_be_opened_and_taken_over(direct):
    window = direct()
    window.app.navigator.review(played())
    assert (
        window.key("space", "Right", "shift+Left", "Next", "x")["prompt"] == "This is where the game stands."
    )
    assert window.click("Export")["toasts"] == ["Nothing has been played in this game yet."]
    assert window.click("Take over from here")["screen"] == "RaftScreen"


def test_taking_over_starts_at_the_turn_and_leaves_the_original(view):
    match = stored_match()
    path = record_store.save(match)
    content, turn = path.read_bytes(), stored_timeline().turns[2]
    window = view(match)
    window.click("Turn 3")
    window.key("Right", "Right")
    window.click("Take over from here")
    window.idle()
    branch = window.app.top.match
    assert branch.state == match.states[turn.move_index]
    assert (branch.header.branched_from.id, branch.header.counts_for_best) == (match.header.id, False)
    assert path.read_bytes() == content


@pytest.mark.parametrize("language", ["en", "de"])
def test_nothing_is_clipped(view, language):
    window = view(size=(1024, 600))
    prefs.LANGUAGE.set(language)
    viewer = window.app.top
    for viewer.xray_on in (False, True):
        for timed_move in viewer.timeline.timed_moves:
            viewer.playhead.seek(timed_move.release_time + timed_move.outcome.fall_began)
            viewer.invalidate()
            assert window.dump()["overflows"] == []
    viewer.export()
    assert window.dump()["overflows"] == []


@pytest.mark.parametrize("skip", [(640, 300), "Return", None])
def test_the_instant_replay_holds_the_game_until_it_ends_or_is_skipped(direct, skip):
    window = direct(played(*TRAP))
    assert (
        lift_cook_and_wait_for_replay(window)["prompt"]
        == "Ben lifted the Cook, who was holding down a plank."
    )
    if skip:
        dump = window.key(skip) if skip == "Return" else window.click(skip)
        assert dump["screen"] == "RaftScreen"
    assert window.idle()["prompt"].startswith("Ann, ")
    game = window.app.top
    assert game.region is not None and game.viewport.renderer.camera_pose == game.viewport.camera.camera_pose
    assert len(game.match.history) == len(TRAP) + 1


def test_instant_replays_can_be_turned_off(direct):
    window = direct(played(*TRAP))
    lift_cook_and_wait_for_replay(window)
    window.click("Turn instant replays off")
    assert not prefs.INSTANT_REPLAY.get()
    window.app.navigator.play(played(*TRAP))
    window.click("figure 4")
    window.until(lambda dump: dump["screen"] == "InstantReplay" or not dump["busy"])
    assert (window.dump()["screen"], window.app.top.state.falls) == ("RaftScreen", 1)


def test_there_is_no_live_xray_unless_the_table_agreed(direct):
    window = direct(played(*TRAP))
    assert "X-ray" not in window.key("x")["texts"]
    assert not window.app.top.match.header.assisted


@pytest.mark.parametrize("agreement", ["practice", "hints_allowed"])
def test_the_live_xray_marks_the_game_as_assisted(direct, agreement):
    match = played(*TRAP, **{agreement: True})
    window = direct(match)
    window.click("X-ray")
    window.wait("The Cook holds down 1 plank")
    assert record_store.load(record_store.path_for(match.header), find_game).header.assisted
    assert "The Cook holds down 1 plank" not in window.key("x")["texts"]


def test_the_live_xray_weighs_a_start_position(direct):
    window = direct(new_match(poses=played(*TRAP).state.poses, practice=True))
    window.click("X-ray")
    window.wait("The Cook holds down 1 plank")


@pytest.mark.parametrize("seed", range(20))
def test_labels_never_cover_one_another_or_leave_their_bounds(seed):
    chance, room = Random(seed), Rect(260, 96, 760, 440)
    anchors = [(chance.uniform(-100, 1400), chance.uniform(-100, 800)) for _figure in range(5)]
    callouts = [
        Callout(Rect.around(*at, chance.choice((44, 245)), 24), at, "", "", "", None) for at in anchors
    ]
    arrange_in_rows(callouts, chance.uniform(0, 700), room)
    assert all(clamp_to(callout.rect, room) == pytest.approx(callout.rect) for callout in callouts)
    assert all(
        a.rect.y != b.rect.y or abs(a.rect.cx - b.rect.cx) > (a.rect.w + b.rect.w) / 2
        for a, b in combinations(callouts, 2)
    )


def test_the_xray_of_a_full_raft_limits_its_lines(direct, monkeypatch):
    app, lines = direct().app, []
    poses = dict(full_raft(KIT))
    planks = [piece for piece in poses if KIT.is_plank(piece)]
    contacts = tuple(
        Contact(upper, lower, (upper, side, 0), (0, 0, 5))
        for lower, upper in pairwise(planks)
        for side in (-5, 5)
    )
    monkeypatch.setattr(app.canvas, "line", lambda *line: lines.append(line))
    monkeypatch.setattr(app.canvas, "cached", lambda _key, paint: paint(app.canvas))
    image = XRay(KIT, poses, Loads(KIT, poses, contacts, at_rest=False))
    image.draw(app.canvas, CameraPose(), app.canvas.rect)
    assert 50 < len(lines) < 100
