"""The record, which is both saved game and replay: its types, and conversion to and from JSON."""

from __future__ import annotations

import re
import secrets
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from boardgames.core import file_warnings
from boardgames.core import record_limits as limits
from boardgames.core.errors import BadData, Refusal
from boardgames.core.game import Status, StoredOutcome
from boardgames.core.handicaps import Handicap, read_handicaps
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json, quote
from boardgames.core.players import Player, check_name, player_json, read_player
from boardgames.core.series_entry import SeriesEntry, read_series_entry

FORMAT = 1
MAX_BYTES, MAX_MOVES, MAX_TITLE = limits.MAX_BYTES, limits.MAX_MOVES, limits.MAX_TITLE
_FIRST_DATE, _LAST_DATE = datetime(1971, 1, 1, tzinfo=UTC), datetime(2999, 12, 31, tzinfo=UTC)
_UNPACKING_STEP = 1024
_ID = re.compile(r"[0-9a-z-]{1,64}")


def new_id() -> str:
    return secrets.token_hex(8)


def now() -> datetime:
    # A computer whose clock has lost its battery may be in 1970, which no record can be.
    return min(max(datetime.now(UTC).replace(microsecond=0), _FIRST_DATE), _LAST_DATE)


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
    # Names the data folder in which the game was played; empty if that is not known.
    owner: str = ""
    series: SeriesEntry | None = None
    # The seconds that a person has for a turn; 0 if there is no clock.
    clock: int = 0
    # Whether the people at the screen have agreed to hide nothing from one another.
    open_hands: bool = False
    # One for each seat, or none at all.
    handicaps: tuple[Handicap, ...] = ()

    @property
    def counts_for_best(self) -> bool:
        """Whether this game's score can count as a personal best."""
        return not (self.practice or self.assisted or self.imported or self.branched_from or self.handicaps)


@dataclass(frozen=True)
class Summary:
    """What a list of records shows: the header, the number of moves and the last status."""

    header: Header
    moves: int
    status: Status
    committed: str = ""
    # Each seat's place, from 1. Only a finished game of an agreed series has them.
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class PackedOutcome:
    """A `StoredOutcome` with its bytes compressed, so that repeated saves need not compress them again."""

    data: Json
    track: bytes

    @staticmethod
    def of(stored: StoredOutcome) -> PackedOutcome:
        return PackedOutcome(stored.data, zlib.compress(stored.blob) if stored.blob else b"")

    def unpacked_size(self, most: int) -> int:
        """Raises BadData as soon as it exceeds `most`. A size that was found is remembered."""
        if self.track and "_size" not in vars(self):
            vars(self)["_size"] = _unpacked_size(self.track, most)
        size: int = vars(self).get("_size", 0)
        if size > most:
            raise limits.too_large()
        return size


@dataclass(frozen=True)
class Record:
    """A saved match. Without `outcomes` it is a script, whose moves have yet to be resolved."""

    header: Header
    moves: tuple[str, ...]
    position: Json = None
    setup: Json = None
    outcomes: tuple[PackedOutcome, ...] | None = None
    # The text of one more move, which was made but has no outcome yet.
    committed: str = ""

    def unpacked(self) -> Iterator[StoredOutcome]:
        """Returns the outcomes decompressed. Raises BadData at once if they exceed `MAX_BYTES` in all."""
        self.check_unpacked_size()
        return (
            StoredOutcome(outcome.data, zlib.decompress(outcome.track) if outcome.track else b"")
            for outcome in self.outcomes or ()
        )

    def check_unpacked_size(self) -> None:
        bytes_left = MAX_BYTES
        for outcome in self.outcomes or ():
            bytes_left -= outcome.unpacked_size(bytes_left)


def _unpacked_size(track: bytes, most: int) -> int:
    stream, size = zlib.decompressobj(), 0
    with suppress(zlib.error):
        # In small steps, since a byte can unpack to a thousand.
        for start in range(0, len(track), _UNPACKING_STEP):
            size += len(stream.decompress(track[start : start + _UNPACKING_STEP]))
            if size > most or stream.eof:
                break
    if size > most:
        raise limits.too_large()
    if not stream.eof:
        raise BadData(_("its tracks are damaged"))
    return size


def header_json(header: Header) -> dict[str, Json]:
    branch = header.branched_from
    return {
        "format": FORMAT,
        "game": header.game,
        "seed": header.seed,
        "options": dict(header.options),
        "players": [player_json(player) for player in header.players],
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
        **({"owner": header.owner} if header.owner else {}),
        **table_json(header),
    }


def table_json(header: Header) -> dict[str, Json]:
    """The series, the clock, open hands and the handicaps, each only if the game has it."""
    return {
        **({"series": header.series.to_json()} if header.series else {}),
        **({"clock": header.clock} if header.clock else {}),
        **({"open_hands": True} if header.open_hands else {}),
        **({"handicaps": [each.text for each in header.handicaps]} if header.handicaps else {}),
    }


def _with_keys_in_lower_case(root: Field) -> Field:
    """Raises BadData unless `root` is a record or a summary in a format that this release reads."""
    if isinstance(root.value, dict):
        root = root.in_any_case(_ALL_KEYS)
    if not isinstance(root.value, dict) or not {"format", "game"} & root.value.keys():
        raise BadData(_("it is not a Stacker record"))
    check_format(root, FORMAT)
    return root


def _read_header(root: Field, is_script: bool = False) -> Header:
    listed = root["players"]
    if isinstance(listed.value, list) and len(listed.value) > limits.MAX_PLAYERS:
        raise BadData(_("it has {count} players, more than any game is for").format(count=len(listed.value)))
    players = tuple(read_player(item) for item in listed.items())
    details: dict[str, Any] = {"mode": default_mode(len(players))}
    for key, read in _DETAILS.items():
        if root.value.get(key) is not None and not (is_script and key in _WRITTEN_KEYS):
            try:
                details[key] = read(root[key])
            except Refusal as refusal:
                if not is_script:
                    raise
                # A person may mean something else by it, as with "date": "last Sunday".
                message = _("the key {key} is ignored: {reason}")
                file_warnings.warn(message.format(key=quote(key), reason=str(refusal).rstrip(".")))
    if root.get("handicaps").value is not None:
        details["handicaps"] = read_handicaps(root["handicaps"], len(players))
    if root.get("series").value is not None and not is_script:
        details["series"] = read_series_entry(root["series"], len(players))
    return Header(
        game=root["game"].text().strip().lower(),
        players=players,
        options={name: item.value for name, item in root.get("options", {}).entries().items()},
        seed=root.get("seed", 0).integer(),
        **details,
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


def _read_mode(item: Field) -> str:
    limits.check_part(item, limits.MODE)
    return item.text()


def _read_tags(item: Field) -> dict[str, str]:
    if item.value != {}:
        limits.check_part(item, limits.TAGS)
    return {name: tag.text() for name, tag in item.entries().items()}


def _read_title(item: Field) -> str:
    if item.text():
        check_name(item.text(), MAX_TITLE)
    return item.text()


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
    if not _FIRST_DATE.year <= date.year <= _LAST_DATE.year:
        item.refuse(_("a date such as 2026-01-31T18:00:00+00:00"))
    return date if date.tzinfo else date.replace(tzinfo=UTC)


# The keys of the header that a script need not have, and their readers. Each is a field of `Header`.
_DETAILS: dict[str, Callable[[Field], Any]] = {
    "rules": lambda item: item.integer(1, 1_000_000),
    "id": _read_id,
    "date": _read_date,
    "mode": _read_mode,
    "tags": _read_tags,
    "practice": Field.flag,
    "hints_allowed": Field.flag,
    "assisted": Field.flag,
    "imported": Field.flag,
    "branched_from": _read_branch,
    "title": _read_title,
    "starred": Field.flag,
    "owner": lambda item: item.text() and _read_id(item),
    "clock": lambda item: item.integer(0, 3600),
    "open_hands": Field.flag,
}
# These mean something only in a record that the program wrote.
_WRITTEN_KEYS = frozenset(
    ("rules", "owner", "setup", "outcomes", "tracks", "committed", "standing", "series", "places")
)
_SCRIPT_KEYS = {
    "format",
    "game",
    "seed",
    "options",
    "players",
    "moves",
    "position",
    "handicaps",
    *_DETAILS,
} - _WRITTEN_KEYS
_ALL_KEYS = _SCRIPT_KEYS | _WRITTEN_KEYS


def summary_json(summary: Summary) -> dict[str, Json]:
    root = {**header_json(summary.header), "standing": standing_json(summary.moves, summary.status)}
    if summary.places:
        root["places"] = list(summary.places)
    return root | ({"committed": summary.committed} if summary.committed else {})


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
    root = _with_keys_in_lower_case(root)
    header = _read_header(root)
    standing, seats = root["standing"], len(header.players)
    seat = standing.get("seat")
    status = Status(
        seat=None if seat.value is None else seat.integer(0, seats - 1),
        round=standing["round"].integer(),
        scores=tuple(item.integer() for item in standing["scores"].items(seats)),
        winners=tuple(item.integer(0, seats - 1) for item in standing["winners"].items()),
        details={name: item.value for name, item in standing["details"].entries().items()},
    )
    listed = [] if root.get("places").value is None else root["places"].items(seats)
    places = tuple(item.integer(1, seats) for item in listed)
    return Summary(header, standing["moves"].integer(0, MAX_MOVES), status, _read_committed(root), places)


def record_json(record: Record) -> dict[str, Json]:
    """Returns the content of record.json. It gives the lengths of the tracks, but not their bytes."""
    root = {**header_json(record.header), "moves": list(record.moves), "position": record.position}
    if record.outcomes is not None:
        root["setup"] = record.setup
        root["outcomes"] = [outcome.data for outcome in record.outcomes]
        if any(outcome.track for outcome in record.outcomes):
            root["tracks"] = [len(outcome.track) for outcome in record.outcomes]
        if record.committed:
            root["committed"] = record.committed
    return root


def read_record(root: Field, tracks: bytes | None = None) -> Record:
    """Reads a script or the content of record.json. `tracks` is None unless that came from an archive."""
    root = _with_keys_in_lower_case(root)
    outcomes, setup = root.get("outcomes"), root.get("setup")
    # Outside an archive, these may be keys of the typist's own.
    as_written = tracks is not None or (isinstance(outcomes.value, list) and isinstance(setup.value, dict))
    if outcomes.value is None or not as_written:
        return _read_script(root)
    root.warn_of_other_keys(_ALL_KEYS)
    header, moves, position = _read_header(root), _read_moves(root["moves"]), root.get("position")
    for part, limit in (
        (position, limits.POSITION),
        (root["setup"], limits.SETUP),
        (outcomes, limits.OUTCOMES),
    ):
        limits.check_part(part, limit)
    packed = _read_outcomes(root, len(moves), tracks or b"")
    return Record(header, moves, position.value, setup.value, packed, _read_committed(root))


def _read_script(root: Field) -> Record:
    position = root.get("position")
    has_position = isinstance(position.value, dict | list | None)
    root.warn_of_other_keys(_SCRIPT_KEYS if has_position else _SCRIPT_KEYS - {"position"})
    header, moves = _read_header(root, is_script=True), _read_moves(root["moves"])
    if not has_position:
        return Record(header, moves)
    limits.check_part(position, limits.POSITION)
    # Only here: a written record keeps the position that its game was played from.
    return Record(header, moves, _in_lower_case(position))


def _in_lower_case(item: Field) -> Json:
    """Returns the value with the keys of its objects in lower case."""
    if not isinstance(item.value, dict):
        return item.value
    item = item.in_any_case({key.strip().lower() for key in item.value})
    return {key: _in_lower_case(entry) for key, entry in item.entries().items()}


def _read_moves(listed: Field) -> tuple[str, ...]:
    if isinstance(listed.value, list) and len(listed.value) > MAX_MOVES:
        raise BadData(_("it has more than the limit of {limit} moves").format(limit=MAX_MOVES))
    return tuple(map(_read_move, listed.items()))


def _read_move(item: Field) -> str:
    if len(item.text()) > limits.MAX_MOVE_LENGTH:
        item.refuse(_("a move of at most {limit} characters").format(limit=limits.MAX_MOVE_LENGTH))
    return item.text()


def _read_committed(root: Field) -> str:
    return _read_move(root.get("committed", ""))


def _read_outcomes(root: Field, count: int, tracks: bytes) -> tuple[PackedOutcome, ...]:
    lengths = [item.integer(0, MAX_BYTES) for item in root.get("tracks", [0] * count).items(count)]
    if sum(lengths) != len(tracks):
        raise BadData(_("its tracks are missing or cut short: they belong in tracks.bin, beside record.json"))
    outcomes, offset = [], 0
    for item, length in zip(root["outcomes"].items(count), lengths, strict=True):
        outcomes.append(PackedOutcome(item.value, tracks[offset : offset + length]))
        offset += length
    return tuple(outcomes)
