import pytest

from boardgames.core import record_store
from boardgames.core.live_match import LiveMatch
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.worker import Worker
from boardgames.pool.game import GAME as POOL
from boardgames.ui import prefs
from stacker.app import registry
from stacker.app.settings_screen import PAGES


def labels(dump):
    return [thing["label"] for thing in dump["things"]]


def playing(window):
    return window.app.screens[1].match


def saved_game():
    match = Match.new(POOL, [Player("Ann"), Player("Ben", "easy")], seed=3)
    match.play("card 4")
    record_store.save(match)
    return match


@pytest.mark.parametrize("game", registry.GAME_IDS)
def test_two_clicks_start_any_game(direct, game):
    window = direct()
    window.click(game)
    window.click("Start")
    assert playing(window).game.info.id == game


def test_continue_comes_first_and_only_with_an_unfinished_game(direct):
    assert "Continue" not in labels(direct().dump())
    match, window = saved_game(), direct()
    assert labels(window.dump())[0] == "Continue"
    window.key("Return")
    assert (playing(window).header.id, playing(window).history[0].text) == (match.header.id, "card 4")


def test_a_game_that_is_open_elsewhere_is_refused(direct):
    elsewhere = LiveMatch(saved_game(), worker=Worker(inline=True))
    try:
        assert "another Stacker window" in "".join(direct().click("Continue")["texts"])
    finally:
        elsewhere.close()


def test_set_up_remembers_players_and_options_for_the_next_run(direct):
    with direct() as window:
        window.click("pool")
        window.click("name 0")
        window.type("Zoë {0}/Иван")
        window.click("Add a bot")
        window.click("Practice")
        window.click("Start")
        first = playing(window).header
    window = direct()
    window.click("pool")
    window.click("Start")
    assert [(player.name, player.bot) for player in first.players][::2] == [
        ("Zoë {0}/Иван", None),
        ("Pablo", "normal"),
    ]
    assert (playing(window).players, playing(window).header.practice) == (first.players, True)


def test_options_follow_the_recommendation_until_they_are_chosen(direct, monkeypatch):
    monkeypatch.setattr(type(POOL), "recommended_options", lambda _game, players: {"neutral": players == 2})
    window = direct()
    window.click("pool")
    assert window.thing("Neutral card")["value"] is True
    for _seat in range(3):
        window.click("Add a bot")
    assert "Add a bot" not in labels(window.dump())
    assert window.thing("Neutral card")["value"] is False
    window.click("Neutral card")
    for _seat in range(4):
        window.click("remove 1")
    assert window.dump()["toasts"] == ["This game needs 2 players."]
    window.click("Add a bot")
    window.click("Add a bot")
    assert window.thing("Neutral card")["value"] is True


@pytest.mark.parametrize(("language", "scale"), [("en", 1.2), ("de", 1.0)])
def test_no_text_overflows_in_menus_or_rules(direct, language, scale):
    saved_game()
    window = direct(size=(1024, 600))
    prefs.LANGUAGE.set(language)
    prefs.SCALE.set(scale)
    seen = [window.dump()]
    for game in registry.GAME_IDS:
        seen += [window.click(game), window.key("F1")]
        seen += [window.key("Right") for _page in registry.find_frontend(game).rules()]
        window.key("Escape", "Escape")
    window.app.navigator.settings()
    seen += [window.click(page.icon) for page in PAGES]
    assert {text for dump in seen for text in dump["overflows"]} == set()


def test_a_new_person_can_be_named_at_once(direct):
    window = direct()
    window.click("pool")
    window.click("Add a person")
    window.type("Cleo")
    window.key("Return", "Return")
    assert playing(window).players[2] == Player("Cleo")


@pytest.mark.parametrize("way", [(), ("cruise",), ("Settings",), ("Replays",), ("Solo challenge",)], ids=str)
def test_an_idle_menu_is_not_drawn_again(direct, way):
    window = direct(size=(320, 180))
    for label in way:
        window.click(label)
    window.idle()
    # Past the moment at which a tooltip would show.
    window.app.tick(0.5)
    drawn = window.app.frames
    for _tick in range(20):
        window.app.tick(0.05)
    assert window.app.frames == drawn
