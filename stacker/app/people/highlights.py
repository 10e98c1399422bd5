"""Picks a person's bests and favourite falls from their finished games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.i18n import _
from boardgames.core.own_games import OwnGame
from boardgames.core.person_stats import PlayedGame
from boardgames.core.record import Header
from stacker.app import registry


class Best(NamedTuple):
    game: OwnGame
    # The options that are not at their default, such as "Nails · Cracks".
    rules: str
    score: int


class FavouriteFall(NamedTuple):
    game: OwnGame
    pieces: int


def bests(played: Sequence[PlayedGame]) -> list[Best]:
    """Returns the first game to reach the highest score for each game, table size and set of rules."""
    found: dict[tuple[str, int, str], Best] = {}
    presenters = {game: registry.find_presenter(game) for game in registry.GAME_IDS}
    for game, score in sorted(played, key=lambda each: each.game.summary.header.date):
        header = game.summary.header
        if header.game in presenters and header.counts_for_best and presenters[header.game].has_best(header):
            rules = _rules_text(header)
            key = header.game, len(header.players), rules
            if key not in found or score > found[key].score:
                found[key] = Best(game, rules, score)
    return sorted(found.values(), key=lambda best: best.game.summary.header.date, reverse=True)


def favourite_falls(played: Sequence[PlayedGame]) -> list[FavouriteFall]:
    """Returns the biggest fall of each game that can be watched: starred games first, then by size."""
    falls = [
        FavouriteFall(game, pieces)
        for game, _score in played
        if game.path and isinstance(pieces := game.summary.status.details.get("biggest_fall"), int) and pieces
    ]
    return sorted(falls, key=lambda fall: (fall.game.summary.header.starred, fall.pieces), reverse=True)


def _rules_text(header: Header) -> str:
    words = []
    for option in registry.find_game(header.game).info.options:
        value = header.options.get(option.name, option.default)
        if value != option.default:
            words.append(_(option.choices.get(str(value), option.label)))
    return " · ".join(words)
