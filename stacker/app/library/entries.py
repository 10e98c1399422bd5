"""A listed record with all that the library filters, searches, sorts and folds it by."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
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
    """Remembers each entry until its record changes, and who each player is."""

    def __init__(self, people: People) -> None:
        self._people = people
        self._persons: dict[tuple[Player, bool], Person | None] = {}
        self._entries: dict[str, Entry] = {}

    def entry(self, record: ListedRecord) -> Entry:
        known = self._entries.get(record.path.name)
        if known is None or (known.record is not record and known.record != record):
            known = self._entries[record.path.name] = self._make(record)
        return known

    def _make(self, record: ListedRecord) -> Entry:
        name = searchable(record_name(record))
        if record.summary is None:
            return Entry(record, (record.modified, record.modified), name, name)
        header = record.summary.header
        presenter = registry.find_presenter(header.game)
        alone = len(header.players) == 1
        seated = (self._person(player, seat, alone) for seat, player in enumerate(header.players))
        persons = tuple(filter(None, seated))
        names = [each.name for each in header.players] + [each.name for each in persons]
        words = [name, _(registry.find_game(header.game).info.title), *presenter.mode_labels(header), *names]
        return Entry(
            record,
            (header.date.timestamp(), record.modified),
            name,
            searchable(" ".join(words)),
            header.game,
            presenter.mode(header),
            persons,
            presenter.puzzle(header),
        )

    def _person(self, player: Player, seat: int, alone: bool) -> Person | None:
        """Somebody who is known only from records, such as a friend who sent one, counts too."""
        if (player, alone) not in self._persons:
            people, person_id = self._people, id_of(player, alone)
            person = people.of(player, alone)
            if person_id and people.get(person_id) is None:
                style = seat % len(COLOURS) if player.style is None else player.style
                person = people.named(player.name) or Person(person_id, player.name, style)
            self._persons[player, alone] = person
        return self._persons[player, alone]
