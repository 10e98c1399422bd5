"""The people who play at this computer, and which player of a record is who. Nothing here touches a file.

A record names a person by an id. Where it has none, the id follows from the name, so records that are older
than people need no change, and two copies of the program give one name the same id.
"""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any

from boardgames.core.errors import Refusal
from boardgames.core.i18n import _
from boardgames.core.json_fields import quote
from boardgames.core.players import (
    COLOURS,
    Player,
    check_name,
    default_player_name,
    is_default_name,
    name_key,
)

MAX_HANDICAP = 200
# The `name_key` of a solo guest's shown name, in any language.
_GUEST_NAMES = ("guest", "gast")


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    # An index into `COLOURS`.
    style: int = 0
    # None follows the setting of the same name.
    aim_help: bool | None = None
    two_presses: bool | None = None
    handicap: str = ""
    # A merged or deleted person stays in the list, so that their records bring nobody back.
    merged_into: str = ""
    deleted: bool = False

    @property
    def is_present(self) -> bool:
        return not (self.merged_into or self.deleted)

    @property
    def is_unnamed(self) -> bool:
        """Whether this stands for whoever played alone as a guest. A name makes those games somebody's."""
        return is_default_name(self.name)

    @property
    def shown_name(self) -> str:
        return _("Guest") if self.is_unnamed else self.name

    def player(self) -> Player:
        name = self.shown_name
        return Player(name, None, "" if self.id == _id_of_name(name) else self.id, self.style)


@dataclass(frozen=True)
class People:
    """`entries` end with the person who played last. A change returns a copy, or raises a Refusal."""

    entries: tuple[Person, ...] = ()

    @cached_property
    def present(self) -> tuple[Person, ...]:
        """Those who are neither merged nor deleted. No two of them have one name."""
        return tuple(person for person in self.entries if person.is_present)

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {person.id: person for person in self.entries}

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {_key(person.name): person for person in self.present}

    def get(self, person_id: str) -> Person | None:
        """Returns who has this id today, following merges. They may be deleted."""
        person = self._by_id.get(person_id)
        # Counted, so that a circle in an edited file ends.
        for _step in self.entries:
            if person is None or not person.merged_into:
                return person
            person = self._by_id.get(person.merged_into)
        return None

    def named(self, name: str) -> Person | None:
        return self._by_name.get(_key(name))

    def of(self, player: Player, alone: bool = False) -> Person | None:
        """Returns who a record's player is, or None for a bot, a guest at a table or a deleted person."""
        person = self.get(id_of(player, alone))
        return None if person is None or person.deleted else person

    def with_names(self, players: Sequence[Player]) -> People:
        """Adds those of a new game's players who are not known by name, and notes that all have played."""
        people, alone = self, len(players) == 1
        seated = [(seat, player.name) for seat, player in enumerate(players) if id_of(player, alone)]
        for seat, name in seated:
            if not people.named(name):
                at_table = [known.style for _seat, other in seated if (known := people.named(other))]
                people = people._with_new(name, people._rarest_style(seat, at_table))
        latest = [person for _seat, name in reversed(seated) if (person := people.named(name))]
        return People(tuple(dict.fromkeys(reversed((*people.entries, *latest))))[::-1])

    def seated(self, players: Sequence[Player]) -> list[Player]:
        """Gives a new game's players the spelling, id and colour of the person who has their name."""
        found = (self.named(player.name) if id_of(player, len(players) == 1) else None for player in players)
        return [person.player() if person else player for person, player in zip(found, players, strict=True)]

    def with_players_of(self, tables: Iterable[Sequence[Player]]) -> People:
        """Adds the people who are known only from these records, which are given with the latest first."""
        people, known = self, set(self._by_id)
        for players in tables:
            for seat, player in enumerate(players):
                person_id = id_of(player, len(players) == 1)
                if person_id and person_id not in known:
                    known.add(person_id)
                    style = people._rarest_style(seat) if player.style is None else player.style
                    is_guest = player.person and name_key(player.name) in _GUEST_NAMES
                    name = default_player_name(0) if is_guest else player.name.strip()
                    namesake = people.named(name)
                    found = Person(person_id, name, style, merged_into=namesake.id if namesake else "")
                    people = People((found, *people.entries))
        return people

    def added(self, name: str) -> People:
        return self._with_new(self._free_name(name), self._rarest_style(0))

    def renamed(self, person_id: str, name: str) -> People:
        return self.changed(person_id, name=self._free_name(name, person_id))

    def changed(self, person_id: str, **fields: Any) -> People:
        return People(
            tuple(replace(each, **fields) if each.id == person_id else each for each in self.entries)
        )

    def merged(self, person_id: str, into_id: str) -> People:
        """Makes the first person's games those of the second."""
        first, second = self.get(person_id), self.get(into_id)
        if first is None or second is None or second.deleted:
            raise Refusal(_("That person has been deleted."))
        return self if first == second else self.changed(first.id, merged_into=second.id)

    def restored(self, person_id: str) -> People:
        """Undoes a deletion or a merge. If the name has been taken since, it gets a number."""
        person = self._by_id.get(person_id)
        if person is None or person.is_present:
            return self
        numbered = (f"{person.name[:36].strip()} ({number})" for number in count(2))
        name = (
            next(each for each in numbered if not self.named(each))
            if self.named(person.name)
            else person.name
        )
        return self.changed(person_id, name=name, merged_into="", deleted=False)

    def _free_name(self, name: str, own_id: str = "") -> str:
        check_name(name := name.strip())
        if is_default_name(name) or name_key(name) in _GUEST_NAMES:
            raise Refusal(
                _("{name} is what a guest is called. Choose another name.").format(name=quote(name))
            )
        if (namesake := self.named(name)) and namesake.id != own_id:
            raise Refusal(_("There is somebody called {name} already.").format(name=quote(namesake.name)))
        return name

    def _with_new(self, name: str, style: int) -> People:
        ids = (_id_of_name(name, attempt) for attempt in count())
        return People(
            (*self.entries, Person(next(each for each in ids if each not in self._by_id), name, style))
        )

    def _rarest_style(self, seat: int, at_table: Sequence[int] = ()) -> int:
        """Returns a style that few have, and nobody at the table. Of equals it is the seat's own."""
        used = Counter(person.style for person in self.present if not person.is_unnamed)
        return min(range(len(COLOURS)), key=lambda style: (style in at_table, used[style], style != seat))


def id_of(player: Player, alone: bool) -> str:
    """Returns the id under which a record's player played, or "" for a bot and for a guest at a table."""
    if player.bot is not None:
        return ""
    if not player.person and not alone and is_default_name(player.name):
        return ""
    return player.person or _id_of_name(player.name)


def _key(name: str) -> str:
    """A guest is the same in every language."""
    return "" if is_default_name(name) else name_key(name)


def _id_of_name(name: str, attempt: int = 0) -> str:
    # Records depend on this, so it never changes.
    return hashlib.sha256(f"{attempt} {_key(name)}".encode()).hexdigest()[:12]
