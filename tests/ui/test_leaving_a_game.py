"""No way out of a game drops unsaved moves without asking, and none leads round the curtain."""

import errno
import os
import shutil

import pytest

from boardgames.core import record_file, record_store
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.app import gui
from stacker.app.registry import find_game

NOT_SAVED = "The game is not saved"


def new_match(game="pool", *moves, bot=None, **header):
    match = Match.new(find_game(game), [Player("Ann"), Player("Ben", bot)], seed=1, **header)
    for move in moves:
        match.play(move)
    return match


class Disk:
    full = True

    def fsync(self, _descriptor):
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def unsaved(direct, monkeypatch):
    """A window, its game screen with a move that could not be saved, and the disk."""
    window, disk = direct(new_match("pool", "card 3", "card 5")), Disk()
    screen = window.app.top
    monkeypatch.setattr(os, "fsync", disk.fsync)
    assert screen.submit("done")
    window.dump()
    return window, screen, disk


def by_menu(label):
    return lambda window, _screen: (window.key("Escape"), window.click(label))


WAYS_OUT = {
    "save and leave": by_menu("Save and leave"),
    "restart": by_menu("Restart"),
    "rematch": lambda _window, screen: screen.result_buttons()[-1].action(),
    "take over": lambda window, screen: window.app.navigator.take_over(screen.match, 2),
    "home": lambda window, _screen: window.app.navigator.home(),
}


def moves_on_disk(match):
    return len(record_store.load(record_store.path_for(match.header), find_game).history)


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_asks_before_it_drops_moves(unsaved, way):
    window, screen, _disk = unsaved
    WAYS_OUT[way](window, screen)
    assert window.dump()["prompt"] == NOT_SAVED
    window.click("Back")
    assert window.app.top is screen
    WAYS_OUT[way](window, screen)
    window.click("Leave")
    assert screen not in window.app.screens


def test_nothing_is_asked_once_there_is_room_again(unsaved):
    window, screen, disk = unsaved
    disk.full = False
    WAYS_OUT["rematch"](window, screen)
    assert screen not in window.app.screens
    assert moves_on_disk(screen.match) == 3


def test_an_error_does_not_drop_unsaved_moves(unsaved):
    window, screen, disk = unsaved
    gui.recover(window.app, KeyError("a bug"))
    assert "Every finished move is saved" not in window.app.top.text
    window.app.quit()
    assert (window.dump()["prompt"], window.app.window.closed) == (NOT_SAVED, False)
    window.key("Escape")
    assert window.key("Escape")["prompt"] == NOT_SAVED
    window.key("Escape")
    assert window.app.screens[1].match is screen.match
    window.app.navigator.home()
    assert window.dump()["prompt"] == NOT_SAVED
    disk.full = False
    window.click("Leave")
    assert moves_on_disk(screen.match) == 3


def take_over_button(window, match, moves):
    window.app.navigator.review(match)
    window.app.top.seek(moves)
    window.dump()
    return window.thing("Take over from here")


@pytest.mark.parametrize(
    ("match", "moves"),
    [(("pool", "card 3"), 1), (("cruise",), 0)],
    ids=["a card face down", "a shuffled deck"],
)
def test_an_unfinished_game_cannot_be_taken_over_to_see_its_cards(direct, match, moves):
    window, match = direct(), new_match(*match)
    assert "hidden cards" in take_over_button(window, match, moves)["disabled"]
    window.app.navigator.take_over(match, moves)
    assert window.dump()["prompt"] == "That did not work"
    assert not list(record_store.entries())


def test_a_practice_game_can_be_taken_over_anywhere(direct):
    assert not take_over_button(direct(), new_match("pool", "card 3", practice=True), 1)["disabled"]


def test_a_copy_does_not_tell_what_chance_and_the_bots_will_do(direct):
    window, match = direct(), new_match("pool", "card 3", bot="easy")
    window.app.navigator.take_over(match, 0)
    assert window.app.screens[1].match.header.seed != match.header.seed


def test_opening_an_unfinished_game_from_elsewhere_makes_no_copy_to_look_into(tmp_path):
    path = record_store.save(new_match("pool", "card 3"))
    assert record_store.open_match(shutil.copy(path, tmp_path / "x.stacker"), find_game).file == path
    assert record_store.open_match(record_store.discard(path), find_game).file == path
    assert [entry.path for entry in record_store.entries()] == [path]


def test_a_file_in_which_the_game_went_on_elsewhere_is_imported(tmp_path):
    match = new_match("pool", "card 3")
    record_store.save(match)
    match.play("card 5")
    record_file.write(tmp_path / "x.stacker", match.record(), match.summary())
    opened = record_store.open_match(tmp_path / "x.stacker", find_game)
    assert (opened.header.imported, len(opened.history)) == (True, 2)
