import errno
import os

import pytest

from boardgames.core import record_store
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.pool.game import GAME
from boardgames.ui import prefs
from boardgames.ui.app import App
from stacker.app import gui
from stacker.app.launcher import Launcher
from tools.monkey import Monkey


def new_match():
    return Match.new(GAME, [Player("Ann"), Player("Ben", "easy")], seed=3)


def fail(*_arguments):
    raise ZeroDivisionError("planted")


def refuse_writes(monkeypatch, code=errno.ENOSPC):
    def refuse(_descriptor):
        raise OSError(code, "refused")

    monkeypatch.setattr(os, "fsync", refuse)


def test_an_unexpected_error_keeps_the_game_and_names_its_log(direct, home, monkeypatch):
    window = direct(new_match(), size=(320, 180))
    window.app.top.submit("card 4")
    monkeypatch.setattr(type(window.app.top), "draw", fail)
    monkeypatch.setattr(App, "wait_for_next_frame", lambda app, _frame_began: app.quit())
    gui.keep_running(window.app)
    window.app.window.closed = False
    (log,) = (home / "logs").iterdir()
    assert "planted" in log.read_text()
    assert str(log) in "".join(window.dump()["texts"])
    window.click("OK")
    window.thing("Continue")
    assert next(record_store.unfinished()).summary.moves == 1


def test_a_repeating_error_ends_the_program(direct, monkeypatch):
    window = direct(size=(320, 180))
    monkeypatch.setattr(Launcher, "draw", fail)
    with pytest.raises(ZeroDivisionError):
        gui.keep_running(window.app)


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "the folder is read-only")]
)
def test_an_unwritable_folder_is_reported_and_the_game_goes_on(direct, monkeypatch, code, cause):
    refuse_writes(monkeypatch, code)
    window = direct(new_match())
    window.app.navigator.settings()
    prefs_notice = window.click("High")["toasts"]
    window.key("Escape")
    screen = window.app.top
    screen.submit("card 4")
    assert cause in prefs_notice[0]
    window.wait("The game cannot be saved", seconds=20)
    assert screen.match.history


def test_the_curtain_hides_a_refusal_but_not_a_failed_save(direct, monkeypatch):
    window = direct(Match.new(GAME, [Player("Ann"), Player("Ben")], seed=3))
    window.click("I’m ready")
    refuse_writes(monkeypatch)
    screen = window.app.top
    screen.submit("card 13")
    screen.submit("card 4")
    (toast,) = window.wait("Pass to Ben")["toasts"]
    assert "The game cannot be saved" in toast


@pytest.mark.parametrize("language", ["en", "de"])
def test_leaving_a_game_that_cannot_be_saved_asks_first(direct, monkeypatch, language):
    window = direct(new_match(), size=(1024, 600))
    prefs.LANGUAGE.set(language)
    screen = window.app.top

    def save_and_leave():
        window.key("Escape")
        return window.click(_("Save and leave"))

    with monkeypatch.context() as patch:
        refuse_writes(patch)
        screen.submit("card 4")
        dump = save_and_leave()
        assert (dump["prompt"], dump["overflows"]) == (_("The game is not saved"), [])
        assert _("the disk is full") in dump["texts"][dump["texts"].index(dump["prompt"]) + 1]
        window.click(_("Back"))
    assert save_and_leave()["screen"] == "Launcher"
    assert next(record_store.unfinished()).summary.moves == len(screen.match.history) > 0


def test_a_game_that_cannot_be_saved_can_be_left_all_the_same(direct, monkeypatch):
    refuse_writes(monkeypatch)
    window = direct(new_match())
    window.app.top.submit("card 4")
    window.key("Escape")
    window.click("Save and leave")
    assert window.click("Leave")["screen"] == "Launcher"


def test_a_data_folder_that_cannot_be_made_still_lets_a_game_start(direct, home):
    home.write_text("a file, where the folder should be")
    window = direct()
    window.click("pool")
    window.click("Add a bot")
    assert "Settings cannot be kept" in "".join(window.click("Start")["toasts"])
    assert len(window.app.screens[1].match.players) == 3


def test_a_short_monkey_run_finds_nothing(direct):
    monkey = Monkey(seed=1)
    monkey.run(280, episode=20)
    assert monkey.findings == {}
    assert len(monkey.visits) >= 7


def test_the_monkey_finds_errors_overflows_and_dead_ends(direct, monkeypatch):
    class Trap(Launcher):
        def draw(self, c):
            c.text("far too long for this box", c.rect.place(20, 20))
            c.hotspot(c.rect, "trap", None, on_drop=fail)

    monkeypatch.setattr(Monkey, "_begin", lambda monkey, _number: monkey._app.push(Trap()))
    monkey = Monkey(seed=1)
    monkey.run(120, episode=4)
    assert {finding.split()[0] for finding in monkey.findings} == {
        "overflow",
        "DeadEnd:",
        "ZeroDivisionError:",
    }
