"""The record, which is both saved game and replay: its types, and conversion to and from JSON."""

from __future__ import annotations

import re
import secrets
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

from boardgames.core.errors import BadData
from boardgames.core.game import Status, StoredOutcome
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from boardgames.core.players import Player, check_name, read_player

FORMAT = 1
MAX_BYTES = 64 * 1024 * 1024
MAX_MOVES = 20_000
MAX_TITLE = 80
_ID = re.compile(r"[0-9a-z-]{1,64}")


def new_id() -> str:
    return secrets.token_hex(8)


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True)
class Branch:
    """Where a match was taken over: the original record's id, and how many of its moves were kept."""

    id: str
    moves: int


@dataclass(frozen=True)
class Header:
    """A record's metadata: everything but its set-up, moves and outcomes. See docs/records.md."""

    game: str
    players: tuple[Player, ...]
    options: Mapping[str, Json]
    seed: int
    rules: int = 1
    id: str = field(default_factory=new_id)
    date: datetime = field(default_factory=now)
    # "table", "solo" or "simulated"; challenges add their own, with particulars in `tags`.
    mode: str = "table"
    tags: Mapping[str, str] = field(default_factory=dict)
    # In practice any move can be taken back; `assisted` says that such an undo or a hint was used.
    practice: bool = False
    hints_allowed: bool = False
    assisted: bool = False
    imported: bool = False
    branched_from: Branch | None = None
    title: str = ""
    starred: bool = False

    @property
    def counts_for_best(self) -> bool:
        """Whether this game's score can count as a personal best."""
        return not (self.practice or self.assisted or self.imported or self.branched_from)


@dataclass(frozen=True)
class Summary:
    """What a list of records shows: the header, the number of moves and the last status."""

    header: Header
    moves: int
    status: Status


@dataclass(frozen=True)
class PackedOutcome:
    """A `StoredOutcome` with its bytes compressed, so that repeated saves need not compress them again."""

    data: Json
    track: bytes

    @staticmethod
    def of(stored: StoredOutcome) -> PackedOutcome:
        return PackedOutcome(stored.data, zlib.compress(stored.blob) if stored.blob else b"")


@dataclass(frozen=True)
class Record:
    """A saved match. Without `outcomes` it is a script, whose moves have yet to be resolved."""

    header: Header
    moves: tuple[str, ...]
    position: Json = None
    setup: Json = None
    outcomes: tuple[PackedOutcome, ...] | None = None

    def unpacked(self) -> Iterator[StoredOutcome]:
        """Yields the outcomes decompressed. Raises BadData once they exceed `MAX_BYTES` in all."""
        bytes_left = MAX_BYTES
        for outcome in self.outcomes or ():
            blob = _decompress(outcome.track, bytes_left) if outcome.track else b""
            bytes_left -= len(blob)
            yield StoredOutcome(outcome.data, blob)


def too_large() -> BadData:
    return BadData(_("it holds more than the limit of {limit} MB").format(limit=MAX_BYTES >> 20))


def _decompress(track: bytes, bytes_left: int) -> bytes:
    stream = zlib.decompressobj()
    try:
        blob = stream.decompress(track, bytes_left + 1)
    except zlib.error:
        blob = b""
    if len(blob) > bytes_left:
        raise too_large()
    if not stream.eof:
        raise BadData(_("its tracks are damaged"))
    return blob


def header_json(header: Header) -> dict[str, Json]:
    branch = header.branched_from
    return {
        "format": FORMAT,
        "game": header.game,
        "seed": header.seed,
        "options": dict(header.options),
        "players": [{"name": player.name, "bot": player.bot} for player in header.players],
        "rules": header.rules,
        "id": header.id,
        "date": header.date.isoformat(),
        "mode": header.mode,
        "tags": dict(header.tags),
        "practice": header.practice,
        "hints_allowed": header.hints_allowed,
        "assisted": header.assisted,
        "imported": header.imported,
        "branched_from": branch and {"id": branch.id, "moves": branch.moves},
        "title": header.title,
        "starred": header.starred,
    }


def read_header(root: Field) -> Header:
    if not isinstance(root.value, dict) or not {"format", "game"} & root.value.keys():
        raise BadData(_("it is not a Stacker record"))
    check_format(root, FORMAT)
    players = tuple(read_player(item) for item in root["players"].items())
    branch = root.get("branched_from")
    title = root.get("title", "").text()
    if title:
        check_name(title, MAX_TITLE)
    return Header(
        game=root["game"].text().strip().lower(),
        players=players,
        options={name: item.value for name, item in root.get("options", {}).entries().items()},
        seed=root.get("seed", 0).integer(),
        rules=root.get("rules", 1).integer(1, 1_000_000),
        id=_read_id(root.get("id", new_id())),
        date=_read_date(root.get("date", now().isoformat())),
        mode=root.get("mode", default_mode(len(players))).text(),
        tags={name: item.text() for name, item in root.get("tags", {}).entries().items()},
        practice=root.get("practice", False).flag(),
        hints_allowed=root.get("hints_allowed", False).flag(),
        assisted=root.get("assisted", False).flag(),
        imported=root.get("imported", False).flag(),
        branched_from=None if branch.value is None else _read_branch(branch),
        title=title,
        starred=root.get("starred", False).flag(),
    )


def default_mode(players: int) -> str:
    return "solo" if players == 1 else "table"


def check_format(root: Field, known: int) -> None:
    """Raises NewerFormat if the file's `format` is greater than `known`."""
    found = root["format"].integer(1, 1_000_000)
    if found > known:
        message = _("it has format {found}, from a newer Stacker; this one reads up to format {known}")
        raise NewerFormat(message.format(found=found, known=known))


class NewerFormat(BadData):
    """A file from a later release. It is not damaged, so it is never set aside or overwritten."""


def _read_branch(branch: Field) -> Branch:
    return Branch(_read_id(branch["id"]), branch["moves"].integer(0, MAX_MOVES))


def _read_id(item: Field) -> str:
    # An id becomes part of a file name.
    if not _ID.fullmatch(item.text()):
        item.refuse(_("made of small letters, digits and hyphens"))
    return item.text()


def _read_date(item: Field) -> datetime:
    try:
        date = datetime.fromisoformat(item.text())
    except ValueError:
        date = datetime.min
    if not 1971 <= date.year <= 2999:
        item.refuse(_("a date such as 2026-01-31T18:00:00+00:00"))
    return date if date.tzinfo else date.replace(tzinfo=UTC)


def summary_json(summary: Summary) -> dict[str, Json]:
    return {**header_json(summary.header), "standing": standing_json(summary.moves, summary.status)}


def standing_json(moves: int, status: Status) -> dict[str, Json]:
    return {
        "over": status.over,
        "moves": moves,
        "round": status.round,
        "seat": status.seat,
        "scores": list(status.scores),
        "winners": list(status.winners),
        "details": dict(status.details),
    }


def read_summary(root: Field) -> Summary:
    header = read_header(root)
    standing, seats = root["standing"], len(header.players)
    seat = standing.get("seat")
    status = Status(
        seat=None if seat.value is None else seat.integer(0, seats - 1),
        round=standing["round"].integer(),
        scores=tuple(item.integer() for item in standing["scores"].items(seats)),
        winners=tuple(item.integer(0, seats - 1) for item in standing["winners"].items()),
        details={name: item.value for name, item in standing["details"].entries().items()},
    )
    return Summary(header, standing["moves"].integer(0, MAX_MOVES), status)


def record_json(record: Record) -> dict[str, Json]:
    """Returns the content of record.json. It gives the lengths of the tracks, but not their bytes."""
    root = {**header_json(record.header), "moves": list(record.moves), "position": record.position}
    if record.outcomes is not None:
        root["setup"] = record.setup
        root["outcomes"] = [outcome.data for outcome in record.outcomes]
        if any(outcome.track for outcome in record.outcomes):
            root["tracks"] = [len(outcome.track) for outcome in record.outcomes]
    return root


def read_record(root: Field, tracks: bytes = b"") -> Record:
    """Reads the content of record.json; `tracks` is the content of tracks.bin."""
    header = read_header(root)
    listed = root["moves"]
    if isinstance(listed.value, list) and len(listed.value) > MAX_MOVES:
        raise BadData(_("it has more than the limit of {limit} moves").format(limit=MAX_MOVES))
    moves = tuple(item.text() for item in listed.items())
    position = root.get("position").value
    if root.get("outcomes").value is None:
        return Record(header, moves, position)
    lengths = [item.integer(0, MAX_BYTES) for item in root.get("tracks", [0] * len(moves)).items(len(moves))]
    if sum(lengths) != len(tracks):
        raise BadData(_("its tracks are missing or cut short"))
    outcomes, offset = [], 0
    for item, length in zip(root["outcomes"].items(len(moves)), lengths, strict=True):
        outcomes.append(PackedOutcome(item.value, tracks[offset : offset + length]))
        offset += length
    return Record(header, moves, position, root["setup"].value, tuple(outcomes))
