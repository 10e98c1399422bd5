"""Cruise: how often each bot level beats the one below, and how fair and long the games are."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from random import Random

from boardgames.core.autoplay import play_out
from boardgames.core.bots import BotProfile
from boardgames.core.game import Options, Status
from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.cruise.bots.level_settings import LEVELS, LevelSettings
from boardgames.cruise.bots.levels import plan_with_settings
from boardgames.cruise.game import GAME, Cruise
from boardgames.cruise.moves import Move
from boardgames.cruise.state import View
from boardgames.cruise.titles import PERCENTILES
from tools.benchmarks.bot_duels import compare_levels, win_rate, win_share
from tools.result_cache import CACHE

FIRST_SEED = 500_000  # bots and deck were tuned on seeds below 5,000
FEATURES = ("bays", "purple", "sea_days", "captain")


@dataclass(frozen=True)
class HandicappedBot:
    """In `seat` its settings have `changes`. In the other seats it plays as its level does."""

    settings: LevelSettings
    changes: dict[str, Json]
    seat: int

    def plan(self, view: View, chance: Random) -> Sequence[Move]:
        changes = self.changes if view.seat == self.seat else {}
        return plan_with_settings(replace(self.settings, **changes), view, chance)


class Handicapped(Cruise):
    """Cruise whose bots are `HandicappedBot`s."""

    def __init__(self, changes: dict[str, Json], seat: int) -> None:
        self._changes, self._seat = changes, seat

    def make_bot(self, profile: BotProfile) -> HandicappedBot:
        return HandicappedBot(LEVELS[profile.level], self._changes, self._seat)


class ShuffledStarters(Cruise):
    """Deals the starter sets by chance, to tell a set's worth from its seat's."""

    def deal(self, players: int, options: Options, chance: Random) -> Json:
        return super().deal(players, options, chance) | {"starter_sets": chance.sample(range(4), players)}


def _final_statuses(
    game: Cruise, levels: Sequence[str], games: int, options: Options | None = None, label: str = ""
) -> list[Status]:
    """Plays `games` games between these levels. `label` tells apart games that differ in anything else."""
    players = [Player(f"Bot {seat + 1}", level) for seat, level in enumerate(levels)]

    def play(seed: int) -> Json:
        match = Match.new(game, players, options, seed)
        for _step in play_out(match):
            pass
        at_sea = statistics.fmean(card.at_sea for ship in match.state.board.ships for card in ship.visited)
        return asdict(replace(match.status, details={**match.status.details, "at_sea": at_sea}))

    option_labels = [f"{name}={value}" for name, value in sorted((options or {}).items())]
    name = "-".join((type(game).__name__.lower(), *levels, *option_labels, *filter(None, [label])))
    return [Status(**status) for status in CACHE.results(name, range(FIRST_SEED, FIRST_SEED + games), play)]


def balance(players: int, games: int, options: Options | None = None) -> dict[str, Json]:
    """Game lengths and wins by seat. With the classic cards, a seat's wins are also its starter set's."""
    statuses = _final_statuses(GAME, ["normal"] * players, games, options)
    return {
        "games": games,
        "games_by_rounds": dict(sorted(Counter(str(status.round) for status in statuses).items())),
        "five_to_seven_rounds_percent": round(
            100 * statistics.fmean(5 <= status.round <= 7 for status in statuses), 1
        ),
        "rounds_at_sea_percent": round(
            100 * statistics.fmean(each.details["at_sea"] for each in statuses), 1
        ),
        "won_percent_by_seat": [
            round(statistics.fmean(100 * win_share(status.winners, seat) for status in statuses), 1)
            for seat in range(players)
        ],
    }


def win_rate_with(setting: str, value: Json, games: int, options: Options | None = None) -> dict[str, Json]:
    """How a normal bot with one setting changed fares against an unchanged one, from both seats."""
    statuses = [
        (seat, status)
        for seat in (0, 1)
        for status in _final_statuses(
            Handicapped({setting: value}, seat),
            ["normal"] * 2,
            games // 2,
            options,
            f"{setting}-{value}-{seat}",
        )
    ]
    behind = statistics.fmean(status.scores[1 - seat] - status.scores[seat] for seat, status in statuses)
    return win_rate([win_share(status.winners, seat) for seat, status in statuses]) | {
        "points_behind": round(behind, 1)
    }


def starter_sets(players: int, games: int) -> dict[str, Json]:
    shares: dict[str, list[float]] = {}
    for status in _final_statuses(ShuffledStarters(), ["normal"] * players, games):
        for seat, letter in enumerate(status.details["starter_sets"]):
            shares.setdefault(letter, []).append(100 * win_share(status.winners, seat))
    won = {letter: round(statistics.fmean(shares[letter]), 1) for letter in sorted(shares)}
    return {"games": games, "won_percent_by_set": won}


def solo(games: int, options: Options | None = None) -> dict[str, Json]:
    """Mean solo scores by level, and the scores at the percentiles at which the titles begin."""
    scores = {
        level: [status.scores[0] for status in _final_statuses(GAME, [level], games, options)]
        for level in LEVELS
    }
    cuts = statistics.quantiles(
        [score for each in scores.values() for score in each], n=100, method="inclusive"
    )
    return {
        "games_a_level": games,
        "mean_points": {level: round(statistics.fmean(each), 1) for level, each in scores.items()},
        "points_at_percentile": {str(percentile): round(cuts[percentile - 1]) for percentile in PERCENTILES},
    }


def run(quick: bool) -> dict[str, Json]:
    games, player_counts, option = 8 if quick else 400, (2, 3, 4), {"one_per_family": True}
    return {
        "ladder": compare_levels(GAME, games=games, first_seed=FIRST_SEED),
        "bot_without": {feature: win_rate_with(feature, False, games) for feature in FEATURES},
        "balance": {str(players): balance(players, games * 3 // 2) for players in player_counts},
        "balance_one_per_family": {
            str(players): balance(players, games // 2, option) for players in player_counts
        },
        "starter_sets_dealt_by_chance": {
            str(players): starter_sets(players, games) for players in player_counts
        },
        "solo": solo(games // 2),
        "solo_one_per_family": solo(games // 2, option),
    }
