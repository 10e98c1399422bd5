"""Records as people type and send them."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from boardgames.core import record_file, record_store
from boardgames.core.record import record_json
from stacker.app import cli
from stacker.app.registry import find_game

FORMATS = Path(__file__).parent.parent / "formats" / "1"
RAFT = FORMATS / "raft-unfinished.stacker"
POOL = {
    "format": 1,
    "game": "pool",
    "seed": -7,
    "options": {"scoring": "value"},
    "players": [{"name": "Zoë “Z” B."}, {"name": "Ben", "bot": "easy"}],
    "moves": ["card 7", "card 3", "towel 2a", "done"],
}
POOL_TEXT = json.dumps(POOL, indent=1, ensure_ascii=False)


@pytest.fixture
def inspect(tmp_path, capsys):
    """Runs `inspect --json` on a path or a content. Returns the status, the JSON and stderr."""

    def run(given):
        path = given
        if not isinstance(given, Path):
            content = json.dumps(given) if isinstance(given, dict) else given
            path = tmp_path / "Partie für Zoë"
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        status = cli.main(["inspect", str(path), "--json"])
        out, err = capsys.readouterr()
        return status, out and json.loads(out), err

    return run


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def members(prefix=""):
    with zipfile.ZipFile(RAFT) as archive:
        return {prefix + name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("spell", [str.title, str.upper, " {} ".format])
def test_keys_are_read_in_any_case(inspect, spell):
    script = {spell(key): value for key, value in POOL.items()}
    script[spell("players")] = [{spell(key): value for key, value in one.items()} for one in POOL["players"]]
    status, facts, err = inspect(script)
    assert (status, facts["scores"], err) == (0, [2, 0], "")
    assert record_file.decode(json.dumps(script).encode()).header.players[1].bot == "easy"


def test_a_typed_position_is_read_in_any_case_and_a_written_one_as_it_was_played(inspect):
    script = POOL | {"game": "cruise", "options": {}, "moves": [], "Position": {"Round": 3, "deck": 1}}
    _status, facts, err = inspect(script)
    assert facts["round"] == 3
    assert '"position.deck" is ignored' in err
    written = record_json(record_file.read(FORMATS / "cruise.stacker")) | {"position": {"Round": 3}}
    assert inspect(written)[1] == inspect(FORMATS / "cruise.stacker")[1]


OWN_KEYS = [
    ("comment", "our first game"),
    ("Seed", "sunflower"),
    ("date", "last Sunday"),
    ("Date", "24.12.2026"),
    ("id", "../../x"),
    ("ID", 17),
    ("rules", "house rules"),
    ("Rules", 2),
    ("title", "two\nlines"),
    ("mode", 3),
    ("tags", ["holiday"]),
    ("tags", {"note": "x" * 200_000}),
    ("starred", "yes"),
    ("position", "kitchen table"),
    ("setup", {"table": "round"}),
    ("outcomes", ["Ann won"]),
    ("tracks", "jazz"),
    ("owner", "Ann"),
    ("committed", "card 1"),
]


@pytest.mark.parametrize(("key", "value"), OWN_KEYS, ids=[key for key, _value in OWN_KEYS])
def test_a_script_with_a_key_of_its_own_opens_with_a_warning(inspect, key, value):
    status, facts, err = inspect(POOL | {key: value})
    assert (status, facts) == (0, inspect(POOL)[1])
    assert f'"{key.lower()}" is ignored' in err.lower()
    assert err.count("\n") == 1


def test_warnings_are_few_and_an_error_stands_alone(inspect):
    noisy = POOL | {f"note {number}": 0 for number in range(500)}
    assert inspect(noisy)[2].count("\n") == 10
    status, _facts, err = inspect(noisy | {"moves": ["card 99"]})
    assert (status, err.count("\n")) == (2, 1)


def test_a_key_in_two_odd_spellings_is_refused(inspect):
    script = {key: value for key, value in POOL.items() if key != "seed"} | {"Seed": 1, "SEED": 2}
    assert '"seed" twice' in inspect(script)[2]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"card 7"', "“card 7”"),
        ('"card 7"', '"card 7”'),
        ('"card 7"', '“card 7"'),
        ('"moves"', "„moves“"),
        ('"Zoë “Z” B."', "“Zoë “Z” B.”"),
        ("-7", "−7"),
        ("-7", "–７"),
        ("\n ", "\n\u00a0"),
        ("\n ", "\n\u200b"),
        ('"done"', '"done",'),
        (POOL_TEXT, f"```json\n{POOL_TEXT}\n```"),
    ],
    ids=lambda text: text[:12],
)
def test_json_that_a_word_processor_changed_reads_like_clean_json(clean, typed):
    assert clean in POOL_TEXT
    record = record_file.decode(POOL_TEXT.replace(clean, typed).encode())
    assert (record.header.seed, record.header.players[0].name) == (-7, "Zoë “Z” B.")
    assert list(record.moves) == POOL["moves"]


@pytest.mark.parametrize(
    ("clean", "typed", "cause"),
    [
        ('"done"', "'done'", "straight double quotes"),
        ('"seed"', "seed", "straight double quotes"),
        ('"done"', '"done', "closing quote is missing"),
        ('"done"', '"done" // the end', "no comments"),
        ('"card 7",', '"card 7"', "comma or a closing bracket"),
        ('"card 7",', "“card 7”", "comma or a closing bracket"),
        ('"easy"', "None", "true, false or null"),
        ('"Ben"', '"C:\\Ben"', "backslash"),
        ("-7", "007", "leading zero"),
        ("-7", "7,5", "decimal point"),
        ("{", "{\\rtf1\\ansi ", "rich text"),
    ],
)
def test_a_slip_that_is_not_mended_is_named(inspect, clean, typed, cause):
    status, _facts, err = inspect(POOL_TEXT.replace(clean, typed, 1))
    assert status == 2
    assert cause in err


SENT = {
    "in a folder": lambda: zipped({**members("game/"), "__MACOSX/game/._record.json": b"\0"}),
    "by PowerShell": lambda: zipped(members("my game\\")),
    "in capitals": lambda: zipped({name.upper(): content for name, content in members().items()}),
    "zipped whole": lambda: zipped({"a/game.stacker": RAFT.read_bytes(), "__MACOSX/a/._game.stacker": b"\0"}),
    "zipped twice": lambda: zipped({"mail.zip": zipped({"game.stacker": RAFT.read_bytes(), "hi.txt": b""})}),
}


@pytest.mark.parametrize("way", SENT)
def test_a_record_that_was_zipped_on_its_way_opens(inspect, way):
    assert inspect(SENT[way]()) == inspect(RAFT)


def test_a_zipped_script_opens(inspect):
    assert inspect(zipped({"game.json": POOL_TEXT, ".DS_Store": b""})) == inspect(POOL)


@pytest.mark.parametrize("chosen", ["", "game", "game/record.json", "game/summary.json", "game/tracks.bin"])
def test_a_record_that_was_unzipped_on_its_way_opens(inspect, tmp_path, chosen):
    zipfile.ZipFile(io.BytesIO(SENT["in a folder"]())).extractall(tmp_path / "unzipped")
    assert inspect(tmp_path / "unzipped" / chosen) == inspect(RAFT)
    match = record_store.open_match(tmp_path / "unzipped" / chosen, find_game)
    assert record_file.read(record_store.save(match)).moves == record_file.read(RAFT).moves


def with_password():
    content = bytearray(zipped(members()))
    for start in range(len(content)):
        if content.startswith(b"PK\1\2", start):
            content[start + 8] |= 1
    return bytes(content)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"a.stacker": b"", "b.stacker": b""}), "several files"),
        (lambda: zipped(members("a/") | members("b/")), "several files"),
        (lambda: zipped(members(), zipfile.ZIP_BZIP2), "unpack it first"),
        (lambda: b"7z\xbc\xaf\x27\x1c\0", "unpack it first"),
        (with_password, "password"),
        (lambda: members()["record.json"], "tracks.bin"),
        (lambda: zipped({"a.zip": SENT["zipped twice"]()}), "not a Stacker record"),
    ],
)
def test_an_archive_that_cannot_be_read_says_why(inspect, make, cause):
    status, _facts, err = inspect(make())
    assert status == 2
    assert cause in err


def test_a_folder_that_holds_no_record_is_called_a_folder(inspect, tmp_path):
    assert inspect(tmp_path)[2].endswith("it is a folder.\n")
