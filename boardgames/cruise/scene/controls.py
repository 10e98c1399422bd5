"""The play screen's buttons, and the banner with a tip or a hint above the tray."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from boardgames.core.i18n import _, ngettext
from boardgames.cruise.moves import Move, SeatGuest
from boardgames.cruise.scene import layout, texts
from boardgames.cruise.scene.board_drawing import draw_hint_mark
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.hints import Hint
from boardgames.cruise.scene.move_builder import MoveBuilder
from boardgames.cruise.scene.preferences import ALL_SHIPS, END_TURN, SEAT_GUESTS
from boardgames.cruise.scoring import pending_points
from boardgames.cruise.seating import best_seating
from boardgames.cruise.ship import after_cast_off
from boardgames.cruise.state import Phase
from boardgames.ui import keys, theme, widgets
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect

_WIDEST_BANNER, _NARROWEST_BANNER, _HAND_STEP = 740, 526, 66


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
    show_all_ships: Callback
    stop_tips: Callback
    keep_turn: Callback


@dataclass(frozen=True)
class Banner:
    """A line of text with one button."""

    text: str
    button: str
    action: Callback
    time_left: float | None = None


def banner_for(
    ctx: DrawContext, commands: Commands, hint: Hint | None, ending: float | None, tips: bool
) -> Banner | None:
    """`ending` is the share of the time that is left before the turn ends by itself."""
    builder, snapshot = ctx.builder, ctx.snapshot
    if builder is None:
        return None
    if snapshot.ship_seat != snapshot.hand_seat:
        text = _("This is {name}’s ship.").format(name=snapshot.names[snapshot.ship_seat])
        return Banner(text, _("Back to my ship"), commands.show_own_ship)
    if ending is not None:
        return Banner(_("Nothing is left to do, so your turn ends."), _("Wait"), commands.keep_turn, ending)
    if hint:
        return Banner(hint.why, _("Do it"), partial(commands.play_together, hint.moves))
    if not (builder.held or ctx.turn_over) and tips and (tip := texts.tip(builder)):
        return Banner(tip, _("No more tips"), commands.stop_tips)
    return None


def _share_strip(ctx: DrawContext) -> tuple[Rect, Rect]:
    """Returns the banner's part of the strip, and the small hand's. A long hand makes the banner shorter."""
    snapshot = ctx.snapshot
    is_small = snapshot.board.phase < Phase.CAST_OFF or (ctx.builder and ctx.builder.choosing_wish)
    spare = layout.STRIP.w - 10 - _HAND_STEP * len(snapshot.view.hand) * bool(is_small)
    return layout.STRIP.cut_right(max(_NARROWEST_BANNER, min(_WIDEST_BANNER, spare)), 10)


def room_for_hand(ctx: DrawContext, banner: Banner | None) -> Rect:
    return _share_strip(ctx)[1] if banner else layout.STRIP


def draw_controls(
    ctx: DrawContext, commands: Commands, hint: Hint | None, banner: Banner | None, corner_buttons: Rect
) -> None:
    """Draws the buttons, the banner and the hint's marks. Two more buttons go left of `corner_buttons`."""
    c, builder, snapshot = ctx.c, ctx.builder, ctx.snapshot
    beside = Rect(
        corner_buttons.x - corner_buttons.h - 8, corner_buttons.y, corner_buttons.h, corner_buttons.h
    )
    _hint_button(ctx, commands.ask_for_hint, beside)
    if not snapshot.board.solo:
        rect = beside.moved(-beside.w - 8, 0)
        widgets.icon_button(c, rect, "anchor", _("All ships"), commands.show_all_ships, key=ALL_SHIPS)
    # Before the banner, so that no arrow crosses its text.
    if hint and builder and not builder.held:
        for move in dict.fromkeys(hint.moves):
            draw_hint_mark(ctx, move)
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
        rect = layout.STRIP.place(248, 42, 0)
        about = _("Everyone else, look away.")
        widgets.button(c, rect, _("Look at my hand"), commands.look_at_hand, icon="eye", tooltip=about)


def _hint_button(ctx: DrawContext, ask_for_hint: Callback, rect: Rect) -> None:
    reason = ""
    if ctx.builder is None:
        reason = _("Hints are given on your turn.")
    elif ctx.turn_over:
        reason = _("First turn your cards over.")
    about = _("Hint. A game with hints sets no personal best.") if ctx.snapshot.board.solo else ""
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
    c, rect = ctx.c, _share_strip(ctx)[0].inset(0, 1).moved(0, -3)
    widgets.panel(c, rect, "#fff3c9", 14)
    button, rest = rect.inset(8, 5).cut_right(widgets.button_width(c, banner.button, 34) - 14, 8)
    icon, text = rest.cut_left(24, 8)
    if banner.time_left is None:
        c.icon("info", icon.place(22, 22), theme.DEEP)
    else:
        c.ring(*icon.centre, 12, theme.CORAL, 6, fraction=banner.time_left)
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
    board, ship = builder.view.board, after_cast_off(builder.view.ship, (), seats)[0]
    text = ngettext(
        "Seats {count} guest. Points: +{points}", "Seats {count} guests. Points: +{points}", len(seats)
    )
    return text.format(
        count=len(seats), points=pending_points(board, ship) - pending_points(board, builder.view.ship)
    )
