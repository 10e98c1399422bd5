"""A listed record with all that the library filters, searches, sorts and folds it by."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from boardgames.core.i18n import _
from boardgames.core.person import People, Person, id_of
from boardgames.core.players import COLOURS, Player
from boardgames.core.record_store import ListedRecord
from boardgames.ui.record_presenter import PuzzleName
from stacker.app import registry
from stacker.app.library.labels import record_name


class Entry(NamedTuple):
    record: ListedRecord
    played_at: tuple[float, float]
    # As `searchable` gives them.
    name: str
    words: str
    # An unreadable record has none of these.
    game_id: str | None = None
    mode: str | None = None
    persons: tuple[Person, ...] = ()
    puzzle: PuzzleName | None = None


@dataclass(frozen=True)
class Filter:
    """None lets every value pass. An entry must hold every word of `search`."""

    game_id: str | None = None
    person_id: str | None = None
    mode: str | None = None
    search: str = ""

    def select(self, entries: list[Entry]) -> list[Entry]:
        found = [each for each in entries if self.game_id in (None, each.game_id)]
        if self.mode:
            found = [each for each in found if each.mode == self.mode]
        if self.person_id:
            found = [each for each in found if any(who.id == self.person_id for who in each.persons)]
        for word in searchable(self.search).split():
            found = [each for each in found if word in each.words]
        return found


def searchable(text: str) -> str:
    """The text without letter case and accents, and with the apostrophe that a keyboard has."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().replace("’", "'")
    return "".join(char for char in letters if not unicodedata.combining(char))


class EntryMaker:
    """Remembers each entry until its record changes, and what many records have in common."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._entries: dict[str, Entry] = {}
        self._games = {
            game_id: (registry.find_presenter(game_id), _(registry.find_game(game_id).info.title))
            for game_id in registry.GAME_IDS
        }
        self._table = cache(self._find_table)

    def entry(self, record: ListedRecord) -> Entry:
        file_name = record.path.name
        known = self._entries.get(file_name)
        if known is None or (known.record is not record and known.record != record):
            known = self._entries[file_name] = self._make(record)
        return known

    def _make(self, record: ListedRecord) -> Entry:
        if record.summary is None:
            name = searchable(record.path.name)
            return Entry(record, (record.modified, record.modified), name, name)
        header = record.summary.header
        presenter, game_title = self._games[header.game]
        persons, names = self._table(header.players)
        name = searchable(record_name(record, presenter))
        return Entry(
            record,
            (header.date.timestamp(), record.modified),
            name,
            searchable(" ".join([name, game_title, *presenter.mode_labels(header), names])),
            header.game,
            presenter.mode(header),
            persons,
            presenter.puzzle(header),
        )

    def _find_table(self, players: tuple[Player, ...]) -> tuple[tuple[Person, ...], str]:
        """Returns who the players are, and their names of then and of today."""
        seated = (self._person(player, seat, len(players) == 1) for seat, player in enumerate(players))
        persons = tuple(filter(None, seated))
        names = [each.name for each in players] + [each.name for each in persons]
        return persons, searchable(" ".join(names))

    def _person(self, player: Player, seat: int, alone: bool) -> Person | None:
        """Somebody who is known only from records, such as a friend who sent one, counts too."""
        person_id = id_of(player, alone)
        if person_id and self._people.get(person_id) is None:
            style = seat % len(COLOURS) if player.style is None else player.style
            return self._people.named(player.name) or Person(person_id, player.name, style)
        return self._people.of(player, alone)
