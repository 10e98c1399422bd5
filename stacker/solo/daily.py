"""The daily raft. Its rules, its planks and its start follow from the date alone."""

from __future__ import annotations

import cmath
import math
from collections.abc import Collection
from contextlib import suppress
from datetime import date, timedelta
from random import Random

from boardgames.core.i18n import _, ngettext
from boardgames.core.match import AnyMatch, Match
from boardgames.core.players import Player
from boardgames.core.record import Header, Summary
from boardgames.core.scores import Scores, best
from stacker.game import GAME
from stacker.raft.kit import Kit, standard_kit
from stacker.raft.pose import Pose, Poses
from stacker.raft.start import start_position
from stacker.solo.ladder import LEVELS, LadderLevel

MODE = "daily"
# The level of each weekday, starting with Monday.
_LEVEL_BY_WEEKDAY = tuple(LEVELS[index] for index in (0, 1, 0, 2, 0, 3, 4))
# A record with any other year is damaged, and counting days from it could leave the calendar.
_YEARS = range(1970, 3000)
_TRIES = 200
_GAP_MM = 1.5


def today() -> date:
    return date.today()


def level_on(day: date) -> LadderLevel:
    return _LEVEL_BY_WEEKDAY[day.weekday()]


def start(player: Player, day: date) -> AnyMatch:
    position, tags = start_position(start_poses(day)), {"day": day.isoformat()}
    return Match.new(GAME, [player], level_on(day).options, _seed(day), position, mode=MODE, tags=tags)


def start_poses(day: date) -> Poses:
    """Returns the day's start: a plank overhangs with a figure on it, and a heavier figure holds it down."""
    # Only `random()` is promised to give the same numbers in every Python.
    chance, kit = Random(_seed(day)), standard_kit()

    def between(low: float, high: float) -> float:
        return round(low + (high - low) * chance.random(), 1)

    length, _width, thickness = kit.plank.size
    order = sorted(kit.figure_ids, key=lambda _figure: chance.random())
    light, heavy = sorted(order[:2])
    yaw = 90 * int(4 * chance.random()) + between(-25, 25)
    direction = cmath.rect(1, math.radians(yaw))
    sides = zip(kit.base.half_extent, (direction.real, direction.imag), strict=True)
    to_edge = min(half / max(abs(share), 1e-6) for half, share in sides)
    beyond_edge = length * between(-1, 1) / 10
    heavy_at = beyond_edge - 0.42 * length
    spare_moment = -heavy_at * kit.shape(heavy).mass - beyond_edge * kit.plank.mass
    light_at = min(0.45 * spare_moment / kit.shape(light).mass, beyond_edge + 0.42 * length)

    def on_plank(from_edge: float) -> tuple[float, float]:
        place = direction * (to_edge + from_edge)
        return round(place.real, 1), round(place.imag, 1)

    poses = {kit.plank_ids[0]: Pose.level(*on_plank(beyond_edge), thickness / 2, yaw)}
    for figure, from_edge in ((heavy, heavy_at), (light, light_at)):
        poses[figure] = kit.shape(figure).standing(*on_plank(from_edge), thickness, (yaw + 45) % 90 - 45)
    for figure in order[2:]:
        shape = kit.shape(figure)
        x, y = (half - size / 2 for half, size in zip(kit.base.half_extent, shape.size, strict=False))
        tried = (shape.standing(between(-x, x), between(-y, y), 0.0) for _try in range(_TRIES))
        # A figure for which no place is found starts in the sea.
        if pose := next((pose for pose in tried if _is_clear(kit, poses, figure, pose)), None):
            poses[figure] = pose
    return poses


def _is_clear(kit: Kit, poses: Poses, figure: int, pose: Pose) -> bool:
    radius = math.hypot(*kit.shape(figure).size[:2]) / 2 + _GAP_MM
    for piece, other in poses.items():
        u, v, _w = other.to_local(*pose.position)
        length, width, _height = kit.shape(piece).size
        if math.hypot(max(abs(u) - length / 2, 0), max(abs(v) - width / 2, 0)) < radius:
            return False
    return True


def day_of(header: Header) -> date | None:
    """Returns the day of a daily raft's record, or None for any other record."""
    if header.mode == MODE:
        with suppress(ValueError):
            day = date.fromisoformat(header.tags.get("day", ""))
            return day if day.year in _YEARS else None
    return None


def all_runs(scores: Scores) -> list[Summary]:
    return [run for run in scores.history(GAME.info.id, MODE) if day_of(run.header)]


def runs_on(day: date, scores: Scores) -> list[Summary]:
    return scores.history(GAME.info.id, MODE, day=day.isoformat())


def bests_by_day(scores: Scores) -> dict[date, int]:
    """Returns the best score of each day that has a finished run which counts for bests."""
    bests: dict[date, int] = {}
    for run in all_runs(scores):
        if run.header.counts_for_best and (day := day_of(run.header)):
            bests[day] = max(bests.get(day, 0), run.status.scores[0])
    return bests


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
    best_run = best(runs)
    if best_run is None:
        return ""
    days = streak(bests_by_day(scores), day)
    line = ngettext(
        "Stacker daily raft {day}: {score}/{total} chests on try {attempt}. Streak: {days} day.",
        "Stacker daily raft {day}: {score}/{total} chests on try {attempt}. Streak: {days} days.",
        days,
    )
    score, attempt = best_run.status.scores[0], runs.index(best_run) + 1
    return line.format(
        day=day.isoformat(), score=score, total=len(standard_kit().chest_ids), attempt=attempt, days=days
    )


def date_text(day: date) -> str:
    return _("{year}-{month:02}-{day:02}").format(year=day.year, month=day.month, day=day.day)


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
