"""Names that look like markup, a format or a path, from set-up to the disk and back."""

import pytest

from boardgames.core import record_store
from boardgames.core.match import Match
from boardgames.core.players import Player
from stacker.app import registry

NAMES = ["{name}%s\\1", "../Zoë/\"И'", "<b>&{"]


@pytest.mark.parametrize("game", registry.GAME_IDS)
def test_a_name_is_shown_and_stored_as_typed_and_is_never_a_path(direct, home, game):
    match = Match.new(registry.find_game(game), [Player(name) for name in NAMES], seed=1)
    record_store.save(match)
    window = direct()
    assert ", ".join(NAMES) in "".join(window.dump()["texts"])
    window.click("Continue")
    dump = window.idle()
    assert NAMES[0] in dump["prompt"]
    assert dump["toasts"] == []
    window.app.navigator.review(match)
    assert set(NAMES) <= set(window.idle()["texts"])
    (path,) = home.parent.rglob("*.stacker")
    assert path == home / "records" / f"{game}-{match.header.id}.stacker"
    assert [player.name for player in record_store.load(path, registry.find_game).players] == NAMES


def test_a_name_that_no_font_can_show_is_explained(direct, monkeypatch):
    # The command line and records bring names that no text field has checked.
    players = [Player("Ann"), Player("Ben\U00013000")]
    monkeypatch.setattr("boardgames.ui.fonts.can_show", str.isascii)
    window = direct(Match.new(registry.find_game("pool"), players, seed=1))
    (toast,) = window.wait("Pass to Ann")["toasts"]
    assert "No font on this computer can show the name of player 2" in toast
