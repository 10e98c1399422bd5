"""The play screen's buttons, and the banner with a tip or a hint above the tray."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from boardgames.core.i18n import _, ngettext
from boardgames.cruise.moves import Move, SeatGuest
from boardgames.cruise.scene import layout, texts
from boardgames.cruise.scene.board_drawing import draw_hint_arrow
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.move_builder import MoveBuilder
from boardgames.cruise.scene.preferences import END_TURN, SEAT_GUESTS, TIPS
from boardgames.cruise.scoring import pending_points
from boardgames.cruise.seating import best_seating
from boardgames.cruise.ship import apply_cast_off_move
from boardgames.cruise.state import Phase
from boardgames.ui import keys, theme, widgets
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect

_BANNER, _BESIDE_BANNER = layout.STRIP.cut_right(740, 10)


@dataclass(frozen=True)
class Commands:
    """What the buttons call."""

    ask_for_hint: Callback
    play_together: Callable[[Sequence[Move]], object]
    seat_guests: Callback
    end_turn: Callback
    look_at_hand: Callback
    show_own_ship: Callback
    show_score_sheet: Callback
    stop_tips: Callback


@dataclass(frozen=True)
class Banner:
    """A line of text with one button."""

    text: str
    button: str
    action: Callback


def banner_for(ctx: DrawContext, commands: Commands, hint: Sequence[Move]) -> Banner | None:
    builder, snapshot = ctx.builder, ctx.snapshot
    if builder is None:
        return None
    if snapshot.ship_seat != snapshot.hand_seat:
        text = _("This is {name}’s ship.").format(name=snapshot.names[snapshot.ship_seat])
        return Banner(text, _("Back to mine"), commands.show_own_ship)
    if hint:
        return Banner(
            texts.hint_text(builder.view, hint[0]), _("Do it"), partial(commands.play_together, hint)
        )
    if not (builder.held or ctx.turn_over) and TIPS.get() and (tip := texts.tip(builder)):
        return Banner(tip, _("No more tips"), commands.stop_tips)
    return None


def room_for_hand(banner: Banner | None) -> Rect:
    return _BESIDE_BANNER if banner else layout.STRIP


def draw_controls(
    ctx: DrawContext, commands: Commands, hint: Sequence[Move], banner: Banner | None, corner_buttons: Rect
) -> None:
    """Draws the buttons, the banner and the hint's arrows. The hint button goes left of `corner_buttons`."""
    c, builder, snapshot = ctx.c, ctx.builder, ctx.snapshot
    _hint_button(ctx, commands.ask_for_hint, corner_buttons)
    if banner:
        _draw_banner(ctx, banner)
    if snapshot.board.seat is None:
        rect = layout.BUTTONS.place(layout.BUTTONS.w, 60)
        widgets.button(
            c, rect, _("Score sheet"), commands.show_score_sheet, "primary", "trophy-fill", default=True
        )
    elif builder and snapshot.board.phase is Phase.CAST_OFF:
        _cast_off_buttons(ctx, commands, builder)
    elif builder and snapshot.view.hand_sizes[snapshot.hand_seat] and not snapshot.view.hand:
        rect = layout.STRIP.place(_BESIDE_BANNER.w, 42, 0)
        about = _("Everyone else, look away.")
        widgets.button(c, rect, _("Look at my hand"), commands.look_at_hand, icon="eye", tooltip=about)
    if builder and not builder.held:
        for move in dict.fromkeys(hint):
            draw_hint_arrow(ctx, move)


def _hint_button(ctx: DrawContext, ask_for_hint: Callback, beside: Rect) -> None:
    reason = ""
    if ctx.builder is None:
        reason = _("Hints are given on your turn.")
    elif ctx.turn_over:
        reason = _("First turn your cards over.")
    about = _("Hint. A game with hints sets no personal best.") if ctx.snapshot.board.solo else ""
    rect = Rect(beside.x - beside.h - 8, beside.y, beside.h, beside.h)
    widgets.icon_button(
        ctx.c,
        rect,
        "lightbulb",
        _("Hint"),
        ask_for_hint,
        disabled=reason,
        tooltip=about,
        key=keys.HINT,
    )


def _draw_banner(ctx: DrawContext, banner: Banner) -> None:
    c, rect = ctx.c, _BANNER.inset(0, 1).moved(0, -3)
    widgets.panel(c, rect, "#fff3c9", 14)
    button, rest = rect.inset(8, 5).cut_right(widgets.button_width(c, banner.button, 34) - 14, 8)
    icon, text = rest.cut_left(24, 8)
    c.icon("info", icon.place(22, 22), theme.DEEP)
    c.text(banner.text, text.inset(0, -4), 15, font="bold", wrap=True)
    widgets.button(c, button, banner.button, banner.action)


def _cast_off_buttons(ctx: DrawContext, commands: Commands, builder: MoveBuilder) -> None:
    c, view = ctx.c, builder.view
    top, bottom = layout.BUTTONS.inset(0, 12).rows(2, 12)
    if builder.spot is not None:
        widgets.button(c, bottom, _("Cancel"), partial(builder.hold, None), icon="x")
        return
    seats = best_seating(view.ship, view.board.one_per_family)
    widgets.button(
        c,
        top,
        _("Seat my guests"),
        commands.seat_guests,
        "primary" if seats else "secondary",
        disabled="" if seats else _("No waiting guest has a free place that would please them."),
        tooltip=_seating_tooltip(builder, seats),
        key=SEAT_GUESTS,
        id="seat guests",
    )
    kind: widgets.ButtonKind = "secondary" if seats or (view.hand and not view.ship.seated) else "primary"
    widgets.button(c, bottom, _("End turn"), commands.end_turn, kind, "check", key=END_TURN, id="end turn")


def _seating_tooltip(builder: MoveBuilder, seats: list[SeatGuest]) -> str:
    board, ship = builder.view.board, builder.view.ship
    for move in seats:
        ship = apply_cast_off_move(ship, (), move)[0]
    text = ngettext(
        "Seats {count} guest. Points: +{points}", "Seats {count} guests. Points: +{points}", len(seats)
    )
    return text.format(
        count=len(seats), points=pending_points(board, ship) - pending_points(board, builder.view.ship)
    )
