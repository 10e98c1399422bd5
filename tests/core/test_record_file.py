import io
import json
import struct
import zipfile
import zlib
from dataclasses import replace

import pytest

from boardgames.core import record_file, record_store
from boardgames.core.record import MAX_BYTES, Branch, PackedOutcome, record_json
from boardgames.core.record_file import BadFile
from tests.core.dice import find_dice, played

TYPED = {
    "format": 1,
    "game": "dice",
    "seed": 1,
    "options": {},
    "players": [{"name": "Zoë", "bot": None}, {"name": "Ben", "bot": "easy"}],
    "moves": ["shake", "roll"],
}


def typed(**changes):
    return json.dumps(TYPED | changes).encode()


def written(**changes):
    match = played()
    return record_file.encode(replace(match.record(), **changes), match.summary())


def edited(**changes):
    """The record.json of a written record, with these keys replaced."""
    match = played(0)
    return json.dumps(record_json(match.record()) | changes).encode()


def zipped(name, content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as container:
        container.writestr(name, content)
    return buffer.getvalue()


def understated_bomb():
    content = bytearray(zipped("record.json", b" " * (MAX_BYTES + 1)))
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 100)
    return bytes(content)


def test_a_record_and_its_summary_come_back_whole(tmp_path):
    match = played(position=[3, 0], tags={"day": "2026-01-31"}, title="Über/all {x}", practice=True)
    match.update_header(branched_from=Branch("abc", 2), starred=True, assisted=True, hints_allowed=True)
    path = tmp_path / "ein Spiel ä.stacker"
    record_file.write(path, match.record(), match.summary())
    assert record_file.read(path) == match.record()
    assert record_file.read_summary(path) == match.summary()
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_as_people_save_it_reads_like_a_clean_one(tmp_path, encoding):
    text = json.dumps(
        TYPED | {"game": "Dice", "seed": 1.0, "moves": ["Shake ", "ROLL"]}, indent=2, ensure_ascii=False
    )
    path = tmp_path / "Partie über.JSON"
    path.write_bytes(text.replace("easy", "Easy").replace("\n", "\r\n").encode(encoding))
    match = record_store.load(path, find_dice)
    assert match.states == played(1).states
    assert [(player.name, player.bot) for player in match.players] == [("Zoë", None), ("Ben", "easy")]


BAD_FILES = {
    "empty": (lambda: b"", "empty"),
    "cut JSON": (lambda: typed()[:-9], "cut short"),
    "cut archive": (lambda: written()[:-30], "cut short"),
    "typo": (lambda: typed().replace(b":", b";", 1), "line 1, column 10"),
    "comment": (lambda: b"// our game\n" + typed(), "not valid JSON .line 1, column 1"),
    "number in quotes": (lambda: typed(seed="7"), 'a whole number, not the text "7"'),
    "fraction": (lambda: typed(seed=1.5), "a whole number, not 1.5"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\0\0", "not a Stacker record"),
    "letter": (lambda: b"Dear Ann,", "not a Stacker record"),
    "other JSON": (lambda: b'{"name": "x"}', "not a Stacker record"),
    "other archive": (lambda: zipped("word.xml", "x"), "not a Stacker record"),
    "oversized": (lambda: b" " * (MAX_BYTES + 1), "64 MB"),
    "archive bomb": (lambda: zipped("record.json", b" " * (MAX_BYTES + 1)), "unpacks to more"),
    "understated bomb": (understated_bomb, "damaged"),
    "track bomb": (
        lambda: written(outcomes=(PackedOutcome(0, zlib.compress(bytes(MAX_BYTES + 1), 1)),) * 4),
        "64 MB",
    ),
    "bad track": (lambda: written(outcomes=(PackedOutcome(0, b"noise"),) * 4), "tracks are damaged"),
    "no tracks": (lambda: zipfile.ZipFile(io.BytesIO(written())).read("record.json"), "tracks are missing"),
    "too few outcomes": (lambda: written(outcomes=()), "outcomes should be a list of 4"),
    "deep": (lambda: b"[" * 100_000, "nested more than 32"),
    "just too deep": (lambda: typed(extra=json.loads("[" * 32 + "]" * 32)), "nested more than 32"),
    "newer": (lambda: typed(format=2, players="changed"), "format 2, from a newer Stacker"),
    "NaN": (lambda: typed(seed=float("nan")), "NaN"),
    "infinity": (lambda: typed().replace(b'"seed": 1', b'"seed": 1e999'), "finite"),
    "endless number": (lambda: typed().replace(b'"seed": 1', b'"seed": ' + b"9" * 9000), "digits"),
    "key twice": (lambda: typed().replace(b'"seed"', b'"moves"'), '"moves" twice'),
    "many moves": (lambda: typed(moves=["shake"] * 20_001), "20000 moves"),
    "long name": (lambda: typed(players=[{"name": "a" * 41}]), "40 characters"),
    "no name": (lambda: typed(players=[{}]), r"players\[0\].name is missing"),
    "no players": (lambda: typed(players=[]), "1 to 3 players, not 0"),
    "unknown bot": (lambda: typed(players=[{"name": "A", "bot": "evil"}]), "random, easy, normal, hard"),
    "unknown option": (lambda: typed(options={"short": True}), 'no option "short"'),
    "option value": (lambda: typed(options={"long": [1]}), "true, false"),
    "move type": (lambda: typed(moves=[7]), r"moves\[0\] should be a text"),
    "id as a path": (lambda: edited(id="../../x"), "id should be"),
    "date": (lambda: edited(date="yesterday"), "date should be"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause_and_left_alone(tmp_path, kind):
    make, cause = BAD_FILES[kind]
    path = tmp_path / "bad.stacker"
    path.write_bytes(content := make())
    with pytest.raises(BadFile, match=cause) as refusal:
        record_store.open_match(path, find_dice)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == content


def test_what_lies_just_inside_the_limits_is_read():
    content = typed(extra=json.loads("[" * 31 + "]" * 31), note="[" * 99 + '\\"', moves=["shake"] * 20_000)
    assert len(record_file.decode(content).moves) == 20_000


def test_a_missing_file_and_a_folder_are_named_as_such(tmp_path):
    with pytest.raises(BadFile, match="no such file"):
        record_file.read(tmp_path / "nothing")
    with pytest.raises(BadFile, match="folder"):
        record_file.read(tmp_path)
