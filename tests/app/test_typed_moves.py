"""Moves with their numbers as people type them, and names in printed text."""

import pytest

from boardgames.core import record_file
from boardgames.core.errors import MalformedMove
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.typed_text import clean_move
from stacker.app import report
from stacker.app.registry import find_game


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        ("raft", "lay −8.13 –6.69 —90", "lay -8.13 -6.69 -90"),
        ("raft", "lay -8,13 0,125 ,5", "lay -8.13 0.12 0.5"),
        ("raft", "Lay (10, 20, 90)", "lay 10 20 90"),
        ("raft", "lay 10,20,90", "lay 10 20 90"),
        ("raft", "lay 1,5; 2,5; 90", "lay 1.5 2.5 90"),
        ("raft", "lay 10mm 20 mm 90°", "lay 10 20 90"),
        ("raft", "lay\u00a0１０．５ \u200e-٢ 1e1", "lay 10.5 -2 10"),
        ("raft", "figure +3 hold20.0", "figure 3 hold 20"),
        ("raft", "chest 0 0 0 BACK ０５", "chest 0 0 0 back 5"),
        ("raft", "plank17", "plank 17"),
        ("pool", "card ７", "card 7"),
        ("pool", "card 7.0", "card 7"),
        ("pool", "card #0007", "card 7"),
        ("pool", "Towel 10 A", "towel 10a"),
        ("pool", "ｔｏｗｅｌ１０ａ", "towel 10a"),
        ("cruise", "keep 02", "keep 2"),
        ("cruise", "take ١", "take 1"),
        ("cruise", "build #17 Bay 1, pay52", "build 17 bay1 pay 52"),
        ("cruise", "play 52,0 slot ２", "play 52 slot2"),
    ],
)
def test_a_typed_move_reads_like_a_clean_one(game, typed, clean):
    game = find_game(game)
    assert game.format(game.parse(clean_move(typed))) == clean


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("lay 1,234 0 0", "1.234 or 1234"),
        ("lay 10² 0 0", "not a number"),
        ("lay 10cm 0 0", "not a number"),
        ("lay 1.234,5 0 0", '"1.234,5" is not a number'),
        ("figure 1,5", "whole number"),
    ],
)
def test_a_number_in_doubt_is_never_guessed(typed, cause):
    with pytest.raises(MalformedMove, match=cause):
        find_game("raft").parse(clean_move(typed))


def test_a_match_saves_a_typed_move_in_its_clean_form():
    match = Match.new(find_game("pool"), [Player("Ann"), Player("Ben")])
    assert match.play("Card ７").text == "card 7"


def test_printed_names_are_isolated_and_aligned_and_stored_names_are_not_changed():
    names = ["שרה", "家族", "Zoe\u0308", "Anna"]
    match = Match.new(find_game("pool"), [Player(name) for name in names])
    assert report.match_text(match).splitlines()[1:6] == [
        "  \u2068שרה\u2069   0",
        "  家族  0",
        "  Zoe\u0308   0",
        "  Anna  0",
        "To move: \u2068שרה\u2069",
    ]
    stored = record_file.decode(record_file.encode(match.record(), match.summary()))
    assert [player.name for player in stored.header.players] == names
