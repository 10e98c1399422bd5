"""The buttons of the set-up screen behind which a series, the turn clock and handicaps are folded."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from boardgames.core.i18n import _
from boardgames.ui import widgets
from boardgames.ui.turn_clock import minutes_and_seconds
from stacker.app import evening_setup
from stacker.app.evening_dialogs import ClockDialog, HandicapDialog, SeriesDialog, series_label
from stacker.app.setup_context import SetupContext

if TYPE_CHECKING:
    from boardgames.ui.canvas import Canvas
    from boardgames.ui.rect import Rect
    from boardgames.ui.screen import Screen


def draw_table_buttons(c: Canvas, rect: Rect, ctx: SetupContext) -> None:
    """A button that is switched on is dark, and says what was chosen."""
    setup, info, seats = ctx.setup, ctx.game.info, len(ctx.setup.seats)
    in_series = bool(evening_setup.agreed_games(setup.series, info, seats))
    series = series_label(setup.series) if in_series else _("Series")
    clock = minutes_and_seconds(setup.clock) if setup.clock and seats > 1 else _("Clock")
    buttons: list[tuple[str, str, bool, Callable[[SetupContext], Screen]]] = [
        (series, "trophy-fill", in_series, SeriesDialog),
        (clock, "clock", bool(setup.clock), ClockDialog),
    ]
    if info.has_handicaps or evening_setup.offers_handicaps(setup.series, info, seats):
        any_set = any(has_seat_button(ctx, index) for index in range(seats))
        buttons.append((_("Handicaps"), "scales", any_set, HandicapDialog))
    needs = [widgets.button_width(c, label, rect.h) for label, *_rest in buttons]
    stretch = (rect.w - 6 * (len(buttons) - 1)) / sum(needs)
    for (label, icon, is_on, dialog), need in zip(buttons, needs, strict=True):
        reason = _("This needs at least two players.") if seats == 1 else ""
        if dialog is not SeriesDialog and all(seat.is_bot for seat in setup.seats):
            reason = _("This is for people, and only bots are playing.")
        slot, rect = rect.cut_left(need * stretch, 6)
        kind: widgets.ButtonKind = "active" if is_on else "secondary"
        widgets.button(c, slot, label, _opener(ctx, dialog), kind, icon, disabled=reason, id=icon)


def has_seat_button(ctx: SetupContext, index: int) -> bool:
    """Whether the seat has a handicap that will apply."""
    setup, seat = ctx.setup, ctx.setup.seats[index]
    has_one = not seat.is_bot and bool(evening_setup.handicap_from(seat.handicap))
    return has_one and evening_setup.offers_handicaps(setup.series, ctx.game.info, len(setup.seats))


def seat_button(c: Canvas, rect: Rect, ctx: SetupContext, index: int) -> None:
    """Draws the button beside a seat's name."""
    show = _opener(ctx, HandicapDialog)
    widgets.icon_button(c, rect, "scales", _("Has a handicap"), show, active=True, id=f"handicap {index}")


def _opener(ctx: SetupContext, dialog: Callable[[SetupContext], Screen]) -> Callable[[], None]:
    return lambda: ctx.app.push(dialog(ctx))
