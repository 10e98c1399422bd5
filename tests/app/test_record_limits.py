"""Limits are checked before the work, and whatever is written can be read."""

import io
import json
import zipfile
import zlib
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pytest

from boardgames.core import json_fields, record_archive, record_file, record_limits, record_store
from boardgames.core import record as records
from boardgames.core.errors import BadData, IllegalMove, Refusal
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.core.record import PackedOutcome
from stacker.app.registry import find_game
from stacker.game import GAME
from stacker.raft import outcome_codec
from stacker.raft.outcome import Impact, Outcome
from stacker.raft.pose import Pose
from stacker.raft.start import start_position

FORMATS = Path(__file__).parent.parent / "formats" / "1"
PLAYERS = [Player("Ann"), Player("Ben")]


def edited(name="pool", summary=None, **changes):
    with zipfile.ZipFile(FORMATS / f"{name}.stacker") as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    for member, keys in (("record.json", changes), ("summary.json", summary or {})):
        members[member] = json.dumps(json.loads(members[member]) | keys, ensure_ascii=False).encode()
    return record_archive.pack(members)


def load(content):
    record = record_file.decode(content)
    return Match.load(find_game(record.header.game), record)


def saved_and_opened(match, folder):
    record_file.write(folder / "saved", match.record(), match.summary())
    assert record_file.read_summary(folder / "saved") == match.summary()
    return record_store.load(folder / "saved", find_game)


def never(*_arguments, **_settings):
    pytest.fail("the work began before the refusal")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (lambda: {"players": [{"name": "a"}] * 300_000}, "250000 values"),
        (lambda: {"padding": [[]] * 130_000}, "250000 values"),
        (lambda: {"tags": {"note": "x" * 17_000_000}}, "16 MB"),
    ],
)
def test_too_much_json_is_refused_before_it_is_parsed(monkeypatch, changes, cause):
    content = edited(**changes())
    monkeypatch.setattr(json_fields.json, "loads", never)
    with pytest.raises(BadData, match=cause):
        record_file.decode(content)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": [{"name": "a"}] * 101}, "101 players"),
        ({"tags": {"note": "x" * 100_000}}, "tags is longer"),
        ({"tags": {"note": "😀" * 9_000}}, "tags is longer"),
        ({"tags": dict.fromkeys(map(str, range(1000)), "")}, "tags holds more"),
        ({"mode": "x" * 10_000}, "mode is longer"),
        ({"position": [0] * 10_000}, "position holds more"),
        ({"setup": {"note": "x" * 1_000_000}}, "setup is longer"),
        ({"outcomes": [[0] * 2000] * 68}, "outcomes holds more"),
        ({"moves": ["card " * 41] * 68}, "at most 200 characters"),
        ({"committed": "card " * 41}, "at most 200 characters"),
    ],
)
def test_a_part_past_its_limit_is_named(changes, cause):
    with pytest.raises(BadData, match=cause):
        record_file.decode(edited(**changes))


def test_a_record_with_its_header_at_the_limits_can_be_saved_and_opened(tmp_path):
    tags = dict.fromkeys(map(str, range(998)), "é" * 15)
    match = load(edited(tags=tags, mode="x" * 9_998, title="😀" * 80))
    assert saved_and_opened(match, tmp_path).header.tags == tags


def test_the_limits_of_the_parts_fit_into_those_of_the_whole():
    limits = record_limits
    parts = (limits.MODE, limits.TAGS, limits.POSITION, limits.SETUP, limits.OUTCOMES)
    # Each move has a text and the length of its track.
    assert sum(part.values for part in parts) + 2 * limits.MAX_MOVES + 1000 < limits.MAX_VALUES
    moves = limits.MAX_MOVES * (limits.MAX_MOVE_LENGTH + 20)
    assert sum(part.characters for part in parts) + moves + 100_000 < json_fields.MAX_JSON_BYTES


def many_files():
    buffer = io.BytesIO(edited())
    with zipfile.ZipFile(buffer, "a") as archive:
        for number in range(3000):
            archive.writestr(str(number), b"")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: edited(summary={"padding": " " * 300_000}), "summary is larger"),
        (lambda: edited(summary={"padding": [[]] * 1000}), "2000 values"),
        (many_files, "too many files"),
        (lambda: record_archive.pack({"game.stacker": edited()}), "zipped on its way"),
    ],
)
def test_no_file_makes_its_summary_slow_to_read(tmp_path, monkeypatch, make, cause):
    (tmp_path / "padded.stacker").write_bytes(make())
    monkeypatch.setattr(json_fields.json, "loads", never)
    with pytest.raises(BadData, match=cause):
        record_file.read_summary(tmp_path / "padded.stacker")


@pytest.mark.parametrize(
    ("rows", "outcomes", "cause"),
    [({"rest_contacts": 20_000}, 1, "0 to 4096"), ({"impacts": 20_000}, 26, "500000 rows")],
)
def test_too_many_rows_at_the_end_are_refused_before_any_is_restored(monkeypatch, rows, outcomes, cause):
    record = record_file.read(FORMATS / "raft.stacker")
    padded = (*record.outcomes[:-outcomes], *[PackedOutcome(rows, b"")] * outcomes)
    monkeypatch.setattr(outcome_codec, "restore", never)
    with pytest.raises(BadData, match=cause):
        Match.load(GAME, replace(record, outcomes=padded))


def test_tracks_that_unpack_too_far_are_neither_restored_nor_written(monkeypatch, tmp_path):
    match = load(edited("raft-unfinished"))
    large = PackedOutcome(None, zlib.compress(bytes(33 << 20), 1))
    record = replace(match.record(), outcomes=(*match.record().outcomes[:-2], large, large))
    monkeypatch.setattr(outcome_codec, "restore", never)
    with pytest.raises(BadData, match="64 MB"):
        Match.load(GAME, record)
    with pytest.raises(BadData, match="64 MB"):
        record_file.write(tmp_path / "large", record, match.summary())


def test_a_typo_in_the_last_move_is_reported_before_any_physics(monkeypatch):
    script = replace(Match.new(GAME, PLAYERS).record(), moves=("figure 0", "chset 1 2 3"), outcomes=None)
    monkeypatch.setattr(type(GAME), "resolve", never)
    with pytest.raises(BadData, match='move 2, "chset 1 2 3"'):
        Match.load(GAME, script)


@pytest.mark.parametrize("header", [{"tags": {"note": "x" * 200_000}}, {"id": "A/B"}, {"title": "a\nb"}])
def test_what_could_not_be_read_is_not_written(tmp_path, header):
    match = Match.new(find_game("pool"), PLAYERS, **header)
    with pytest.raises(Refusal):
        record_file.write(tmp_path / "saved", match.record(), match.summary())
    assert list(tmp_path.iterdir()) == []


def test_a_game_on_a_computer_that_lost_its_clock_can_be_saved_and_opened(tmp_path, monkeypatch):
    class Clock(datetime):
        now = staticmethod(lambda _zone: datetime(1970, 1, 1, tzinfo=UTC))

    monkeypatch.setattr(records, "datetime", Clock)
    assert saved_and_opened(Match.new(find_game("pool"), PLAYERS), tmp_path).header.date.year == 1971


def test_a_piece_that_is_flung_far_away_can_be_saved_and_opened(tmp_path):
    chests = {42: Pose(2000, 0, 0), 43: Pose(1998, 0, 0)}
    position = start_position(Match.new(GAME, PLAYERS, seed=0).state.poses | chests)
    match = Match.new(GAME, PLAYERS, seed=0, position=position)
    outcome = match.play("figure 0").outcome
    assert max(splash.pose.x for splash in outcome.fallen) > 2000
    assert saved_and_opened(match, tmp_path).history[0].outcome == outcome


def test_physics_that_no_record_could_hold_refuses_its_move():
    with pytest.raises(IllegalMove, match="fly off"):
        outcome_codec.as_stored(Outcome({0: Pose(0, 0, 2001)}))
    noisy = Outcome({0: Pose(0, 0, 1)}, impacts=(Impact(0, 0, -1, 30),) * 20_001)
    assert len(outcome_codec.as_stored(noisy).impacts) == 20_000
