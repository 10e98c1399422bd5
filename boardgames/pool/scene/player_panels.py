"""A panel for each player: score, towels, store and cards."""

from __future__ import annotations

from boardgames.core.i18n import _
from boardgames.pool.numbers import Scoring
from boardgames.pool.scene import pieces
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.pool.state import score, winners
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

_HEIGHT, _GAP = 124, 7


def panel_rect(column: Rect, seat: int) -> Rect:
    return Rect(column.x, column.y + seat * (_HEIGHT + _GAP), column.w, _HEIGHT)


def supply_point(rect: Rect) -> tuple[float, float]:
    """The centre of the towel in a player's panel, from which laid towels fly."""
    return rect.x + 32, rect.y + 63


def draw_player_panel(c: Canvas, rect: Rect, snapshot: Snapshot, seat: int) -> None:
    state = snapshot.state
    rules = state.rules
    c.cached(
        ("seat", seat, rect, snapshot.move_count, snapshot.state), lambda c: _paint(c, rect, snapshot, seat)
    )
    counted = _("Towels on loungers") if rules.scoring is Scoring.TOWELS else _("Sum of row values")
    tips = [
        (Rect(rect.right - 66, rect.y, 66, 46), counted),
        (Rect(rect.x, rect.y + 46, 96, 36), _("Towels left to lay")),
        (Rect(rect.x + 100, rect.y + 46, rect.w - 100, 36), _("Points stored for later turns")),
        (Rect(rect.x, rect.y + 84, rect.w, 40), _("Cards. The faded ones are spent.")),
    ]
    if seat == state.start_seat:
        tips.append((_marker(rect), _("Start marker: equal cards go in seat order from here.")))
    for index, (area, tip) in enumerate(tips):
        c.hotspot(area, "", id=("seat", seat, index), tooltip=tip, focusable=False)


def _marker(rect: Rect) -> Rect:
    return Rect(rect.right - 88, rect.y + 13, 22, 22)


def _paint(c: Canvas, rect: Rect, snapshot: Snapshot, seat: int) -> None:
    state, style = snapshot.state, c.style(seat)
    rules, active = state.rules, state.seat == seat or seat in winners(state)
    c.box(rect, theme.WHITE if active else theme.PAPER, 16, style.colour if active else None, 3, shadow=6)
    c.emblem(seat, Rect(rect.x + 12, rect.y + 9, 30, 30))
    name_width = rect.w - (138 if seat == state.start_seat else 116)
    c.text(
        snapshot.names[seat], Rect(rect.x + 49, rect.y + 8, name_width, 32), 19, font="bold", ellipsis=True
    )
    if seat in winners(state):
        c.icon("crown-fill", Rect(rect.x + 2, rect.y - 4, 24, 24), "#e9a514", -24)
    if seat == state.start_seat:
        c.icon("sun-fill", _marker(rect), "#e9a514")
    plate = Rect(rect.right - 62, rect.y + 8, 52, 34)
    c.box(plate, style.colour, 11)
    c.text(str(score(rules, state.lawn, seat)), plate, 24, style.ink, "title", "centre")

    x, y = supply_point(rect)
    pieces.towel(c, seat, x, y, 0.56, opacity=1 if state.supply[seat] else 0.3)
    c.text(f"×{state.supply[seat]}", Rect(x + 25, y - 14, 44, 28), 18, font="bold")

    spaces = Rect(rect.x + 108, y - 13, rect.w - 118, 26)
    c.box(spaces.inset(0, 3), "#d4f1f4", 10)
    for points, space in enumerate(spaces.columns(rules.numbers.store_cap + 1)):
        here = points == state.stores[seat]
        if here:
            c.circle(*space.centre, 11, theme.WHITE)
            c.art("pool/life-ring.svg", Rect.around(*space.centre, 32, 32))
        c.text(str(points), space, 14, theme.INK if here else "#4c8ea1", "bold", "centre")

    strip = Rect(rect.x + 10, rect.y + 87, rect.w - 20, 27)
    for number, cell in zip(rules.full_hand, strip.columns(len(rules.full_hand), 2), strict=True):
        if number in state.hands[seat]:
            c.box(cell, theme.mix(theme.WHITE, style.colour, 0.14), 4, style.colour, 1.3)
            c.text(str(number), cell, 13, theme.INK, "bold", "centre")
        else:
            c.text(str(number), cell, 13, theme.alpha(theme.MUTED, 0.5), "body", "centre")
            c.line(
                cell.x + 3, cell.bottom - 5, cell.right - 3, cell.y + 5, theme.alpha(theme.MUTED, 0.4), 1.2
            )
