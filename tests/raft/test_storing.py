"""Tracks, and outcomes and kits as records keep them."""

import copy
import math
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from boardgames.core.errors import BadData
from boardgames.core.json_fields import Field
from stacker.game import GAME
from stacker.raft import outcome_codec
from stacker.raft.base import BASE_ID
from stacker.raft.kit import PLANK_COUNT, read_kit
from stacker.raft.kit_dealing import deal_kit
from stacker.raft.outcome import Contact, Impact
from stacker.raft.pose import Pose
from stacker.raft.track import FRAME_RATE, Track, TrackRecorder
from tests.raft.without_physics import COOK, PARROT, built, holding, outcome_of, play

STATE, MOVE = play(holding(built()), "lay 0 0 0"), GAME.parse("stand 0 0 0")


def frame(number):
    """One piece spins and sinks, one starts to slide late, one only trembles."""
    spin = Pose.level(0, 0, -number * 1.5, 25 * number)
    flipped = Pose(*spin.position, *(-part for part in spin.quaternion))
    return {
        41: flipped if number % 3 else spin,
        PARROT: Pose(max(number - 20, 0), 0, 9),
        COOK: Pose(0.01 * (number % 2), 0, 0),
    }


def recorded():
    recorder, chunks = TrackRecorder(frame(0)), []
    for number in range(1, 40):
        recorder.add(list(frame(number).values()))
        if number % 3 == 0:
            chunks.append(recorder.chunk())
    return recorder.track(), chunks


def full_outcome():
    contacts = (Contact(41, BASE_ID, (1.1, 2.2, 0.0), (0.0, 0.01, 2.6)),)
    parts = {
        "impacts": (Impact(0.3, PARROT, 41, 80.1),),
        "rest_contacts": contacts,
        "fall_contacts": contacts,
    }
    return replace(outcome_of(STATE, MOVE, (PARROT,)), track=recorded()[0], fall_began=0.1, **parts)


def restored(outcome):
    stored = GAME.store(outcome)
    return GAME.restore(STATE, MOVE, Field(stored.data), stored.blob)


def test_a_track_keeps_what_moves_to_a_hundredth_of_a_mm():
    track = recorded()[0]
    assert (track.pieces, track.seconds) == ((41, PARROT), 39 / FRAME_RATE)
    for number in (0, 7, 7.5, 39):
        pose = track.poses_at(number / FRAME_RATE)[41]
        assert pose.to_world(50, 0, 0) == pytest.approx(frame(number)[41].to_world(50, 0, 0), abs=0.011)
    assert (track.poses_at(-1), track.poses_at(99)) == (track.poses_at(0), track.poses_at(39 / FRAME_RATE))
    assert Track().poses_at(1) == {}


def test_a_track_reads_the_same_from_either_direction():
    track, times = recorded()[0], np.linspace(0, 1.4, 50)
    assert [track.poses_at(time) for time in times] == [track.poses_at(time) for time in times[::-1]][::-1]


def test_chunks_add_up_to_the_track():
    (track, chunks), joined = recorded(), Track()
    for chunk in chunks:
        joined = joined.extended(chunk)
    assert joined == track


def test_an_outcome_comes_back_with_exact_poses():
    outcome = full_outcome()
    kept = restored(outcome)
    assert (kept.rest, kept.fallen, kept.released, kept.track) == (
        outcome.rest,
        outcome.fallen,
        outcome.released,
        outcome.track,
    )
    assert kept.rest_contacts[0].force == pytest.approx((0, 0.01, 2.6), rel=1e-3)
    assert restored(kept) == kept == outcome_codec.as_stored(outcome)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda o: {"rest": {**o.rest, 41: Pose(math.nan, 0, 0)}}, "NaN"),
        (lambda o: {"rest": {**o.rest, 41: Pose(1e9, 0, 0)}}, "far away"),
        (lambda o: {"rest": {**o.rest, 41: Pose(0, 0, 0, 0, 0, 0, 0)}}, "rotation"),
        (lambda o: {"rest": {**o.rest, 3: Pose(0, 0, 0)}}, "pieces"),
        (lambda o: {"fallen": ()}, "pieces"),
        (lambda o: {"fallen": o.fallen * 2}, "pieces"),
        (lambda o: {"fallen": (o.fallen[0]._replace(seconds=-1),)}, "time"),
        (lambda o: {"released": {COOK: Pose(0, 0, 0)}}, "pieces"),
        (lambda o: {"impacts": (Impact(0, 41, 100, 1),)}, "pieces"),
        (lambda o: {"rest_contacts": (Contact(41, BASE_ID, (0, 0, math.inf), (0, 0, 1)),)}, "infinite"),
        (lambda o: {"track": replace(o.track, pieces=(41, 41))}, "track"),
        (lambda o: {"track": replace(o.track, data=bytes(len(o.track.data)))}, "rotation"),
        (lambda o: {"fall_began": 1e9}, "fall_began"),
    ],
)
def test_nonsense_is_refused(damage, cause):
    outcome = full_outcome()
    with pytest.raises(BadData, match=cause):
        restored(replace(outcome, **damage(outcome)))


def test_a_damaged_blob_is_refused_or_can_be_played_and_shown():
    stored, chance, refusals = GAME.store(full_outcome()), Random(0), 0
    for _ in range(300):
        blob = bytearray(stored.blob[: chance.choice([None] * 9 + [-1])])
        blob[chance.randrange(len(blob))] = chance.randrange(256)
        try:
            outcome = GAME.restore(STATE, MOVE, Field(stored.data), bytes(blob))
        except BadData:
            refusals += 1
        else:
            GAME.status(GAME.apply(STATE, MOVE, outcome))
            assert np.isfinite(outcome.track.sample(0.51)).all()
    assert 30 < refusals < 300


@pytest.mark.parametrize(
    "damage",
    [
        lambda kit: kit["plank"].update(mass=0),
        lambda kit: kit["marks"].pop(),
        lambda kit: kit["marks"][0].update(nails=[]),
        lambda kit: kit["figures"][0].update(parts=[[[0, 0], [1, 1], [2, 2]]]),
        lambda kit: kit["figures"][0].update(name="a\nb"),
    ],
)
def test_a_damaged_kit_is_refused(damage):
    kit = copy.deepcopy(deal_kit(Random(0), PLANK_COUNT))
    damage(kit)
    with pytest.raises(BadData):
        read_kit(Field(kit))
