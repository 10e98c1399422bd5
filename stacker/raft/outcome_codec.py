"""An outcome's stored form: the length of each table in JSON, and the tables one after another as bytes."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import asdict, replace
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from boardgames.core.errors import BadData, IllegalMove
from boardgames.core.game import StoredOutcome
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field
from stacker.raft.base import BASE_ID
from stacker.raft.moves import MOST_FRAMES_HELD
from stacker.raft.outcome import Contact, Handling, Impact, Outcome, Splash
from stacker.raft.pose import FURTHEST_MM, Pose, Poses
from stacker.raft.track import FRAME_RATE, UNITS, Track

_LONGEST_SECONDS = 600
_HIGHEST = {"seconds": _LONGEST_SECONDS, "speed": 1e6}
# A piece id is stored in one signed byte.
_MOST_PIECES = 128
_MOST_ROWS = {
    **dict.fromkeys(("rest", "released", "fallen", "moving"), _MOST_PIECES),
    # More than there are pairs of bodies.
    **dict.fromkeys(("rest_contacts", "fall_contacts"), 4_096),
    "impacts": 20_000,
}
_MOST_ROWS_IN_A_RECORD = 500_000
# A start position in which pieces overlap can fling one further than any piece can rest.
_FURTHEST_SPLASH_MM = 100_000.0
_BYTES_PER_TRACK_POSE = 14
_LARGEST_HALF_FLOAT = 60_000.0

_POSES = np.dtype([("piece", "i1"), ("pose", "<f8", 7)])
_CONTACTS = np.dtype([("piece", "i1"), ("other", "i1"), ("point", "<f2", 3), ("force", "<f2", 3)])
_TABLES: dict[str, np.dtype[Any]] = {
    "rest": _POSES,
    "released": _POSES,
    "fallen": np.dtype([("piece", "i1"), ("seconds", "<f8"), ("pose", "<f8", 7)]),
    "impacts": np.dtype([("seconds", "<f4"), ("piece", "i1"), ("other", "i1"), ("speed", "<f4")]),
    "rest_contacts": _CONTACTS,
    "fall_contacts": _CONTACTS,
    "moving": np.dtype([("piece", "i1")]),
}


def store(outcome: Outcome) -> StoredOutcome:
    track = outcome.track
    rows: dict[str, list[Any]] = {
        "rest": sorted(outcome.rest.items()),
        "released": sorted(outcome.released.items()),
        "fallen": list(map(tuple, outcome.fallen)),
        "impacts": list(map(tuple, outcome.impacts[: _MOST_ROWS["impacts"]])),
        "rest_contacts": list(map(_clamped_to_half_floats, outcome.rest_contacts)),
        "fall_contacts": list(map(_clamped_to_half_floats, outcome.fall_contacts)),
        "moving": [(piece,) for piece in track.pieces],
    }
    tables = b"".join(np.array(rows[name], dtype).tobytes() for name, dtype in _TABLES.items())
    # Each number's changes from frame to frame, low bytes before high ones, pack several times smaller.
    changes = np.diff(track.grid(), axis=0, prepend=np.int16(0)).astype("<i2").transpose(1, 2, 0)
    packed = np.ascontiguousarray(changes).reshape(-1, 1).view("u1").T.tobytes()
    data = {name: len(table) for name, table in rows.items()}
    data |= {"frames": track.frames}
    header = {name: value for name, value in (data | {"fall_began": outcome.fall_began}).items() if value}
    hand = {"hand": asdict(outcome.hand) | {"pieces": list(outcome.hand.pieces)}} if outcome.hand else {}
    return StoredOutcome(header | hand, tables + packed)


def as_stored(outcome: Outcome) -> Outcome:
    """The outcome with its forces and impacts rounded as a record keeps them.

    Raises IllegalMove if no record could hold it, which takes impossible pieces or an impossible position.
    """
    stored = store(outcome)
    try:
        tables, track = _unpack(Field(stored.data), stored.blob)
        _check_numbers(tables, track)
        return _outcome_from(Field(stored.data), tables, track)
    except BadData:
        raise IllegalMove(
            _("The physics cannot play this move: the pieces fly off or never come to rest.")
        ) from None


def check_sizes(outcomes: Field) -> None:
    """Raises BadData if one of a record's outcomes, or all together, are past a limit."""
    rows = 0
    for data in outcomes.items():
        if isinstance(data.value, dict):
            _frame_count(data)
            rows += sum(_row_counts(data).values())
        if rows > _MOST_ROWS_IN_A_RECORD:
            message = _("its stored physics has more than the limit of {limit} rows")
            raise BadData(message.format(limit=_MOST_ROWS_IN_A_RECORD))


def restore(
    data: Field,
    blob: bytes,
    resting: Collection[int],
    released: Collection[int],
    hand: Handling | None = None,
    taken_back: bool = False,
) -> Outcome:
    """Reads a stored outcome. Raises BadData unless it is sound and holds just these pieces.

    `hand` and `taken_back` are what the move asked of the live hand.
    """
    tables, track = _unpack(data, blob)
    outcome = _outcome_from(data, tables, track)
    _check_hand(outcome, hand, taken_back)
    bodies = sorted({*resting, *released, *(hand.pieces if hand else ())})
    ends = [*tables["rest"]["piece"].tolist(), *tables["fallen"]["piece"].tolist(), *outcome.withdrawn]
    if sorted(ends) != bodies:
        _refuse(_("its pieces are not those that were on the raft"))
    if not set(tables["released"]["piece"].tolist()) <= set(released):
        _refuse(_("its pieces are not those that were on the raft"))
    for table in tables.values():
        others = table["other"].tolist() if "other" in (table.dtype.names or ()) else ()
        if not ({*table["piece"].tolist()} | ({*others} - {BASE_ID})).issubset(bodies):
            _refuse(_("its pieces are not those that were on the raft"))
    if len(set(track.pieces)) < len(track.pieces) or (track.pieces and not track.frames):
        _refuse(_("its track does not match its pieces"))
    _check_numbers(tables, track)
    return outcome


def _check_hand(outcome: Outcome, asked: Handling | None, taken_back: bool) -> None:
    done = outcome.hand
    if done and asked:
        # A splash ends a hold early.
        frames = min(done.frames, asked.frames) if outcome.fallen else asked.frames
        in_order = done.frames <= (done.clear or done.frames) < outcome.track.frames
        ends_as_asked = bool(outcome.fallen) or bool(outcome.withdrawn) == (asked.lifts or taken_back)
        fits = in_order and ends_as_asked and done == replace(asked, frames=frames, clear=done.clear)
    else:
        fits = done is asked
    if not fits:
        _refuse(_("its hand does not match its move"))


def _read_hand(field: Field) -> Handling | None:
    if field.value is None:
        return None
    clear = field.get("clear")
    return Handling(
        pieces=tuple(piece.integer(0, _MOST_PIECES - 1) for piece in field["pieces"].items()),
        lifts=field["lifts"].flag(),
        pace=field["pace"].integer(1, MOST_FRAMES_HELD),
        frames=field["frames"].integer(1, MOST_FRAMES_HELD),
        clear=None if clear.value is None else clear.integer(1, _LONGEST_SECONDS * FRAME_RATE),
    )


def _check_numbers(tables: dict[str, NDArray[Any]], track: Track) -> None:
    for name, table in tables.items():
        furthest = _FURTHEST_SPLASH_MM if name == "fallen" else FURTHEST_MM
        for column in table.dtype.names or ():
            if len(table) and column not in ("piece", "other"):
                _check_column(column, table[column], furthest)
    _check_rotations(track.grid()[..., 3:] * UNITS[3:], 0.01)


def _check_column(name: str, values: NDArray[Any], furthest: float) -> None:
    if not np.isfinite(values).all():
        _refuse(_("it holds a number that is NaN or infinite"))
    elif name == "pose":
        if np.abs(values).max() > furthest:
            _refuse(_("a piece is far away from the raft"))
        _check_rotations(values[:, 3:], 1e-3)
    elif name in _HIGHEST and not 0 <= values.min() <= values.max() <= _HIGHEST[name]:
        _refuse(_("it holds an impossible time or speed"))


def _check_rotations(quaternions: NDArray[np.float64], tolerance: float) -> None:
    if (np.abs((quaternions**2).sum(axis=-1) - 1) > tolerance).any():
        _refuse(_("a piece has an impossible rotation"))


def _row_counts(data: Field) -> dict[str, int]:
    return {name: data.get(name, 0).integer(0, _MOST_ROWS[name]) for name in _TABLES}


def _frame_count(data: Field) -> int:
    return data.get("frames", 0).integer(0, _LONGEST_SECONDS * FRAME_RATE)


def _unpack(data: Field, blob: bytes) -> tuple[dict[str, NDArray[Any]], Track]:
    counts, frames = _row_counts(data), _frame_count(data)
    moving = counts["moving"]
    table_bytes = sum(counts[name] * dtype.itemsize for name, dtype in _TABLES.items())
    if table_bytes + moving * frames * _BYTES_PER_TRACK_POSE != len(blob):
        _refuse(_("its data has the wrong length"))
    tables, offset = {}, 0
    for name, dtype in _TABLES.items():
        tables[name] = np.frombuffer(blob, dtype, counts[name], offset)
        offset += tables[name].nbytes
    changes = np.frombuffer(np.frombuffer(blob[offset:], "u1").reshape(2, -1).T.tobytes(), "<i2")
    grid = changes.reshape(moving, 7, frames).cumsum(axis=2, dtype=np.int16).transpose(2, 0, 1)
    return tables, Track(tuple(tables["moving"]["piece"].tolist()), frames, grid.astype("<i2").tobytes())


def _outcome_from(data: Field, tables: dict[str, NDArray[Any]], track: Track) -> Outcome:
    return Outcome(
        rest=_poses(tables["rest"]),
        fallen=tuple(Splash(piece, time, Pose(*pose)) for piece, time, pose in _rows(tables["fallen"])),
        track=track,
        impacts=tuple(map(Impact._make, _rows(tables["impacts"]))),
        rest_contacts=_contacts(tables["rest_contacts"]),
        fall_contacts=_contacts(tables["fall_contacts"]),
        fall_began=data.get("fall_began", 0).number(0, _LONGEST_SECONDS),
        released=_poses(tables["released"]),
        hand=_read_hand(data.get("hand")),
    )


def _rows(table: NDArray[Any]) -> list[Any]:
    return list(zip(*(table[column].tolist() for column in table.dtype.names or ()), strict=True))


def _poses(table: NDArray[Any]) -> Poses:
    return {piece: Pose._make(pose) for piece, pose in _rows(table)}


def _contacts(table: NDArray[Any]) -> tuple[Contact, ...]:
    return tuple(Contact(a, b, tuple(point), tuple(force)) for a, b, point, force in _rows(table))


def _clamped_to_half_floats(contact: Contact) -> tuple[Any, ...]:
    force = [min(max(part, -_LARGEST_HALF_FLOAT), _LARGEST_HALF_FLOAT) for part in contact.force]
    return contact.piece, contact.other, contact.point, force


def _refuse(cause: str) -> NoReturn:
    raise BadData(_("the stored physics is damaged: {cause}").format(cause=cause))
