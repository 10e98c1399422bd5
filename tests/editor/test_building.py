"""The editor without a window: free placing on the real physics, the goal, and the draft's file."""

from dataclasses import replace
from random import Random

import pytest

from boardgames.core.players import Player
from boardgames.core.storage import InUse
from stacker.codes.packing import from_code, to_code
from stacker.codes.scenario import at_turn
from stacker.physics import trial
from stacker.raft.goals import Goal
from stacker.raft.moves import Lay
from stacker.raft.pose import Pose
from stacker.raft.prisms import top_of
from stacker.raft.variants import BASES
from stacker.solo.editor.builder import Tool
from stacker.solo.editor.buoy_placing import BuoyPlacer
from stacker.solo.editor.draft import Draft
from stacker.solo.editor.draft_file import DraftFile
from stacker.solo.shelf import store
from tests.editor.building import COOK, PARROT, Bench

CHEST = 42


@pytest.fixture
def seesaw():
    """The Cook holds down a plank with a chest on its far end."""
    bench = Bench()
    bench.put(Tool.PLANK, 62, 0)
    bench.put(COOK, 30, 0)
    bench.put(Tool.CHEST, 100, 0)
    return bench


def test_a_plank_that_would_fall_waits_for_its_weight():
    bench = Bench()
    bare = bench.poses
    bench.put(Tool.PLANK, 62, 0)
    assert bench.builder.held and bench.poses == bare
    bench.put(COOK, -20, 0)
    assert "must stand on the plank" in bench.builder.ghost.reason
    bench.put(COOK, 30, 0)
    assert (bench.poses[0].x, bench.poses[COOK].x) == pytest.approx((62, 30), abs=0.1)
    assert (bench.builder.held, bench.builder.tool, bench.told) == (None, Tool.PLANK, [])
    bench.file.undo()
    assert bench.poses == bare


def test_whatever_falls_leaves_the_draft_as_it_was(seesaw):
    before = seesaw.file.draft
    seesaw.remove(COOK)
    seesaw.builder.choose_figure(COOK)
    seesaw.builder.finish()
    seesaw.put(Tool.PLANK, -70, 0)
    seesaw.builder.let_go_of_plank()
    seesaw.builder.finish()
    assert seesaw.file.draft is before and seesaw.builder.state.poses == before.state.poses
    assert len(seesaw.told) == 3 and not seesaw.builder.has_loose_piece


def test_a_piece_in_the_hand_stays_in_the_saved_draft(seesaw):
    seesaw.builder.choose_figure(PARROT)
    seesaw.builder.finish()
    assert PARROT not in seesaw.builder.state.poses
    assert PARROT in store.read(seesaw.file.path).scenario.first_state.poses


def test_a_removed_figure_floats_and_can_be_fetched(seesaw):
    seesaw.remove(PARROT)
    assert seesaw.file.draft.state.sea_figures == (PARROT,)
    seesaw.put(PARROT, -20, 0)
    assert seesaw.poses[PARROT].x == pytest.approx(-20, abs=0.1) and not seesaw.file.draft.state.sea_figures


@pytest.mark.parametrize("base", BASES)
def test_what_is_built_on_any_base_stands_and_is_what_its_code_plays(base):
    bench, chance = Bench(base), Random(base)
    kit = bench.file.draft.state.kit
    for figure in kit.figure_ids:
        bench.remove(figure)
    # A plank's end on the base's highest block, the Cook on that end, and two chests further along.
    x = max(kit.base.solids, key=lambda block: top_of(block).z).pose.x - 8
    for what, along in ((Tool.PLANK, 40), (COOK, 0), (Tool.CHEST, 22), (Tool.CHEST, 40)):
        bench.put(what, x + along, chance.uniform(-2, 2), chance.uniform(-3, 3))
    bench.file.change(bench.file.draft.with_chests_to_add(2))
    scenario = from_code(to_code(bench.file.scenario))
    assert len(bench.poses) == 4 and scenario == bench.file.scenario
    assert at_turn(scenario.start(Player("Ann"))).fingerprint == bench.file.scenario.fingerprint
    assert trial(kit, scenario.first_state.poses, {}) == scenario.first_state.poses


def test_a_chest_stands_flat_on_a_slope_at_any_yaw():
    builder = Bench("wreck").builder
    builder.choose(Tool.CHEST)
    for yaw in (0, 50, 200):
        builder.aim(Lay(-10, 0, yaw))
        expected = builder.state.kit.standing_on_base(CHEST, -10, 0, yaw)
        assert builder.ghost.poses[CHEST] == pytest.approx(expected, abs=1e-6)


def test_the_goal_goes_on_asking_for_as_many_more_chests(seesaw):
    seesaw.file.change(seesaw.file.draft.with_chests_to_add(2))
    seesaw.put(Tool.CHEST, -10, 0)
    assert seesaw.file.draft.goal.chests == 4
    seesaw.remove(CHEST)
    assert seesaw.file.draft.goal.chests == 3


def test_the_last_plank_and_the_last_chest_are_the_players():
    bench = Bench()
    bench.file.change(
        bench.file.draft.with_poses({piece: Pose(0, 0, piece) for piece in range(83) if piece != 41})
    )
    bench.builder.put_back()
    assert bench.builder.tool is Tool.MOVE and all(map(bench.builder.why_not, (Tool.PLANK, Tool.CHEST)))
    assert bench.file.draft.with_chests_to_add(5).chests_to_add == 1


@pytest.mark.parametrize(
    ("goal", "reason"),
    [
        (Goal(turns=3), "Set a goal"),
        (Goal(buoy=(100.0, 0.0)), "is met before"),
        (Goal(chests=4, turns=2), "too few turns"),
    ],
)
def test_a_hopeless_or_empty_goal_is_named(seesaw, goal, reason):
    assert reason in seesaw.file.draft.with_goal(goal).why_not_playable


def test_a_buoy_floats_clear_of_the_base_and_of_the_other():
    file = DraftFile(Draft.new({}))
    buoys = BuoyPlacer(file)
    buoys.ask_for(4)
    buoys.set_second(True)
    for place, reason in (((0, 0), "in the water"), ((85, 5), "other buoy")):
        buoys.aim(*place)
        buoys.drop()
        assert reason in buoys.refusal
    buoys.aim(0, -9000)
    buoys.drop()
    assert file.draft.goal == Goal(buoy=(80, 0), second_buoy=(0, -260), passenger=4)
    buoys.remove_all()
    assert file.draft.state.goal is None


def test_every_step_is_on_disk_and_two_editors_never_share_an_entry(seesaw):
    file = seesaw.file
    for step, count in ((file.undo, 6), (file.undo, 5), (file.redo, 6)):
        step()
        assert len(store.read(file.path).scenario.first_state.poses) == count
    with pytest.raises(InUse):
        DraftFile.of(store.read(file.path))


def test_editing_what_was_received_makes_a_copy():
    sent = replace(Draft.new({}).scenario, options={"challenge": "reach", "nails": True}, title="Pier")
    path = store.receive(sent)
    file = DraftFile.of(store.read(path))
    assert store.paths() == [path]
    file.change(file.draft.with_chests_to_add(1))
    copy = store.read(file.path)
    assert store.read(path).scenario == sent
    assert (copy.own, copy.name, copy.scenario.options) == (True, "Pier", {"nails": True})
