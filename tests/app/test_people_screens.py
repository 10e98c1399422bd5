from dataclasses import replace

import pytest

from boardgames.core import own_games, people
from boardgames.core.person import People
from boardgames.core.players import Player
from boardgames.ui import solo_player
from boardgames.ui.person_prefs import TablePrefs
from stacker.app import cli, gui


def know(*names):
    for name in names:
        people.update(lambda known, name=name: known.added(name))


def seated(window):
    return [player.name for player in window.app.screens[1].match.players]


def test_guests_start_at_once_and_become_nobody(direct):
    window = direct()
    window.click("pool")
    window.click("Start")
    assert (seated(window), people.load().present) == (["Player 1", "Sunny"], ())


@pytest.mark.parametrize("key", ["Tab", "Return"])
def test_names_are_typed_one_after_another(direct, key):
    window = direct()
    window.click("raft")
    window.click("Player 1")
    window.type("Lea")
    window.key(key)
    window.type("Anna Maria")
    window.click("name 0")
    assert [each["id"] for each in window.key("Tab")["things"] if each["focused"]] == ["kind 0"]
    window.click("Start")
    assert seated(window) == ["Lea", "Anna Maria"]


def test_a_typed_name_is_one_click_in_another_game_with_its_colour(direct):
    window = direct()
    window.click("pool")
    window.click("name 0")
    window.type("Zoë")
    window.click("emblem 0")
    window.click("Purple")
    window.click("OK")
    window.click("Start")
    window.app.navigator.home()
    window.click("cruise")
    window.click("Zoë")
    window.click("Start")
    player = window.app.screens[1].match.players[0]
    assert (player.name, player.style) == ("Zoë", 4)


def test_a_handicap_stays_with_its_person_and_not_with_the_seat(direct):
    know("Ann", "Ben")
    window = direct()
    for label in ("raft", "Ann"):
        window.click(label)
    screen = window.app.top
    screen.change(screen.setup.with_seat(0, replace(screen.setup.seats[0], handicap="hints")))
    for label in ("Back", "raft", "Ann", "Ben", "Ann"):
        window.click(label)
    seats = window.app.top.setup.seats
    assert [(seat.name, seat.handicap) for seat in seats] == [("Ben", ""), ("Ann", "hints")]


def test_two_seats_cannot_take_one_name(direct):
    know("Ann")
    window = direct()
    window.click("raft")
    window.click("Ann")
    window.click("name 1")
    window.type("ANN")
    dump = window.click("Start")
    assert dump["screen"] == "SetupScreen"
    assert "Two seats cannot both be called" in dump["toasts"][0]


def test_a_name_given_twice_on_the_command_line_seats_a_guest(monkeypatch, capsys):
    started = []
    monkeypatch.setattr(gui, "run", lambda match: started.append(match) or 0)
    assert cli.main(["play", "pool", "--players", "Ann,ann,Player 2"]) == 0
    assert [player.name for player in started[0].players] == ["Ann", "Player 3", "Player 2"]
    assert "Two seats" in capsys.readouterr().err


def test_somebody_who_has_no_room_above_the_seats_is_two_clicks_away(direct):
    know(*(f"Maximiliane {number}" for number in range(20)))
    window = direct()
    window.click("pool")
    window.click("Somebody else")
    window.click("Maximiliane 0")
    window.click("Start")
    assert seated(window)[0] == "Maximiliane 0"


def test_the_list_of_people_scrolls_to_the_one_who_is_shown(direct):
    know(*(f"Ann {number}" for number in range(20)), "Zoë")
    window = direct()
    window.click("People")
    assert "Zoë" in [thing["label"] for thing in window.idle()["things"]]


def test_the_remembered_table_follows_a_rename_and_a_deletion(direct):
    know("Ann", "Ben")
    window = direct()
    for label in ("raft", "Ann", "Ben", "Back", "People", "Ann", "Rename"):
        window.click(label)
    window.key("ctrl+a")
    window.type("Anna")
    window.key("Return")
    window.click("Ben")
    assert window.click("Delete")["screen"] == "Dialog"
    assert window.click("Delete")["facts"]["people"] == ["Anna"]
    window.click("Back")
    window.click("raft")
    assert [seat.name for seat in window.app.top.setup.seats] == ["Anna", ""]


@pytest.mark.parametrize("change", [("Delete", "Delete"), ("Merge", "Ann")])
@pytest.mark.parametrize("undo", [("Undo",), ("Back", "People", "Deleted or merged", "Ben")])
def test_a_deletion_or_a_merge_can_be_undone_at_once_or_later(direct, change, undo):
    know("Ann", "Ben")
    window = direct()
    for label in ("People", "Ben", *change):
        dump = window.click(label)
    assert dump["facts"]["people"] == ["Ann"]
    for label in undo:
        dump = window.click(label)
    assert dump["facts"]["people"] == ["Ann", "Ben"]


def test_each_seat_has_its_persons_way_of_playing(direct):
    direct()
    players = people.seat([Player("Ann"), Player("Ben"), Player("Player 3")])
    people.update(lambda known: known.changed(known.named("Ben").id, aim_help=False, two_presses=True))
    table = TablePrefs(players)
    assert [table.aim_help(seat) for seat in range(3)] == [True, False, True]
    assert [table.two_presses(seat) for seat in range(3)] == [False, True, False]


def test_a_solo_guest_keeps_their_games_under_a_new_name_and_a_guest_can_follow(direct):
    window = direct()
    as_guest = solo_player.current()
    window.click("Solo challenge")
    window.click("Who is playing?")
    window.type("Zoë")
    window.key("Return")
    assert people.load().of(as_guest, alone=True).name == solo_player.current().name == "Zoë"
    window.click("Who is playing?")
    window.click("Play as a guest")
    next_guest = solo_player.current()
    assert people.load().of(next_guest, alone=True).is_unnamed


def test_a_solo_guest_is_called_guest_and_stays_one_when_the_people_are_rebuilt(direct):
    know("Ann")
    solo_player.PERSON.set("guest")
    guest = solo_player.current()
    assert guest.name == "Guest"
    assert [each.is_unnamed for each in People().with_players_of([[guest]]).present] == [True]
    window = direct()
    window.click("People")
    facts = window.idle()["facts"]
    assert (facts["people"], facts["chosen"]) == (["Ann", "Guest"], "Ann")


def test_the_launcher_counts_no_games_and_set_up_tells_of_a_damaged_file(direct, home, monkeypatch):
    know("Ann")
    people.path().write_text("{")
    with monkeypatch.context() as patch:
        patch.delattr(own_games, "scan")
        window = direct()
        assert window.dump()["toasts"] == []
    window.click("pool")
    dump = window.dump()
    assert "rebuilt from your records" in "".join(dump["toasts"] + dump["texts"])
