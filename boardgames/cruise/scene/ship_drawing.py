"""Draws the ship with its families, bays and captain, and its destination."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from boardgames.core.i18n import _
from boardgames.cruise.cards import ShipCard
from boardgames.cruise.moves import Build, Keep, Play
from boardgames.cruise.scene import card_faces, layout, texts
from boardgames.cruise.scene.draw_context import DrawContext
from boardgames.cruise.scene.move_builder import CaptainPiece, Guest
from boardgames.cruise.scene.moving_pieces import FIGURES, FLYING
from boardgames.cruise.scene.snapshot import key_of
from boardgames.cruise.state import BAYS, Activity, Cabin, Phase, Spot
from boardgames.ui import theme
from boardgames.ui.canvas import Canvas
from boardgames.ui.rect import Rect

_BOARDING_START = Rect(-30, 300, *layout.GUEST)


def guest_key(seat: int, cabin: int, number: int) -> Hashable:
    return Guest, seat, cabin, number


def draw_hull(ctx: DrawContext) -> None:
    c, seat = ctx.c, ctx.snapshot.ship_seat
    c.art("cruise/art/ship.svg", layout.SHIP)
    style = c.style(seat)
    c.box(layout.FLAG, style.colour, 8, theme.WHITE, 2)
    badge, name = layout.FLAG.inset(8, 5).cut_left(20, 5)
    c.icon(style.emblem, badge, style.ink)
    c.text(ctx.snapshot.names[seat], name.inset(0, -3), 17, style.ink, "title", ellipsis=True)


def draw_ship_contents(ctx: DrawContext) -> None:
    for index, cabin in enumerate(ctx.snapshot.ship.cabins):
        _cabin(ctx, index, cabin)
    _destination(ctx)
    for spot, rect in ctx.spots.items():
        _spot(ctx, spot, rect)
    _captain(ctx)


def _cabin(ctx: DrawContext, index: int, cabin: Cabin | None) -> None:
    c, snapshot, builder, rect = ctx.c, ctx.snapshot, ctx.casting_off, layout.cabin(index)
    colour, guest = card_faces.CABIN_COLOURS[index], Guest(index)
    if cabin is None:
        is_next = snapshot.board.phase is Phase.EMBARK and snapshot.ship.cabins.index(None) == index
        if is_next and snapshot.board.seat == snapshot.ship_seat:
            card_faces.glow(c, rect.inset(-3))
        c.box(rect.inset(-5), colour, 16)
        card_faces.empty_spot(c, rect, _("Empty cabin"), theme.mix(colour, theme.WHITE, 0.78), theme.MUTED)
        return
    family = cabin.family
    about = texts.describe_on_board(snapshot.board, snapshot.ship, family)
    hotspot, dragged = ctx.pick_up_hotspot(rect, texts.card_name(family), guest, about, ("cabin", index))
    if builder and (builder.held == guest or (hotspot.hover and builder.targets(guest))):
        card_faces.glow(c, rect.inset(-3), builder.held == guest)
    c.box(rect.inset(-5), theme.mix(colour, theme.WHITE, 0.78), 16, colour, 6)
    ctx.pieces.put(
        c, key_of(family), rect, partial(card_faces.family, card=family, waiting=cabin.waiting_guests)
    )
    before = snapshot.before
    boards = isinstance(snapshot.move, Keep) and before and not before.ships[snapshot.ship_seat].cabins[index]
    lifted = _lifted_guest(ctx, rect, cabin) if builder and builder.held == guest else None
    for number in cabin.waiting_guests:
        stand = layout.waiting_guest(rect, number, family.guests)
        key, figure = guest_key(snapshot.ship_seat, index, number), partial(card_faces.guest, cabin=index)
        if number == lifted and dragged:
            ctx.pieces.put(c, key, ctx.at_pointer(36, 45), figure, FLYING, seconds=0)
        elif number == lifted:
            ctx.pieces.put(c, key, stand.inset(-5).moved(0, -8), figure, FIGURES, seconds=0.12)
        else:
            ctx.pieces.put(c, key, stand, figure, FIGURES, _BOARDING_START if boards else None, 0.05 * number)


def _lifted_guest(ctx: DrawContext, card: Rect, cabin: Cabin) -> int | None:
    """The guest who is picked up: of those who have a place to go to, the nearest to the click."""
    activities = ctx.snapshot.ship.activities
    numbers = [cabin.next_guest(activity.wish) for spot in ctx.lit if (activity := activities[spot])]
    return min(
        numbers,
        key=lambda number: abs(layout.waiting_guest(card, number, cabin.family.guests).cx - ctx.pressed_x),
        default=None,
    )


def _destination(ctx: DrawContext) -> None:
    c, card = ctx.c, ctx.snapshot.destination
    if card is None:
        c.box(layout.PORT, theme.alpha(theme.WHITE, 0.22), 14, theme.alpha(theme.WHITE, 0.7), 2)
        c.icon("compass", layout.PORT.place(72, 72, ay=0.38), theme.alpha(theme.DEEP, 0.5))
        c.text(_("Where to next?"), layout.PORT.inset(16).moved(0, 24), 22, theme.DEEP, "title", "centre")
        return
    c.box(layout.PORT, theme.PAPER, 12, shadow=10)
    ctx.pieces.put(c, key_of(card), layout.PORT_PICTURE, partial(card_faces.landscape, card=card))


def _spot(ctx: DrawContext, spot: Spot, rect: Rect) -> None:
    c, snapshot, builder = ctx.c, ctx.snapshot, ctx.casting_off
    activity, name = snapshot.ship.activities[spot], texts.spot_name(snapshot.ship, spot)
    tooltip = texts.places(activity.places, activity.wish.label) if activity else ""
    on_click = partial(builder.click_spot, spot) if builder else None
    hotspot = c.hotspot(rect, name, on_click, id=spot.name.lower(), tooltip=tooltip, focusable=bool(builder))
    # Each move has a new builder, so a double click cannot play a card and then seat a guest.
    hotspot.subject = builder
    pending = builder is not None and builder.spot is spot
    if pending or spot in ctx.lit:
        card_faces.glow(c, rect, pending or hotspot.hover)
    if spot in ctx.lit:
        card_faces.empty_spot(c, rect, _("Put it here"), card_faces.LIT, theme.INK)
    elif spot in BAYS:
        card_faces.empty_spot(c, rect, _("Bay for a white card"), "#17324f", "#b9cde2")
    else:
        card_faces.empty_spot(c, rect, _("Slot for a purple card"), card_faces.LILAC, card_faces.PURPLE)
    if builder and pending and isinstance(builder.held, ShipCard):
        activity, name = Activity.of(builder.held), _(builder.held.name)
    elif builder and pending and activity and builder.wish is not None:
        activity = replace(activity, wish=builder.wish)
    if activity is None:
        return
    key = key_of(activity.card) if activity.card else (spot, snapshot.ship_seat)
    move = snapshot.move
    played = (
        isinstance(move, Build | Play) and move.spot is spot and snapshot.board.seat == snapshot.ship_seat
    )
    start = layout.HAND.place(rect.w, rect.h) if played else None
    paint = partial(_tile, activity=activity, name=name, size=rect, lit=spot in ctx.lit, unpaid=pending)
    ctx.pieces.put(c, key, rect, paint, start=start)
    for index, cabin in enumerate(activity.guests):
        number = snapshot.guest_numbers[spot, index]
        stand = layout.place(rect, index).place(30, 38).moved(0, -2)
        figure = guest_key(snapshot.ship_seat, cabin, number)
        ctx.pieces.put(c, figure, stand, partial(card_faces.guest, cabin=cabin), FIGURES, delay=0.04 * number)


def _tile(c: Canvas, rect: Rect, activity: Activity, name: str, size: Rect, lit: bool, unpaid: bool) -> None:
    """Draws an activity. While it flies in from the hand it keeps the shape of `size`, and only grows."""
    with c.at(rect.cx, rect.cy, rect.w / size.w):
        card_faces.activity(c, Rect.around(0, 0, size.w, size.h), activity, name, lit)
    if unpaid:
        card_faces.tag(c, rect.cx, rect.y - 4, _("costs 1 card"))


def _captain(ctx: DrawContext) -> None:
    c, ship, builder = ctx.c, ctx.snapshot.ship, ctx.casting_off
    about = _("Once a round, for one hand card, the captain turns an activity without guests into any wish.")
    hotspot, dragged = ctx.pick_up_hotspot(
        layout.BRIDGE.inset(-8), _("The captain"), CaptainPiece(), about, "captain"
    )
    held = builder is not None and builder.held == CaptainPiece()
    if builder and (held or builder.targets(CaptainPiece())) and builder.spot is None:
        if held or hotspot.hover:
            card_faces.glow(c, layout.BRIDGE.inset(-2), held)
        card_faces.tag(c, layout.BRIDGE.cx + 18, layout.BRIDGE.y - 22, _("costs 1 card"), theme.WHITE)
    at = builder.spot if builder and held else ship.captain_at
    rect = layout.BRIDGE if at is None else layout.captain_on(ctx.spots[at])
    key, paint = (CaptainPiece, ctx.snapshot.ship_seat), lambda c, rect: c.art(card_faces.CAPTAIN, rect)
    if dragged:
        ctx.pieces.put(c, key, ctx.at_pointer(rect.w, rect.h), paint, FLYING, seconds=0)
    else:
        ctx.pieces.put(c, key, rect, paint, FIGURES)
