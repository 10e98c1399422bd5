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
from stacker.raft.pieces import CHESTS, FIGURES, Pose, Poses
from stacker.raft.start import position_of
from stacker.solo.ladder import RUNGS, LadderLevel

MODE = "daily"
# From Monday on.
_WEEK = tuple(RUNGS[index] for index in (0, 1, 0, 2, 0, 3, 4))
_TRIES = 200
_GAP_MM = 1.5


def today() -> date:
    return date.today()


def level_on(day: date) -> LadderLevel:
    return _WEEK[day.weekday()]


def start(player: Player, day: date) -> AnyMatch:
    position, tags = position_of(opening(day)), {"day": day.isoformat()}
    return Match.new(GAME, [player], level_on(day).options, _seed(day), position, mode=MODE, tags=tags)


def opening(day: date) -> Poses:
    """One plank over the side, with a figure out on it and a heavier one that holds it down."""
    # Only `random()` is promised to give the same numbers in every Python.
    chance, kit = Random(_seed(day)), standard_kit()

    def between(low: float, high: float) -> float:
        return round(low + (high - low) * chance.random(), 1)

    length, _width, thickness = kit.plank.size
    order = sorted(FIGURES, key=lambda _figure: chance.random())
    light, heavy = sorted(order[:2])
    yaw = 90 * int(4 * chance.random()) + between(-25, 25)
    way = cmath.rect(1, math.radians(yaw))
    sides = zip(kit.raft_size, (way.real, way.imag), strict=True)
    to_edge = min(side / 2 / max(abs(share), 1e-6) for side, share in sides)
    beyond_edge = length * between(-1, 1) / 10
    held_at = beyond_edge - 0.42 * length
    spare_moment = -held_at * kit.shape(heavy).mass - beyond_edge * kit.plank.mass
    out_at = min(0.45 * spare_moment / kit.shape(light).mass, beyond_edge + 0.42 * length)

    def spot(from_edge: float) -> tuple[float, float]:
        place = way * (to_edge + from_edge)
        return round(place.real, 1), round(place.imag, 1)

    poses = {0: Pose.level(*spot(beyond_edge), thickness / 2, yaw)}
    for figure, from_edge in ((heavy, held_at), (light, out_at)):
        poses[figure] = kit.shape(figure).standing(*spot(from_edge), thickness, (yaw + 45) % 90 - 45)
    for figure in order[2:]:
        shape = kit.shape(figure)
        x, y = ((side - size) / 2 for side, size in zip(kit.raft_size, shape.size, strict=False))
        tried = (shape.standing(between(-x, x), between(-y, y), 0.0) for _try in range(_TRIES))
        # One that finds no room starts in the sea.
        if pose := next((pose for pose in tried if _is_clear(kit, poses, figure, pose)), None):
            poses[figure] = pose
    return poses


def _is_clear(kit: Kit, poses: Poses, figure: int, pose: Pose) -> bool:
    girth = math.hypot(*kit.shape(figure).size[:2]) / 2 + _GAP_MM
    for piece, other in poses.items():
        u, v, _w = other.to_local(*pose.position)
        length, width, _height = kit.shape(piece).size
        if math.hypot(max(abs(u) - length / 2, 0), max(abs(v) - width / 2, 0)) < girth:
            return False
    return True


def day_of(header: Header) -> date | None:
    if header.mode == MODE:
        with suppress(ValueError):
            return date.fromisoformat(header.tags.get("day", ""))
    return None


def all_runs(scores: Scores) -> list[Summary]:
    return scores.history(GAME.info.id, MODE)


def runs_on(day: date, scores: Scores) -> list[Summary]:
    return scores.history(GAME.info.id, MODE, day=day.isoformat())


def bests_by_day(scores: Scores) -> dict[date, int]:
    """The days with a finished run that was not practice."""
    bests: dict[date, int] = {}
    for run in all_runs(scores):
        if run.header.sets_bests and (day := day_of(run.header)):
            bests[day] = max(bests.get(day, 0), run.status.scores[0])
    return bests


def streak(played: Collection[date], day: date) -> int:
    """Days in a row up to `day`, which does not break the streak while it is still to be played."""
    last = day if day in played else day - timedelta(1)
    count = 0
    while last - timedelta(count) in played:
        count += 1
    return count


def longest_streak(played: Collection[date]) -> int:
    return max((streak(played, day) for day in played if day + timedelta(1) not in played), default=0)


def share_line(day: date, scores: Scores) -> str:
    """Empty until a run of that day counts."""
    runs = runs_on(day, scores)
    record = best(runs)
    if record is None:
        return ""
    days = streak(bests_by_day(scores), day)
    line = ngettext(
        "Stacker daily raft {day}: {score}/{total} chests on try {attempt}. Streak: {days} day.",
        "Stacker daily raft {day}: {score}/{total} chests on try {attempt}. Streak: {days} days.",
        days,
    )
    score, attempt = record.status.scores[0], runs.index(record) + 1
    return line.format(day=day.isoformat(), score=score, total=len(CHESTS), attempt=attempt, days=days)


def shown(day: date) -> str:
    return _("{year}-{month:02}-{day:02}").format(year=day.year, month=day.month, day=day.day)


def _seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
