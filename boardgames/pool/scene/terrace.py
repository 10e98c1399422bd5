"""Draws the lawn, the pool and Luigi, in the coordinates of the terrace's picture."""

from __future__ import annotations

import math

from boardgames.pool.lawn import places_in
from boardgames.pool.numbers import COLUMN_LETTERS, Line, Lounger, Ruleset
from boardgames.pool.scene import pieces
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.motion import blend, ease
from boardgames.ui.rect import Rect

Point = tuple[float, float]

AREA = Rect(0, 0, 680, 548)
_FIRST_ROW_Y, _ROW_PITCH = 88, 53
_FIRST_COLUMN_X, _COLUMN_PITCH = 168, 101
_COLUMN_TRACK_Y = 530
_POINTS_IN_POOL = (
    (470, 52), (556, 108), (372, 40), (588, 48), (452, 98), (556, 152), (284, 42), (622, 112), (514, 84),
    (422, 66), (528, 34), (326, 52), (598, 138), (240, 46), (574, 78), (506, 122), (420, 32),
)  # fmt: skip
_SCALE_IN_POOL = 0.6
# Seconds from the start of a towel's animation.
TOWEL_LANDS, TOWEL_SPLASHES, _LUIGI_STARTS = 0.45, 1.0, 0.45


def lounger_rect(rules: Ruleset, lounger: Lounger) -> Rect:
    y = _FIRST_ROW_Y + _ROW_PITCH * rules.numbers.row_values[::-1].index(lounger.value)
    return Rect(_FIRST_COLUMN_X + _COLUMN_PITCH * lounger.column, y + 4, 96, 46)


def _column_foot(rules: Ruleset, column: int) -> Rect:
    """Where the cheapest row has, or would have, its lounger in this column."""
    return lounger_rect(rules, Lounger(rules.numbers.row_values[0], column))


def towel_point(rules: Ruleset, lounger: Lounger) -> Point:
    rect = lounger_rect(rules, lounger)
    return rect.x + 55, rect.y + 21.5


def track_point(rules: Ruleset, line: Line, step: float) -> Point:
    """Where Luigi stands at `step` of a line's track. Rows have their track to the left, columns below."""
    share = (step - 1) / (rules.locked_step - 1)
    if line.is_row:
        return 72 + 64 * share, lounger_rect(rules, Lounger(int(line.name), 0)).cy + 2
    return _column_foot(rules, COLUMN_LETTERS.index(line.name)).x + 32 + 50 * share, _COLUMN_TRACK_Y + 2


def track_rect(rules: Ruleset, line: Line) -> Rect:
    (left, y), (right, _y) = (track_point(rules, line, step) for step in (1, rules.locked_step))
    margin = 16 if line.is_row else 12
    return Rect(left - margin, y - margin, right - left + 2 * margin, 2 * margin)


def draw_ground(c: Canvas, rules: Ruleset) -> None:
    """Draws what never changes during a game: the background, loungers, labels and tracks."""
    c.art("pool/terrace.svg", AREA)
    for lounger in rules.loungers:
        c.art("pool/lounger.svg", lounger_rect(rules, lounger))
    for value in rules.numbers.row_values:
        sign = Rect.around(28, lounger_rect(rules, Lounger(value, 0)).cy + 2, 40, 34)
        c.box(sign, theme.DEEP, 10, theme.WHITE, shadow=3)
        c.text(str(value), sign, 21, theme.WHITE, "title", "centre")
    for column, letter in enumerate(COLUMN_LETTERS[: max(rules.numbers.row_sizes)]):
        rect = _column_foot(rules, column)
        x = rect.x + 8 if rules.columns else rect.cx
        c.text(letter, Rect.around(x, _COLUMN_TRACK_Y, 20, 26), 19, "#2c6b3a", "title", "centre")
    for line in rules.lines:
        track = track_rect(rules, line)
        r = track.h / 2 - 3
        c.box(track, theme.alpha(theme.WHITE, 0.55), track.h / 2)
        for step in range(1, rules.locked_step + 1):
            c.circle(*track_point(rules, line, step), r, theme.WHITE, "#e2bd86", 1.5)
        c.icon(
            "lock-key-fill",
            Rect.around(*track_point(rules, line, rules.locked_step), r * 1.2, r * 1.2),
            "#d9b47c",
        )


def draw_towels(c: Canvas, snapshot: Snapshot) -> None:
    """Draws the towels that are at rest on the lawn and in the pool, and outlines the locked lines."""
    state, arriving = (
        snapshot.state,
        snapshot.laid_place if snapshot.progress_between(0, TOWEL_LANDS) < 1 else None,
    )
    lawn = (
        snapshot.before if snapshot.progress_between(_LUIGI_STARTS, snapshot.seconds + 1e-6) < 0.9 else state
    ).lawn
    for seat, held in enumerate(state.lawn.towels):
        for place in places_in(held):
            if place != arriving:
                pieces.towel(c, seat, *towel_point(state.rules, state.rules.loungers[place]))
    for line, step in zip(state.rules.lines, lawn.luigis, strict=True):
        if step == state.rules.locked_step:
            draw_lock_outline(
                c,
                [lounger_rect(state.rules, state.rules.loungers[place]) for place in places_in(line.places)],
                line.is_row,
            )
    for index, seat in enumerate(snapshot.towels_in_pool):
        if not (
            snapshot.is_swap
            and index == len(snapshot.towels_in_pool) - 1
            and snapshot.progress_between(0, TOWEL_SPLASHES) < 1
        ):
            x, y, angle = _pose_in_pool(index, snapshot)
            pieces.towel(c, seat, x, y, _SCALE_IN_POOL, angle, 0.85)


def draw_luigis(c: Canvas, snapshot: Snapshot) -> None:
    rules = snapshot.state.rules
    walked = snapshot.progress_between(_LUIGI_STARTS, snapshot.seconds + 1e-6)
    tracks = list(zip(rules.lines, snapshot.before.lawn.luigis, snapshot.state.lawn.luigis, strict=True))
    for line, was, step in sorted(tracks, key=lambda track: track_point(rules, track[0], 1)[1]):
        share = 1.0 if was == step else walked
        if not step or (not was and share == 0):
            continue
        x, y = track_point(rules, line, step)
        # A new Luigi comes in from the edge of the terrace.
        origin = track_point(rules, line, was) if was else (0, y) if line.is_row else (x, AREA.bottom + 16)
        x, y = blend(origin, (x, y), share)
        stern = step == rules.locked_step and share == 1
        with c.at(opacity=1 if was else min(1, share * 4)):
            pieces.luigi(c, x, y + (14 if line.is_row else 12), 48 if line.is_row else 36, stern, share * 4)


def draw_flying_towels(c: Canvas, snapshot: Snapshot, origin: Point) -> None:
    """Draws the towel that flies in from `origin`, and the one that a swap throws into the pool."""
    place, seat = snapshot.laid_place, snapshot.before.seat
    if place is None or seat is None or snapshot.progress >= 1:
        return
    target = towel_point(snapshot.state.rules, snapshot.state.rules.loungers[place])
    if snapshot.is_swap:
        x, y, angle = _pose_in_pool(len(snapshot.towels_in_pool) - 1, snapshot)
        if (thrown := snapshot.progress_between(TOWEL_LANDS * 0.6, TOWEL_SPLASHES)) < 1:
            at_x, at_y = blend(target, (x, y), thrown)
            height = math.sin(math.pi * thrown)
            scale = blend(1, _SCALE_IN_POOL, thrown) + 0.45 * height
            pieces.towel(
                c,
                snapshot.towels_in_pool[-1],
                at_x + 30 * height,
                at_y - 50 * height,
                scale,
                (720 + angle) * thrown,
            )
        else:
            _splash(c, x, y, snapshot.progress_between(TOWEL_SPLASHES, snapshot.seconds))
    if (flown := snapshot.progress_between(0, TOWEL_LANDS)) < 1:
        x, y = blend(origin, target, ease(flown))
        height = math.sin(math.pi * flown)
        pieces.towel(c, seat, x, y - 22 * height, blend(0.5, 1, flown) + 0.5 * height, -25 * (1 - flown))


def _pose_in_pool(index: int, snapshot: Snapshot) -> tuple[float, float, float]:
    """The x, y and angle of a lost towel. It drifts only during moves, so an idle screen needs no redraw."""
    x, y = _POINTS_IN_POOL[index % len(_POINTS_IN_POOL)]
    phase = (snapshot.move_count + ease(snapshot.progress)) * 0.7 + index * 2.4
    return (
        x + 6 * math.sin(phase),
        y + 3 * math.cos(phase * 0.8),
        (index * 37) % 50 - 25 + 8 * math.sin(phase * 0.6),
    )


def _splash(c: Canvas, x: float, y: float, share: float) -> None:
    foam = theme.alpha(theme.WHITE, round(1 - share, 1))
    for radius in (34, 20):
        c.ring(x, y, 10 + radius * ease(share), foam, 3)
    for drop in range(9):
        turn, reach = drop * math.tau / 9, (36 + 14 * (drop % 2)) * ease(share)
        c.circle(x + reach * math.cos(turn), y + reach * math.sin(turn), 1 + 4 * (1 - share), foam)


def draw_lock_outline(c: Canvas, rects: list[Rect], is_row: bool) -> None:
    left, top = min(rect.x for rect in rects), min(rect.y for rect in rects)
    area = Rect(
        left - 4,
        top - 3,
        max(rect.right for rect in rects) - left + 5,
        max(rect.bottom for rect in rects) - top + 4,
    )
    c.box(area, theme.alpha(theme.INK, 0.2), 12, theme.INK, 2.5)
    x, y = (area.x, area.cy) if is_row else (area.cx, area.y)
    c.circle(x, y, 11, theme.INK, theme.WHITE, 1.5)
    c.icon("lock-key-fill", Rect.around(x, y, 13, 13), theme.WHITE)
