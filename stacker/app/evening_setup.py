"""The choices at set-up that belong to the table and not to a game: a series, the clock and handicaps."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from boardgames.core.errors import Refusal
from boardgames.core.game import GameInfo
from boardgames.core.handicaps import Handicap, read_handicap
from boardgames.core.json_fields import Field
from boardgames.core.record import new_id
from boardgames.core.series_entry import SeriesEntry
from stacker.app import registry

# No series, so many games of one kind, or one game of each kind. These texts are stored in the settings.
SINGLE, ALL_GAMES = "single", "all"
SERIES_CHOICES = (SINGLE, "3", "5", ALL_GAMES)
CLOCK_SECONDS = (0, 30, 60, 120)


def games_for(first: GameInfo, players: int) -> list[GameInfo]:
    """Every game that so many can play, beginning with `first`."""
    start = registry.GAME_IDS.index(first.id)
    ids = registry.GAME_IDS[start:] + registry.GAME_IDS[:start]
    return [info for game_id in ids if players in (info := registry.find_game(game_id).info).players]


def agreed_games(series: str, first: GameInfo, players: int) -> list[GameInfo]:
    """The games that a choice of series means. It is empty where that is not more than one game."""
    if series == SINGLE or players == 1:
        return []
    games = games_for(first, players) if series == ALL_GAMES else [first] * int(series)
    return games if len(games) > 1 else []


def offers_handicaps(series: str, first: GameInfo, players: int) -> bool:
    return players > 1 and any(info.has_handicaps for info in (first, *agreed_games(series, first, players)))


def handicap_from(text: str) -> Handicap:
    """A text that this release cannot read, such as one from a later release, is no handicap."""
    with suppress(Refusal):
        return read_handicap(Field(text))
    return Handicap()


def header_fields(first: GameInfo, series: str, clock: int, handicaps: Sequence[str]) -> dict[str, Any]:
    """What the choices put into the first game's header. `handicaps` has a text for each seat."""
    players, given = len(handicaps), tuple(map(handicap_from, handicaps))
    if players == 1:
        return {}
    if not (any(given) and offers_handicaps(series, first, players)):
        given = ()
    games = tuple(info.id for info in agreed_games(series, first, players))
    return {
        "series": SeriesEntry(new_id(), 1, games, given) if games else None,
        "clock": clock,
        "handicaps": given if first.has_handicaps else (),
    }
