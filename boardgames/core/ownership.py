"""Tells the games that were played with this data folder from those that were only put into it.

A saved record carries a mark, made from its id and the folder's key. The key follows from the computer's
name and the folder's path, and owner.json keeps every key that the folder has had. It also lists the
folder's own records that have no such mark. docs/records.md gives the limits.
"""

from __future__ import annotations

import hashlib
import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from boardgames.core import record_listing, scores_file, versioned_json
from boardgames.core.errors import Refusal
from boardgames.core.json_fields import Field
from boardgames.core.record import Header
from boardgames.core.storage import data_folder, locked

FORMAT = 1


@dataclass(frozen=True)
class Owner:
    keys: frozenset[str]
    # The ids of own records that none of the keys has marked.
    adopted: frozenset[str]

    def owns(self, header: Header) -> bool:
        return header.id in self.adopted or self.marked(header.id, header.owner)

    def marked(self, record_id: str, mark: str) -> bool:
        """Whether this folder gave the record that mark."""
        return any(mark == _mark(key, record_id) for key in self.keys)


def mark(record_id: str) -> str:
    """Returns the `owner` of a record that is saved in this data folder."""
    return _mark(_present_key(), record_id)


def load(known_to_be_own: Iterable[Header] = ()) -> Owner:
    """Reads owner.json, and writes it if it lacks something. A file that cannot be used raises nothing."""
    path = data_folder() / "owner.json"
    stored = None
    with suppress(OSError, Refusal):
        stored = versioned_json.read(path, FORMAT, _read_owner, [])
    owner = stored or Owner(frozenset(), _unmarked_own_records())
    owner = Owner(owner.keys | {_present_key()}, owner.adopted)
    owner = Owner(owner.keys, owner.adopted | {each.id for each in known_to_be_own if not owner.owns(each)})
    if owner != stored:
        with suppress(OSError, Refusal), locked(path, versioned_json.LOCK_WAIT_SECONDS):
            # Another copy of the program may have written it meanwhile.
            latest = versioned_json.read(path, FORMAT, _read_owner, []) or owner
            content = {
                "keys": sorted(owner.keys | latest.keys),
                "adopted": sorted(owner.adopted | latest.adopted),
            }
            versioned_json.write(path, FORMAT, content)
    return owner


def _read_owner(root: Field) -> Owner:
    keys, adopted = (frozenset(item.text() for item in root[name].items()) for name in ("keys", "adopted"))
    return Owner(keys, adopted)


def _unmarked_own_records() -> frozenset[str]:
    """Decides, for a folder that has no owner.json, which of its unmarked records were played in it."""
    runs = scores_file.readable_runs()
    names = {run.header.players[0].name.casefold() for run in runs.values()}
    own = {run.header.id for run in runs.values() if not run.header.owner}
    for parent in (record_listing.folder(), record_listing.trash_folder()):
        for listed in record_listing.scan(parent):
            if listed.summary is None or listed.summary.header.owner:
                continue
            header = listed.summary.header
            # A run that the scores lack came from elsewhere, unless writing the scores failed.
            looks_own = listed.path.name == record_listing.file_name(header) and (
                not names or header.players[0].name.casefold() in names
            )
            if looks_own or not scores_file.is_run(listed.summary):
                own.add(header.id)
    return frozenset(own)


def _present_key() -> str:
    return hashlib.sha256(os.fsencode(f"{socket.gethostname()} {data_folder().resolve()}")).hexdigest()[:32]


def _mark(key: str, record_id: str) -> str:
    return hashlib.sha256(f"{key} {record_id}".encode(errors="replace")).hexdigest()[:16]
