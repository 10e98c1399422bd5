"""The editor and the shelf in the window."""

import errno
import json
import os
from pathlib import Path

import copykitten
import pytest

from stacker.codes.packing import from_code
from stacker.solo.shelf import store
from tests.editor.building import PLANK, build_a_puzzle, click_at, open_workshop, pieces, solve
from tests.replay.games import stored_match
from tests.solo.playing import pixel_of

CODE = (Path(__file__).parents[1] / "formats" / "1" / "code-puzzle.txt").read_text()
SETTINGS = {
    "format": 1,
    "quality": "low",
    "reduced_motion": True,
    "animation_speed": 3,
    "tutorial_offered": True,
}


@pytest.fixture(autouse=True)
def settings(home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps(SETTINGS))


@pytest.fixture
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(copykitten, "copy", texts.append)
    return texts


@pytest.fixture
def shelf(direct):
    window = direct()
    open_workshop(window)
    return window


@pytest.fixture
def editor(shelf):
    shelf.click("New puzzle")
    shelf.click("Place pieces")
    return shelf


@pytest.mark.window
def test_a_puzzle_is_built_solved_copied_pasted_and_played_with_real_clicks(drive):
    window = drive(size=(1024, 600))
    open_workshop(window)
    window.click("New puzzle")
    window.click("Name of the puzzle")
    window.type("Pier")
    window.click("Place pieces")
    position = build_a_puzzle(window)["facts"]["position"]
    window.click("Solve it")
    solve(window, position)
    window.wait("Your puzzle is ready!")
    window.click("Copy code")
    window.click("Leave")
    window.wait("Its par is 1.")
    window.click("Back")
    window.click("Delete")
    window.wait("Delete this puzzle?")
    window.click("Delete")
    window.click("Paste code")
    window.wait("Received")
    window.click("Play")
    solve(window, position)
    assert "You took 1 turn. Its par is 1." in window.wait("Solved!")["texts"]
    [entry] = map(store.read, store.paths())
    assert (entry.name, entry.own, entry.scenario.position) == ("Pier", False, position)


def test_only_the_solved_version_of_a_puzzle_has_a_code(editor, copied):
    position = build_a_puzzle(editor)["facts"]["position"]
    editor.click("Back")
    assert editor.thing("Copy code")["disabled"]
    editor.click("Solve it")
    solve(editor, position)
    editor.click("Leave")
    editor.click("Copy code")
    assert (from_code(copied[0]).position, from_code(copied[0]).par) == (position, 1)
    editor.click("Edit")
    editor.click("Goal")
    assert not editor.click("Turn limit: More")["facts"]["published"]
    assert editor.key("ctrl+z")["facts"]["published"]


def test_keys_alone_place_move_and_undo(editor):
    editor.key("ctrl+Right", "Up", "Return")
    assert pieces(editor.idle())[0][:2] == pytest.approx([10, 1], abs=0.05)
    editor.click("Remove a piece")
    editor.key("Right", "Return")
    assert len(pieces(editor.idle())) == 5
    assert len(pieces(editor.key("u"))) == 6
    assert len(pieces(editor.key("ctrl+y"))) == 5


def test_escape_puts_a_held_plank_back_before_it_leaves(editor):
    assert click_at(editor, PLANK)["facts"]["held"] == 0
    assert editor.key("Escape")["facts"]["held"] is None
    assert editor.key("Escape")["screen"] == "SoloPage" and not store.paths()


def test_closing_the_window_keeps_a_piece_that_is_still_settling(editor):
    editor.move(pixel_of(editor.idle(), (0, 0, 0)))
    editor.app.top.builder.place()
    editor.app.quit()
    assert 0 in store.read(store.paths()[0]).scenario.first_state.poses


def test_a_draft_with_no_goal_opens_again_as_it_was_left(editor):
    built = pieces(click_at(editor, (0, 0, 0)))
    assert "Solve it" not in editor.click("Back")["texts"]
    assert pieces(editor.click("Edit")) == built


def test_another_base_asks_first_and_can_be_undone(editor):
    built = pieces(click_at(editor, (0, 0, 0)))
    editor.click("Base")
    editor.click("Barrel")
    assert editor.click("Change the base")["facts"]["base"] == "barrel"
    assert pieces(editor.click("Undo")) == built


def test_a_draft_that_cannot_be_saved_is_not_left_unasked(editor, copied, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "the disk is full" in click_at(editor, (0, 0, 0))["toasts"][-1]
        editor.app.quit()
        assert editor.dump()["prompt"] == "The puzzle is not saved" and not editor.app.window.closed
        editor.click("Copy code")
        editor.click("Back")
    editor.click("Back")
    assert store.read(store.paths()[0]).scenario == from_code(copied[0])


def test_a_pasted_code_is_shelved_once_and_a_begun_game_goes_on(shelf):
    shelf.paste(f"Try this!\n> {CODE[:70]}\n> {CODE[70:]}")
    shelf.paste(CODE)
    assert len(store.paths()) == 1
    assert shelf.key("Return")["screen"] == "RaftScreen"
    shelf.click("figure 2")
    shelf.idle()
    shelf.app.top.save_and_leave()
    shelf.click("Continue")
    assert shelf.app.top.match.history


@pytest.mark.parametrize(
    ("text", "message"), [(CODE[:200], "cut short"), ("", "holds no text")], ids=["cut", "none"]
)
def test_a_bad_paste_says_why(shelf, text, message):
    assert any(message in shown for shown in shelf.paste(text)["texts"]) and not store.paths()


def test_a_damaged_entry_is_shown_and_deleted_only_after_asking(direct):
    store.folder().mkdir()
    (damaged := store.folder() / "own-1.json").write_text("{")
    window = direct()
    assert "This file cannot be read." in open_workshop(window)["texts"]
    window.click("Delete")
    window.key("Return")
    assert damaged.exists()
    window.click("Delete")
    window.click("Delete")
    assert not damaged.exists() and (store.folder() / "trash" / damaged.name).read_text() == "{"


def test_the_viewer_copies_the_raft_on_show(direct, copied):
    window, match = direct(), stored_match()
    window.app.navigator.review(match)
    window.key("End")
    window.click("Copy code")
    last_turn = next(state for state in match.states if state.turn == match.state.turn)
    assert from_code(copied[0]).first_state.poses.keys() == last_turn.poses.keys()
