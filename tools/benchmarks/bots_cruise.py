"""Cruise: the ladder of bot levels, and the balance of the deck. Each part can be called alone."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from random import Random

import boardgames.cruise
from boardgames.core.assets import asset_path
from boardgames.core.autoplay import play_out
from boardgames.core.bots import BotProfile
from boardgames.core.game import Options, Status
from boardgames.core.json_fields import Json
from boardgames.core.match import Match
from boardgames.core.players import Player
from boardgames.cruise.bots.level_settings import STYLES, LevelSettings
from boardgames.cruise.bots.levels import plan_in_style
from boardgames.cruise.game import GAME, Cruise
from boardgames.cruise.moves import Move
from boardgames.cruise.state import View
from boardgames.cruise.titles import PERCENTILES
from tools.benchmarks.ladder import climb, results, share, tally

FIRST_SEED = 500_000  # bots and deck were tuned on seeds below 1,000
FEATURES = ("bays", "purple", "sea_days", "captain")
_PACKAGE = Path(boardgames.cruise.__file__).parent
_RULES = ("numbers", "round_flow", "rules", "scoring", "seating", "setup", "ship")
_SOURCES = [
    *(_PACKAGE / f"{name}.py" for name in _RULES),
    *_PACKAGE.glob("bots/*.py"),
    *asset_path("cruise").glob("*.json"),
]


@dataclass(frozen=True)
class HandicappedBot:
    """In `seat` it never uses `feature`. In the other seats it plays as its level does."""

    style: LevelSettings
    feature: str
    seat: int

    def plan(self, view: View, chance: Random) -> Sequence[Move]:
        switched_off: dict[str, Json] = {self.feature: False} if view.seat == self.seat else {}
        return plan_in_style(replace(self.style, **switched_off), view, chance)


class Handicapped(Cruise):
    """Cruise whose bots are `HandicappedBot`s."""

    def __init__(self, feature: str, seat: int) -> None:
        self._feature, self._seat = feature, seat

    def make_bot(self, profile: BotProfile) -> HandicappedBot:
        return HandicappedBot(STYLES[profile.level], self._feature, self._seat)


class ShuffledStarters(Cruise):
    """Deals the starter sets by chance, to tell a set's worth from its seat's."""

    def deal(self, players: int, options: Options, chance: Random) -> Json:
        return super().deal(players, options, chance) | {"starter_sets": chance.sample(range(4), players)}


def _ends(
    game: Cruise, levels: Sequence[str], games: int, options: Options | None = None, label: str = ""
) -> list[Status]:
    players = [Player(f"Bot {seat + 1}", level) for seat, level in enumerate(levels)]

    def end(seed: int) -> Json:
        match = Match.new(game, players, options, seed)
        for _step in play_out(match):
            pass
        return asdict(match.status)

    name = "-".join((type(game).__name__.lower(), *levels, *(options or ()), *filter(None, [label])))
    return [
        Status(**status) for status in results(name, range(FIRST_SEED, FIRST_SEED + games), _SOURCES, end)
    ]


def balance(players: int, games: int, options: Options | None = None) -> dict[str, Json]:
    """Seat i has starter set i, so one share stands for both."""
    ends = _ends(GAME, ["normal"] * players, games, options)
    return {
        "games": games,
        "games_by_rounds": dict(sorted(Counter(str(end.round) for end in ends).items())),
        "five_to_seven_rounds_percent": round(100 * statistics.fmean(5 <= end.round <= 7 for end in ends), 1),
        "won_percent_by_seat": [
            round(statistics.fmean(100 * share(end.winners, seat) for end in ends), 1)
            for seat in range(players)
        ],
    }


def without(feature: str, games: int) -> dict[str, Json]:
    """A normal bot that ignores the feature, against one that uses it; each deal from both seats."""
    ends = [
        (seat, end)
        for seat in (0, 1)
        for end in _ends(Handicapped(feature, seat), ["normal"] * 2, games // 2, label=f"{feature}-{seat}")
    ]
    behind = statistics.fmean(end.scores[1 - seat] - end.scores[seat] for seat, end in ends)
    return tally([share(end.winners, seat) for seat, end in ends]) | {"points_behind": round(behind, 1)}


def starter_sets(players: int, games: int) -> dict[str, Json]:
    shares: dict[str, list[float]] = {}
    for end in _ends(ShuffledStarters(), ["normal"] * players, games):
        for seat, letter in enumerate(end.details["starter_sets"]):
            shares.setdefault(letter, []).append(100 * share(end.winners, seat))
    won = {letter: round(statistics.fmean(shares[letter]), 1) for letter in sorted(shares)}
    return {"games": games, "won_percent_by_set": won}


def solo(games: int, options: Options | None = None) -> dict[str, Json]:
    scores = {level: [end.scores[0] for end in _ends(GAME, [level], games, options)] for level in STYLES}
    cuts = statistics.quantiles(
        [score for each in scores.values() for score in each], n=100, method="inclusive"
    )
    return {
        "games_a_level": games,
        "mean_points": {level: round(statistics.fmean(each), 1) for level, each in scores.items()},
        "points_at_percentile": {str(percentile): round(cuts[percentile - 1]) for percentile in PERCENTILES},
    }


def run(quick: bool) -> dict[str, Json]:
    games, tables, option = 8 if quick else 400, (2, 3, 4), {"one_per_family": True}
    return {
        "ladder": climb(GAME, games=games, first_seed=FIRST_SEED, sources=_SOURCES),
        "bot_without": {feature: without(feature, games) for feature in FEATURES},
        "balance": {str(players): balance(players, games * 3 // 2) for players in tables},
        "balance_one_per_family": {str(players): balance(players, games // 2, option) for players in tables},
        "starter_sets_dealt_by_chance": {str(players): starter_sets(players, games) for players in tables},
        "solo": solo(games // 2),
        "solo_one_per_family": solo(games // 2, option),
    }
