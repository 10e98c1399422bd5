"""Counts a person's games, wins and results against others. Nothing is stored: it follows from records."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from boardgames.core.bot_characters import character_of
from boardgames.core.own_games import OwnGame
from boardgames.core.person import People, Person
from boardgames.core.players import Player, bot_player


class PlayedGame(NamedTuple):
    game: OwnGame
    score: int


@dataclass
class HeadToHead:
    """A person's games with one rival. A game that both won, or neither, is not among `wins` or `losses`."""

    rival: Player
    games: int = 0
    wins: int = 0
    losses: int = 0


@dataclass
class PersonStats:
    """`games` and `wins` are keyed by the game's id."""

    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)
    played: list[PlayedGame] = field(default_factory=list)
    rivals: dict[Player, HeadToHead] = field(default_factory=dict)


def count(people: People, games: Iterable[OwnGame]) -> defaultdict[str, PersonStats]:
    """Returns the statistics by person's id. Finished games count, unless they were taken over."""
    found: defaultdict[str, PersonStats] = defaultdict(PersonStats)

    # The same few players come up again and again.
    @cache
    def identify(player: Player, alone: bool) -> tuple[Person | None, Player | None]:
        person = people.of(player, alone)
        return person, person.player() if person else _bot_rival(player)

    for game in games:
        header, status = game.summary.header, game.summary.status
        if not status.over or header.branched_from:
            continue
        persons, rivals = zip(
            *(identify(each, len(header.players) == 1) for each in header.players), strict=True
        )
        winners = {rivals[seat] for seat in status.winners}
        # Two who were merged may have sat at one table. It is one game of theirs.
        for person in dict.fromkeys(filter(None, persons)):
            stats, own = found[person.id], rivals[persons.index(person)]
            stats.games[header.game] += 1
            stats.wins[header.game] += own in winners
            scores = (score for score, each in zip(status.scores, persons, strict=False) if each == person)
            stats.played.append(PlayedGame(game, max(scores, default=0)))
            for rival in {each for each in rivals if each and each != own}:
                duel = stats.rivals.setdefault(rival, HeadToHead(rival))
                duel.games += 1
                duel.wins += own in winners and rival not in winners
                duel.losses += rival in winners and own not in winners
    return found


def _bot_rival(player: Player) -> Player | None:
    """A bot from before bots had names, such as "Bot 2 (Hard)", is the first bot of its level."""
    if player.bot is None:
        return None
    has_name = player.name in character_of(player.bot).names
    return Player(player.name, player.bot) if has_name else bot_player(player.bot)
