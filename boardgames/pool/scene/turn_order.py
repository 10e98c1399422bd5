"""The round's cards in turn order, with arrows that show whose number each player gets."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from boardgames.core.i18n import _
from boardgames.pool.scene import pieces
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.pool.state import RevealedCard, still_to_act
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.motion import blend, ease
from boardgames.ui.rect import Rect

Point = tuple[float, float]

PITCH, _CARD = 170, (90, 126)
_ROW = 52
# Seconds from the start of a reveal.
FLIP_BEGINS, _SORT_BEGINS, _PASSING_BEGINS, PASSING_ENDS = 0.25, 0.7, 1.2, 2.1


def draw_large_cards(c: Canvas, area: Rect, snapshot: Snapshot) -> None:
    """Draws the reveal from left to right: the cards flip, sort themselves and pass their numbers on."""
    revealed = snapshot.state.revealed
    by_seat = sorted(revealed, key=lambda entry: len(revealed) if entry.seat is None else entry.seat)
    width, height = PITCH * len(revealed), 250
    sorting, passing = (
        ease(snapshot.progress_between(_SORT_BEGINS, _PASSING_BEGINS)),
        snapshot.progress_between(_PASSING_BEGINS, PASSING_ENDS),
    )

    def card_at(index: float) -> Rect:
        return Rect(-width / 2 + PITCH * index + 14, -height / 2 + 30, *_CARD)

    with c.at(*area.centre, min(1, area.w / width, area.h / height)):
        for index, entry in enumerate(revealed):
            rect = card_at(blend(by_seat.index(entry), index, sorting))
            pieces.card(
                c, rect, entry.seat, entry.card, snapshot.progress_between(FLIP_BEGINS, _SORT_BEGINS - 0.05)
            )
            plate = Rect(rect.x - 6, rect.bottom + 14, 152, 64)
            _name_plate(
                c, plate, snapshot, entry, _acting_order(revealed, index) if sorting == 1 else 0, passing == 1
            )
        for index, entry in enumerate(revealed):
            if entry.seat is None or not passing:
                continue
            giver, taker = card_at((index + 1) % len(revealed)), card_at(index)
            x, y = taker.right + 22, taker.bottom - 4
            path: list[Point] = [(giver.x - 4, giver.y + 46), (x + 14, giver.y + 46), (x, giver.y + 60)]
            if index == len(revealed) - 1:
                top = giver.y - 24
                path = [
                    (giver.cx, giver.y - 4),
                    (giver.cx, top + 10),
                    (giver.cx + 10, top),
                    (x - 14, top),
                    (x, top + 14),
                ]
            path.append((x, y - 29))
            _draw_arrow(
                c, path, pieces.style_of(c, revealed[(index + 1) % len(revealed)].seat).colour, 5, passing
            )
            pieces.coin(c, *_point_along([giver.centre, *path, (x, y)], _smooth(passing)), 25, entry.points)


def _acting_order(revealed: Sequence[RevealedCard], index: int) -> int:
    return sum(entry.seat is not None for entry in revealed[: index + 1])


def _name_plate(
    c: Canvas, rect: Rect, snapshot: Snapshot, entry: RevealedCard, order: int, has_points: bool
) -> None:
    name, rest = rect.inset(8, 6).cut_top(28)
    style = pieces.style_of(c, entry.seat)
    c.box(rect, theme.mix(theme.WHITE, style.colour, 0.16), 12)
    label = pieces.name_of(entry.seat, snapshot.names)
    c.text(
        f"{order}. {label}" if order and entry.seat is not None else label,
        name,
        19,
        font="bold",
        ellipsis=True,
    )
    if entry.seat is None:
        c.text(_("takes no turn"), rest, 17, theme.MUTED)
    elif has_points:
        c.text(_("gets {points}").format(points=entry.points), rest, 18, theme.DEEP, "bold")


def panel_height(snapshot: Snapshot) -> float:
    rules = snapshot.state.rules
    return 66 + _ROW * (rules.players + rules.neutral)


def draw_panel(c: Canvas, rect: Rect, snapshot: Snapshot, revealing: bool) -> None:
    """Draws the side panel: who has laid a card, and after the reveal the turn order and points."""
    state = snapshot.state
    c.box(rect, theme.PAPER, 16, shadow=6)
    title, body = rect.inset(12, 8).cut_top(30, 2)
    rows = [Rect(body.x, body.y + _ROW * index, body.w, _ROW) for index in range(state.rules.players + 1)]
    in_order = bool(state.turn or state.ending) and not revealing
    c.text(
        _("Turn order and points") if in_order else _("Face-down cards"),
        title.inset(4, 0),
        18,
        theme.DEEP,
        "title",
    )
    if in_order:
        _draw_order(c, rows, snapshot)
        return
    seats: list[int | None] = [*range(state.rules.players), *([None] if state.rules.neutral else [])]
    for seat, row in zip(seats, rows, strict=False):
        _draw_name(c, row, snapshot, seat, active=seat == state.seat and not revealing)
        pieces.card_slot(c, _small_card(row))
        if not revealing and (seat is None or seat < len(state.face_down)):
            arriving = ease(snapshot.progress) if seat == len(state.face_down) - 1 else 1
            with c.at(-70 * (1 - arriving), opacity=arriving):
                pieces.card(c, _small_card(row), seat, None)


def _small_card(row: Rect) -> Rect:
    return Rect.around(row.right - 34, row.cy, 33, 46)


def _draw_name(
    c: Canvas, row: Rect, snapshot: Snapshot, seat: int | None, active: bool, faded: bool = False
) -> None:
    if active:
        c.box(row.inset(-4, 1), theme.mix(theme.PAPER, pieces.style_of(c, seat).colour, 0.2), 12)
    with c.at(opacity=0.5 if faded else 1):
        badge = Rect(row.x + 2, row.cy - 12, 24, 24)
        if seat is None:
            c.icon(pieces.style_of(c, seat).emblem, badge, theme.MUTED)
        else:
            c.emblem(seat, badge)
        name = pieces.name_of(seat, snapshot.names)
        c.text(name, Rect(row.x + 32, row.y, row.w - 154, row.h), 17, font="bold", ellipsis=True)


def _draw_order(c: Canvas, rows: Sequence[Rect], snapshot: Snapshot) -> None:
    state = snapshot.state
    revealed, waiting = state.revealed, still_to_act(state)
    for entry, row in zip(revealed, rows, strict=False):
        active = entry.seat is not None and entry.seat == state.seat
        _draw_name(c, row, snapshot, entry.seat, active, faded=not active and entry not in waiting)
        pieces.card(c, _small_card(row), entry.seat, entry.card)
    for index, (entry, row) in enumerate(zip(revealed, rows, strict=False)):
        if entry.seat is None:
            continue
        giver_index = (index + 1) % len(revealed)
        giver, x = _small_card(rows[giver_index]), row.right - 102
        path: list[Point] = [(giver.x - 2, giver.y + 14), (x + 15, row.cy + 12)]
        if giver_index == 0:
            right, bottom = row.right - 4, row.bottom + 12
            path = [
                (giver.right + 2, giver.cy),
                (right - 5, giver.cy),
                (right, giver.cy + 5),
                (right, bottom - 6),
            ]
            path += [(right - 6, bottom), (x + 6, bottom), (x, bottom - 6), (x, row.cy + 16)]
        _draw_arrow(c, path, pieces.style_of(c, revealed[giver_index].seat).colour, 3, 1)
        pieces.coin(c, x, row.cy, 16, entry.points)


def _draw_arrow(c: Canvas, path: Sequence[Point], colour: str, width: float, share: float) -> None:
    colour = theme.mix(colour, theme.INK, 0.15)
    with c.at(opacity=min(1, share * 4)):
        for start, end in pairwise(path[:-1]):
            c.line(*start, *end, colour, width)
        c.arrow(*path[-2], *path[-1], colour, width)


def _smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def _point_along(path: Sequence[Point], share: float) -> Point:
    """The point at `share`, from 0 to 1, of the path's length."""
    left = share * sum(math.dist(*leg) for leg in pairwise(path))
    for start, end in pairwise(path):
        if left < (length := math.dist(start, end)):
            point: Point = blend(start, end, left / length)
            return point
        left -= length
    return path[-1]
