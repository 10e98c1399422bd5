"""Reads and writes people.json. If it is missing or damaged, the people are found in the records."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from boardgames.core import own_games, versioned_json
from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import Field, Json
from boardgames.core.person import MAX_HANDICAP, People, Person
from boardgames.core.players import COLOURS, Player, check_name, check_names_differ, is_person_id
from boardgames.core.record_file import read_bytes
from boardgames.core.storage import data_folder, describe_error, locked, printable_path

FORMAT = 1

_notices: list[str] = []
# Where a file cannot be written: its people, and the changes that it still lacks.
_unsaved: dict[Path, tuple[People, list[Callable[[People], People]]]] = {}


def path() -> Path:
    return data_folder() / "people.json"


def stored() -> People:
    """Returns the people of the file, or nobody if it cannot be read. It reads no other file."""
    return _readable() or People()


def load() -> People:
    """Returns the people. Only a missing or damaged file makes it read the records."""
    return _readable() or update(lambda people: people)


def update(change: Callable[[People], People]) -> People:
    """Applies `change` to the file as it is now, so that another copy's changes stay. Returns the result.

    A Refusal of `change` is raised. If the file cannot be written, the change lasts until the program ends.
    """
    file = path()
    in_memory, pending = _unsaved.get(file, (None, []))
    refusal = None
    try:
        with locked(file, versioned_json.LOCK_WAIT_SECONDS):
            before = _read_or_set_aside(file)
            people = before or _from_records()
            for earlier in pending:
                with suppress(Refusal):
                    people = earlier(people)
            try:
                people = change(people)
            except Refusal as refused:
                refusal = refused
            if people != before:
                versioned_json.write(
                    file, FORMAT, {"people": [_person_json(each) for each in people.entries]}
                )
        _unsaved.pop(file, None)
    except (OSError, Refusal) as error:
        if in_memory is None:
            message = _("People cannot be kept in {file}: {cause}. Changes last until you quit.")
            _notices.append(message.format(file=printable_path(file), cause=describe_error(error)))
        people = change(_readable() or _from_records())
        _unsaved[file] = people, [*pending, change]
    if refusal:
        raise refusal
    return people


def seat(players: Sequence[Player]) -> list[Player]:
    """Returns a new game's players as the people that they are. A new name becomes a person."""
    check_names_differ(player.name for player in players)
    return update(lambda people: people.with_names(players)).seated(players)


def complete(games: Sequence[own_games.OwnGame]) -> People:
    """Returns the people, with those added who are only in these games."""
    tables, people = own_games.tables(games), load()
    if people.with_players_of(tables) == people:
        return people
    return update(lambda latest: latest.with_players_of(tables))


def take_notices() -> list[str]:
    """Returns the messages for the player that have come up since the last call."""
    notices, _notices[:] = list(_notices), []
    return notices


def _readable() -> People | None:
    if path() in _unsaved:
        return _unsaved[path()][0]
    try:
        return _decode(read_bytes(path()))
    except (OSError, Refusal):
        return None


def _read_or_set_aside(file: Path) -> People | None:
    notices: list[str] = []
    people = versioned_json.read(file, FORMAT, _read_people, notices)
    _notices.extend(f"{notice} {_('The people were rebuilt from your records.')}" for notice in notices)
    return people


def _from_records() -> People:
    return People().with_players_of(own_games.tables(own_games.scan()))


@lru_cache(maxsize=1)
def _decode(content: bytes) -> People:
    return _read_people(versioned_json.parse(content, FORMAT))


def _read_people(root: Field) -> People:
    people = People(tuple(_read_person(item) for item in root["people"].items()))
    unique = len({person.id for person in people.entries}) == len(people.entries)
    merges_end = all(people.get(person.id) for person in people.entries)
    if not (unique and merges_end and all(people.named(each.name) is each for each in people.present)):
        root["people"].refuse(_("a list that has each person once"))
    return people


def _read_person(item: Field) -> Person:
    if not is_person_id(item["id"].value):
        item["id"].refuse(_("twelve hexadecimal digits"))
    check_name(item["name"].text())
    aim_help, two_presses = (item.get(key) for key in ("aim_help", "two_presses"))
    return Person(
        item["id"].text(),
        item["name"].text(),
        COLOURS.index(item["colour"].choice(COLOURS)),
        None if aim_help.value is None else aim_help.flag(),
        None if two_presses.value is None else two_presses.flag(),
        item.get("handicap", "").text()[:MAX_HANDICAP],
        item.get("merged_into", "").text(),
        item.get("deleted", False).flag(),
    )


def _person_json(person: Person) -> dict[str, Json]:
    optional: dict[str, Json] = {
        "aim_help": person.aim_help,
        "two_presses": person.two_presses,
        "handicap": person.handicap or None,
        "merged_into": person.merged_into or None,
        "deleted": person.deleted or None,
    }
    always = {"id": person.id, "name": person.name, "colour": COLOURS[person.style]}
    return always | {key: value for key, value in optional.items() if value is not None}
