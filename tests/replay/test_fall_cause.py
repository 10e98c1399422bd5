import gc
import weakref

import pytest

from stacker.raft.base import BASE_ID
from stacker.raft.outcome import Outcome, Splash
from stacker.raft.placing import place
from stacker.raft.track import FRAME_RATE, TrackRecorder
from stacker.replay import texts
from stacker.replay.auto_camera import FreeArea, camera_at
from stacker.replay.fall_cause import explain
from stacker.replay.loads_at_time import loads_at
from stacker.replay.timeline import Timeline
from tests.replay.games import (
    KIT,
    LENGTH,
    SECOND_PLANK,
    TRAP,
    overhanging_plank,
    played,
    stored_timeline,
)
from tests.view.playing import new_match

COOK, DECKHAND = KIT.figure_ids[4], KIT.figure_ids[1]
OUT = 0.43 * LENGTH


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        ((*TRAP, "figure 4"), "Ben lifted the Cook, who was holding down a plank."),
        (overhanging_plank(4, 6, OUT), "Ann stood the Cook too far out, and the plank tipped."),
        (overhanging_plank(0, 25, -29), "Ann’s plank stuck out too far for the Parrot to hold it down."),
        (
            (*overhanging_plank(0, 6, -12), f"chest {OUT} 0 0"),
            "Ann put the chest too far out, and the plank tipped.",
        ),
        (
            (*overhanging_plank(0, 6, -OUT), "chest -25 0 0", "figure 4", *SECOND_PLANK[1:]),
            "Ben added a plank and the Cook, and Ann’s plank gave way under them.",
        ),
        (
            (*overhanging_plank(4, 6, -OUT), "chest -20 0 0", *SECOND_PLANK, "chest 18 0 0", "figure 4"),
            "Ann lifted the Cook, who was holding down 2 planks.",
        ),
    ],
)
def test_the_sentence_names_the_real_cause(moves, sentence):
    timeline = Timeline(played(*moves))
    (fall,) = timeline.falls
    assert texts.cause_sentence(timeline, fall) == sentence
    # Whatever stood on it moved further, but it is the lowest plank that gave way.
    assert explain(fall.timed_move).first_piece == 0


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        (
            (*overhanging_plank(0, -50, 0)[:3], "stand 0 -13 0"),
            "Ann let go of the Parrot, who found no footing on the plank.",
        ),
        ((*overhanging_plank(4, 6, -OUT), "chest 20 -12 0"), "Ann’s chest found no hold on the plank."),
    ],
)
def test_a_piece_on_the_very_edge_of_a_firm_plank_finds_no_footing(moves, sentence):
    timeline = Timeline(played(*moves))
    (fall,) = timeline.falls
    assert texts.cause_sentence(timeline, fall) == sentence
    assert [explain(fall.timed_move).first_piece] == [
        splash.piece for splash in fall.timed_move.outcome.fallen
    ]


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        (TRAP[:-1], "Ann let go of the plank and the Cook, and the plank slid away."),
        (TRAP, "Ann put down a chest, and the plank slid away under it."),
    ],
)
def test_a_plank_that_leaves_without_tilting_has_slid(moves, sentence):
    """No level raft makes a plank slide, so this track is written out: all on it glides off as one."""
    match = played(*moves[:-1])
    state, move = match.state, match.check(moves[-1])
    released = place(state, move).poses
    poses = {**state.poses, **released}
    going = {piece: poses[piece] for piece in sorted({0, COOK, *released})}
    recorder = TrackRecorder(going)
    for frame in range(1, FRAME_RATE):
        lead = {piece: 2 * frame * (1.01 if piece == 0 else 1) for piece in going}
        recorder.add([pose._replace(x=pose.x + lead[piece]) for piece, pose in going.items()])
    rest = {piece: pose for piece, pose in poses.items() if piece not in going}
    fallen = tuple(Splash(piece, 1.0, pose) for piece, pose in going.items())
    match.finish(move, Outcome(rest, fallen, recorder.chunk(), released=released))
    timeline = Timeline(match)
    assert texts.cause_sentence(timeline, timeline.falls[0]) == sentence


def test_a_counterweight_is_named_in_the_first_move_of_a_built_raft_too():
    match = new_match(poses=played(*TRAP).state.poses)
    match.play("figure 4")
    timeline = Timeline(match)
    assert (
        texts.cause_sentence(timeline, timeline.falls[0])
        == "Ann lifted the Cook, who was holding down a plank."
    )


def test_a_fall_that_was_explained_and_framed_is_freed_with_its_game():
    timeline = Timeline(played(*overhanging_plank(4, 6, OUT)))
    texts.cause_sentence(timeline, timeline.falls[0])
    camera_at(timeline, timeline.duration, FreeArea(16 / 9))
    timed_move = weakref.ref(timeline.falls[0].timed_move)
    del timeline
    gc.collect()
    assert timed_move() is None


def test_a_figures_weight_is_traced_to_the_platform():
    moves = *overhanging_plank(4, 6, -OUT), "chest -20 0 0", *SECOND_PLANK, "chest 18 0 0"
    loads = Timeline(played(*moves)).timed_moves[-1].loads_after
    assert (
        loads.planks_bearing(COOK),
        loads.planks_bearing(DECKHAND),
        loads.planks_bearing(KIT.figure_ids[0]),
    ) == (
        {0},
        {0, 1},
        set(),
    )
    for figure in KIT.figure_ids:
        arriving = sum(
            grams for contact, grams in loads.weight_path(figure).items() if contact.other == BASE_ID
        )
        assert arriving == pytest.approx(KIT.shape(figure).mass)
    everything = 2 * KIT.plank.mass + 2 * KIT.chest.mass + KIT.shape(COOK).mass + KIT.shape(DECKHAND).mass
    assert loads.total_weight(0) == pytest.approx(everything, rel=0.03)
    assert set(filter(KIT.is_plank, loads.held_down[COOK])) == {0, 1}
    assert not loads.held_down[KIT.figure_ids[0]]


def test_a_figure_on_a_plank_that_needs_none_holds_nothing_down():
    loads = Timeline(played(*overhanging_plank(4, -20, -20))).timed_moves[-1].loads_after
    assert (loads.planks_bearing(COOK), loads.held_down[COOK]) == ({0}, set())


def test_no_forces_are_shown_while_pieces_fly():
    timeline = stored_timeline()
    for fall in timeline.falls:
        outcome = fall.timed_move.outcome
        assert loads_at(timeline, fall.start_time).contacts == outcome.fall_contacts
        assert loads_at(timeline, fall.timed_move.release_time + outcome.fallen[0].seconds - 0.04) is None
        assert loads_at(timeline, fall.timed_move.rest_time - 0.01).contacts == outcome.rest_contacts


def test_the_cost_counts_pieces_and_penalties():
    match = played(*TRAP, "figure 4")
    (fall,) = Timeline(match).falls
    assert [KIT.is_chest(splash.piece) for splash in fall.timed_move.outcome.fallen].count(True) == 1
    assert texts.cost_text(fall) == "2 pieces fell · 1 penalty chest"


def test_braces_in_a_name_stay_text():
    timeline = Timeline(played(*overhanging_plank(4, 6, OUT), names="{figure} Ben"))
    assert texts.cause_sentence(timeline, timeline.falls[0]).startswith("{figure} stood the Cook")
