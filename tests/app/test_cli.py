import json
import os
import subprocess
import sys
from importlib import metadata

import pytest

from boardgames.core import record_store
from stacker.app import arguments, cli
from stacker.app.registry import GAME_IDS

POOL = {
    "format": 1,
    "game": "pool",
    "seed": 7,
    "options": {},
    "players": [{"name": "Ann", "bot": None}, {"name": "Ben", "bot": "easy"}],
    "moves": ["card 7", "card 3", "towel 2a", "done"],
}


def stacker(*words, **environment):
    command = [sys.executable, "-m", "stacker", *map(str, words)]
    env = os.environ | environment
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=300)


@pytest.fixture
def call(capsys):
    return lambda *words: (cli.main(list(map(str, words))), *capsys.readouterr())


def typed(folder, **changes):
    path = folder / "Partie für Zoë.json"
    path.write_text(json.dumps(POOL | changes))
    return path


def test_inspect_prints_where_a_typed_record_stands(call, tmp_path):
    status, out, err = call("inspect", typed(tmp_path), "--json")
    facts = json.loads(out)
    assert (status, err) == (0, "")
    assert list(facts) == ["game", "over", "moves", "round", "seat", "scores", "winners", "details", "legal"]
    assert [facts[key] for key in list(facts)[:7]] == ["pool", False, 4, 1, 1, [1, 0], []]
    assert {"done", "towel 6a"} <= set(facts["legal"])
    assert "To move: Ben" in call("inspect", typed(tmp_path))[1]


def test_inspect_counts_rafts_pieces_and_prints_nothing_but_json(tmp_path):
    result = stacker("inspect", typed(tmp_path, game="raft", moves=["figure 0"]), "--json")
    facts = json.loads(result.stdout)
    assert result.stderr == ""
    assert "legal" not in facts
    assert (facts["details"]["supply"], facts["details"]["falls"]) == ([21, 21], 0)
    assert facts["details"]["on_raft"] == {"planks": 0, "chests": 0, "figures": 4}
    assert facts["details"]["in_sea"] == {"planks": 42, "figures": 0}


@pytest.mark.parametrize("game", GAME_IDS)
def test_simulate_gives_the_same_games_with_any_jobs_and_records_that_agree(call, tmp_path, game):
    words = ["simulate", game, "--players", 3, "--games", 2, "--seed", 8, "--json"]
    alone = json.loads(call(*words, "--out", tmp_path / "Läufe")[1])
    shared = stacker(*words, "--jobs", 2, PYTHONHASHSEED="random")
    assert shared.stderr == ""
    assert json.loads(shared.stdout)["games"] == alone["games"]
    assert alone["wins"] == [sum(seat in one["winners"] for one in alone["games"]) for seat in range(3)]
    for seed, path, one in zip((8, 9), sorted((tmp_path / "Läufe").iterdir()), alone["games"], strict=True):
        assert json.loads(call("inspect", path, "--json")[1]) | {"seed": seed} == one
    assert not list(record_store.entries())


def test_simulate_names_each_seats_bot(call):
    status, out, _err = call(
        "simulate", "Pool", "--players", 2, "--bots", "Easy, random", "--option", "Neutral=YES"
    )
    assert status == 0
    assert "Sunny (Easy)" in out
    assert "Kiki (Random)" in out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "invalid choice"),
        ("play chess", 'no game "chess"'),
        ("play pool --players Ann", "2 to 5 players, not 1"),
        ("play raft --players Ann,,Ben", "empty"),
        ("play raft --players Ann,bot:evil", 'no bot "evil"'),
        ("play raft --option nails", "name=value"),
        ("play raft --option nails=maybe", "true, false"),
        ("play raft --option screws=true", "no_swap, nails, cracks"),
        ("play raft --seed nan", "not a whole number"),
        ("simulate raft", "--players"),
        ("simulate raft --players 7", "1 to 6 players, not 7"),
        ("simulate raft --players 2 --games 0", "less than 1"),
        ("simulate raft --players 2 --jobs -1", "less than 1"),
        ("simulate pool --players 3 --bots easy,hard", "2 bots for 3 players"),
        ("simulate pool --players 2 --option scoring=best --json", "towels, value"),
        ("simulate pool --players 2 --out FILE", "Cannot write records"),
        ("inspect nothing.json", "no such file"),
        ("inspect FILE --json", 'move 2, "towel 1a", is refused'),
        ("open FILE", 'move 2, "towel 1a", is refused'),
        ("export FILE out.gif --fall 0", "less than 1"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(call, tmp_path, line, cause):
    record = typed(tmp_path, moves=["card 7", "towel 1a"])
    status, out, err = call(*[record if word == "FILE" else word for word in line.split()])
    assert (status, out) == (2, "")
    assert cause in err
    assert err.count("\n") == 1


def test_players_are_people_unless_marked_as_bots():
    players = arguments.parse_players("Zoë, BOT:Hard ,Dr: Who")
    assert [(p.name, p.bot) for p in players] == [("Zoë", None), ("Octavia", "hard"), ("Dr: Who", None)]


@pytest.mark.linux_only("other systems always have a display")
def test_with_no_display_the_message_names_the_commands_that_need_none():
    result = stacker(DISPLAY="", WAYLAND_DISPLAY="")
    assert result.returncode == 1
    assert all(word in result.stderr for word in ("display", "simulate", "inspect", "export"))
    assert result.stderr.count("\n") == 1


def test_an_unexpected_error_writes_a_log_and_says_where(call, tmp_path, home, monkeypatch):
    monkeypatch.setattr(record_store, "load", lambda *_: 1 / 0)
    status, _out, err = call("inspect", typed(tmp_path))
    [log] = (home / "logs").iterdir()
    assert status == 1
    assert str(log) in err
    assert "Traceback" not in err
    assert "ZeroDivisionError" in log.read_text()


@pytest.mark.linux_only("other systems always have a display")
def test_doctor_names_what_there_is_and_what_to_do(home):
    result = stacker("doctor", DISPLAY="", ALSOFT_DRIVERS="none-such")
    assert (result.returncode, result.stderr) == (0, "")
    engine = metadata.version("pybullet")
    assert all(text in result.stdout for text in (engine, "OpenGL", "from a desktop", "silent", str(home)))


def test_doctor_fails_when_nothing_can_be_saved(home):
    home.write_text("a file in the way")
    result = stacker("doctor", DISPLAY="")
    assert result.returncode == 1
    assert "set STACKER_HOME" in result.stdout
