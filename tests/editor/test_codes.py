"""Codes: their length, what they survive, what is said of damage, and the command line."""

import html
import json
import textwrap
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from boardgames.core import record_store
from boardgames.core.errors import BadData
from stacker.app import cli
from stacker.codes import line
from stacker.codes.packing import from_code, to_code
from stacker.codes.scenario import at_turn, rounded
from stacker.raft.variants import BASES
from tests.editor.building import twenty_pieces
from tests.replay.games import stored_match

FORMATS = Path(__file__).parents[1] / "formats" / "1"
CODE = (FORMATS / "code-puzzle.txt").read_text().strip()


@pytest.mark.parametrize("base", BASES)
def test_twenty_pieces_fit_in_a_thousand_characters(base):
    scenario = twenty_pieces(base, Random(base))
    code = to_code(scenario)
    assert len(code) <= 1000 and code.isascii() and code.isalnum()
    assert from_code(code) == scenario


def wrapped(width, between):
    return between.join(textwrap.wrap(CODE, width))


@pytest.mark.parametrize(
    "message",
    [
        f"Hi Ann, I play Stacker 1 raft a day. Try “{CODE}”!\r\n-- \r\nBen",
        "> > " + wrapped(72, "\r\n> > "),
        "```\n" + wrapped(7, " ") + "\n```",
        "\ufeff«" + wrapped(30, "\u200b\u00ad\u00a0") + "»",
        wrapped(75, "=\r\n"),
        html.escape(f'"{wrapped(60, chr(10) + "> ")}"').replace("\n", "<br>"),
        f"{CODE[:150]}… Sorry, here is all of it: {CODE}",
    ],
    ids=["letter", "quoted", "chat", "invisible", "soft breaks", "html", "second try"],
)
def test_a_code_survives_mail_and_chat(message):
    assert from_code(message) == from_code(CODE)


def test_a_cut_code_is_called_cut():
    ends = [CODE[:end] for end in range(len("Stacker1Raft"), len(CODE), 3)]
    starts = [CODE[start:] for start in range(1, len(CODE) - len("RaftEnd"), 7)]
    for rest in (*ends, *starts, CODE[:76] + CODE[152:], f"{CODE[:99]} is for stacker 2 (raft)"):
        with pytest.raises(line.CutCode, match="is cut"):
            from_code(rest)


def test_a_code_with_any_one_character_changed_is_called_altered():
    # The digit in the first word is the format's number.
    for at in set(range(len(CODE))) - {len("Stacker")}:
        with pytest.raises(line.AlteredCode, match="was altered"):
            from_code(CODE[:at] + "xy"[CODE[at] == "x"] + CODE[at + 1 :])
    for recased in (CODE.lower(), CODE.upper()):
        with pytest.raises(line.AlteredCode):
            from_code(recased)


def test_a_newer_code_is_called_newer():
    scenario = from_code(CODE)
    goal = {**scenario.position["goal"], "storm": 3}
    for code in (
        CODE.replace("Stacker1", "Stacker2"),
        to_code(replace(scenario, position={**scenario.position, "goal": goal})),
        to_code(replace(scenario, options={"base": "iceberg"})),
        to_code(replace(scenario, rules=99)),
    ):
        with pytest.raises(line.NewerCode, match="newer Stacker"):
            from_code(code)


def test_nonsense_with_a_right_checksum_is_refused_or_played():
    content, chance, refused = line.read(CODE), Random(1), 0
    for _try in range(150):
        at = chance.randrange(len(content))
        try:
            from_code(line.write(content[:at] + chance.randbytes(2) + content[at + chance.randrange(4) :]))
        except BadData:
            refused += 1
    assert refused > 100


def test_every_turn_of_a_table_game_becomes_a_solo_raft():
    match = stored_match()
    for turn in range(1, match.state.turn + 1):
        played = next(state for state in match.states if state.turn == turn)
        shared = from_code(to_code(at_turn(match, turn))).first_state
        assert (shared.players, shared.kit, shared.poses) == (1, played.kit, rounded(played.poses))


def test_share_prints_a_code_that_inspect_takes(capsys, home):
    assert cli.main(["share", str(record_store.save(stored_match())), "--turn", "3"]) == 0
    code = capsys.readouterr().out
    assert from_code(code) == at_turn(stored_match(), 3)
    assert cli.main(["inspect", code, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["moves"] == 0
    assert not (home / "shelf").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["share", FORMATS / "pool.stacker"], "Only a game of Raft"),
        (["share", FORMATS / "raft.stacker", "--turn", "900"], "no turn 900"),
        (["inspect", CODE[:-40]], "cut short"),
    ],
    ids=["pool", "turn", "cut"],
)
def test_the_command_line_names_what_is_wrong(capsys, arguments, cause):
    assert cli.main(list(map(str, arguments))) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1
