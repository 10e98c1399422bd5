"""The strip at the bottom: the hand while cards are laid, the budget during a turn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.pool.moves import LayCard, LayTowel, Move
from boardgames.pool.rules import why_illegal
from boardgames.pool.scene import lounger_buttons, pieces
from boardgames.pool.scene.snapshot import Snapshot
from boardgames.pool.state import State
from boardgames.ui import theme, widgets
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

_STORED_COLOUR = "#ff9d85"


def card_rect(area: Rect, count: int, number: int) -> Rect:
    cell = area.place(min(area.w, 62 * count), area.h).columns(count)[number - 1]
    return cell.place(cell.w - 5, (cell.w - 5) * 1.4)


def draw_hand(
    c: Canvas,
    area: Rect,
    state: State,
    seat: int,
    pick: Callable[[int], object],
    why_disabled: str,
    chosen: int | None,
    hint: Sequence[Move],
) -> None:
    """Draws the seat's cards from its own view. A click calls `pick` unless `why_disabled` is set."""
    laid = state.face_down[seat] if seat < len(state.face_down) else None
    for number in state.rules.full_hand:
        rect = card_rect(area, len(state.rules.full_hand), number)
        reason = why_disabled or why_illegal(state, LayCard(number))
        tip = _("Your {number} goes to the player before you. You get the number on the next card.")
        hotspot = c.hotspot(
            rect,
            _("Card {number}").format(number=number),
            partial(pick, number),
            id=LayCard(number),
            disabled=reason,
            tooltip="" if number == chosen else tip.format(number=number),
            focusable=not reason,
            radius=8,
        )
        # With open hands, the next player's card comes to lie under the pointer.
        hotspot.subject = seat
        if number not in state.hands[seat] or number == laid:
            pieces.card_slot(c, rect, str(number))
            continue
        lift = c.glide(
            (seat, number), 18.0 if number == chosen else 8.0 if hotspot.hover and not reason else 0.0, 0.1
        )
        rect = rect.moved(0, -lift)
        if number == chosen:
            c.box(rect.inset(-5), theme.SUN, 12)
        pieces.card(c, rect, seat, number)
        if LayCard(number) in hint:
            lounger_buttons.hint_badge(c, rect.right - 6, rect.y + 2)


def draw_turn_ending(c: Canvas, rect: Rect, share: float) -> None:
    """Takes the place of "End turn". A late click on a button there would end the next player's turn."""
    words, bar = rect.inset(6, 4).cut_top(32, 2)
    c.text(_("Your turn is ending"), words, 19, theme.DEEP, "title", "centre")
    widgets.progress_bar(c, bar.cut_top(8)[0], share)


def draw_budget(c: Canvas, area: Rect, snapshot: Snapshot) -> None:
    """Draws the budget as a coin and as one dot a point, and the towels that this turn has left."""
    state, turn = snapshot.state, snapshot.state.turn
    assert turn
    stored = state.stores[turn.seat]
    pointed_at = next((hotspot.id for hotspot in c.hotspots if hotspot.hover and not hotspot.disabled), None)
    price = pointed_at.lounger.value if isinstance(pointed_at, LayTowel) else 0
    coin, rest = area.cut_left(76, 10)
    towels, rest = rest.cut_right(170, 10)
    pieces.coin(c, *coin.centre, 33, turn.budget)
    words, pips = rest.inset(0, 6).cut_top(38)
    c.text(_("{points} + {stored} stored").format(points=turn.points, stored=stored), words, 25, font="title")
    pitch = min(24, pips.w / (turn.points + stored))
    for index in range(turn.points + stored):
        x, colour = pips.x + pitch * (index + 0.5), theme.SUN if index < turn.points else _STORED_COLOUR
        if index >= turn.budget:
            c.circle(x, pips.cy, 4, theme.LINE)
        else:
            fill = theme.WHITE if index >= turn.budget - price else colour
            c.circle(x, pips.cy, pitch * 0.42, fill, theme.mix(colour, "#8a4b00", 0.35), 1.5)
    label, slots = towels.inset(0, 6).cut_top(26)
    c.text(_("Towels this turn"), label, 15, theme.MUTED, "bold", "centre")
    towels_a_turn = state.rules.numbers.towels_a_turn
    left = min(towels_a_turn - turn.towels_laid, state.supply[turn.seat])
    for index, slot in enumerate(slots.columns(towels_a_turn)):
        if index < left:
            pieces.towel(c, turn.seat, *slot.centre)
        else:
            c.box(slot.place(68, 32), theme.alpha(theme.LINE, 0.25), 5, theme.LINE)
