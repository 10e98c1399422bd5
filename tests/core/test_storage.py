import errno
import shutil
import threading
from contextlib import closing
from pathlib import Path

import filelock
import pytest

from boardgames.core import record_store, storage
from boardgames.core.autosave import Autosave
from stacker.app import cli
from tests.core.dice import find_dice, played


def refuse_at_first(monkeypatch, method, times):
    """As on Windows while a virus scanner has the file open."""
    real, left = getattr(Path, method), [times]

    def refusing(*paths):
        left[0] -= 1
        if left[0] >= 0:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*paths)

    monkeypatch.setattr(Path, method, refusing)


def test_saving_waits_for_a_file_that_is_open_elsewhere(monkeypatch):
    match = played(1)
    refuse_at_first(monkeypatch, "replace", 5)
    with closing(Autosave(match)) as autosave:
        refuse_at_first(monkeypatch, "replace", 5)
        assert autosave.save() == []
    refuse_at_first(monkeypatch, "rename", 5)
    discarded = record_store.discard(record_store.path_for(match.header))
    assert record_store.load(discarded, find_dice).states == match.states


def test_a_file_is_replaced_once_its_reader_lets_go(tmp_path):
    """Only on Windows is the reader in the way."""
    storage.write_atomically(tmp_path / "file", b"old")
    with (tmp_path / "file").open("rb") as reader:
        letting_go = threading.Timer(0.1, reader.close)
        letting_go.start()
        storage.write_atomically(tmp_path / "file", b"new")
        letting_go.join()
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_file_that_stays_open_elsewhere_is_kept_as_it_was(tmp_path, monkeypatch):
    storage.write_atomically(tmp_path / "file", b"old")
    refuse_at_first(monkeypatch, "replace", 10**9)
    with pytest.raises(PermissionError):
        storage.write_atomically(tmp_path / "file", b"new", retry_seconds=0.02)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_forbidden_folder_is_tried_once_and_is_not_taken_for_another_window(tmp_path, monkeypatch):
    def forbidden(path, *_mode, **_more):
        tried.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    def times_out(lock, timeout):
        raise filelock.Timeout(lock.lock_file)

    tried = []
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", forbidden)
        patch.setattr(filelock.FileLock, "acquire", times_out)
        with pytest.raises(PermissionError):
            storage.check_writable(tmp_path)
        assert len(tried) == 1
        with pytest.raises(PermissionError):
            storage.WriteLock(tmp_path / "file", wait_seconds=10)


def test_checking_a_folder_leaves_nothing_in_it(tmp_path):
    storage.check_writable(tmp_path / "new")
    assert not list((tmp_path / "new").iterdir())


@pytest.mark.linux_only("Windows guesses a home folder for any name")
@pytest.mark.parametrize("arguments", [[], ["play", "pool"], ["open", "x.stacker"], ["doctor"]])
def test_a_data_folder_in_an_unknown_home_gives_one_message(monkeypatch, capsys, arguments):
    monkeypatch.setenv("STACKER_HOME", "~nosuchuser/x")
    assert cli.main(arguments) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert 'STACKER_HOME is "~nosuchuser/x"' in message


@pytest.mark.linux_only("Windows does not let an open lock file be removed")
@pytest.mark.parametrize("removed", [".", "locks"])
def test_the_lock_comes_back_with_the_folder(home, removed):
    match = played(2, practice=True)
    path = record_store.path_for(match.header)
    with closing(Autosave(match)) as autosave:
        autosave.save()
        shutil.rmtree(home / removed)
        match.undo()
        assert autosave.save() == []
        with pytest.raises(storage.InUse):
            record_store.discard(path)
    assert record_store.load(path, find_dice).states == match.states


def test_leaving_writes_a_record_again_that_was_removed():
    match = played(1)
    with closing(Autosave(match)) as autosave:
        autosave.save()
        record_store.path_for(match.header).unlink()
    assert record_store.load(record_store.path_for(match.header), find_dice).states == match.states
