"""The buttons of a live game, and the line of advice above the tray."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from boardgames.core.i18n import _, ngettext
from boardgames.cruise.moves import Move, SeatGuest
from boardgames.cruise.scene import layout, texts
from boardgames.cruise.scene.board_drawing import point_out
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.move_builder import MoveBuilder
from boardgames.cruise.scene.preferences import END_TURN, SEAT_GUESTS, TIPS
from boardgames.cruise.seating import best_seating
from boardgames.cruise.ship import act
from boardgames.cruise.state import Phase
from boardgames.ui import keys, theme, widgets
from boardgames.ui.hotspot import Callback
from boardgames.ui.rect import Rect

_NOTE, _BESIDE_NOTE = layout.STRIP.cut_right(740, 10)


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
class Note:
    text: str
    button: str
    action: Callback


def note_for(stage: DrawContext, commands: Commands, hint: Sequence[Move]) -> Note | None:
    helm, moment = stage.helm, stage.moment
    if helm is None:
        return None
    if moment.shown != moment.holder:
        text = _("This is {name}’s ship.").format(name=moment.names[moment.shown])
        return Note(text, _("Back to mine"), commands.show_own_ship)
    if hint:
        return Note(texts.advice(helm.view, hint[0]), _("Do it"), partial(commands.play_together, hint))
    if not (helm.held or stage.turn_over) and TIPS.get() and (tip := texts.tip(helm)):
        return Note(tip, _("No more tips"), commands.stop_tips)
    return None


def room_for_hand(note: Note | None) -> Rect:
    return _BESIDE_NOTE if note else layout.STRIP


def draw_controls(
    stage: DrawContext, commands: Commands, hint: Sequence[Move], note: Note | None, corner_buttons: Rect
) -> None:
    c, helm, moment = stage.c, stage.helm, stage.moment
    _hint_button(stage, commands.ask_for_hint, corner_buttons)
    if note:
        _note(stage, note)
    if moment.board.seat is None:
        rect = layout.BUTTONS.place(layout.BUTTONS.w, 60)
        widgets.button(
            c, rect, _("Score sheet"), commands.show_score_sheet, "primary", "trophy-fill", default=True
        )
    elif helm and moment.board.phase is Phase.CAST_OFF:
        _cast_off_buttons(stage, commands, helm)
    elif helm and moment.view.hand_sizes[moment.holder] and not moment.view.hand:
        rect = layout.STRIP.place(_BESIDE_NOTE.w, 42, 0)
        about = _("Everyone else, look away.")
        widgets.button(c, rect, _("Look at my hand"), commands.look_at_hand, icon="eye", tooltip=about)
    if helm and not helm.held:
        for move in dict.fromkeys(hint):
            point_out(stage, move)


def _hint_button(stage: DrawContext, ask_for_hint: Callback, beside: Rect) -> None:
    reason = ""
    if stage.helm is None:
        reason = _("Hints are given on your turn.")
    elif stage.turn_over:
        reason = _("First turn your cards over.")
    about = _("Hint. A game with hints sets no personal best.") if stage.moment.board.solo else ""
    rect = Rect(beside.x - beside.h - 8, beside.y, beside.h, beside.h)
    widgets.icon_button(
        stage.c,
        rect,
        "lightbulb",
        _("Hint"),
        ask_for_hint,
        disabled=reason,
        tooltip=about,
        key=keys.HINT,
    )


def _note(stage: DrawContext, note: Note) -> None:
    c, rect = stage.c, _NOTE.inset(0, 1).moved(0, -3)
    widgets.panel(c, rect, "#fff3c9", 14)
    button, rest = rect.inset(8, 5).cut_right(widgets.button_width(c, note.button, 34) - 14, 8)
    icon, text = rest.cut_left(24, 8)
    c.icon("info", icon.place(22, 22), theme.DEEP)
    c.text(note.text, text.inset(0, -4), 15, font="bold", wrap=True)
    widgets.button(c, button, note.button, note.action)


def _cast_off_buttons(stage: DrawContext, commands: Commands, helm: MoveBuilder) -> None:
    c, view = stage.c, helm.view
    top, bottom = layout.BUTTONS.inset(0, 12).rows(2, 12)
    if helm.spot is not None:
        widgets.button(c, bottom, _("Cancel"), partial(helm.hold, None), icon="x")
        return
    seats = best_seating(view.ship, view.board.one_per_family)
    widgets.button(
        c,
        top,
        _("Seat my guests"),
        commands.seat_guests,
        "primary" if seats else "secondary",
        disabled="" if seats else _("No waiting guest has a free place that would please them."),
        tooltip=_preview(helm, seats),
        key=SEAT_GUESTS,
        id="seat guests",
    )
    kind: widgets.Kind = "secondary" if seats or (view.hand and not view.ship.seated) else "primary"
    widgets.button(c, bottom, _("End turn"), commands.end_turn, kind, "check", key=END_TURN, id="end turn")


def _preview(helm: MoveBuilder, seats: list[SeatGuest]) -> str:
    board, ship = helm.view.board, helm.view.ship
    for move in seats:
        ship = act(ship, (), move)[0]
    text = ngettext(
        "Seats {count} guest. Points: +{points}", "Seats {count} guests. Points: +{points}", len(seats)
    )
    return text.format(count=len(seats), points=texts.gain(board, ship) - texts.gain(board, helm.view.ship))
