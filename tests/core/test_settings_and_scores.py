import json
import multiprocessing

import pytest

from boardgames.core import record_store, scores
from boardgames.core.autosave import Autosave
from boardgames.core.record import Branch
from boardgames.core.settings import Setting, Settings
from tests.core.dice import ANN, BOT, played

VOLUME = Setting("volume", 0.8, lambda field: field.number(0, 1))
MUTE = Setting("mute", False, lambda field: field.flag())


def store(home, name, content):
    home.mkdir(exist_ok=True)
    (home / name).write_bytes(content)


def test_two_copies_keep_each_others_settings_and_unknown_ones(home):
    store(home, "settings.json", b'\xef\xbb\xbf{"later": 1}\r\n')
    one, other = Settings(), Settings()
    one.set(VOLUME, 0.5)
    other.set(MUTE, True)
    assert (Settings()[VOLUME], Settings()[MUTE]) == (0.5, True)
    assert json.loads((home / "settings.json").read_text())["later"] == 1


def test_one_bad_setting_falls_back_alone(home):
    store(home, "settings.json", b'{"volume": "loud", "mute": true}')
    settings = Settings()
    assert (settings[VOLUME], settings[MUTE]) == (0.8, True)
    assert "volume should be a number" in settings.take_notices()[0]


@pytest.mark.parametrize("content", [b"", b'{"volume": 0.', b"[]", b"\0\xff\0"])
def test_damaged_settings_are_set_aside(home, content):
    store(home, "settings.json", content)
    settings = Settings()
    assert settings[VOLUME] == 0.8
    assert "set aside" in settings.take_notices()[0]
    assert (home / "settings-damaged.json").read_bytes() == content


def test_files_of_a_newer_release_are_left_alone(home):
    store(home, "settings.json", b'{"format": 2}')
    store(home, "scores.json", b'{"format": 2}')
    settings = Settings()
    settings.set(VOLUME, 0.1)
    match = solo_run(1)
    assert settings[VOLUME] == 0.1
    assert ["newer" in notice for notice in settings.take_notices()] == [True]
    assert scores.load().runs == (match.summary(),)
    assert {(home / name).read_bytes() for name in ("settings.json", "scores.json")} == {b'{"format": 2}'}


def solo_run(seed, players=(ANN,), **header):
    match = played(99, players, seed, **header)
    autosave = Autosave(match)
    autosave.save()
    autosave.close()
    return match


def test_the_best_is_the_highest_run_of_its_own_challenge():
    results = [solo_run(seed).status.scores[0] for seed in range(6)]
    solo_run(0, position=[99], mode="daily", tags={"day": "2026-01-31"})
    solo_run(0, options={"long": True}, position=[99_999])
    solo_run(0, (BOT,), position=[99])
    kept = scores.load()
    assert scores.best(kept.history("dice", options={})).status.scores == (max(results),)
    assert len(kept.history("dice", "daily", day="2026-01-31")) == 1
    assert not kept.history("dice", "daily", day="2026-02-01")


@pytest.mark.parametrize(
    "mark", [{"practice": True}, {"assisted": True}, {"imported": True}, {"branched_from": Branch("a", 1)}]
)
def test_practice_and_assisted_runs_set_no_best(mark):
    solo_run(1, **mark)
    assert scores.best(scores.load().history("dice")) is None


def test_a_best_outlives_its_record():
    match = solo_run(1)
    record_store.discard(record_store.path_for(match.header))
    assert scores.load().runs == (match.summary(),)


def test_damaged_scores_are_set_aside_and_rebuilt_from_the_records(home):
    ids = {solo_run(seed).header.id for seed in range(3)}
    store(home, "scores.json", b'{"format": 1, "runs": [{')
    kept = scores.load()
    assert {run.header.id for run in kept.runs} == ids
    assert "set aside" in kept.notices[0]
    assert "rebuilt" in kept.notices[1]
    assert (home / "scores-damaged.json").exists()
    assert not scores.load().notices


def enter_runs(barrier):
    barrier.wait()
    for seed in range(15):
        scores.add_run(played(99, (ANN,), seed).summary())


def test_neither_of_two_copies_loses_the_others_scores():
    context = multiprocessing.get_context("spawn")
    barrier = context.Barrier(2)
    copies = [context.Process(target=enter_runs, args=(barrier,)) for _ in range(2)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert len(scores.load().runs) == 30
