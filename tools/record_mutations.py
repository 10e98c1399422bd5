"""Seeded random changes to a record file: to its JSON, its moves, its binary tracks and its container."""

import copy
import io
import json
import struct
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from boardgames.core import record_archive
from boardgames.core.record_archive import RECORD, SUMMARY, TRACKS

ODD_VALUES = (
    *(None, True, False, 0, 1, -1, 2, 3, 41, 89, 128, 300, 2000, -2000, 20_000, 2**31, 2**63, 10**40),
    *(
        0.5,
        -0.0,
        1e-9,
        0.001,
        1e9,
        1e308,
        "",
        " ",
        "0",
        "live",
        "daily",
        "שלום",
        "\ud800",
        "\0",
        "{x}",
        "é" * 5000,
    ),
    *(
        "1971-01-01T00:00:00+23:59",
        "2999-12-31T23:59:59-23:59",
        "9999-12-31",
        [],
        [[]],
        [0, 0, 0],
        {},
        {"a": {}},
    ),
)
ODD_WORDS = (
    "0",
    "−1",
    "1,5",
    "1e5",
    "99999",
    "1e999",
    "nan",
    "٣",
    "hold",
    "back 1",
    "hold 90",
    "",
    "²",
    "1" * 150,
)
ODD_BYTES = (
    *(bytes([byte]) for byte in (0, 1, 0x7F, 0x80, 0xFF)),
    *(struct.pack("<d", number) for number in (float("nan"), float("inf"), 1999.0, 1e5, 0.0)),
    *(struct.pack("<e", float("inf")), b"\xff" * 4),
)


@dataclass
class Parts:
    """A record taken apart. A script has no summary, and `blobs` are the tracks unpacked."""

    root: Any
    summary: Any = None
    blobs: tuple[bytearray, ...] = ()

    @staticmethod
    def of(content: bytes) -> "Parts":
        if not content.startswith(record_archive.ZIP_MAGIC):
            return Parts(json.loads(content))
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            root, summary = json.loads(archive.read(RECORD)), json.loads(archive.read(SUMMARY))
            tracks = io.BytesIO(archive.read(TRACKS) if "tracks" in root else b"")
        streams = [tracks.read(length) for length in root.get("tracks", ())]
        return Parts(
            root, summary, tuple(bytearray(stream and zlib.decompress(stream)) for stream in streams)
        )

    def pack_tracks(self) -> bytes:
        """Returns tracks.bin, and puts the lengths of its streams into the JSON."""
        streams = [zlib.compress(blob, 1) if blob else b"" for blob in self.blobs]
        if streams:
            self.root["tracks"] = list(map(len, streams))
        return b"".join(streams)


def mutated(content: bytes, chance: Random) -> bytes:
    """Returns the file with one to three changes of one kind."""
    parts = Parts.of(content)
    kind = chance.choice(
        ("json",) * 5 + ("move", "container", "summary") + ("track",) * 3 * bool(parts.blobs)
    )
    changes = range(chance.choice((1, 1, 2, 3)))
    if kind == "track":
        for _change in changes:
            _change_bytes(chance.choice([blob for blob in parts.blobs if blob]), chance)
    tracks = parts.pack_tracks()
    for _change in changes:
        if kind == "move":
            _change_move(parts.root, chance)
        elif kind in ("json", "summary"):
            _change_json(parts.summary or parts.root if kind == "summary" else parts.root, chance)
    result = json.dumps(parts.root).encode()
    if parts.summary is not None:
        result = record_archive.pack(
            {SUMMARY: json.dumps(parts.summary).encode(), RECORD: result, TRACKS: tracks}
        )
    if kind == "container":
        data = bytearray(result)
        for _change in changes:
            # The end of an archive holds its directory, which has no checksum.
            _change_bytes(data, chance, first=chance.choice((0, max(0, len(data) - 200))))
        result = bytes(data)
    if chance.random() < 0.05:
        result = record_archive.pack({"sent/game.stacker": result})
    return result


def _places(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], Any, Any]]:
    """Yields each value's path without its list indices, its container and its key."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            inner = (*path, key if isinstance(key, str) else None)
            yield inner, value, key
            yield from _places(value[key], inner)


def _change_json(root: Any, chance: Random) -> None:
    # Every kind of place is as likely as any other, however many cards or marks there are.
    by_path: dict[tuple[Any, ...], list[tuple[Any, Any]]] = {}
    for path, container, key in _places(root):
        by_path.setdefault(path, []).append((container, key))
    places = chance.choice(list(by_path.values()))
    container, key = chance.choice(places)
    value, way = container[key], chance.randrange(8)
    if way < 4 and type(value) in (int, float) and abs(value) < 1e100:
        container[key] = chance.choice((value + 1, value - 1, -value, value * 10, value / 100, value // 2))
    elif way == 0:
        other, other_key = chance.choice(places)
        container[key] = copy.deepcopy(other[other_key])
    elif way == 1 and isinstance(value, list):
        container[key] = copy.deepcopy(chance.choice((value[::-1], value[:-1], value * 2, value[1:])))
    elif way == 4:
        del container[key]
    elif way == 5 and isinstance(key, str):
        container[key.title()] = container.pop(key)
    else:
        container[key] = copy.deepcopy(chance.choice(ODD_VALUES))


def _change_move(root: Any, chance: Random) -> None:
    moves = root["moves"]
    container, key = (root, "committed") if "committed" in root else (moves, chance.randrange(len(moves)))
    words = container[key].split(" ")
    place = chance.randrange(len(words) + 1)
    words[place : place + 1] = [chance.choice(ODD_WORDS + tuple(chance.choice(moves).split(" ")))]
    container[key] = " ".join(words) if chance.random() < 0.8 else chance.choice(moves)


def _change_bytes(data: bytearray, chance: Random, first: int = 0) -> None:
    place = chance.randrange(first, len(data))
    new = chance.choice((*ODD_BYTES, *(chance.randbytes(1) for _way in range(8))))
    # Mostly in place, since a wrong length is the first thing to be noticed.
    data[place : place + (len(new) if chance.random() < 0.9 else chance.randrange(20))] = new
