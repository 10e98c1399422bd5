"""What `stacker stats` prints."""

from __future__ import annotations

from boardgames.core import own_games, people, person_stats
from boardgames.core.i18n import _
from boardgames.core.json_fields import Json
from boardgames.core.players import name_key
from stacker.app import report
from stacker.app.registry import GAME_IDS, find_game


def stats_json() -> dict[str, Json]:
    """`games` and `wins` have a key for each game that the person has finished."""
    games = list(own_games.scan())
    known = people.complete(games)
    found = person_stats.count(known, games)
    players = []
    for person in sorted(known.present, key=lambda person: name_key(person.name)):
        stats = found[person.id]
        played = [game for game in GAME_IDS if stats.games[game]]
        players.append(
            {
                "name": person.name,
                "games": {game: stats.games[game] for game in played},
                "wins": {game: stats.wins[game] for game in played},
            }
        )
    return {"players": players}


def stats_text(stats: dict[str, Json]) -> str:
    if not stats["players"]:
        return _("Nobody has played under a name yet.")
    rows = [("", *(_(find_game(game).info.title) for game in GAME_IDS))]
    for person in stats["players"]:
        games, wins = person["games"], person["wins"]
        cells = (f"{wins[game]} / {games[game]}" if game in games else "-" for game in GAME_IDS)
        rows.append((person["name"], *cells))
    return "\n".join([_("Wins / finished games"), *report.aligned_columns(rows)])
