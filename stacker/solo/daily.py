"""The daily raft: a run of Reach whose base, figure rule and start follow from the date alone.

Daily runs of earlier releases stacked chests. They keep their scores and their place in a streak.
"""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache
from random import Random

from boardgames.core.game import Options
from boardgames.core.i18n import _, ngettext
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from boardgames.core.scores import Scores, best
from stacker.game import GAME
from stacker.raft.kit import standard_kit
from stacker.raft.pose import Poses
from stacker.raft.start import start_position
from stacker.raft.variants import Challenge, base_label, base_of, is_reach
from stacker.solo.daily_start import random_start
from stacker.view import result_texts

MODE = "daily"
# Spelt out, so that a new base or rule does not change the raft of a date.
_BASES = "box", "jetty", "barrel", "twins", "steps", "wreck"
_FIGURE_RULES = "any", "fresh", "rota"
# A record with any other year is damaged, and counting days from it could leave the calendar.
_YEARS = range(1970, 3000)


def today() -> date:
    return date.today()


def options_on(day: date) -> Options:
    """Both the base and the rule change every day, and all their pairs come up in turn."""
    rounds, base = divmod(day.toordinal(), len(_BASES))
    rule = _FIGURE_RULES[(base + rounds) % len(_FIGURE_RULES)]
    return {"base": _BASES[base], "figures": rule, "challenge": Challenge.REACH.value}


def start(player: Player, day: date) -> AnyMatch:
    position, tags = start_position(start_poses(day)), {"day": day.isoformat()}
    return Match.new(GAME, [player], options_on(day), _seed(day), position, mode=MODE, tags=tags)


@lru_cache(maxsize=1)
def start_poses(day: date) -> Poses:
    return random_start(standard_kit(base_of(options_on(day))), Random(_seed(day)))


def day_of(header: Header) -> date | None:
    """Returns the day of a daily raft's record, or None for any other record."""
    if header.mode == MODE:
        with suppress(ValueError):
            day = date.fromisoformat(header.tags.get("day", ""))
            return day if day.year in _YEARS else None
    return None


def all_runs(scores: Scores) -> list[Summary]:
    return [run for run in scores.history(GAME.info.id, MODE) if day_of(run.header)]


def runs_on(day: date, scores: Scores, of_reach: bool = True) -> list[Summary]:
    runs = scores.history(GAME.info.id, MODE, day=day.isoformat())
    return [run for run in runs if is_reach(run.header.options) == of_reach]


def bests_by_day(scores: Scores) -> dict[date, int]:
    """Returns the best score of each day that counts for a streak. Points go before stacked chests."""
    chests: dict[date, int] = {}
    points: dict[date, int] = {}
    for run in all_runs(scores):
        if _keeps_streak(run) and (day := day_of(run.header)):
            bests = points if is_reach(run.header.options) else chests
            bests[day] = max(bests.get(day, 0), run.status.scores[0])
    return chests | points


def _keeps_streak(run: Summary) -> bool:
    return run.header.counts_for_best and (run.status.scores[0] > 0 or not is_reach(run.header.options))


def streak(played: Collection[date], day: date) -> int:
    """Counts the played days in a row that end with `day`, or with the day before if `day` is unplayed."""
    last = day if day in played else day - timedelta(1)
    count = 0
    while last - timedelta(count) in played:
        count += 1
    return count


def longest_streak(played: Collection[date]) -> int:
    return max((streak(played, day) for day in played if day + timedelta(1) not in played), default=0)


def share_line(day: date, scores: Scores) -> str:
    """Returns the day's result as a line to share, or an empty string if no run of that day counts."""
    runs = runs_on(day, scores)
    if not any(map(_keeps_streak, runs)):
        runs = runs_on(day, scores, of_reach=False)
    best_run = best(runs)
    if best_run is None:
        return ""
    days, options = streak(bests_by_day(scores), day), best_run.header.options
    line = ngettext(
        "Stacker daily raft {day}, {base}: {score} on try {attempt}. Streak: {days} day.",
        "Stacker daily raft {day}, {base}: {score} on try {attempt}. Streak: {days} days.",
        days,
    )
    return line.format(
        day=day.isoformat(),
        base=base_label(options),
        score=result_texts.solo_score(best_run.status.scores[0], is_reach(options)),
        attempt=runs.index(best_run) + 1,
        days=days,
    )


def date_text(day: date) -> str:
    return _("{year}-{month:02}-{day:02}").format(year=day.year, month=day.month, day=day.day)


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
