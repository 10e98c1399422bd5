import os

import pytest

from boardgames.core import record_store
from boardgames.core.errors import Refusal
from tests.core.dice import find_dice, played


def saved(*turns):
    paths = [record_store.save(played(count)) for count in turns]
    for second, path in enumerate(paths):
        os.utime(path, (second, second))
    return paths


def test_one_damaged_file_does_not_hide_the_others():
    old, damaged, new = saved(1, 2, 3)
    damaged.write_bytes(damaged.read_bytes()[:50])
    entries = list(record_store.entries())
    assert [entry.path for entry in entries] == [damaged, new, old]
    assert "cut short" in entries[0].problem
    assert [entry.summary.moves for entry in entries[1:]] == [6, 2]


def test_continue_offers_unfinished_games_last_played_first():
    old, _finished, new = saved(1, 99, 2)
    assert [entry.path for entry in record_store.unfinished()] == [new, old]


def test_a_game_in_the_records_folder_is_resumed_in_place():
    [path] = saved(1)
    match = record_store.open_match(path, find_dice)
    assert record_store.path_for(match.header) == path
    assert match.header.counts_for_best


def test_renaming_and_starring_change_neither_moves_nor_list_order():
    old, new = saved(2, 1)
    list(record_store.entries())
    record_store.rename(old, "../Ben's {big} fall")
    record_store.star(old, True)
    first, second = record_store.entries()
    assert (first.path, second.path) == (new, old)
    assert (second.summary.header.title, second.summary.header.starred) == ("../Ben's {big} fall", True)
    assert record_store.load(old, find_dice).states == played(2).states
    with pytest.raises(Refusal, match="control"):
        record_store.rename(old, "\1red\1")


def test_deleting_can_be_undone():
    [path] = saved(1)
    content = path.read_bytes()
    discarded = record_store.discard(path)
    assert not list(record_store.entries())
    assert record_store.restore(discarded, path).read_bytes() == content
