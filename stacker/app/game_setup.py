"""The players and options that the set-up screen edits, and how they are kept in the settings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from functools import partial

from boardgames.core import people
from boardgames.core.bots import BOTS
from boardgames.core.errors import Refusal
from boardgames.core.game import AnyGame, OptionValue
from boardgames.core.json_fields import Field
from boardgames.core.match import AnyMatch, Match
from boardgames.core.person import People, Person, id_of
from boardgames.core.players import (
    Player,
    check_name,
    check_player_count,
    complete_options,
    default_player_name,
    is_default_name,
    unseated_bot,
)
from boardgames.ui.prefs import Pref
from stacker.app.evening_setup import SERIES_CHOICES, SINGLE, header_fields


@dataclass(frozen=True)
class SeatSetup:
    """One seat. Switching between person and bot keeps `name` and `level`. An empty name is "Player N"."""

    name: str = ""
    is_bot: bool = False
    # The id of a bot in `BOTS`. The names of these fields are keys in the settings file.
    level: str = "normal"
    handicap: str = ""
    # The id of the known person who has `name`. It finds them again after they have been renamed.
    person: str = ""

    @property
    def is_guest(self) -> bool:
        return not self.name.strip() or is_default_name(self.name)

    def taken_by(self, person: Person) -> SeatSetup:
        return replace(self, name=person.name, person=person.id, handicap=person.handicap)

    def with_typed_name(self, name: str, known: People) -> SeatSetup:
        """A known person's handicap comes and goes with their name."""
        seat = replace(self, name=name, person="", handicap="" if self.person else self.handicap)
        person = None if seat.is_guest else known.named(name)
        return replace(seat.taken_by(person), name=name) if person else seat


@dataclass(frozen=True)
class GameSetup:
    seats: tuple[SeatSetup, ...]
    # The options that the player set. The others are as the game recommends for this many players.
    chosen: Mapping[str, OptionValue] = field(default_factory=dict)
    practice: bool = False
    hints_allowed: bool = False
    # One of `SERIES_CHOICES`, and the turn clock's seconds.
    series: str = SINGLE
    clock: int = 0
    open_hands: bool = False

    @property
    def has_several_people(self) -> bool:
        return sum(not seat.is_bot for seat in self.seats) > 1

    def options(self, game: AnyGame) -> dict[str, OptionValue]:
        not_offered = {option.name for option in game.info.options if not option.is_offered(len(self.seats))}
        chosen = {name: value for name, value in self.chosen.items() if name not in not_offered}
        return complete_options(game.info, {**game.recommended_options(len(self.seats)), **chosen})

    def with_seat(self, index: int, seat: SeatSetup | None) -> GameSetup:
        """Returns a copy with seat `index` replaced. None removes it, and an index past the end adds one."""
        return replace(self, seats=(*self.seats[:index], *([seat] if seat else []), *self.seats[index + 1 :]))

    def with_people_of_today(self, known: People) -> GameSetup:
        """Brings a stored table up to date. A person who is deleted, or seated twice, leaves a guest."""
        seats: list[SeatSetup] = []
        for seat in self.seats:
            person = None
            if not seat.is_guest:
                by_name = known.named(seat.name) or known.get(id_of(Player(seat.name), alone=False))
                person = known.get(seat.person) or by_name
            if person and (person.deleted or any(other.person == person.id for other in seats)):
                seats.append(SeatSetup(is_bot=seat.is_bot, level=seat.level))
            else:
                seats.append(seat.taken_by(person) if person else seat)
        return replace(self, seats=tuple(seats))

    def with_ids(self, known: People) -> GameSetup:
        """Notes who has become a person since their name was typed."""
        found = ((seat, None if seat.is_guest else known.named(seat.name)) for seat in self.seats)
        seats = (replace(seat, person=person.id if person else "") for seat, person in found)
        return replace(self, seats=tuple(seats))

    def keep_handicaps(self) -> None:
        """Stores each seat's handicap with its person, for the next time that they are seated."""
        known = people.load()
        for seat in self.with_ids(known).seats:
            if not seat.is_bot and (person := known.get(seat.person)) and person.handicap != seat.handicap:
                people.update(partial(People.changed, person_id=person.id, handicap=seat.handicap))

    def players(self) -> list[Player]:
        """The players as they were typed. `people.seat` makes people of them."""
        names = [seat.name for seat in self.seats if not seat.is_bot]
        players = []
        for index, seat in enumerate(self.seats):
            typed = seat.name.strip() or default_player_name(index)
            players.append(unseated_bot(seat.level, names) if seat.is_bot else Player(typed))
            names.append(players[-1].name)
        return players

    def start(self, game: AnyGame) -> AnyMatch:
        players = people.seat(self.players())
        hints = self.hints_allowed and len(players) > 1
        handicaps = ["" if seat.is_bot else seat.handicap for seat in self.seats]
        table = header_fields(game.info, self.series, self.clock, handicaps)
        table["open_hands"] = self.open_hands and self.has_several_people
        return Match.new(
            game, players, self.options(game), practice=self.practice, hints_allowed=hints, **table
        )


def last_setup_pref(game: AnyGame) -> Pref[GameSetup]:
    """Returns the setting that holds the last set-up of `game`."""
    # Someone who tries a game with secrets alone should not meet the curtain first.
    default = GameSetup((SeatSetup(), SeatSetup(is_bot=game.info.has_secrets, level="easy")))
    return Pref(f"table_{game.info.id}", default, partial(_read_setup, game), asdict)


def _read_setup(game: AnyGame, stored: Field) -> GameSetup:
    seats = tuple(_read_seat(seat) for seat in stored["seats"].items())
    check_player_count(game.info, len(seats))
    chosen = {}
    for name, value in stored.get("chosen", {}).entries().items():
        try:
            chosen[name] = complete_options(game.info, {name: value.value})[name]
        except (Refusal, KeyError):
            # The option comes from another release.
            continue
    return GameSetup(
        seats,
        chosen,
        stored.get("practice", False).flag(),
        stored.get("hints_allowed", False).flag(),
        stored.get("series", SINGLE).choice(SERIES_CHOICES),
        stored.get("clock", 0).integer(0, 3600),
        stored.get("open_hands", False).flag(),
    )


def _read_seat(stored: Field) -> SeatSetup:
    name = stored.get("name", "").text()
    if name.strip():
        check_name(name)
    is_bot, level = stored.get("is_bot", False).flag(), stored.get("level", "normal").choice(BOTS)
    return SeatSetup(name, is_bot, level, stored.get("handicap", "").text(), stored.get("person", "").text())
