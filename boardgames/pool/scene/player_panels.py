"""A panel for each player: score, towels, store and cards."""

from __future__ import annotations

from boardgames.core.i18n import _
from boardgames.pool.numbers import Scoring
from boardgames.pool.scene import pieces
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.pool.state import State, score, winners
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

_HEIGHT, _GAP = 124, 7
_MOST_NUMBERED_SPACES = 6
_STORE_INK = "#4c8ea1"


def panel_rect(column: Rect, seat: int) -> Rect:
    return Rect(column.x, column.y + seat * (_HEIGHT + _GAP), column.w, _HEIGHT)


def supply_point(rect: Rect) -> tuple[float, float]:
    """The centre of the towel in a player's panel, from which laid towels fly."""
    return rect.x + 32, rect.y + 63


def draw_player_panel(c: Canvas, rect: Rect, snapshot: Snapshot, seat: int, revealing: bool = False) -> None:
    # During the reveal, a spent card or the first player's outline would tell what is about to be shown.
    state = snapshot.before if revealing else snapshot.state
    active = not revealing and (state.seat == seat or seat in winners(state))
    rules, name = state.rules, snapshot.names[seat]
    c.cached(("seat", seat, rect, state, active), lambda c: _paint(c, rect, state, seat, name, active))
    counted = _("Towels on loungers") if rules.scoring is Scoring.TOWELS else _("Sum of row values")
    tips = [
        (Rect(rect.right - 66, rect.y, 66, 46), counted),
        (Rect(rect.x, rect.y + 46, 96, 36), _("Towels left to lay")),
        (Rect(rect.x, rect.y + 84, rect.w, 40), _("Cards. The faded ones are spent.")),
    ]
    if seat == state.start_seat:
        tips.append((_marker(rect), _("Start marker: equal cards go in seat order from here.")))
    for index, (area, tip) in enumerate(tips):
        c.hotspot(area, "", id=("seat", seat, index), tooltip=tip, focusable=False)
    tip = _("The store keeps up to {count} points for later turns.").format(count=rules.numbers.store_cap)
    store = Rect(rect.x + 104, rect.y + 48, rect.w - 110, 30)
    c.hotspot(store, "", id=("store", seat), tooltip=tip, focusable=False)


def _marker(rect: Rect) -> Rect:
    return Rect(rect.right - 88, rect.y + 13, 22, 22)


def _paint(c: Canvas, rect: Rect, state: State, seat: int, name: str, active: bool) -> None:
    rules, style = state.rules, c.style(seat)
    c.box(rect, theme.WHITE if active else theme.PAPER, 16, style.colour if active else None, 3, shadow=6)
    c.emblem(seat, Rect(rect.x + 12, rect.y + 9, 30, 30))
    name_width = rect.w - (138 if seat == state.start_seat else 116)
    c.text(name, Rect(rect.x + 49, rect.y + 8, name_width, 32), 19, font="bold", ellipsis=True)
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

    _draw_store(c, Rect(rect.x + 108, y - 13, rect.w - 118, 26), state.stores[seat], rules.numbers.store_cap)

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


def _draw_store(c: Canvas, track: Rect, stored: int, cap: int) -> None:
    """A long track has dots in place of numbers, except at its ends and under the life ring."""
    c.box(track.inset(0, 3), "#d4f1f4", 10)
    xs = [track.x + 13 + (track.w - 26) * points / max(1, cap) for points in range(cap + 1)]
    for points, x in enumerate(xs):
        if cap <= _MOST_NUMBERED_SPACES or points in (0, cap):
            c.text(str(points), Rect.around(x, track.cy, 24, 24), 14, _STORE_INK, "bold", "centre")
        elif points < cap - 1:
            c.circle(x, track.cy, 1.8, _STORE_INK)
    ring = Rect.around(xs[stored], track.cy, 32, 32)
    c.art("pool/life-ring.svg", ring)
    c.circle(*ring.centre, 9.5, theme.WHITE)
    c.text(str(stored), ring, 14 if stored < 10 else 13, theme.INK, "bold", "centre")
