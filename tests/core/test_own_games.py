"""Scores follow from the folder's own records, and a game keeps its identity whatever its file is called."""

import errno
import json
import os
import shutil
import zipfile
from contextlib import closing

import pytest

from boardgames.core import json_fields, record_file, record_store, scores, scores_file
from boardgames.core.autosave import Autosave
from tests.core.dice import ANN, BEN, find_dice, played


def saved(match):
    with closing(Autosave(match)) as autosave:
        autosave.save()
    return match


def run(seed=1, turns=99, player=ANN, **header):
    return saved(played(turns, (player,), seed, **header))


def finish(path):
    match = record_store.open_match(path, find_dice)
    with closing(Autosave(match)) as autosave:
        while not match.status.over:
            match.play("shake")
            match.play("roll")
            autosave.save()
    return match


def path_of(match):
    return record_store.path_for(match.header)


def run_ids():
    return {each.header.id for each in scores.load().runs}


def ids(*matches):
    return {match.header.id for match in matches}


def full_disk(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_score_that_could_not_be_written_is_entered_later(monkeypatch):
    first = run(1)
    with monkeypatch.context() as patch:
        patch.setattr(scores_file, "write", full_disk)
        second = run(2)
        assert run_ids() == ids(first, second)
        assert "the disk is full" in scores.load().notices[0]
    record_store.discard(path_of(second))
    assert run_ids() == scores_file.read().runs.keys() == ids(first, second)


def test_leaving_the_game_tries_the_score_again(monkeypatch):
    match = played(99, (ANN,))
    with closing(Autosave(match)) as autosave, monkeypatch.context() as patch:
        patch.setattr(scores_file, "write", full_disk)
        assert "Scores cannot be kept" in autosave.save()[0]
    assert scores_file.read().runs.keys() == ids(match)


def test_a_score_is_kept_even_if_its_record_cannot_be(monkeypatch):
    monkeypatch.setattr(record_file, "write", full_disk)
    match = run()
    assert run_ids() == ids(match)


def test_records_restored_into_an_emptied_folder_bring_their_bests_back(home, tmp_path):
    match = run()
    shutil.copytree(home / "records", tmp_path / "backup")
    shutil.rmtree(home)
    assert run_ids() == set()
    shutil.copytree(tmp_path / "backup", home / "records")
    assert run_ids() == ids(match)


def test_a_data_folder_that_has_moved_keeps_its_games(home, tmp_path, monkeypatch):
    finished, unfinished = run(1), run(2, turns=1)
    monkeypatch.setenv("STACKER_HOME", str(home.rename(tmp_path / "new computer")))
    (tmp_path / "new computer" / "scores.json").unlink()
    finish(path_of(unfinished))
    assert run_ids() == ids(finished, unfinished)


def with_an_empty_name(text):
    return text.replace('"Ben"', '""')


def with_nan(text):
    return text.replace('"Ben"', "NaN")


def cut_short(text):
    return text[: text.index('"Ben"')]


@pytest.mark.parametrize("damage", [with_an_empty_name, with_nan, cut_short])
def test_one_bad_run_costs_no_other(home, damage):
    gone, in_trash, bad = run(1), run(2), run(3, player=BEN)
    path_of(gone).unlink()
    path_of(bad).unlink()
    record_store.discard(path_of(in_trash))
    damaged = damage((home / "scores.json").read_text())
    (home / "scores.json").write_text(damaged)
    assert "scores-damaged.json" in scores.load().notices[0]
    assert (run_ids(), scores.load().notices) == (ids(gone, in_trash), ())
    assert (home / "scores-damaged.json").read_text() == damaged


def test_damaged_scores_that_cannot_be_written_anew_stay_in_place(home, monkeypatch):
    good, _bad = run(1), run(2, player=BEN)
    shutil.rmtree(home / "records")
    (home / "scores.json").write_text(with_an_empty_name((home / "scores.json").read_text()))
    monkeypatch.setattr(scores_file, "write", full_disk)
    assert run_ids() == run_ids() == ids(good)
    assert len(list(home.glob("scores-damaged*"))) == 1


def test_scores_that_are_too_large_to_parse_whole_are_not_taken_for_damaged(home, monkeypatch):
    runs = run(1), run(2)
    shutil.rmtree(home / "records")
    monkeypatch.setattr(scores_file, "_LARGEST_PARSED_WHOLE", 100)
    monkeypatch.setattr(json_fields, "MAX_JSON_BYTES", (home / "scores.json").stat().st_size - 1)
    assert (run_ids(), scores.load().notices) == (ids(*runs), ())


def test_a_best_is_not_replaced_when_its_game_is_marked_as_practice_afterwards():
    match = run()
    match.update_header(practice=True)
    saved(match)
    assert scores.best(scores.load().runs).header.id == match.header.id


def test_a_renamed_record_is_still_your_game():
    match = run(turns=1)
    renamed = path_of(match).rename(record_store.folder() / "Sunday’s game.STACKER")
    finish(renamed)
    assert list(record_store.folder().iterdir()) == [renamed]
    assert not list(record_store.unfinished())
    best = scores.best(scores.load().runs)
    assert (best.header.id, record_store.path_for(best.header)) == (match.header.id, renamed)


@pytest.mark.parametrize("restored_as", ["{}.stacker", "{} (copy).stacker"])
def test_an_older_copy_of_a_finished_run_sets_no_best_and_costs_none(restored_as):
    path = path_of(run(turns=1))
    older = path.read_bytes()
    best = finish(path).summary()
    copy = path.with_name(restored_as.format(path.stem))
    copy.write_bytes(older)
    assert not finish(copy).header.counts_for_best
    assert scores.load().runs == (best,)


def test_a_copy_is_no_undo_and_is_not_offered_by_continue():
    match = run(turns=1, options={"long": True})
    copy = shutil.copy(path_of(match), record_store.folder() / "before the fall.stacker")
    os.utime(copy, (1, 1))
    match.play("shake")
    saved(match)
    assert [entry.path for entry in record_store.unfinished()] == [path_of(match)]
    continued = record_store.open_match(copy, find_dice)
    assert not continued.header.counts_for_best
    continued.play("shake")
    continued.play("roll")
    saved(continued)
    assert len(list(record_store.unfinished())) == 2
    assert record_store.open_match(path_of(match), find_dice).header.counts_for_best


@pytest.mark.parametrize("turns", [1, 99])
@pytest.mark.parametrize("deleted", [["scores.json"], ["scores.json", "owner.json"]])
def test_somebody_elses_record_never_becomes_your_best(home, tmp_path, monkeypatch, turns, deleted):
    mine = run(1)
    with monkeypatch.context() as patch:
        patch.setenv("STACKER_HOME", str(tmp_path))
        theirs = path_of(run(2, turns))
    shutil.copy(theirs, record_store.folder())
    for name in deleted:
        (home / name).unlink()
    assert {entry.path.name: entry.summary.header.imported for entry in record_store.entries()} == {
        theirs.name: True,
        path_of(mine).name: False,
    }
    finish(record_store.folder() / theirs.name)
    record_store.star(record_store.folder() / theirs.name, True)
    assert run_ids() == ids(mine)


def script(folder):
    typed = {"format": 1, "game": "dice", "players": [{"name": "Ann"}], "moves": ["shake"]}
    (folder / "typed.json").write_text(json.dumps(typed))
    return folder / "typed.json"


def test_a_file_leads_back_to_its_copy_when_that_is_finished_or_renamed(tmp_path):
    copy = finish(script(tmp_path))
    assert record_store.open_match(script(tmp_path), find_dice).record() == copy.record()
    path_of(copy).rename(record_store.folder() / "from Ben.stacker")
    assert record_store.open_match(script(tmp_path), find_dice).record() == copy.record()
    assert len(list(record_store.entries())) == 1


def test_a_damaged_copy_is_replaced_once(tmp_path):
    damaged = path_of(finish(script(tmp_path)))
    damaged.write_bytes(b"PK")
    copy = finish(script(tmp_path))
    assert record_store.open_match(script(tmp_path), find_dice).record() == copy.record()
    assert damaged.read_bytes() == b"PK"


def test_no_file_makes_the_launcher_or_the_library_parse_much(monkeypatch):
    def loads(text, **hooks):
        parsed.append(len(text))
        return real(text, **hooks)

    mine, folder, padding = path_of(run(turns=1)), record_store.folder(), b"[]," * 1_000_000
    (folder / "huge.json").write_bytes(b'{"format": 1, "x": [%b[]]}' % padding)
    shutil.copy(folder / "huge.json", folder / "huge.stacker")
    with zipfile.ZipFile(folder / "padded.stacker", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(folder / "huge.json", "summary.json")
        archive.write(folder / "huge.json", "record.json")
    if hasattr(os, "mkfifo"):
        os.mkfifo(folder / "pipe.stacker")
    parsed, real = [], json.loads
    monkeypatch.setattr(json_fields.json, "loads", loads)
    assert [entry.path for entry in record_store.unfinished()] == [mine]
    assert [entry.path for entry in record_store.entries() if not entry.problem] == [mine]
    assert 0 < sum(parsed) < 10_000


def test_the_launcher_reads_only_the_latest_records(monkeypatch):
    content = path_of(run()).read_bytes()
    for number in range(200):
        (record_store.folder() / f"{number}.stacker").write_bytes(content)
    read = []
    monkeypatch.setattr(
        record_file,
        "read_summary",
        lambda path, real=record_file.read_summary: read.append(path) or real(path),
    )
    assert not list(record_store.unfinished())
    assert len(read) == 50
