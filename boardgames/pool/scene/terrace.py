"""The lawn, the pool and Luigi, in the coordinates of the terrace's picture."""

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
_WATER = (
    (470, 52), (556, 108), (372, 40), (588, 48), (452, 98), (556, 152), (284, 42), (622, 112), (514, 84),
    (422, 66), (528, 34), (326, 52), (598, 138), (240, 46), (574, 78), (506, 122), (420, 32),
)  # fmt: skip
_AFLOAT_SCALE = 0.6
# Seconds into a towel's move.
LANDS, SPLASHES, _LUIGI_SETS_OUT = 0.45, 1.0, 0.45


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
    """Step 1 is the outer space. Rows have their track to the left, columns below."""
    share = (step - 1) / (rules.locked_step - 1)
    if line.is_row:
        return 72 + 64 * share, lounger_rect(rules, Lounger(int(line.name), 0)).cy + 2
    return _column_foot(rules, COLUMN_LETTERS.index(line.name)).x + 32 + 50 * share, _COLUMN_TRACK_Y + 2


def track_rect(rules: Ruleset, line: Line) -> Rect:
    (left, y), (right, _y) = (track_point(rules, line, step) for step in (1, rules.locked_step))
    margin = 16 if line.is_row else 12
    return Rect(left - margin, y - margin, right - left + 2 * margin, 2 * margin)


def draw_ground(c: Canvas, rules: Ruleset) -> None:
    """All that never changes."""
    c.art("pool/terrace.svg", AREA)
    for lounger in rules.loungers:
        c.art("pool/lounger.svg", lounger_rect(rules, lounger))
    for value in rules.numbers.row_values:
        sign = Rect.around(28, lounger_rect(rules, Lounger(value, 0)).cy + 2, 40, 34)
        c.box(sign, theme.DEEP, 10, theme.WHITE, shadow=3)
        c.text(str(value), sign, 21, theme.WHITE, "title", "centre")
    for column, letter in enumerate(COLUMN_LETTERS):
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


def draw_towels(c: Canvas, moment: Snapshot) -> None:
    """Those at rest, on the lawn and in the water."""
    state, arriving = moment.state, moment.laid_place if moment.part(0, LANDS) < 1 else None
    lawn = (moment.before if moment.part(_LUIGI_SETS_OUT, moment.seconds + 1e-6) < 0.9 else state).lawn
    for seat, held in enumerate(state.lawn.towels):
        for place in places_in(held):
            if place != arriving:
                pieces.towel(c, seat, *towel_point(state.rules, state.rules.loungers[place]))
    for line, step in zip(state.rules.lines, lawn.luigis, strict=True):
        if step == state.rules.locked_step:
            rope_off(
                c,
                [lounger_rect(state.rules, state.rules.loungers[place]) for place in places_in(line.places)],
                line.is_row,
            )
    for index, seat in enumerate(moment.drifting):
        if not (moment.is_swap and index == len(moment.drifting) - 1 and moment.part(0, SPLASHES) < 1):
            x, y, angle = _afloat(index, moment)
            pieces.towel(c, seat, x, y, _AFLOAT_SCALE, angle, 0.85)


def draw_luigis(c: Canvas, moment: Snapshot) -> None:
    rules = moment.state.rules
    walked = moment.part(_LUIGI_SETS_OUT, moment.seconds + 1e-6)
    tracks = list(zip(rules.lines, moment.before.lawn.luigis, moment.state.lawn.luigis, strict=True))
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


def draw_flights(c: Canvas, moment: Snapshot, origin: Point) -> None:
    """The towel on its way from `origin`, and the one that it sends into the pool."""
    place, seat = moment.laid_place, moment.before.seat
    if place is None or seat is None or moment.t >= 1:
        return
    target = towel_point(moment.state.rules, moment.state.rules.loungers[place])
    if moment.is_swap:
        x, y, angle = _afloat(len(moment.drifting) - 1, moment)
        if (thrown := moment.part(LANDS * 0.6, SPLASHES)) < 1:
            at_x, at_y = blend(target, (x, y), thrown)
            height = math.sin(math.pi * thrown)
            scale = blend(1, _AFLOAT_SCALE, thrown) + 0.45 * height
            pieces.towel(
                c, moment.drifting[-1], at_x + 30 * height, at_y - 50 * height, scale, (720 + angle) * thrown
            )
        else:
            _splash(c, x, y, moment.part(SPLASHES, moment.seconds))
    if (flown := moment.part(0, LANDS)) < 1:
        x, y = blend(origin, target, ease(flown))
        height = math.sin(math.pi * flown)
        pieces.towel(c, seat, x, y - 22 * height, blend(0.5, 1, flown) + 0.5 * height, -25 * (1 - flown))


def _afloat(index: int, moment: Snapshot) -> tuple[float, float, float]:
    """Lost towels drift a little with every move, so a screen at rest need not be drawn."""
    x, y = _WATER[index % len(_WATER)]
    phase = (moment.number + ease(moment.t)) * 0.7 + index * 2.4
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


def rope_off(c: Canvas, rects: list[Rect], is_row: bool) -> None:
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
