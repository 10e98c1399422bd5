"""A series: games at one table with a tally of wins. It is either agreed on, or a run of rematches.

A *member* is a player's seat in the first game. In each later game, everybody moves up one seat.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from boardgames.core.game import AnyGame, Options
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player, with_styles
from boardgames.core.record import Header, Summary, new_id
from boardgames.core.series_entry import SeriesEntry

T = TypeVar("T")


def entry_of(header: Header) -> SeriesEntry:
    """A game that belongs to no series is the first of its own rematches, and so is an imported one."""
    if header.series and not header.imported:
        return header.series
    return SeriesEntry(header.id, handicaps=header.handicaps)


def by_seat(by_members: Sequence[T], number: int) -> tuple[T, ...]:
    """Reorders one value for each member into the seats of game `number`."""
    shift = (number - 1) % len(by_members) if by_members else 0
    return (*by_members[shift:], *by_members[:shift])


def by_member(by_seats: Sequence[T], number: int) -> tuple[T, ...]:
    """The inverse of `by_seat`."""
    return by_seat(by_seats, 2 - number)


def winners_of(game: Summary) -> tuple[bool, ...]:
    """Whether each member won this game."""
    won = [seat in game.status.winners for seat in range(len(game.header.players))]
    return by_member(won, entry_of(game.header).number)


@dataclass(frozen=True)
class Series:
    # Any one of its games. The next game takes its players and its table's choices from it.
    header: Header
    # The finished games that count, in order.
    games: tuple[Summary, ...]
    # Whether the table gave it up before its last game.
    abandoned: bool = False

    @staticmethod
    def of(header: Header, finished: Iterable[Summary], abandoned: bool = False) -> Series:
        """If an agreed game was played twice, as after a restart, the first in `finished` counts."""
        counted: dict[object, Summary] = {}
        agreed = entry_of(header).games
        for game in finished:
            entry = entry_of(game.header)
            if entry.games == agreed and len(game.header.players) == len(header.players):
                counted.setdefault(entry.number if agreed else game.header.id, game)
        in_order = sorted(counted.values(), key=lambda game: entry_of(game.header).number)
        return Series(header, tuple(in_order), abandoned)

    @cached_property
    def entry(self) -> SeriesEntry:
        return entry_of(self.header)

    @cached_property
    def members(self) -> tuple[Player, ...]:
        return by_member(with_styles(self.header.players), self.entry.number)

    @cached_property
    def wins(self) -> tuple[int, ...]:
        won = [winners_of(game) for game in self.games]
        return tuple(sum(row[member] for row in won) for member in range(len(self.members)))

    @cached_property
    def place_sums(self) -> tuple[int, ...]:
        """Each member's places added up, which breaks a tie on wins. Only an agreed series has them."""
        places = [by_member(game.places, entry_of(game.header).number) for game in self.games if game.places]
        return tuple(sum(row[member] for row in places) for member in range(len(self.members)))

    @property
    def ranking(self) -> list[int]:
        """The members, best first."""
        return sorted(range(len(self.members)), key=self._rank_key)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The members in first place. Once the series is over, they are its champions."""
        best = self._rank_key(self.ranking[0])
        return tuple(member for member in self.ranking if self._rank_key(member) == best)

    def _rank_key(self, member: int) -> tuple[int, int]:
        return -self.wins[member], self.place_sums[member]

    def game_numbered(self, number: int) -> Summary | None:
        return next((game for game in self.games if entry_of(game.header).number == number), None)

    @property
    def over(self) -> bool:
        return 0 < len(self.entry.games) == len(self.games)

    @property
    def next_number(self) -> int:
        played = {entry_of(game.header).number for game in self.games}
        if not self.entry.games:
            return max(played, default=0) + 1
        return min(set(range(1, len(self.entry.games) + 2)) - played)

    @property
    def next_game_id(self) -> str:
        """Not for a series that is over."""
        return self.entry.games[self.next_number - 1] if self.entry.games else self.header.game

    def next_match(self, game: AnyGame, usual_options: Options) -> AnyMatch:
        """Deals the next game. It has the options of this series' earlier games of its kind, if any."""
        header = self.header
        headers = (header, *(each.header for each in self.games))
        options = next((each.options for each in headers if each.game == game.info.id), usual_options)
        agreed: dict[str, Any] = {
            "clock": header.clock,
            "open_hands": header.open_hands,
            "practice": header.practice,
            "hints_allowed": header.hints_allowed,
        }
        return Match.new(game, options=options, **agreed, **self.next_seating(game))

    def next_seating(self, game: AnyGame) -> dict[str, Any]:
        """The fields of the next game's header that say who sits where."""
        number = self.next_number
        return {
            "players": by_seat(self.members, number),
            "series": replace(self.entry, number=number),
            "handicaps": by_seat(self.entry.handicaps, number) if game.info.has_handicaps else (),
        }

    def again(self) -> Series:
        """A new series of the same games, in which the next member starts."""
        number = self.next_number
        entry = SeriesEntry(new_id(), 1, self.entry.games, by_seat(self.entry.handicaps, number))
        players = by_seat(self.members, number)
        return Series(replace(self.header, players=players, series=entry), ())
