import json
import subprocess
import sys
from dataclasses import replace

import pytest

from boardgames.core import people, record_store, series_store
from boardgames.core.game import Status
from boardgames.core.handicaps import Handicap
from boardgames.core.players import style_order
from boardgames.core.record import Summary
from boardgames.core.series import Series, by_seat
from boardgames.ui import series_texts
from stacker.app import evening_setup
from stacker.app.registry import find_game
from tests.evening.tables import finish, first_game, next_game, play_on, series_of, tally, wins_by_name


def played(count, *arguments, **header):
    matches = [first_game(*arguments, **header)]
    series = finish(matches[0])
    while len(matches) < count:
        matches.append(next_game(series))
        series = finish(matches[-1])
    return matches, series


def waiting():
    found = series_store.waiting(pytest.fail)
    return found and found[0]


def test_rematches_keep_a_tally_and_everybody_starts_in_turn_in_their_own_colour():
    matches, series = played(4, "Ann Ben Cem")
    assert [match.players[0].name for match in matches] == ["Ann", "Ben", "Cem", "Ann"]
    assert tally(series) == wins_by_name(*matches)
    for match in matches:
        colours = dict(zip((each.name for each in match.players), style_order(match.players), strict=False))
        assert colours == {"Ann": 0, "Ben": 1, "Cem": 2}
    assert not series.over


def test_an_agreed_series_waits_until_it_has_a_champion():
    matches, series = played(2, games=["pool"] * 3)
    assert tally(waiting()) == wins_by_name(*matches)
    series = finish(next_game(series))
    assert series.over
    assert waiting() is None


def test_a_series_that_was_ended_no_longer_waits():
    [match], _series = played(1, games=["pool"] * 3)
    series_store.load(match.summary(), pytest.fail, abandon=True)
    assert waiting() is None


def test_a_restart_takes_the_place_of_its_game_and_the_old_one_does_not_count_as_well():
    [first], series = played(1, games=["pool"] * 3)
    given_up = next_game(series)
    play_on(given_up, leave=5)
    assert series_store.begun_game(series) == record_store.path_for(given_up.header)
    again = given_up.rematch()
    finish(again)
    assert tally(finish(given_up)) == wins_by_name(first, again)


def test_a_taken_over_game_is_no_part_of_the_series():
    [first], _series = played(1, games=["pool"] * 3)
    finish(first.branch(3))
    assert [game.header.id for game in series_of(first).games] == [first.header.id]


@pytest.mark.parametrize(
    ("places", "headline"),
    [
        ([(1, 2, 3), (1, 3, 2), (2, 1, 3)], "Ann is the champion!"),
        ([(1, 2, 3), (3, 1, 2), (3, 2, 1)], "Ben is the champion!"),
        ([(1, 2, 3), (2, 1, 3), (1, 1, 3)], "Ann and Ben share the title!"),
        ([(1, 2, 3), (3, 1, 2), (2, 3, 1)], "All level: everyone is a champion!"),
    ],
)
def test_wins_decide_the_title_and_then_places(places, headline):
    first, games = first_game("Ann Ben Cem", ["pool"] * 3).header, []
    for number, row in enumerate(places, 1):
        seated = by_seat(row, number)
        status = Status(None, 1, (0, 0, 0), tuple(seat for seat in range(3) if seated[seat] == 1), {})
        header = replace(first, id=str(number), series=replace(first.series, number=number))
        games.append(Summary(header, 0, status, places=seated))
    assert series_texts.champions(Series.of(first, games)) == headline


def test_the_clock_and_a_handicap_follow_their_player_through_a_game_that_has_no_handicaps():
    helped = Handicap(slots=2)
    _matches, series = played(1, games=["pool", "raft"], clock=30, table_handicaps=(helped, Handicap()))
    raft = next_game(series)
    assert [player.name for player in raft.players] == ["Ben", "Ann"]
    assert (raft.state.slots(0), raft.state.slots(1), raft.header.clock) == (5, 7, 30)


def test_somebody_who_is_renamed_keeps_their_wins_under_the_new_name():
    [first], before = played(1, games=["pool"] * 3)
    ann = people.load().named("Ann")
    people.update(lambda known: known.renamed(ann.id, "Anna"))
    series = series_of(first)
    assert tally(series) == {"Anna": before.wins[0], "Ben": before.wins[1]}
    assert next_game(series).players[1].name == "Anna"


def test_all_games_means_those_that_the_table_can_play():
    def games(first, players):
        return [info.id for info in evening_setup.agreed_games("all", find_game(first).info, players)]

    assert games("pool", 2) == ["pool", "cruise", "raft"]
    assert games("raft", 5) == ["raft", "pool"]
    assert games("raft", 6) == games("raft", 1) == []


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "series": [{"id', b'{"format": 1, "series": [7]}'])
def test_a_damaged_file_is_set_aside_with_a_notice_and_rebuilt(home, damage):
    matches, _series = played(2)
    (home / "series.json").write_bytes(damage)
    notices = []
    assert tally(series_store.waiting(notices.append)[0]) == wins_by_name(*matches)
    [notice] = notices
    assert "series-damaged.json" in notice and "rebuilt from your records" in notice
    assert (home / "series-damaged.json").read_bytes() == damage
    assert len(waiting().games) == 2


def test_a_file_from_a_newer_release_is_left_alone(home):
    matches, _series = played(2)
    (home / "series.json").write_text('{"format": 99}')
    notices = []
    assert tally(series_of(matches[1], notices)) == wins_by_name(*matches)
    assert "counted from your records" in notices[0]
    assert (home / "series.json").read_text() == '{"format": 99}'


def test_a_result_stays_when_its_record_is_deleted():
    matches, _series = played(2)
    record_store.path_for(matches[0].header).unlink()
    assert tally(series_of(matches[1])) == wins_by_name(*matches)


_ANOTHER_COPY = """
import sys
from boardgames.core import record_listing
from tests.evening.tables import finish, first_game, next_game
match = first_game(seed=int(sys.argv[1]))
for _game in range(4):
    series = finish(match)
    record_listing.path_for(match.header).unlink()
    match = next_game(series)
"""


def test_two_copies_of_the_program_lose_none_of_each_others_results(home, request):
    """Each deletes its records, so that only the shared file can have the results."""
    copies = [
        subprocess.Popen([sys.executable, "-c", _ANOTHER_COPY, seed], cwd=request.config.rootpath)
        for seed in "12"
    ]
    assert [copy.wait() for copy in copies] == [0, 0]
    stored = json.loads((home / "series.json").read_text())["series"]
    assert [len(series["games"]) for series in stored] == [4, 4]
