"""The loungers as buttons. A legal one is lit and shows its price; any other says why it is refused."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.pool.moves import LayTowel, Move
from boardgames.pool.rules import why_illegal
from boardgames.pool.scene import pieces, terrace, texts
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect


def draw_lounger_buttons(
    c: Canvas, snapshot: Snapshot, play: Callable[[Move], object], why_disabled: str, hint: Sequence[Move]
) -> None:
    """A click calls `play`. If `why_disabled` is not empty, every lounger is refused with it."""
    state = snapshot.state
    for place, lounger in enumerate(state.rules.loungers):
        move, rect = LayTowel(lounger), terrace.lounger_rect(state.rules, lounger)
        label = _("Lounger {lounger}").format(lounger=lounger.name)
        if place == snapshot.laid_place and snapshot.progress < 1:
            continue  # no tooltip in the way of the flying towel
        if reason := why_disabled or why_illegal(state, move):
            c.hotspot(rect, label, partial(play, move), id=move, disabled=reason, focusable=False)
            continue
        assert state.turn
        tip = texts.towel_tooltip(state, place, snapshot.names)
        hotspot = c.hotspot(rect, label, partial(play, move), id=move, tooltip=tip)
        is_swap = state.lawn.owner(place) is not None
        draw_glow(c, rect, hotspot.hover)
        if hotspot.hover:
            x, y = terrace.towel_point(state.rules, lounger)
            lift = 7 if is_swap else 0
            pieces.towel(
                c, state.turn.seat, x - lift, y - lift, angle=-1.5 * lift, opacity=0.95 if is_swap else 0.7
            )
        price_tag(c, rect, lounger.value, is_swap)
        if texts.ends_game(state, place):
            _badge(c, rect.right - 8, rect.bottom - 10, "flag-checkered-fill", theme.INK)
        if move in hint:
            hint_badge(c, rect.right - 8, rect.y + 6)


def draw_glow(c: Canvas, rect: Rect, hover: bool = False) -> None:
    glow = Rect(rect.x - 2, rect.y - 1, rect.w + 1, rect.h - 1)
    c.box(glow, theme.alpha(theme.SUN, 0.16), 11, theme.WHITE if hover else "#ffe14d", 4 if hover else 3.5)


def price_tag(c: Canvas, rect: Rect, price: int, is_swap: bool = False) -> None:
    pieces.coin(c, rect.x + 15, rect.y + 21, 14, price)
    if is_swap:
        _badge(c, rect.x + 4, rect.y + 5, "arrows-left-right", theme.CORAL, 10)


def hint_badge(c: Canvas, x: float, y: float) -> None:
    _badge(c, x, y, "lightbulb", theme.GOOD, 15)


def _badge(c: Canvas, x: float, y: float, icon: str, colour: str, r: float = 12) -> None:
    c.circle(x, y, r, colour, theme.WHITE, 1.5, shadow=3)
    c.icon(icon, Rect.around(x, y, r * 1.3, r * 1.3), theme.WHITE)
