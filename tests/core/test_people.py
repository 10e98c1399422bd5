import json
import subprocess
import sys
from random import Random

import pytest

from boardgames.core import own_games, people, person_stats, record_store
from boardgames.core.errors import Refusal
from boardgames.core.live_match import LiveMatch
from boardgames.core.match import Match
from boardgames.core.person import People
from boardgames.core.players import Player
from boardgames.core.worker import Worker
from boardgames.pool.game import GAME as POOL
from stacker.app.registry import find_game


@pytest.fixture(autouse=True)
def _no_notices():
    people.take_notices()


def played_out(*names):
    """The first seat wins, as it plays well and the other at random."""
    match, chance = Match.new(POOL, people.seat([Player(name) for name in names]), seed=1), Random(1)
    while (seat := match.status.seat) is not None:
        match.play(POOL.plan("random" if seat else "easy", match.view(seat), chance)[0])
    assert match.status.winners == (0,)
    return match


def finish(*names):
    return record_store.save(played_out(*names))


def counts():
    games = list(own_games.scan())
    known = people.complete(games)
    found = person_stats.count(known, games)
    return {each.name: (found[each.id].games["pool"], found[each.id].wins["pool"]) for each in known.present}


def id_of(name):
    return people.load().named(name).id


def test_a_name_is_one_person_however_it_is_typed():
    finish("Zoë", "Player 2")
    finish("Spieler 1", " ZOE\u0308")
    assert counts() == {"Zoë": (2, 1)}
    with pytest.raises(Refusal, match="Two seats"):
        people.seat([Player("Zoë"), Player("zoë ")])


def test_a_rename_keeps_the_games_and_frees_the_old_name():
    finish("Ann", "Ben")
    people.update(lambda known: known.renamed(id_of("Ann"), "Anna"))
    finish("Anna", "Ann")
    assert counts() == {"Anna": (2, 2), "Ann": (1, 0), "Ben": (1, 0)}


@pytest.mark.parametrize("name", ["ben", "Player 3", " ", "x" * 41, "a\nb"])
def test_a_name_that_cannot_be_had_changes_nothing(name):
    people.seat([Player("Ann"), Player("Ben")])
    before = people.path().read_bytes()
    with pytest.raises(Refusal):
        people.update(lambda known: known.renamed(id_of("Ann"), name))
    assert people.path().read_bytes() == before


def test_a_merge_adds_the_games_and_can_be_undone():
    for table in (("Ann", "Ben"), ("Anne", "Ben"), ("Ann", "Anne")):
        finish(*table)
    before, anne = counts(), id_of("Anne")
    people.update(lambda known: known.merged(anne, id_of("Ann")))
    assert counts() == {"Ann": (3, 3), "Ben": (2, 0)}
    people.update(lambda known: known.restored(anne))
    assert counts() == before


def test_a_deleted_person_stays_away_and_leaves_nothing_to_a_namesake():
    finish("Ann", "Ben")
    ann = id_of("Ann")
    people.update(lambda known: known.changed(ann, deleted=True))
    assert counts() == {"Ben": (1, 0)}
    finish("Ben", "Ann")
    people.update(lambda known: known.restored(ann))
    assert counts() == {"Ann (2)": (1, 1), "Ann": (1, 0), "Ben": (2, 1)}


def test_any_changes_leave_a_file_that_reads_back():
    chance, names = Random(3), ["Ann", "ann", "Ben", "Ann (2)", "Cleo"]
    known = people.load()
    for _step in range(150):
        first, second = (chance.choice([each.id for each in known.entries] or [""]) for _ in range(2))
        change = chance.choice(
            (
                (People.added, chance.choice(names)),
                (People.renamed, first, chance.choice(names)),
                (People.merged, first, second),
                (People.restored, first),
                (lambda latest, person: latest.changed(person, deleted=True), first),
            )
        )
        try:
            known = people.update(lambda latest, change=change: change[0](latest, *change[1:]))
        except Refusal:
            continue
        assert people.stored() == known
    assert len(known.entries) > 3


ANN = {"id": "0" * 12, "name": "Ann", "colour": "red"}


@pytest.mark.parametrize(
    "damage",
    [
        "",
        '{"format": 1, "people": [',
        "[]",
        *(
            json.dumps({"format": 1, "people": listed})
            for listed in ([ANN, ANN], [ANN | {"merged_into": "0" * 12}], [ANN | {"colour": 7}])
        ),
    ],
)
def test_a_damaged_file_is_set_aside_and_rebuilt(home, damage):
    finish("Ann", "Ben")
    people.update(lambda known: known.renamed(id_of("Ann"), "Anna").changed(id_of("Ann"), style=4))
    finish("Anna", "Ben")
    people.path().write_text(damage)
    assert counts() == {"Anna": (2, 2), "Ben": (2, 0)}
    assert people.load().named("Anna").style == 4
    [notice] = people.take_notices()
    assert "people-damaged.json" in notice
    assert (home / "people-damaged.json").read_text() == damage


def test_a_newer_releases_file_is_left_alone():
    finish("Ann", "Ben")
    people.path().write_text('{"format": 2}')
    finish("Ann", "Cleo")
    assert counts() == {"Ann": (2, 2), "Ben": (1, 0), "Cleo": (1, 0)}
    assert (len(people.take_notices()), people.path().read_text()) == (1, '{"format": 2}')


def test_two_copies_lose_none_of_each_others_people_or_games():
    code = (
        "import sys; from tests.core.test_people import finish\n"
        "for number in range(8): finish('Ann', f'{sys.argv[1]}{number}')"
    )
    copies = [subprocess.Popen([sys.executable, "-c", code, prefix]) for prefix in "AB"]
    assert [copy.wait(120) for copy in copies] == [0, 0]
    assert len(people.stored().present) == 17
    assert counts()["Ann"] == (16, 16)


@pytest.mark.parametrize(("moves_left", "expected"), [(0, (0, 0)), (1, (1, 1))])
def test_an_imported_game_counts_only_if_it_ended_here(tmp_path, moves_left, expected):
    moves = [step.text for step in played_out("Ann", "Ben").history]
    kept, players = len(moves) - moves_left, [{"name": "Ann"}, {"name": "Ben"}]
    script = {"format": 1, "game": "pool", "seed": 1, "players": players, "moves": moves[:kept]}
    (tmp_path / "sent.json").write_text(json.dumps(script))
    live = LiveMatch(record_store.open_match(tmp_path / "sent.json", find_game), worker=Worker(inline=True))
    for move in moves[kept:]:
        live.submit(move)
        live.poll()
    live.save()
    live.close()
    assert (live.match.status.over, counts()["Ann"]) == (True, expected)


def test_copies_of_a_game_count_once_and_a_deleted_replay_still_counts():
    match = played_out("Ann", "Ben")
    path = record_store.save(match)
    path.with_name("copy.stacker").write_bytes(path.read_bytes())
    record_store.save(match.branch(len(match.history)))
    assert counts()["Ann"] == (1, 1)
    for each in (path, path.with_name("copy.stacker")):
        record_store.discard(each)
    assert counts()["Ann"] == (1, 1)
